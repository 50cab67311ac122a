"""Mark Glickman's Glicko-2 ratings."""

from collections.abc import Sequence
from math import exp, log, pi, sqrt
from typing import NamedTuple

SECONDS_IN_A_PERIOD = 5 * 24 * 3600
_SCALE = 400 / log(10)
_TAU = 0.5
"""How fast the volatility may change."""
_UNKNOWN, _PROVISIONAL = 350, 110
_LOWEST = 100
_HALVINGS = 40


class Rating(NamedTuple):
    value: float
    deviation: float = _UNKNOWN
    volatility: float = 0.06

    @property
    def is_provisional(self) -> bool:
        return self.deviation > _PROVISIONAL

    def after_rest(self, periods: float) -> "Rating":
        """It grows less certain with each rating period that has no game."""
        deviation = sqrt(self.deviation**2 + max(periods, 0) * (_SCALE * self.volatility) ** 2)
        return self._replace(deviation=min(deviation, _UNKNOWN))

    def after(self, games: Sequence[tuple["Rating", float]]) -> "Rating":
        """The games of one rating period, at least one: each an opponent, and the points scored."""
        information = surprise = 0.0
        for opponent, points in games:
            weight = 1 / sqrt(1 + 3 * (opponent.deviation / _SCALE / pi) ** 2)
            expected = 1 / (1 + exp(weight * (opponent.value - self.value) / _SCALE))
            information += weight**2 * expected * (1 - expected)
            surprise += weight * (points - expected)
        volatility = self._next_volatility(1 / information, surprise / information)
        variance = 1 / (1 / ((self.deviation / _SCALE) ** 2 + volatility**2) + information)
        value = max(self.value + _SCALE * variance * surprise, _LOWEST)
        return Rating(value, min(_SCALE * sqrt(variance), _UNKNOWN), volatility)

    def _next_volatility(self, variance: float, improvement: float) -> float:
        """The root of Glickman's equation for the logarithm of its square, found by halving."""
        before, spread = log(self.volatility**2), (self.deviation / _SCALE) ** 2 + variance
        low, high = before - 2, before + 2
        for _ in range(_HALVINGS):
            middle = (low + high) / 2
            square = exp(middle)
            slope = square * (improvement**2 - spread - square) / (2 * (spread + square) ** 2)
            low, high = (middle, high) if slope > (middle - before) / _TAU**2 else (low, middle)
        return exp(low / 2)
