"""A row of the evaluation network's units, and the arithmetic on it.

Each method first checks the lengths against a constant. The C compiler then drops the loop's
own checks and vectorises it.
"""

from collections.abc import Iterable
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i16, i32, i64

WIDTH: Final = 256
FULL: Final = 255
"""Where a unit is clipped."""
WEIGHT_UNIT: Final = 64
LARGEST_WEIGHT: Final = 127
"""A clipped unit times its weight then fits 16 bits, and a row's total 32."""


@final
class Row:
    def __init__(self, values: Iterable[i16]) -> None:
        self._values: Final = vec[i16](values)

    def set_to(self, start: "Row", plus: "Row", minus: "Row") -> None:
        values, first, added, taken = self._values, start._values, plus._values, minus._values
        if len(values) != WIDTH or len(first) != WIDTH or len(added) != WIDTH or len(taken) != WIDTH:
            raise IndexError
        for unit in range(i64(WIDTH)):
            values[unit] = first[unit] + added[unit] - taken[unit]

    def weighted(self, by: "Row") -> i64:
        """The sum of the units, each clipped, squared and weighted."""
        values, weights = self._values, by._values
        if len(values) != WIDTH or len(weights) != WIDTH:
            raise IndexError
        total: i32 = 0
        for unit in range(i64(WIDTH)):
            clipped = values[unit]
            if clipped < 0:
                clipped = 0
            if clipped > FULL:
                clipped = FULL
            total += i32(clipped * weights[unit]) * i32(clipped)
        return i64(total)
