"""The filters above the library's table."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QGridLayout, QHBoxLayout, QLineEdit, QSizePolicy, QWidget

from chessapp.storage.catalogue.facts import day_of
from chessapp.storage.catalogue.selection import LOST, WON, Person, Selection
from chessapp.ui.common.widgets import named, push_button
from chessapp.ui.screen.panel import tight_column

_LONGEST_TYPED = 200


class FilterError(ValueError):
    """Its message says what to type instead."""


class FilterBar(QWidget):
    """Signals:
    changed
    """

    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.search = self._line("search", self.tr("Search"))
        self.player = self._line("player", self.tr("Player"))
        self.side = self._box(
            "side",
            self.tr("Colour"),
            {"": self.tr("Either colour"), "white": self.tr("As White"), "black": self.tr("As Black")},
        )
        results = {
            "": self.tr("Any result"),
            WON: self.tr("Won"),
            LOST: self.tr("Lost"),
            "1/2-1/2": self.tr("Drawn"),
        }
        results |= {"1-0": "1–0", "0-1": "0–1", "*": self.tr("Unfinished")}
        self.result = self._box("result", self.tr("Result"), results)
        self._more = push_button("more_filters", self.tr("More"), self._show_more)
        self._more.setCheckable(True)
        self._more.setAccessibleName(self.tr("More filters"))
        self.opening = self._line("opening_filter", self.tr("Opening or ECO code"))
        self.first_day = self._line("first_day", self.tr("From year or date"))
        self.least_rating = self._line("least_rating", self.tr("Both rated at least"))
        self.event_name = self._line("event", self.tr("Event"))
        self.last_day = self._line("last_day", self.tr("To year or date"))
        self.most_rating = self._line("most_rating", self.tr("Both rated at most"))
        row, self._others = QHBoxLayout(), QWidget()
        for widget in (self.search, self.player, self.side, self.result, self._more):
            row.addWidget(widget, isinstance(widget, QLineEdit))
        grid = QGridLayout(self._others)
        grid.setContentsMargins(0, 0, 0, 0)
        rarer = (
            self.opening,
            self.first_day,
            self.least_rating,
            self.event_name,
            self.last_day,
            self.most_rating,
        )
        for number, line in enumerate(rarer):
            grid.addWidget(line, *divmod(number, 3))
        column = tight_column(self, spacing=6)
        column.addLayout(row)
        column.addWidget(self._others)
        self._others.hide()

    @property
    def is_narrowing(self) -> bool:
        has_text = any(line.text().strip() for line in self.findChildren(QLineEdit))
        return has_text or bool(self.side.currentData() or self.result.currentData())

    @property
    def is_about_a_person(self) -> bool:
        """A colour, or "won" or "lost", with no player named."""
        has_side = self.side.currentData() or self.result.currentData() in (WON, LOST)
        return bool(has_side) and not self.player.text().strip()

    def clear(self) -> None:
        self.blockSignals(True)
        for line in self.findChildren(QLineEdit):
            line.clear()
        for box in (self.side, self.result):
            box.setCurrentIndex(0)
        self.blockSignals(False)
        self.changed.emit()

    def narrow(self, selection: Selection, person: Person) -> Selection:
        """`person` is meant where no player is named. Raises a FilterError."""
        last_day = self._day_in(self.last_day)
        # A year or a month is meant to its end.
        rest = 1299 if last_day % 10_000 == 0 else 99 if last_day % 100 == 0 else 0
        return selection._replace(
            person=person if self.is_about_a_person else None,
            player=self.player.text(),
            side=self.side.currentData(),
            result=self.result.currentData(),
            opening=self.opening.text(),
            event=self.event_name.text(),
            words=self.search.text(),
            first_day=self._day_in(self.first_day),
            last_day=last_day and last_day + rest,
            least_rating=self._rating_in(self.least_rating),
            most_rating=self._rating_in(self.most_rating),
        )

    def _day_in(self, line: QLineEdit) -> int:
        text = line.text().strip()
        day, is_half_typed = day_of(text), text.isdecimal() and len(text) < 4
        if (
            text
            and not is_half_typed
            and (not day or (day % 10_000 == 0 and text.strip(".-/? ") != str(day // 10_000)))
        ):
            raise FilterError(self.tr("Write a date as 2024, 2024-05 or 2024-05-31"))
        return day

    def _rating_in(self, line: QLineEdit) -> int:
        text = line.text().strip() or "0"
        if not text.isdecimal() or len(text) > 4:
            raise FilterError(self.tr("Write a rating as a number, such as 1800"))
        return int(text)

    def _show_more(self) -> None:
        """What is out of sight does not filter."""
        self._others.setVisible(self._more.isChecked())
        for line in [] if self._more.isChecked() else self._others.findChildren(QLineEdit):
            line.clear()

    def _line(self, name: str, title: str) -> QLineEdit:
        line = named(QLineEdit(clearButtonEnabled=True, maxLength=_LONGEST_TYPED), name, title)
        line.setPlaceholderText(title)
        line.setMinimumHeight(self.fontMetrics().height() + 12)
        line.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        line.textChanged.connect(self.changed)
        return line

    def _box(self, name: str, title: str, choices: dict[str, str]) -> QComboBox:
        box = named(QComboBox(), name, title)
        for value, text in choices.items():
            box.addItem(text, value)
        box.setMinimumHeight(self.fontMetrics().height() + 12)
        box.setToolTip(self.tr("That of the player named, or else your own"))
        box.currentIndexChanged.connect(self.changed)
        return box
