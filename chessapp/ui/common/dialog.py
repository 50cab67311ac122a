"""What the dialogs share."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QDialog, QDialogButtonBox, QPushButton, QVBoxLayout, QWidget

from chessapp.ui.common.widgets import named, plain_label

Button = QDialogButtonBox.StandardButton


class Dialog(QDialog):
    """Show it with `open`, never `exec`: clocks and opponents carry on behind it. It deletes itself."""

    def __init__(self, title: str, buttons: QDialogButtonBox.StandardButton, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.body = QVBoxLayout()
        self.buttons = QDialogButtonBox(buttons)
        self.buttons.accepted.connect(self.accept)
        self.buttons.rejected.connect(self.reject)
        layout = self._layout = QVBoxLayout(self)
        layout.setContentsMargins(16, 16, 16, 14)
        layout.setSpacing(12)
        layout.addLayout(self.body, 1)
        layout.addWidget(self.buttons)

    def fit_to_contents(self) -> None:
        """Grow and shrink as rows are shown and hidden."""
        self._layout.setSizeConstraint(QVBoxLayout.SizeConstraint.SetFixedSize)


class ConfirmDialog(Dialog):
    """Asks before something that cannot simply be undone. Cancel is the default."""

    def __init__(
        self, title: str, text: str, verb: str, go_on: Callable[[], object], parent: QWidget
    ) -> None:
        super().__init__(title, Button.Ok | Button.Cancel, parent)
        self._go_on, self.text = go_on, plain_label(text, wrap=True)
        self.body.addWidget(self.text)
        self.buttons.button(Button.Ok).setText(verb)
        self.buttons.button(Button.Cancel).setDefault(True)
        self.buttons.button(Button.Cancel).setFocus()

    def accept(self) -> None:
        self.hide()
        self._go_on()
        super().accept()


def side_button(name: str, text: str, slot: Callable[[], object]) -> QPushButton:
    """One that does not take Enter from the dialog's default button."""
    button = named(QPushButton(text, autoDefault=False), name)
    button.clicked.connect(slot)
    return button


def select_data(box: QComboBox, data: object) -> None:
    """Choose the item that carries `data`, or else the first."""
    # Not `findData`: what was remembered may be anything, such as a number too large for Qt.
    box.setCurrentIndex(next((row for row in range(box.count()) if box.itemData(row) == data), 0))
