"""A piece's attack lines from one square, as sets of squares."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from chessapp.engine.search.square_sets import down_to_highest, set_of, up_to_lowest


@final
@mypyc_attr(acyclic=True)
class Ray:
    """One line that can be blocked, chained to the next."""

    def __init__(self, line: list[int], following: "Ray | None") -> None:
        self.squares: i64 = set_of(line)
        self.ascends: Final = line[1] > line[0]
        self.following: Final = following


@final
@mypyc_attr(acyclic=True)
class Reach:
    def __init__(self, lines: list[list[int]]) -> None:
        self.span: i64 = set_of([square for line in lines for square in line])
        """What it attacks on an empty board."""
        self._nearest: i64 = set_of([line[0] for line in lines])
        rays: Ray | None = None
        for line in lines:
            if len(line) > 1:
                rays = Ray(line, rays)
        self._rays: Final = rays

    def lines_through(self, squares: i64) -> i64:
        """The whole of each line that can be blocked on one of these squares."""
        found: i64 = 0
        ray = self._rays
        while ray is not None:
            if ray.squares & squares:
                found |= ray.squares
            ray = ray.following
        return found

    def attacks(self, occupied: i64) -> i64:
        attacked = self._nearest
        ray = self._rays
        while ray is not None:
            blockers = ray.squares & occupied
            attacked |= ray.squares & (up_to_lowest(blockers) if ray.ascends else down_to_highest(blockers))
            ray = ray.following
        return attacked
