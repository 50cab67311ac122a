"""The strengths that `Skill Level` offers. None depends on time, so each plays alike on any computer."""

from typing import NamedTuple


class Level(NamedTuple):
    number: int
    nodes: int | None = None
    """How many positions it looks at for a move; None for as many as time allows."""
    oversight: float = 0
    """The chance that it fails to notice a given move, its own or the opponent's."""
    whim: int = 0
    """The most centipawns by which it may fancy a move for no reason."""

    @property
    def judges_by_terms(self) -> bool:
        """The network would make the lower levels stronger than people have come to know them."""
        return self.number < len(LEVELS)


LEVELS = [
    Level(1, nodes=1, oversight=0.75, whim=200),
    Level(2, nodes=1, oversight=0.45, whim=140),
    Level(3, nodes=1, oversight=0.2, whim=110),
    Level(4, nodes=1, oversight=0.08, whim=85),
    Level(5, nodes=300, oversight=0.04, whim=65),
    Level(6, nodes=550, oversight=0.018, whim=45),
    Level(7, nodes=900, oversight=0.007, whim=30),
    Level(8, nodes=1650, oversight=0.002, whim=18),
    Level(9, nodes=3500),
    Level(10),
]
