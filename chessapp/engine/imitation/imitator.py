"""The strategy that chooses, and errs, as people of one rating do."""

from collections.abc import Sequence
from functools import cache
from math import inf, log
from random import Random

from chessapp.engine.budget import Budget
from chessapp.engine.imitation.glance import Glance
from chessapp.engine.imitation.manners import Manner
from chessapp.engine.imitation.move_network import MoveNetwork
from chessapp.engine.imitation.traits import Scene
from chessapp.engine.search.alphabeta import AlphaBeta
from chessapp.engine.search.memory import Memory
from chessapp.engine.search.scores import INFINITE, MATE, is_mate
from chessapp.engine.search.walk import Walk
from chessapp.engine.strategy import Line, Listener, MoveStrategy, Progress
from chessapp.engine.winning_chance import winning_chance
from chessapp.rules.moves import Move
from chessapp.rules.position import Position

_CANDIDATES = 8
_NODES_TO_GLANCE = 20_000
"""Many times what a real position needs, so the glances are whole however short the time."""
_MOST_OVERRUN = 8
"""A depth is finished unless it takes this many times the manner's nodes, as one among many queens can."""
_LAST_DEPTH = 12
_WON, _WORSE = 500, -100
_DISLIKE_OF_REPEATING = 3


class Imitator(MoveStrategy):
    """The network says which moves a person would think of, and a short search what each of them loses.

    The likeliest moves alone would lose much less than people do, so a weak manner is drawn to losses.
    """

    def __init__(self, memory: Memory, manner: Manner, chance: Random) -> None:
        self._memory, self._manner, self._chance = memory, manner, chance

    def choose(
        self, position: Position, moves: Sequence[Move], budget: Budget, listener: Listener | None = None
    ) -> Move:
        scene = Scene(Walk(position, self._memory, lambda nodes: _NODES_TO_GLANCE - nodes, None), list(moves))
        logits = move_network().logits(scene, round(self._manner.rating))
        appeals = {glance: logit + self._whim() for glance, logit in zip(scene.glances, logits, strict=True)}
        candidates = sorted(appeals, key=appeals.__getitem__, reverse=True)[:_CANDIDATES]
        most_nodes = min(budget.limits.nodes or inf, _MOST_OVERRUN * self._manner.nodes)
        walk = Walk(
            position, self._memory, lambda nodes: int(min(budget.allowance(), most_nodes - nodes)), None
        )
        lines = self._searched(walk, candidates, min(budget.limits.depth or _LAST_DEPTH, _LAST_DEPTH))
        best = max(line.score for line in lines.values())
        chosen = max(
            candidates,
            key=lambda glance: appeals[glance] + self._judged(glance, lines[glance].score, best, position),
        )
        if listener is not None:
            listener(Progress([lines[chosen]], walk.nodes, walk.deepest))
        return chosen.move

    def _whim(self) -> float:
        """Gumbel noise: taking the highest logit after adding it is sampling at that temperature."""
        return -self._manner.temperature * log(self._chance.expovariate(1) or 1e-300)

    def _searched(self, walk: Walk, candidates: list[Glance], last_depth: int) -> dict[Glance, Line]:
        search, lines = AlphaBeta(walk), {each: Line([each.move], each.score, 1) for each in candidates}
        for depth in range(2, last_depth + 1):
            deeper = {}
            for each in candidates:
                score = search.score_of(each.move, depth, -INFINITE, INFINITE)
                deeper[each] = Line([each.move, *search.replies()], score, depth)
            if not walk.halted:
                lines = deeper
            # The next depth takes about as long as all before it.
            if walk.halted or 2 * int(walk.nodes) >= self._manner.nodes:
                break
        return lines

    def _judged(self, glance: Glance, score: int, best: int, position: Position) -> float:
        """What the search adds to a move's logit."""
        change = self._manner.lure * (winning_chance(best) - winning_chance(score))
        if best >= _WON:
            # Winning chances no longer tell moves apart, and the network knows no plans.
            delay = min(_progress(best) - _progress(score), 100) / 100
            change -= self._manner.urgency * position.halfmove_clock * delay
        if glance.repeats and best > _WORSE:
            change -= _DISLIKE_OF_REPEATING
        return change


@cache
def move_network() -> MoveNetwork:
    return MoveNetwork()


def _progress(score: int) -> int:
    """A mate that is a move later counts as half a pawn less."""
    return MATE - 25 * (MATE - score) if score > 0 and is_mate(score) else score
