"""The strategy that looks ahead."""

from collections.abc import Sequence
from math import inf
from random import Random

from chessapp.engine.budget import Budget, Limits
from chessapp.engine.deepening import Deepening
from chessapp.engine.levels import LEVELS, Level
from chessapp.engine.search.blind_spots import BlindSpots
from chessapp.engine.search.memory import Memory
from chessapp.engine.search.scores import MATE, is_mate, moves_to_mate
from chessapp.engine.search.walk import Walk
from chessapp.engine.strategy import Line, Listener, MoveStrategy, Progress
from chessapp.rules.moves import Move
from chessapp.rules.position import Position

_OPENING_MOVES = 5
_OPENING_PIECES = 30
_OPENING_WHIM = 25
_NODES_TO_FINISH = 3000
"""Enough to mate a lone king, which every level does without dithering."""
_EFFORT_WHEN_FORCED = 0.02


class MinimaxStrategy(MoveStrategy):
    def __init__(
        self, memory: Memory, level: Level = LEVELS[-1], chance: Random | None = None, line_count: int = 1
    ) -> None:
        """Without `chance` it analyses: no chosen errors, no variety, and only exact scores."""
        self._memory = memory
        self._level = level
        self._chance = chance
        self._line_count = line_count

    def choose(
        self, position: Position, moves: Sequence[Move], budget: Budget, listener: Listener | None = None
    ) -> Move:
        level = self._level_for(position)
        most_nodes = min(budget.limits.nodes or inf, level.nodes or inf)
        choices: list[Line] = []

        def allowance(nodes: int) -> int:
            # However few the nodes, every move is looked at once.
            return int(min(budget.allowance(), most_nodes - nodes if choices else inf))

        def report(lines: list[Line]) -> None:
            if listener is not None:
                listener(Progress(lines, walk.nodes, walk.deepest))

        blind_spots = self._blind_spots(level)
        walk = Walk(position, self._memory, allowance, blind_spots, level.judges_by_terms)
        noticed = _noticed(moves, position, blind_spots)
        deepening = Deepening(walk, self._fancies(noticed, level.whim), self._line_count)
        for best in deepening.best_lines():
            choices.append(best)
            effort = _effort(choices) if len(moves) > 1 else _EFFORT_WHEN_FORCED
            if _is_settled(best, budget.limits) or allowance(walk.nodes) <= 0:
                break
            if not budget.allows_deepening(effort):
                break
            report(deepening.lines)
        lines = deepening.lines or [Line([noticed[0]], self._memory.evaluator.evaluate(position), 1)]
        if deepening.challenger is not None and self._chance is not None:
            lines = [deepening.challenger]
        report(lines)
        return lines[0].moves[0]

    def _level_for(self, position: Position) -> Level:
        level = self._level
        own, enemy = (len(position.board.pieces(side)) for side in (position.turn, position.turn.opponent))
        if enemy == 1 and level.nodes is not None:
            return level._replace(nodes=max(level.nodes, _NODES_TO_FINISH), oversight=0, whim=0)
        if position.fullmove_number <= _OPENING_MOVES and own + enemy >= _OPENING_PIECES:
            return level._replace(whim=max(level.whim, _OPENING_WHIM))
        return level

    def _blind_spots(self, level: Level) -> BlindSpots | None:
        if self._chance is None or not level.oversight:
            return None
        return BlindSpots(level.oversight, self._chance.getrandbits(30))

    def _fancies(self, moves: Sequence[Move], whim: int) -> dict[Move, int]:
        captures_first = sorted(moves, key=lambda move: -move.captured.value if move.captured else 0)
        return {move: self._chance.randint(0, whim) if self._chance else 0 for move in captures_first}


def _noticed(moves: Sequence[Move], position: Position, blind_spots: BlindSpots | None) -> Sequence[Move]:
    if blind_spots is None:
        return moves
    previous = position.history[-1].move if position.history else None
    return [move for move in moves if not blind_spots.hides(move, previous)] or moves


def _is_settled(best: Line, limits: Limits) -> bool:
    if limits.depth is not None and best.depth >= limits.depth:
        return True
    if limits.mate is not None:
        found = is_mate(best.score) and 0 < moves_to_mate(best.score) <= limits.mate
        # Reductions can hide a mate until the search is well beyond its length.
        return found or best.depth >= 4 * limits.mate + 6
    return limits.depth is None and is_mate(best.score) and best.depth >= 2 * (MATE - abs(best.score)) + 4


def _effort(choices: list[Line]) -> float:
    """More time when the choice has just changed or its score is falling; less when it has long stood."""
    recent = choices[-5:]
    if len(recent) < 5:
        return 1
    if recent[-1].moves[0] != recent[-2].moves[0] or recent[-1].score < recent[-3].score - 30:
        return 1.6
    return 0.75 if all(line.moves[0] == recent[-1].moves[0] for line in recent) else 1.1
