"""Which moves have been refuting others lately."""

from array import array
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i16, i64

from chessapp.rules.moves import Move

LARGEST_MERIT: Final = 8192
"""In each table. A quiet move's merit is the sum of three."""


@final
class Tally:
    """Numbers that are nudged up and down. The nearer one is to the limit, the less it grows."""

    def __init__(self, size: int) -> None:
        self._numbers: Final = vec[i16](array("h", bytes(2 * size)))

    def at(self, index: i64) -> i64:
        return i64(self._numbers[index])

    def nudge(self, index: i64, amount: i64) -> None:
        old = self.at(index)
        self._numbers[index] = i16(old + amount - old * max(amount, -amount) // LARGEST_MERIT)


@final
class Circumstances:
    """What a quiet move's merit depends on, besides the move."""

    def __init__(self) -> None:
        self.last: i64 = 0
        """The `place_of` the move that led here, or 0 for none."""
        self.last_but_one: i64 = 0
        self.attacked: i64 = 0
        """The squares that the enemy attacks."""


@final
class History:
    def __init__(self, pieces: int) -> None:
        places = pieces * 64 + 1
        self._places: i64 = places
        self._quiet: Final = Tally(4 * places)
        self._sequels: Final = Tally(places * places)
        self._captures: Final = Tally(pieces * places)

    def merit_of(self, move: Move, now: Circumstances) -> i64:
        place, sequels = place_of(move), self._sequels
        merit = self._quiet.at(4 * place + _danger(move, now.attacked))
        merit += sequels.at(now.last * self._places + place)
        return merit + sequels.at(now.last_but_one * self._places + place)

    def merit_of_capture(self, move: Move) -> i64:
        """Or of a promotion."""
        return self._captures.at(self._capture_index(move))

    def credit(self, move: Move, now: Circumstances, amount: i64) -> None:
        place = place_of(move)
        self._quiet.nudge(4 * place + _danger(move, now.attacked), amount)
        if now.last:
            self._sequels.nudge(now.last * self._places + place, amount)
        if now.last_but_one:
            self._sequels.nudge(now.last_but_one * self._places + place, amount)

    def credit_capture(self, move: Move, amount: i64) -> None:
        self._captures.nudge(self._capture_index(move), amount)

    def _capture_index(self, move: Move) -> i64:
        captured = move.captured
        prize: i64 = move.placed.index if captured is None else captured.index
        return prize * self._places + place_of(move)


def place_of(move: Move) -> i64:
    """Numbers each piece going to each square, from 1."""
    piece: i64 = move.piece.index
    target: i64 = move.target
    return piece * 64 + target + 1


def _danger(move: Move, attacked: i64) -> i64:
    origin: i64 = move.origin
    target: i64 = move.target
    return 2 * (attacked >> origin & 1) + (attacked >> target & 1)
