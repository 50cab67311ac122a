"""Why a move was bad. A wrong reason is worse than none, so each must show in the engine's line."""

from typing import NamedTuple

from chessapp.engine.winning_chance import held
from chessapp.review.appraisal import Appraisal
from chessapp.review.playout import Playout, Spoils
from chessapp.review.tactics import Motif, Tactic, find_tactic
from chessapp.rules.moves import Move
from chessapp.rules.position import Position

_CENTIPAWNS_A_PAWN_EXPLAINS = 350
_PLIES_TO_WIN_A_PAWN = 3
"""A pawn that takes longer to fall is often saved by a move that the search did not reach."""


class Reason(NamedTuple):
    motif: Motif
    missed: bool
    """The player could have done this, rather than let the opponent do it."""
    playout: Playout
    """From the position before the move: the better line if `missed`, else the move and its refutation."""
    spoils: Spoils | None = None
    tactic: Tactic | None = None

    @property
    def first_ply(self) -> int:
        """Where in the playout the side that profits begins."""
        return 0 if self.missed else 1


def find_reason(position: Position, move: Move, before: Appraisal, after: Appraisal) -> Reason | None:
    """`before` and `after` appraise the positions on either side of a move that lost ground."""
    better, played = Playout(position, before.line), Playout(position, (move, *after.line))
    if not played.positions[1].legal_moves():
        return Reason(Motif.STALEMATE, False, played)
    if _mates(after) and played.ends_in_mate and played.positions[-1].turn is position.turn:
        return Reason(Motif.MATE, False, played)
    if _mates(before) and better.ends_in_mate and better.positions[-1].turn is not position.turn:
        return Reason(Motif.MATE, True, better)
    if _mates(after):
        # Whatever else is lost on the way to a mate is beside the point.
        return None
    drop = held(before.score.value) + held(after.score.value)
    return _material_reason(better, played, drop)


def _mates(appraisal: Appraisal) -> bool:
    return (appraisal.score.mate or 0) > 0


def _material_reason(better: Playout, played: Playout, drop: int) -> Reason | None:
    side = played.positions[0].turn
    difference = better.edge_over(played, side)
    lost, missed = played.spoils(side.opponent), better.spoils(side)
    candidates = [
        _named(Reason(Motif.MATERIAL, playout is better, playout, spoils), spoils)
        for playout, spoils in ((played, lost), (better, missed))
        if spoils is not None and _explains(spoils.gain, difference, drop)
    ]
    return max(filter(None, candidates), key=_weight, default=None)


def _explains(gain: int, difference: int, drop: int) -> bool:
    """The other line must not come to much the same, and a pawn does not account for a collapse."""
    return 2 * difference >= gain and min(1.5 * gain, difference) * _CENTIPAWNS_A_PAWN_EXPLAINS >= drop


def _weight(reason: Reason) -> tuple[int, bool]:
    return (reason.spoils.gain if reason.spoils else 0), not reason.missed


def _named(reason: Reason, spoils: Spoils) -> Reason | None:
    playout, first = reason.playout, reason.first_ply
    played, blow = playout.moves[0], playout.moves[first]
    tactic = find_tactic(playout, first, spoils)
    # A piece that takes something and is taken back was traded badly, not left hanging.
    is_trade = not reason.missed and played.captured is not None and blow.target == played.target
    if tactic is not None and not (is_trade and tactic.motif is Motif.HANGING):
        return reason._replace(motif=tactic.motif, tactic=tactic)
    if spoils.gain == 1 and spoils.plies - first > _PLIES_TO_WIN_A_PAWN:
        return None
    if promoters := playout.promoters(spoils.plies):
        # When the loser promotes, a list of the pieces taken would not be the whole story.
        return reason._replace(motif=Motif.PROMOTION) if promoters == {blow.piece.colour} else None
    return reason._replace(motif=Motif.EXCHANGE) if spoils.given else reason
