"""Why one move is worse than another. A wrong reason is worse than none, so each must show in the lines."""

from collections.abc import Iterator
from typing import NamedTuple

from chessapp.engine.winning_chance import held
from chessapp.review.appraisal import Appraisal
from chessapp.review.features import is_ending
from chessapp.review.motifs import Motif
from chessapp.review.playout import TRUSTED_PLIES, Playout, Spoils
from chessapp.review.points import activity, endings, king, pressure, trades
from chessapp.review.points.material import material_point
from chessapp.review.points.mates import Mate, Stalemate
from chessapp.review.points.point import Point
from chessapp.review.points.tactic import Tactic
from chessapp.review.threats import after, net_worth, worth
from chessapp.rules.moves import Move
from chessapp.rules.position import Position

_ASSETS = (*king.ASSETS, *endings.ASSETS, *trades.ASSETS, *activity.ASSETS, *pressure.ASSETS)
_CENTIPAWNS_A_PAWN_EXPLAINS = 330
_DECISIVE_WORTH = 2
"""An asset that is worth this much can account for any loss."""
_PLIES_A_PLAYER_FOLLOWS = 6
_LONGEST_PLAIN_MATE = 6
"""A longer one is more often the result of what the move loses than the point of it."""


class Reason(NamedTuple):
    point: Point
    missed: bool
    """The player could have done this, rather than let the opponent do it."""

    @property
    def sentence(self) -> str:
        return self.point.sentence(self.point.missed if self.missed else self.point.allowed)


class _Candidate(NamedTuple):
    worth: float
    point: Point


class Comparison:
    """A move beside a better one."""

    def __init__(self, position: Position, move: Move, best: Appraisal, reply: Appraisal) -> None:
        """`best` appraises the position, and `reply` the one after `move`."""
        self._position, self._move = position, move
        self._better, self._played = Playout(position, best), Playout(position, reply.preceded_by(move))
        # What the move took is no excuse for what it loses, if the better move takes as much.
        is_taken_back = any(answer.target == move.target for answer in reply.line[:1])
        owes = is_taken_back or self._better.lasting_gain() < worth(move)
        self._refutation = Playout(after(position, move), reply, move, owes)
        self._resistance = Playout(after(position, best.line[0]), best.following(), best.line[0])
        self._drop = held(best.score.value) + held(reply.score.value)
        self._is_mated = 0 < (reply.score.mate or 0) <= _LONGEST_PLAIN_MATE

    def reason(self) -> Reason | None:
        point = self._point()
        return None if point is None else Reason(point, point.playout is self._better)

    def punishment(self) -> Point | None:
        """The mate or the material that the move gives away. It tells nothing of the better move."""
        if not self._refutation.positions[0].legal_moves():
            return Stalemate(self._refutation)
        if self._refutation.gives_mate:
            return Mate(self._refutation)
        return max(self._gains(self._refutation), key=self._appeal, default=(0, None))[1]

    def achievement(self) -> Point | None:
        """What the better move does, whatever is wrong with the other."""
        if self._better.gives_mate:
            return Mate(self._better)
        candidates = [*self._gains(self._better), *self._assets(self._better, self._played)]
        return max(candidates, key=self._appeal).point if candidates else None

    def _point(self) -> Point | None:
        better, refutation = self._better, self._refutation
        if not refutation.positions[0].legal_moves():
            return Stalemate(refutation)
        mates = [Mate(playout) for playout in (refutation, better) if playout.gives_mate]
        if short := [mate for mate in mates if mate.told < 2 * _LONGEST_PLAIN_MATE]:
            return short[0]
        candidates = list(self._assets(refutation, self._resistance))
        if self._is_mated:
            # Whatever else is lost on the way to a mate is beside the point.
            candidates = [each for each in candidates if each.point.motif is Motif.KING_SAFETY]
        else:
            candidates += [*self._gains(refutation), *self._gains(better)]
            candidates += self._assets(better, self._played)
            preventable = activity.Preventable.beside(refutation, better)
            candidates += [_Candidate(each.worth, each) for each in preventable if self._explains(each.worth)]
        return max(candidates, key=self._appeal).point if candidates else next(iter(mates), None)

    def _appeal(self, candidate: _Candidate) -> float:
        """What a player lets happen says more than what they miss, and a short line more than a long one."""
        value, point = candidate
        favour = 1 if point.playout is self._better else 2 if value >= 3 else 1.2
        return min(value, 6) * favour / max(1, (point.told - 3) / 2)

    def _gains(self, playout: Playout) -> Iterator[_Candidate]:
        for spoils in playout.spoils():
            point = material_point(playout, spoils)
            if point is not None and self._is_the_difference(point, spoils):
                yield _Candidate(spoils.gain + (0.5 if spoils.is_pawns else 2), point)

    def _is_the_difference(self, point: Point, spoils: Spoils) -> bool:
        """The other line must not come to much the same, and a pawn does not account for a collapse."""
        better, played = self._better, self._played
        is_missed = point.playout is better
        if is_missed and self._gets_it_anyway(point, spoils):
            return False
        horizons = (spoils.plies + 1, _PLIES_A_PLAYER_FOLLOWS, TRUSTED_PLIES)
        edge = max(better.lasting_gain(plies) - played.lasting_gain(plies) for plies in horizons)
        if spoils.is_pawns:
            may_be_decisive = is_ending(point.board) or (isinstance(point, Tactic) and point.told == 1)
            return edge > 0 and (may_be_decisive or self._explains(min(spoils.gain, edge) + 0.5))
        is_plain_loss = not is_missed and (point.told <= 3 or point.motif is not Motif.MATERIAL)
        return 3 * edge >= spoils.gain or (is_plain_loss and -better.lasting_gain(4) < spoils.gain)

    def _gets_it_anyway(self, point: Point, spoils: Spoils) -> bool:
        """The move that was played takes as much, or the same pawn falls a move later."""
        taken_at = self._played.capture_of(self._better.moves[0].captured_on(), 0)
        falls_later = spoils.is_pawns and point.told == 1 and taken_at is not None and taken_at <= 2
        return falls_later or net_worth(self._position, self._move) >= spoils.gain

    def _assets(self, playout: Playout, other: Playout) -> Iterator[_Candidate]:
        """What the same side gains in the `other` line too is not the difference."""
        for kind in _ASSETS:
            asset = max(kind.gained_in(playout), key=lambda each: each.worth, default=None)
            if asset is None or asset.is_matched_in(other):
                continue
            if asset.worth >= _DECISIVE_WORTH or self._explains(max(asset.worth, asset.reach)):
                yield _Candidate(asset.worth, asset)

    def _explains(self, pawns: float) -> bool:
        return pawns * _CENTIPAWNS_A_PAWN_EXPLAINS >= self._drop
