"""What the pages of the New Game dialog have in common."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHBoxLayout, QLayout, QVBoxLayout, QWidget

from chessapp.game.time_control import TimeControl
from chessapp.play.seat import Seats
from chessapp.rules.colour import Colour
from chessapp.rules.setup import Setup
from chessapp.ui.common.widgets import plain_label

Choices = dict[str, Any]
"""What a page remembers. It comes from the settings, so any value may be missing or of the wrong type."""


class Terms(NamedTuple):
    """What is chosen below the pages."""

    controls: Mapping[Colour, TimeControl | None]
    start: Setup
    is_usual_start: bool


class Plan(NamedTuple):
    seats: Seats
    start: Setup
    match_length: int = 0


class ChoiceError(Exception):
    """The choices make no game. It says why."""


class Page(QWidget):
    """It chooses the players."""

    def plan(self, terms: Terms) -> Plan:
        """Raises a ChoiceError."""
        raise NotImplementedError

    def to_remember(self) -> Choices:
        raise NotImplementedError


def with_clocks(seats: Seats, terms: Terms) -> Seats:
    return {colour: seat._replace(control=terms.controls[colour]) for colour, seat in seats.items()}


def add_row(column: QVBoxLayout, title: str, field: QWidget | QLayout, note: QWidget | None = None) -> None:
    """The titles of all rows are equally wide, so that a page lines up with what is below it."""
    label, row = plain_label(title), QHBoxLayout()
    label.setFixedWidth(11 * label.fontMetrics().horizontalAdvance("n"))
    label.setMinimumHeight(label.fontMetrics().height() + 12)
    row.addWidget(label, 0, Qt.AlignmentFlag.AlignTop)
    if isinstance(field, QWidget):
        label.setBuddy(field)
        row.addWidget(field, 1)
    else:
        row.addLayout(field, 1)
    if note is not None:
        row.addWidget(note)
    column.addLayout(row)


def part_of(choices: Choices, key: str) -> Choices:
    part = choices.get(key)
    return part if isinstance(part, dict) else {}
