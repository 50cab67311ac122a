"""An engine's line played on a board, to see what really comes of it."""

from collections import Counter
from functools import cached_property
from itertools import zip_longest
from typing import NamedTuple

from chessapp.review.appraisal import Appraisal
from chessapp.review.threats import (
    after,
    best_captures,
    is_mate,
    mate_by_checks,
    net_worth,
    passed,
    sans,
    worth,
)
from chessapp.rules.colour import Colour
from chessapp.rules.moves import Castle, Move, Promotion
from chessapp.rules.piece import Piece
from chessapp.rules.position import Position
from chessapp.rules.squares import Square

TRUSTED_PLIES = 12
"""The far end of a line was searched too shallowly to be evidence."""
_PLIES_TO_KEEP = 5


class Spoils(NamedTuple):
    """What has been won for good after the first `plies` of a line. `gain` is in pawns."""

    plies: int
    gain: int
    taken: list[Piece]
    given: list[Piece]

    @property
    def is_pawns(self) -> bool:
        return self.gain < 4 and all(piece.promotes for piece in self.taken)


class Playout:
    """Gains and losses are those of `side`, which begins the line."""

    def __init__(
        self, start: Position, found: Appraisal, previous: Move | None = None, owes: bool = False
    ) -> None:
        """With `owes`, what the `previous` move took counts against what the line wins."""
        self.side, self.moves, self.score = start.turn, list(found.line), found.score.value
        self.threat = found.threat
        self.previous, self.answering = previous, previous if owes else None
        self.positions = [start.copy()]
        """Before each move, and after the last."""
        for move in self.moves:
            self.positions.append(after(self.positions[-1], move))

    @property
    def gives_mate(self) -> bool:
        return self.positions[-1].turn is not self.side and is_mate(self.positions[-1])

    def own_plies(self, moves: int) -> range:
        """Those of the side's first `moves`."""
        return range(0, min(2 * moves, len(self.moves)), 2)

    def checks_at(self, ply: int) -> bool:
        return self.positions[ply + 1].is_check()

    def sans(self, end: int, start: int = 0) -> str:
        return sans(self.positions[start], self.moves[start:end])

    def capture_of(self, square: Square, ply: int) -> int | None:
        """The ply at which the piece that stands on `square` before `ply` is taken, wherever it has gone."""
        for later, move in enumerate(self.moves[ply:], ply):
            if move.captured is not None and move.captured_on() == square:
                return later
            if move.origin == square:
                square = move.target
            elif isinstance(move, Castle) and move.rook_origin == square:
                square = move.rook_target
        return None

    def gain(self, plies: int) -> int:
        return sum(
            worth(move) * (1 if move.piece.colour is self.side else -1) for move in self._counted(plies)
        )

    def lasting_gain(self, horizon: int = TRUSTED_PLIES) -> int:
        """The material won after so many plies, once the captures that are under way have been made."""
        last = min(len(self.moves), TRUSTED_PLIES)
        if (lull := next((plies for plies in self._lulls if plies >= min(horizon, last)), None)) is not None:
            return self.gain(lull)
        position = self.positions[last]
        return self.gain(last) + best_captures(position) * (1 if position.turn is self.side else -1)

    def spoils(self) -> list[Spoils]:
        """The first point at which a piece has been won for good, and the first at which pawns have."""
        found: dict[bool, Spoils] = {}
        for plies in self._lulls:
            gain = self.gain(plies)
            horizon = plies + _PLIES_TO_KEEP
            kept = min(
                self.lasting_gain(horizon),
                *(self.gain(each) for each in self._lulls if plies <= each <= horizon),
            )
            if kept >= max(1, gain // 3) and not self._goes_on(plies):
                spoils = Spoils(plies, gain, *self._net_captures(plies))
                found.setdefault(spoils.is_pawns, spoils)
        return sorted(found.values(), key=lambda spoils: spoils.is_pawns)

    def keeps(self, ply: int, plies: int = 6) -> bool:
        """The piece that moves at `ply` is not taken in the next `plies`."""
        lost_at = self.capture_of(self.moves[ply].target, ply + 1)
        return lost_at is None or lost_at > ply + plies

    def is_forcing(self, ply: int) -> bool:
        """The move takes, checks, or makes a threat that was not there before."""
        if worth(self.moves[ply]) or self.checks_at(ply):
            return True
        threats = passed(self.positions[ply + 1])
        return best_captures(threats) > best_captures(self.positions[ply]) or bool(mate_by_checks(threats, 1))

    def is_sacrifice(self, ply: int) -> bool:
        """The move gives material away by choice, when less or none was threatened."""
        move, position = self.moves[ply], self.positions[ply]
        if position.is_check() or self.moves[ply + 1].target != move.target:
            return False
        price, threats = self.lasting_gain(ply + 2) - self.gain(ply), passed(position)
        is_given = net_worth(position, move) < 0 and price > best_captures(threats) + (price > 1)
        return is_given and not move.recaptures(self.moves[ply - 1]) and not mate_by_checks(threats)

    def promoters(self, plies: int) -> set[Colour]:
        """The sides that promote a pawn in the first `plies` without losing it at once."""
        return {
            move.piece.colour
            for move, reply in zip_longest(self.moves[:plies], self.moves[1 : plies + 1])
            if isinstance(move, Promotion) and (reply is None or reply.target != move.target)
        }

    @cached_property
    def _lulls(self) -> list[int]:
        return [plies for plies in range(1, min(len(self.moves), TRUSTED_PLIES) + 1) if self._is_lull(plies)]

    def _counted(self, plies: int) -> list[Move]:
        return [*filter(None, [self.answering]), *self.moves[:plies]]

    def _goes_on(self, plies: int) -> bool:
        """The very next move wins more than all before it."""
        following = plies + plies % 2
        takes_more = any(worth(move) > self.gain(plies) for move in self.moves[following : following + 1])
        return takes_more and self.lasting_gain(following + 1) > 2 * self.gain(plies)

    def _is_lull(self, plies: int) -> bool:
        """The other side has the move and takes nothing back, or has just done so and is not answered."""
        position, side = self.positions[plies], self.side
        if plies == len(self.moves):
            return position.turn is side or best_captures(position) == 0
        following = self.moves[plies : plies + (3 if position.turn is not side else 2)]
        if worth(following[0]):
            return False
        # A check in between only puts a recapture off.
        in_between = position.is_check() or self.checks_at(plies)
        return not (in_between and any(worth(move) for move in following if move.piece.colour is not side))

    def _net_captures(self, plies: int) -> tuple[list[Piece], list[Piece]]:
        """What each side lost, leaving out what was simply traded for its like."""
        moves, captured = self._counted(plies), list[Piece]()
        for previous, move in zip([None, *moves], moves, strict=False):
            if isinstance(previous, Promotion) and move.target == previous.target:
                # What is taken the moment that it is promoted has only ever been a pawn.
                captured.append(previous.piece)
            elif move.captured is not None:
                captured.append(move.captured)
        taken = [piece for piece in captured if piece.colour is not self.side]
        given = [piece for piece in captured if piece.colour is self.side]
        traded = Counter(piece.value for piece in taken) & Counter(piece.value for piece in given)
        return _without(taken, given, traded.copy()), _without(given, taken, traded.copy())


def _without(pieces: list[Piece], others: list[Piece], traded: Counter[int]) -> list[Piece]:
    letters = {piece.letter for piece in others}
    left: list[Piece] = []
    # A knight is set against a knight before a bishop is.
    for piece in sorted(pieces, key=lambda piece: (-piece.value, piece.letter not in letters)):
        if traded[piece.value]:
            traded[piece.value] -= 1
        else:
            left.append(piece)
    return left
