"""First moves that are not seen to win anything for good, but that the other side must suffer or see to."""

from collections.abc import Iterator
from typing import Self

from chessapp.review.appraisal import Appraisal
from chessapp.review.motifs import Motif
from chessapp.review.playout import Playout
from chessapp.review.points.asset import Asset
from chessapp.review.points.material import Hanging, material_point
from chessapp.review.points.mates import Mate
from chessapp.review.points.point import Point
from chessapp.review.points.tactic import Tactic
from chessapp.review.threats import captures_on, mate_by_checks, net_worth, passed, worth
from chessapp.review.wording import the_piece_on
from chessapp.translation import QT_TRANSLATE_NOOP

_SERIOUS_THREAT = 100
"""The centipawns that ignoring it must cost."""
_LONGEST_THREAT = 5


class Threat(Asset):
    motif = Motif.THREAT

    @classmethod
    def gained_in(cls, playout: Playout) -> Iterator[Self]:
        threat, start = playout.threat, playout.positions[0]
        if threat is None or threat.score.value < playout.score + _SERIOUS_THREAT or start.is_check():
            return
        if playout.moves[0].captured is not None and (_gain_at_once(playout) > 0 or not playout.keeps(0, 1)):
            return
        if cls._offers_a_trade(playout, threat):
            return
        for point, value, reach in cls._points(Playout(passed(playout.positions[1]), threat)):
            if point.told <= _LONGEST_THREAT and not cls._was_there(playout, point):
                asset, first = cls(playout, 1, value, first=playout.sans(1), **point.named()), threat.line[0]
                asset.allowed, asset.missed = point.threat_allowed, point.threat_missed
                asset.reach, asset.arrows = reach, [(first.origin, first.target)]
                yield asset

    def is_matched_in(self, other: Playout) -> bool:
        return self.playout.moves[0] in other.moves[:3]

    @staticmethod
    def _points(sequel: Playout) -> Iterator[tuple[Point, float, float]]:
        """With the worth and the reach of each. A mere attack on a man says little."""
        if sequel.gives_mate:
            yield Mate(sequel), 1.7, 3
        for spoils in sequel.spoils():
            point = material_point(sequel, spoils)
            if point is None or point.motif is Motif.MATE_THREAT:
                continue
            is_direct = point.told == 1 or sequel.checks_at(0)
            if spoils.is_pawns or isinstance(point, Hanging):
                if point.told == 1 and not isinstance(point, Tactic):
                    yield point, 0.66, 0.9
            elif is_direct or (sequel.moves[0].captured is not None and not isinstance(point, Tactic)):
                yield point, 1.4, 3

    @staticmethod
    def _offers_a_trade(playout: Playout, threat: Appraisal) -> bool:
        """The piece that it would take is its like, and can take first."""
        return any(
            (taking.origin, taking.target) == (capture.target, capture.origin)
            and taking.piece.value == capture.piece.value
            for capture in threat.line[:1]
            for taking in captures_on(playout.positions[1], playout.moves[0].target)
        )

    @staticmethod
    def _was_there(playout: Playout, point: Point) -> bool:
        """What could have been done at once owes nothing to the move."""
        first, position = point.playout.moves[0], playout.positions[0]
        if isinstance(point, Mate):
            return bool(mate_by_checks(position))
        gain = net_worth(point.playout.positions[0], first)
        return first in position.legal_moves() and 0 < gain <= net_worth(position, first)


class Grab(Asset):
    """A safe capture, though the line goes on to other things."""

    motif = Motif.HANGING
    allowed = QT_TRANSLATE_NOOP("review", "This lets {target} be taken: {moves}.")
    missed = QT_TRANSLATE_NOOP("review", "This passes up {moves}, which takes {target}.")
    reach = 2.0

    @classmethod
    def gained_in(cls, playout: Playout) -> Iterator[Self]:
        for move in playout.moves[:1]:
            is_kept = playout.keeps(0, 1) or worth(move) > move.piece.value
            is_ahead = _gain_at_once(playout) > 0 and (worth(move) < 3 or playout.lasting_gain(2) > 1)
            if move.captured is not None and is_ahead and is_kept:
                square = move.captured_on()
                grab = cls(playout, 1, 1.3, square, target=the_piece_on(playout.positions[0].board, square))
                grab.drawn_at = 0
                yield grab

    def is_matched_in(self, other: Playout) -> bool:
        own = self.playout.moves[0]
        return any((move.captured, move.target) == (own.captured, own.target) for move in other.moves[:3])


ASSETS: tuple[type[Asset], ...] = (Threat, Grab)


def _gain_at_once(playout: Playout) -> int:
    """What the first move takes for good, beyond taking back."""
    move, previous = playout.moves[0], playout.previous
    owed = worth(previous) if previous is not None and move.recaptures(previous) else 0
    return net_worth(playout.positions[0], move) - owed
