"""All that there is to say about one move."""

from typing import NamedTuple

from chessapp.game.shapes import Shape
from chessapp.review.motifs import Motif
from chessapp.review.scale import Verdict
from chessapp.rules.moves import Move


class Demonstration(NamedTuple):
    """Moves to play out, from the position before the remarked move. After the first `key`, `shapes` show."""

    line: tuple[Move, ...] = ()
    key: int = 0
    shapes: tuple[Shape, ...] = ()


class Remark(NamedTuple):
    verdict: Verdict
    reason: str = ""
    """Empty when the engine's lines bear none out."""
    advice: str = ""
    """Which move was better."""
    better_line: tuple[Move, ...] = ()
    shapes: tuple[Shape, ...] = ()
    motif: Motif | None = None
    is_missed: bool = False
    """The reason speaks of the better move."""
    demonstration: Demonstration = Demonstration()
    aside: str = ""

    @property
    def words(self) -> str:
        return " ".join(filter(None, (f"{self.verdict.title}.", self.reason, self.advice, self.aside)))
