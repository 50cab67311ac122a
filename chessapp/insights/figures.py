"""What the charts show. Each part knows the games that it rests on."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from chessapp.storage.catalogue.found import Found
from chessapp.storage.progress.repertoire_deck import Repertoire
from chessapp.training.themes import Theme

FEWEST_GAMES = 10
"""With fewer, a figure is drawn but no advice is built on it."""

Drill = Theme | Repertoire


class Lead(NamedTuple):
    """Where a click goes: to the drill if there is one, or else to the games."""

    found: Found
    drill: Drill | None = None


class Bar(NamedTuple):
    label: str
    parts: tuple[float, ...]
    """Shares of the full width, in the order of the figure's legend."""
    value: str
    games: int
    """How many it rests on."""
    lead: Lead


class Advice(NamedTuple):
    sentence: str
    lead: Lead


class Figure(NamedTuple):
    games: int
    bars: list[Bar]
    advice: Advice | None = None


class RatingLine(NamedTuple):
    points: list[tuple[date, int]]
    """The last rating of each day."""
    lead: Lead


class Insights(NamedTuple):
    games: int
    ratings: list[RatingLine]
    as_white: Figure
    as_black: Figure
    tactics: Figure
    clock: Figure
    phases: Figure
    repertoire: Figure
    unreviewed: Sequence[int]
    """The latest first."""

    @property
    def advice(self) -> list[Advice]:
        """What usually costs a club player most comes first."""
        figures = (self.tactics, self.clock, self.as_white, self.as_black, self.repertoire, self.phases)
        return [figure.advice for figure in figures if figure.advice is not None][:3]
