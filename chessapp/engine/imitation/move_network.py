"""The network that has learnt which moves people choose.

The file holds a row for each trait, and then the output's weights.
"""

from chessapp.engine.imitation.traits import Scene
from chessapp.engine.search.row import FULL, WEIGHT_UNIT
from chessapp.engine.weight_files import read_weights

WIDTH = 64
LOGITS = 4
"""For one unit of the output."""


class MoveNetwork:
    def __init__(self) -> None:
        numbers = read_weights("moves.bin").tolist()
        *self._rows, self._weights = (
            numbers[first : first + WIDTH] for first in range(0, len(numbers), WIDTH)
        )

    def logits(self, scene: Scene, rating: int) -> list[float]:
        """For each of the scene's moves. One more makes it e times as likely to be a person's choice."""
        traits = scene.traits(rating)
        shared = self._sums([0] * WIDTH, traits.numbers)
        return [
            self._output(self._sums(shared, scene.traits_of(glance, traits.end).numbers))
            for glance in scene.glances
        ]

    def _sums(self, start: list[int], traits: list[int]) -> list[int]:
        return list(map(sum, zip(start, *(self._rows[trait] for trait in traits), strict=True)))

    def _output(self, sums: list[int]) -> float:
        total = sum(
            min(unit, FULL) ** 2 * weight
            for unit, weight in zip(sums, self._weights, strict=True)
            if unit > 0
        )
        return LOGITS * total / (FULL * FULL * WEIGHT_UNIT)
