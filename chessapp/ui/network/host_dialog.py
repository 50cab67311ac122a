"""The Host Network Game dialog."""

import random

from PySide6.QtWidgets import QComboBox, QFormLayout, QWidget

from chessapp.lan.sheet import Sheet, Side
from chessapp.play.remote.address import Address, AddressError
from chessapp.play.remote.connections import Connections
from chessapp.rules.colour import COLOURS
from chessapp.rules.setup import starting_setup
from chessapp.rules.variants import VARIANTS
from chessapp.rules.wording import colour_name, variant_name
from chessapp.translation import translate
from chessapp.ui.common.clock_chooser import ClockChooser
from chessapp.ui.common.dialog import Button, Dialog, select_data
from chessapp.ui.common.settings import Settings
from chessapp.ui.common.widgets import error_label, named, plain_label
from chessapp.ui.network.identity import name_field, own_name, remember_name


class HostDialog(Dialog):
    """It opens on the last choice."""

    def __init__(
        self, settings: Settings, connections: Connections, address: Address, parent: QWidget
    ) -> None:
        super().__init__(self.tr("Host Network Game"), Button.Ok | Button.Cancel, parent)
        self.buttons.button(Button.Ok).setText(self.tr("Host"))
        self._settings, self._connections, self._address = settings, connections, address
        self.name = name_field(settings)
        self.colour = named(QComboBox(), "own_colour", self.tr("Your colour"))
        for colour in COLOURS:
            self.colour.addItem(colour_name(colour), colour.name)
        self.colour.addItem(self.tr("A random colour"), "random")
        select_data(self.colour, settings.get("network/colour", ""))
        self.clock = ClockChooser(settings.get("network/clock", {}))
        self.variant = named(QComboBox(), "variant", self.tr("Game"))
        for variant in VARIANTS:
            self.variant.addItem(variant_name(variant), variant.name)
        select_data(self.variant, settings.get("network/variant", ""))
        self.problem = error_label()
        self.problem.hide()
        self._lay_out()

    def accept(self) -> None:
        self._remember()
        chosen = [colour for colour in COLOURS if colour.name == self.colour.currentData()]
        colour = random.choice(chosen or COLOURS)
        sheet = Sheet.blank(
            starting_setup(VARIANTS[self.variant.currentIndex()]),
            colour,
            Side(own_name(self._settings), self.clock.control(colour)),
            Side("", self.clock.control(colour.opponent)),
        )
        try:
            self._connections.host(sheet, self._address, or_any_port=True)
        except AddressError as error:
            self.problem.setText(translate("network", "No game can be hosted. {reason}").format(reason=error))
            self.problem.show()
        else:
            super().accept()

    def _lay_out(self) -> None:
        form = QFormLayout()
        form.setVerticalSpacing(10)
        form.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        form.addRow(self.tr("Your &name"), self.name)
        form.addRow(self.tr("You &play"), self.colour)
        form.addRow(self.tr("&Clock"), self.clock)
        form.addRow(self.tr("&Game"), self.variant)
        self.body.addLayout(form)
        note = self.tr("For a network that you trust, such as at home: the game is not encrypted.")
        self.body.addSpacing(4)
        self.body.addWidget(plain_label(note, wrap=True, quiet=True))
        self.body.addWidget(self.problem)
        self.fit_to_contents()
        self.name.setFocus()

    def _remember(self) -> None:
        remember_name(self._settings, self.name.text())
        self._settings.set("network/colour", self.colour.currentData())
        self._settings.set("network/clock", self.clock.to_remember())
        self._settings.set("network/variant", self.variant.currentData())
