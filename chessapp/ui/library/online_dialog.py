"""Asks whose games to fetch."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QButtonGroup, QCheckBox, QHBoxLayout, QLineEdit, QPushButton, QWidget

from chessapp.online.site import account_name
from chessapp.ui.common.dialog import Button, Dialog
from chessapp.ui.common.widgets import error_label, named, plain_label

_WIDTH = 380


class OnlineDialog(Dialog):
    """Signals:
    chosen(str, str, bool): the site, the name, and whether the games are the person's own.
    """

    chosen = Signal(str, str, bool)

    def __init__(self, sites: Sequence[str], parent: QWidget) -> None:
        super().__init__(self.tr("Online Games"), Button.Ok | Button.Cancel, parent)
        self._sites, self._choice, row = sites, QButtonGroup(self), QHBoxLayout()
        for number, site in enumerate(sites):
            button = named(QPushButton(site, autoDefault=False), f"site_{site}")
            button.setCheckable(True)
            button.setChecked(number == 0)
            self._choice.addButton(button, number)
            row.addWidget(button)
        self.name = named(QLineEdit(), "account_name", self.tr("Name on that site"))
        self.name.setPlaceholderText(self.name.accessibleName())
        self.name.setMinimumSize(_WIDTH, self.fontMetrics().height() + 14)
        self.is_mine = named(QCheckBox(self.tr("These are &my games")), "is_mine")
        self.is_mine.setChecked(True)
        self.problem = error_label()
        self.problem.hide()
        promise = self.tr("No password is needed. Only the name is sent, and only when you ask for games.")
        self.body.addLayout(row)
        for widget in (self.name, self.problem, self.is_mine, plain_label(promise, wrap=True, quiet=True)):
            self.body.addWidget(widget)
        self.buttons.button(Button.Ok).setText(self.tr("&Fetch Games"))
        self.buttons.button(Button.Ok).setDefault(True)
        self._choice.idClicked.connect(self._go_to_name)
        self.name.textEdited.connect(self._follow_address)
        self.fit_to_contents()
        self._go_to_name()

    def suggest(self, site: str, name: str) -> None:
        self._choice.button(self._sites.index(site)).setChecked(True)
        self.name.setText(name)
        self.name.selectAll()

    def accept(self) -> None:
        if (name := account_name(self.name.text())) is None:
            self.problem.setText(
                self.tr("A name there has two or more letters, digits, _ or -, and no spaces.")
            )
            self.problem.show()
        else:
            self.chosen.emit(self._sites[self._choice.checkedId()], name, self.is_mine.isChecked())
            super().accept()

    def _go_to_name(self) -> None:
        self.name.setFocus()

    def _follow_address(self, text: str) -> None:
        """The address of a profile names its site."""
        for number, site in enumerate(self._sites):
            if "/" in text and site in text.lower().rpartition("/")[0]:
                self._choice.button(number).setChecked(True)
