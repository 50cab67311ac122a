"""The positions of a game, and those among them whose worth the rules settle."""

from bisect import bisect_left
from collections.abc import Sequence

from chessapp.review.appraisal import CHECKMATED, DRAWN, Appraisal
from chessapp.review.threats import after
from chessapp.rules.dead_position import is_dead
from chessapp.rules.material import is_insufficient
from chessapp.rules.moves import Move, NullMove
from chessapp.rules.position import Position
from chessapp.rules.status import status_of


def positions_along(start: Position, moves: Sequence[Move]) -> list[Position]:
    """Before each move, and after the last."""
    positions = [start.copy()]
    for move in moves:
        position = after(positions[-1], move)
        # Only what can still be repeated is carried along, or a long game would fill the memory.
        positions.append(position if position.halfmove_clock else Position(position.setup()))
    return positions


def settled_by_the_rules(
    positions: list[Position], moves: Sequence[Move], drawn: bool
) -> dict[int, Appraisal]:
    """By ply. With `drawn`, a draw that can be claimed after the last move was claimed."""
    settled = {
        ply: appraisal
        for ply, position in enumerate(positions)
        if (appraisal := by_the_rules(position, drawn and ply == len(moves))) is not None
    }
    return settled | dict.fromkeys(_dead_plies(positions, moves), DRAWN)


def by_the_rules(position: Position, drawn: bool = False) -> Appraisal | None:
    if not position.legal_moves():
        return CHECKMATED if position.is_check() else DRAWN
    if is_insufficient(position.board):
        return DRAWN
    status = status_of(position) if drawn else None
    return DRAWN if status is not None and (status.is_claimable or status.is_over) else None


def _dead_plies(positions: list[Position], moves: Sequence[Move]) -> range:
    """Only a null move can bring a dead position to life, so a few proofs serve for a whole game."""
    earliest = max((ply + 1 for ply, move in enumerate(moves) if isinstance(move, NullMove)), default=0)
    return range(bisect_left(positions, True, earliest, key=is_dead), len(positions))
