"""The end of a line: captures are played out and checks answered, so that only calm positions are judged."""

from mypy_extensions import i64

from chessapp.engine.search.scores import DRAW, MATE, SLOWEST_MATE
from chessapp.engine.search.tactics import is_quiet
from chessapp.engine.search.walk import Walk
from chessapp.rules.moves import Move


def quiesce(walk: Walk, ply: i64, alpha: i64, beta: i64) -> i64:
    frame, principal = walk.frames[ply], beta - alpha > 1
    if walk.ends_at(frame, ply, principal):
        return DRAW
    entry = walk.recall()
    if entry is not None and not principal and entry.decides(ply, alpha, beta):
        return entry.verdict(ply, beta)
    walk.estimate(frame, ply, entry)
    # A side that is not in check need not capture at all.
    best = (
        ply - MATE if frame.in_check else frame.estimate if entry is None else entry.correct(frame.estimate)
    )
    if best >= beta:
        return best
    alpha = max(alpha, best)
    best_move: Move | None = None
    frame.picker.start(None if entry is None else entry.move, not frame.in_check)
    while (move := frame.picker.next()) is not None:
        if frame.in_check:
            if best > -SLOWEST_MATE and is_quiet(move):
                break
        elif (hope := frame.estimate + walk.tactics.hope_of(move)) <= alpha:
            best = max(best, hope)
            continue
        if walk.overlooks(frame, move) or not walk.play(move, ply):
            continue
        score = -quiesce(walk, ply + 1, -beta, -alpha)
        walk.position.pop()
        if walk.halted:
            return DRAW
        best = max(best, score)
        if score > alpha:
            best_move = move
            if score >= beta:
                break
            alpha = score
            walk.extend_line(move, ply)
    walk.record(best_move, 0, ply, best, beta)
    return best
