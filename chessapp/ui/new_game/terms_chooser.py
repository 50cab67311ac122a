"""Choosing the clock, the variant and the starting position."""

from PySide6.QtWidgets import QComboBox, QHBoxLayout, QLineEdit, QVBoxLayout, QWidget

from chessapp.notation.errors import FenError
from chessapp.notation.fen import setup_from_fen, write_fen
from chessapp.rules.colour import COLOURS
from chessapp.rules.setup import Setup, starting_setup
from chessapp.rules.variants import VARIANTS
from chessapp.rules.wording import variant_name
from chessapp.ui.common.clock_chooser import ClockChooser
from chessapp.ui.common.dialog import select_data
from chessapp.ui.common.settings import Settings
from chessapp.ui.common.widgets import named
from chessapp.ui.new_game.page import ChoiceError, Terms, add_row


class TermsChooser(QWidget):
    def __init__(self, settings: Settings, start: Setup | None) -> None:
        """A position that is given is for this game only, and is not remembered."""
        super().__init__()
        self._settings, self._is_one_off = settings, start is not None
        self.clock = ClockChooser(settings.get("new_game/clock", {}))
        self.variant = named(QComboBox(), "variant", self.tr("Rules"))
        for variant in VARIANTS:
            self.variant.addItem(variant_name(variant), variant.name)
        select_data(self.variant, start.variant.name if start else settings.get("new_game/variant", ""))
        self.fen = named(QLineEdit(clearButtonEnabled=True), "fen", self.tr("Starting position"))
        self.fen.setPlaceholderText(self.tr("From the usual start, or paste a position (FEN)"))
        self.fen.setText(write_fen(start) if start else settings.get("new_game/fen", ""))
        self.fen.setCursorPosition(0)
        rules = QHBoxLayout()
        rules.addWidget(self.variant)
        rules.addWidget(self.fen, 1)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(8)
        add_row(layout, self.tr("C&lock"), self.clock)
        add_row(layout, self.tr("Rules"), rules)

    def terms(self) -> Terms:
        """Raises a ChoiceError."""
        variant, fen = VARIANTS[self.variant.currentIndex()], self.fen.text().strip()
        try:
            start = setup_from_fen(fen, variant) if fen else starting_setup(variant)
        except FenError as error:
            self.fen.setFocus()
            raise ChoiceError(str(error)) from error
        is_usual = not fen or start == starting_setup(variant)
        return Terms({colour: self.clock.control(colour) for colour in COLOURS}, start, is_usual)

    def remember(self) -> None:
        self._settings.set("new_game/clock", self.clock.to_remember())
        if not self._is_one_off:
            self._settings.set("new_game/variant", self.variant.currentData())
            self._settings.set("new_game/fen", self.fen.text().strip())
