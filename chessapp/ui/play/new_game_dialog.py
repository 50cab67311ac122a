"""The New Game dialog."""

import random

from PySide6.QtCore import Signal
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QFormLayout,
    QHBoxLayout,
    QLineEdit,
    QPushButton,
    QWidget,
)

from chessapp.notation.errors import FenError
from chessapp.notation.fen import setup_from_fen, write_fen
from chessapp.play.seat import COMPUTER, PERSON
from chessapp.rules.colour import BLACK, COLOURS, WHITE
from chessapp.rules.setup import Setup, starting_setup
from chessapp.rules.variants import VARIANTS
from chessapp.ui.common.clock_chooser import ClockChooser
from chessapp.ui.common.dialog import Button, Dialog, select_data
from chessapp.ui.common.settings import Settings
from chessapp.ui.common.widgets import error_label, named
from chessapp.ui.engines.known import known_engines
from chessapp.ui.play.seat_chooser import SeatChooser


class NewGameDialog(Dialog):
    """It opens on the last choice.

    Signals:
        chosen(Seats, Setup)
    """

    chosen = Signal(object, object)

    def __init__(
        self, settings: Settings, parent: QWidget, start: Setup | None, against_computer: bool
    ) -> None:
        super().__init__(self.tr("New Game"), Button.Ok | Button.Cancel, parent)
        self.buttons.button(Button.Ok).setText(self.tr("Play"))
        self._settings, self._is_one_off = settings, start is not None
        engines = known_engines(settings)
        self.sides = {colour: SeatChooser(colour, engines) for colour in COLOURS}
        self.random_colours = named(QCheckBox(self.tr("&Random colours")), "random_colours")
        self.clock = ClockChooser(settings.get("new_game/clock", {}))
        self.variant = named(QComboBox(), "variant")
        for variant in VARIANTS:
            self.variant.addItem(variant.name, variant.name)
        self.fen = named(QLineEdit(clearButtonEnabled=True), "fen")
        self.fen.setPlaceholderText(self.tr("The usual start, or paste a FEN"))
        self.problem = error_label()
        self.problem.hide()
        self.fen.textChanged.connect(self.problem.hide)
        self._lay_out()
        self._recall()
        if start is not None:
            self._fill_in(start, against_computer)

    def accept(self) -> None:
        try:
            start = self._start()
        except FenError as error:
            self.problem.setText(str(error))
            self.problem.show()
            self.fen.setFocus()
            return
        players = [self.sides[colour].seat() for colour in COLOURS]
        if self.random_colours.isChecked():
            random.shuffle(players)
        seats = {
            c: seat._replace(control=self.clock.control(c)) for c, seat in zip(COLOURS, players, strict=True)
        }
        self._remember()
        super().accept()
        self.chosen.emit(seats, start)

    def _start(self) -> Setup:
        variant, text = VARIANTS[self.variant.currentIndex()], self.fen.text().strip()
        if not text:
            return starting_setup(variant)
        return setup_from_fen(text, variant)

    def _lay_out(self) -> None:
        swap = named(QPushButton(self.tr("S&wap Sides"), autoDefault=False), "swap_sides")
        swap.clicked.connect(self._swap)
        colours = QHBoxLayout()
        colours.addWidget(self.random_colours, 1)
        colours.addWidget(swap)
        form = QFormLayout()
        form.setVerticalSpacing(10)
        form.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        form.addRow(self.tr("Wh&ite"), self.sides[WHITE])
        form.addRow(self.tr("&Black"), self.sides[BLACK])
        form.addRow("", colours)
        form.addRow(self.tr("&Clock"), self.clock)
        form.addRow(self.tr("&Game"), self.variant)
        form.addRow(self.tr("P&osition"), self.fen)
        self.body.addLayout(form)
        self.body.addWidget(self.problem)
        self.fit_to_contents()
        self.sides[WHITE].setFocus()

    def _swap(self) -> None:
        white, black = (self.sides[colour].to_remember() for colour in COLOURS)
        self.sides[WHITE].recall(black)
        self.sides[BLACK].recall(white)

    def _fill_in(self, start: Setup, against_computer: bool) -> None:
        select_data(self.variant, start.variant.name)
        self.fen.setText(write_fen(start))
        self.fen.setCursorPosition(0)
        if against_computer:
            if self.sides[start.turn].kind.currentData() == COMPUTER:
                self._swap()
            select_data(self.sides[start.turn].kind, PERSON)
            select_data(self.sides[start.turn.opponent].kind, COMPUTER)
            self.random_colours.setChecked(False)

    def _recall(self) -> None:
        for colour, side in self.sides.items():
            side.recall(self._settings.get(f"new_game/{colour.name.lower()}", {}))
        self.random_colours.setChecked(self._settings.get("new_game/random_colours", False))
        select_data(self.variant, self._settings.get("new_game/variant", ""))
        self.fen.setText(self._settings.get("new_game/fen", ""))

    def _remember(self) -> None:
        for colour, side in self.sides.items():
            self._settings.set(f"new_game/{colour.name.lower()}", side.to_remember())
        self._settings.set("new_game/random_colours", self.random_colours.isChecked())
        self._settings.set("new_game/clock", self.clock.to_remember())
        if not self._is_one_off:
            self._settings.set("new_game/variant", self.variant.currentData())
            self._settings.set("new_game/fen", self.fen.text().strip())
