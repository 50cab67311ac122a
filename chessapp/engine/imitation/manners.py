"""How the engine plays at each rating. docs/play/ratings.md says how the numbers were found."""

from bisect import bisect_right
from typing import NamedTuple


class Manner(NamedTuple):
    rating: float
    temperature: float
    """At 1 a move is played as often as people play it; near 0, always the likeliest."""
    lure: float
    """Added to a move's logit for each point of winning chance that it loses."""
    urgency: float
    """How much it minds making no progress in a won game."""
    nodes: float
    """About how many positions it looks at to learn what the moves lose."""
    book_plies: float


_MANNERS = [
    Manner(400, 1.9, 0.055, 0.1, 1500, 2),
    Manner(600, 0.68, 0.04, 0.3, 1500, 4),
    Manner(800, 0.2, 0.033, 0.5, 1500, 10),
    Manner(1400, 0.2, 0.029, 1.0, 1500, 16),
    Manner(1900, 0.2, 0.014, 2.0, 2500, 16),
    Manner(2300, 0.2, -0.02, 3.0, 4000, 16),
]

LOWEST_RATING = int(_MANNERS[0].rating)
HIGHEST_IMITATED = int(_MANNERS[-1].rating)
HIGHEST_RATING = 3000
"""Full strength."""


def manner_of(rating: int) -> Manner:
    """In proportion between the two nearest that are listed."""
    above = min(bisect_right([manner.rating for manner in _MANNERS], rating), len(_MANNERS) - 1)
    lower, upper = _MANNERS[above - 1], _MANNERS[above]
    share = min((rating - lower.rating) / (upper.rating - lower.rating), 1)
    return Manner(*(low + share * (high - low) for low, high in zip(lower, upper, strict=True)))
