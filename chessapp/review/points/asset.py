"""What the points that win no material have in common."""

from collections.abc import Iterator
from typing import Self

from chessapp.review.playout import Playout
from chessapp.review.points.point import Point
from chessapp.rules.squares import Square


class Asset(Point):
    """Something that a line gains other than material.

    `worth` is a rough guide in pawns. It ranks the reasons, and limits the loss that each can account for.
    """

    reach = 0.0
    """A higher limit, for one that is seldom the best reason but can be a sufficient one."""

    def __init__(self, playout: Playout, told: int, worth: float, *circles: Square, **details: str) -> None:
        super().__init__(playout, told)
        self.worth, self.circles, self.details = worth, list(circles), details

    @classmethod
    def gained_in(cls, playout: Playout) -> Iterator[Self]:
        raise NotImplementedError

    def is_matched_in(self, other: Playout) -> bool:
        """The same side gains much the same in that line too."""
        return any(each.worth > 0.7 * self.worth for each in self.gained_in(other))
