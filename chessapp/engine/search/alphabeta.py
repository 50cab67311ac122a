"""Minimax with alpha-beta pruning: the score of one move, to a given depth."""

from typing import Final, final

from mypy_extensions import i64

from chessapp.engine.search.frame import Frame
from chessapp.engine.search.pruning import (
    is_desperate,
    is_futile,
    is_hopeless,
    is_overwhelming,
    late_move_reduction,
    null_move_reduction,
    risks_zugzwang,
    tolerable_loss,
)
from chessapp.engine.search.quiescence import quiesce
from chessapp.engine.search.scores import DRAW, INFINITE, MATE, SLOWEST_MATE, is_mate
from chessapp.engine.search.table import Entry
from chessapp.engine.search.tactics import is_quiet
from chessapp.engine.search.walk import Walk
from chessapp.rules.moves import Move

_FIFTY_MOVES_LOOM: Final = 80
_DEEPEST_SKIPPING: Final = 7
_FIRST_REDUCED_DEPTH: Final = 3
_FIRST_HINTED_DEPTH: Final = 4
_FIRST_SINGULAR_DEPTH: Final = 5
_MANY_REFUTATIONS: Final = 3
_SURPRISE: Final = 70


@final
class AlphaBeta:
    """A score outside the window from alpha to beta is only a bound. Once halted, scores mean nothing."""

    def __init__(self, walk: Walk) -> None:
        self.walk: Final = walk
        self._root_depth: i64 = 0

    def score_of(self, move: Move, depth: int, alpha: int, beta: int) -> int:
        self._root_depth = depth
        self.walk.play(move, 0)
        score = -self._search(depth - 1, 1, -beta, -alpha, beta - alpha == 1)
        self.walk.position.pop()
        return score

    def replies(self) -> list[Move]:
        """Best play after the last move whose score was inside its window."""
        return self.walk.frames[1].line

    def _search(self, depth: i64, ply: i64, alpha: i64, beta: i64, should_fail_high: bool) -> i64:
        walk = self.walk
        frame, principal = walk.frames[ply], beta - alpha > 1
        if frame.in_check and self._may_extend(ply):
            depth = max(depth, 0) + 1
        if depth <= 0:
            return quiesce(walk, ply, alpha, beta)
        if walk.ends_at(frame, ply, principal):
            return DRAW
        # No line from here can beat a mate that was found nearer the root.
        if alpha >= MATE - ply - 1:
            return MATE - ply - 1
        if beta <= ply - MATE:
            return ply - MATE
        entry = walk.recall()
        # Taking the table's word on the principal line would cut that line short.
        if (
            entry is not None
            and not principal
            and self._trusts(entry, depth)
            and entry.decides(ply, alpha, beta)
        ):
            return entry.verdict(ply, beta)
        walk.estimate(frame, ply, entry)
        frame.improving = not frame.in_check and (ply < 3 or frame.estimate > walk.frames[ply - 2].estimate)
        frame.should_fail_high = should_fail_high
        walk.frames[ply + 1].refutations = 0
        # Read now: the entry is good only until the next look in the table.
        hint = None if entry is None else entry.move
        if hint is None and depth >= _FIRST_HINTED_DEPTH and (principal or should_fail_high):
            # With no good move known the search would be slow, and a shallower one will find one.
            depth -= 1
        hinted_score = entry.lower if entry is not None and entry.depth >= depth - 3 else i64(-INFINITE)
        if not principal and not frame.in_check and not is_mate(beta):
            expected = frame.estimate if entry is None else entry.correct(frame.estimate)
            if is_overwhelming(expected - beta, depth, frame.improving):
                return (expected + beta) >> 1
            # What was given up with check may be a sacrifice, and the mate need not be a capture.
            gives_up = is_desperate(alpha - expected, depth) and not walk.frames[ply - 1].in_check
            if gives_up and (score := quiesce(walk, ply, alpha, beta)) <= alpha:
                return score
            if expected >= beta and self._can_pass(frame, depth, ply, beta, expected - beta):
                return beta
        extension: i64 = 0
        if (
            hint is not None
            and depth >= _FIRST_SINGULAR_DEPTH
            and not is_mate(hinted_score)
            and self._may_extend(ply)
        ):
            bar = hinted_score - 2 * depth
            if self._best_other(frame, hint, depth // 2, ply, bar) < bar:
                extension = 1
            elif bar >= beta:
                # Two moves seem good enough, and one of them will be.
                return bar
        frame.picker.start(hint, False)
        best = self._try_moves(frame, depth, extension, ply, alpha, beta)
        if walk.halted:
            return DRAW
        if best == -INFINITE:
            return ply - MATE if frame.in_check else i64(DRAW)
        if frame.best_move is None and frame.previous is not None and is_quiet(frame.previous):
            # Nothing here answers the move that led here.
            walk.frames[ply - 1].picker.credit_made(frame.previous, min(100 * depth, 800))
        walk.record(frame.best_move, depth, ply, best, beta)
        walk.correct_estimates(frame, depth, best, beta)
        return best

    def _best_other(self, frame: Frame, hint: Move, depth: i64, ply: i64, bar: i64) -> i64:
        """Shows whether any other move reaches the bar. A move that has no rival deserves a deeper look."""
        frame.picker.start(hint, False)
        frame.picker.next()
        return self._try_moves(frame, depth, 0, ply, bar - 1, bar)

    def _try_moves(self, frame: Frame, depth: i64, extension: i64, ply: i64, alpha: i64, beta: i64) -> i64:
        """-INFINITE if there is no move. `extension` is for the first."""
        walk, principal = self.walk, beta - alpha > 1
        failed: list[Move] = []
        best: i64 = -INFINITE
        overlooked = False
        frame.best_move = None
        while (move := frame.picker.next()) is not None:
            if walk.overlooks(frame, move):
                overlooked = True
                continue
            number: i64 = len(failed) + 1
            if best > -SLOWEST_MATE and self._can_skip(frame, move, depth, number - 1, alpha):
                continue
            merit = frame.picker.merit_of(move) if number > 1 and depth >= _FIRST_REDUCED_DEPTH else i64(0)
            if not walk.play(move, ply):
                continue
            if number == 1:
                cuts = not principal and not frame.should_fail_high
                score = -self._search(depth - 1 + extension, ply + 1, -beta, -alpha, cuts)
            else:
                score = self._search_rival(frame, move, number, merit, depth, ply, alpha, beta)
            walk.position.pop()
            if walk.halted:
                return DRAW
            best = max(best, score)
            if score > alpha:
                frame.best_move = move
                if score >= beta:
                    frame.refutations += 1
                    self._learn(frame, move, failed, depth)
                    break
                alpha = score
                if principal:
                    walk.extend_line(move, ply)
            failed.append(move)
        return frame.estimate if overlooked and best == -INFINITE else best

    def _search_rival(
        self, frame: Frame, move: Move, number: i64, merit: i64, depth: i64, ply: i64, alpha: i64, beta: i64
    ) -> i64:
        """The first move got a full search. The others need only be shown to be no better."""
        principal = beta - alpha > 1
        reduction: i64 = 0
        if depth >= _FIRST_REDUCED_DEPTH and not frame.in_check:
            reduction = late_move_reduction(
                depth, number, merit, principal, frame.improving, frame.should_fail_high
            )
            if self.walk.frames[ply + 1].refutations >= _MANY_REFUTATIONS:
                reduction = min(reduction + 1, depth - 2)
            if not is_quiet(move):
                reduction = max(reduction - 2, 0)
        cuts = not frame.should_fail_high
        score = -self._search(depth - 1 - reduction, ply + 1, -alpha - 1, -alpha, cuts or reduction > 0)
        if score > alpha and reduction > 0:
            if score > alpha + _SURPRISE and self._may_extend(ply):
                depth += 1
            score = -self._search(depth - 1, ply + 1, -alpha - 1, -alpha, cuts)
        if score > alpha and principal:
            score = -self._search(depth - 1, ply + 1, -beta, -alpha, False)
        return score

    def _may_extend(self, ply: i64) -> bool:
        return ply < 2 * self._root_depth + 2

    def _trusts(self, entry: Entry, depth: i64) -> bool:
        """The table does not know how near the fifty-move rule was."""
        return entry.depth >= depth and self.walk.position.halfmove_clock < _FIFTY_MOVES_LOOM

    def _can_pass(self, frame: Frame, depth: i64, ply: i64, beta: i64, surplus: i64) -> bool:
        """The null move: if passing is good enough, some move surely is, unless every move does harm."""
        if depth < 2 or frame.previous is None or risks_zugzwang(frame.outline):
            return False
        self.walk.pass_turn(ply)
        score = -self._search(
            depth - 1 - null_move_reduction(depth, surplus), ply + 1, -beta, 1 - beta, False
        )
        self.walk.position.pop()
        return score >= beta

    def _can_skip(self, frame: Frame, move: Move, depth: i64, tried: i64, alpha: i64) -> bool:
        if frame.in_check or depth > _DEEPEST_SKIPPING:
            return False
        board, tactics, quiet = self.walk.position.board, self.walk.tactics, is_quiet(move)
        has_no_hope = is_hopeless(depth, tried, frame.improving) or is_futile(alpha - frame.estimate, depth)
        if has_no_hope:
            frame.picker.skip_plain_moves()
        if tactics.gives_direct_check(frame.outline, move):
            return depth == 1 and not tactics.wins_at_least(
                board, frame.outline, move, tolerable_loss(1, False)
            )
        if has_no_hope if quiet else is_futile(alpha - frame.estimate - tactics.hope_of(move), depth):
            return True
        return not tactics.wins_at_least(board, frame.outline, move, tolerable_loss(depth, quiet))

    def _learn(self, frame: Frame, refutation: Move, failed: list[Move], depth: i64) -> None:
        quiet, amount = is_quiet(refutation), min(400 * depth - 200, 3000)
        frame.picker.credit(refutation, amount)
        for move in failed:
            if quiet or not is_quiet(move):
                frame.picker.credit(move, -amount)
