"""The search's place in the tree of moves, and the bookkeeping of every step that it takes."""

from collections.abc import Callable
from typing import Final, final

from mypy_extensions import i64

from chessapp.engine.search.blind_spots import BlindSpots
from chessapp.engine.search.evaluator import Evaluator
from chessapp.engine.search.frame import Frame
from chessapp.engine.search.memory import Memory
from chessapp.engine.search.scores import INFINITE, MAX_PLY, is_mate
from chessapp.engine.search.table import Entry, Table
from chessapp.engine.search.tactics import is_quiet
from chessapp.rules.moves import Move, NormalMove
from chessapp.rules.position import Position

_NODES_UNASKED: Final = 128
_MEGABYTES_TO_THROW_AWAY: Final = 1


@final
class Walk:
    """One think about one position.

    `allowance` is asked now and then, with the nodes visited so far, how many more may be; 0 halts.
    With `by_terms`, the network is not used.
    """

    def __init__(
        self,
        position: Position,
        memory: Memory,
        allowance: Callable[[int], int],
        blind_spots: BlindSpots | None,
        by_terms: bool = False,
    ) -> None:
        self.position: Final = position
        self.tactics: Final = memory.tactics
        self.frames: Final = [Frame(position, self.tactics, memory.history) for _ in range(MAX_PLY + 2)]
        self.frames[0].enter_root(position)
        self.nodes: i64 = 0
        self.deepest: i64 = 0
        self.halted = False
        self._evaluator: Final[Evaluator] = memory.terms if by_terms else memory.evaluator
        self._evaluator.begin(position)
        self._corrections: Final = memory.corrections
        # What is found with an eye shut must not be believed later.
        self._table: Final = memory.table if blind_spots is None else Table(_MEGABYTES_TO_THROW_AWAY)
        self._table.grow_older()
        self._allowance: Final = allowance
        self._blind_spots: Final = blind_spots
        self._next_question: i64 = _NODES_UNASKED

    def play(self, move: Move, ply: i64) -> bool:
        """Makes the move unless it leaves the king in check."""
        position, tactics = self.position, self.tactics
        frame, following = self.frames[ply], self.frames[ply + 1]
        # Most moves come nowhere near either king, and need neither test.
        unusual = not isinstance(move, NormalMove)
        outline = frame.outline
        risky = (
            frame.in_check
            or move.piece.is_royal
            or tactics.may_uncover(move, outline.own_king, outline.enemy & ~outline.pawns)
        )
        may_check = unusual or tactics.may_uncover(move, outline.enemy_king, outline.own & ~outline.pawns)
        position.push(move)
        if (unusual or risky) and position.board.is_in_check(position.turn.opponent):
            position.pop()
            return False
        following.enter(
            frame, move, position.is_check() if may_check else tactics.gives_direct_check(outline, move)
        )
        self._evaluator.follow(position, move, ply + 1)
        if unusual:
            following.outline.trace(position)
        else:
            following.outline.follow(outline, move)
        return True

    def pass_turn(self, ply: i64) -> None:
        passing = self.position.null_move()
        self.position.push(passing)
        self._evaluator.follow(self.position, passing, ply + 1)
        self.frames[ply + 1].enter(self.frames[ply], None, False)
        self.frames[ply + 1].outline.follow(self.frames[ply].outline, None)

    def ends_at(self, frame: Frame, ply: i64, principal: bool) -> bool:
        """Counts the node, and says whether the line ends here with no winner."""
        if self.halted:
            return True
        self.nodes += 1
        if self.nodes >= self._next_question:
            more = self._allowance(self.nodes)
            self._next_question = self.nodes + more
            self.halted = more <= 0
        if principal:
            frame.line = []
            self.deepest = max(self.deepest, ply)
        return self.halted or ply >= MAX_PLY or frame.is_drawn(self.position, ply)

    def extend_line(self, move: Move, ply: i64) -> None:
        self.frames[ply].line = [move, *self.frames[ply + 1].line]

    def overlooks(self, frame: Frame, move: Move) -> bool:
        blind_spots = self._blind_spots
        return blind_spots is not None and not frame.in_check and blind_spots.hides(move, frame.previous)

    def estimate(self, frame: Frame, ply: i64, entry: Entry | None) -> None:
        if frame.in_check:
            frame.evaluation = frame.estimate = -INFINITE
            return
        frame.evaluation = self._evaluator.estimate(self.position, ply) if entry is None else entry.estimate
        frame.estimate = frame.evaluation + self._corrections.of(frame.outline, self.position.turn.index)

    def correct_estimates(self, frame: Frame, depth: i64, score: i64, beta: i64) -> None:
        """Learns from the score, unless a capture or a mate explains it or it is a useless bound."""
        move, error = frame.best_move, score - frame.estimate
        if frame.in_check or is_mate(score) or (move is not None and not is_quiet(move)):
            return
        if (score < beta if error < 0 else move is not None) and self._blind_spots is None:
            self._corrections.learn(frame.outline, self.position.turn.index, error, depth)

    def recall(self) -> Entry | None:
        return self._table.find(self.position.key)

    def record(self, move: Move | None, depth: i64, ply: i64, score: i64, beta: i64) -> None:
        """`move` is the one that raised alpha, if any did."""
        lower: i64 = i64(-INFINITE) if move is None else score
        upper: i64 = i64(INFINITE) if score >= beta else score
        self._table.store(self.position.key, move, depth, ply, self.frames[ply].evaluation, lower, upper)
