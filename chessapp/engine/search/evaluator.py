"""What the search asks of whatever judges positions for it."""

from abc import ABC, abstractmethod

from mypy_extensions import i64

from chessapp.rules.moves import Move
from chessapp.rules.position import Position


class Evaluator(ABC):
    """It is told of each step along the searched line, so that it can carry work over from ply to ply."""

    @abstractmethod
    def begin(self, position: Position) -> None:
        """This position is ply 0."""

    @abstractmethod
    def follow(self, position: Position, move: Move, ply: i64) -> None:
        """The move, which may be a pass, has led from the ply before to this position."""

    @abstractmethod
    def estimate(self, position: Position, ply: i64) -> i64:
        """Centipawns for the side to move, if nothing can be won by force."""

    def evaluate(self, position: Position) -> i64:
        """The estimate for a position outside any search."""
        self.begin(position)
        return self.estimate(position, 0)
