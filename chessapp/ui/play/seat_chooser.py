"""Choosing who plays one side."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QHBoxLayout, QLineEdit, QStackedWidget, QWidget

from chessapp.engine.levels import LEVELS
from chessapp.play.engine_program import EngineProgram
from chessapp.play.seat import COMPUTER, PERSON, Seat
from chessapp.rules.colour import Colour
from chessapp.rules.wording import colour_name
from chessapp.translation import translate
from chessapp.ui.common.dialog import select_data
from chessapp.ui.common.widgets import named

_USUAL_LEVEL = 3


class SeatChooser(QWidget):
    """A person with a name, or the computer at a level or as another engine."""

    def __init__(self, colour: Colour, engines: Sequence[EngineProgram]) -> None:
        super().__init__()
        side, key = colour_name(colour), colour.name.lower()
        self._engines = {engine.path: engine for engine in engines}
        self.kind = named(QComboBox(), f"{key}_kind", spoken=self.tr("Who plays {side}").format(side=side))
        self.kind.addItem(self.tr("Person"), PERSON)
        self.kind.addItem(self.tr("Computer"), COMPUTER)
        self.name = named(QLineEdit(placeholderText=self.tr("Name (optional)"), maxLength=60), f"{key}_name")
        self.name.setAccessibleName(self.tr("{side}'s name").format(side=side))
        self.level = named(QComboBox(), f"{key}_level", spoken=self.tr("{side}'s level").format(side=side))
        self.level.setMaxVisibleItems(16)
        self.level.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        for level in LEVELS:
            name, description = translate("levels", level.name), translate("levels", level.description)
            self.level.addItem(f"{level.number}  {name}: {description}", level.number)
        for engine in engines:
            self.level.addItem(engine.title, engine.path)
        details = QStackedWidget()
        details.addWidget(self.name)
        details.addWidget(self.level)
        details.setFixedHeight(self.level.sizeHint().height())
        self.kind.currentIndexChanged.connect(details.setCurrentIndex)
        # A label passes its Alt key only to a widget that takes focus.
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setFocusProxy(self.kind)
        layout = QHBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(self.kind)
        layout.addWidget(details, 1)

    def seat(self) -> Seat:
        if self.kind.currentData() == PERSON:
            return Seat(PERSON, self.name.text().strip())
        choice = self.level.currentData()
        if engine := self._engines.get(choice):
            return Seat(COMPUTER, engine.title, details={"engine": engine.to_json()})
        name = self.tr("{name} (level {number})").format(
            name=translate("levels", LEVELS[choice - 1].name), number=choice
        )
        return Seat(COMPUTER, name, details={"level": choice})

    def to_remember(self) -> dict[str, Any]:
        return {"kind": self.kind.currentData(), "name": self.name.text(), "level": self.level.currentData()}

    def recall(self, remembered: dict[str, Any]) -> None:
        select_data(self.kind, remembered.get("kind"))
        select_data(self.level, remembered.get("level", _USUAL_LEVEL))
        self.name.setText(str(remembered.get("name", "")))
