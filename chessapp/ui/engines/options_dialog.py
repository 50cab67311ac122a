"""Editing the options that an engine offers."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QFormLayout, QLineEdit, QScrollArea, QSpinBox, QWidget

from chessapp.engine.client_text import Option
from chessapp.play.engine_program import EngineProgram
from chessapp.ui.common.dialog import Button, Dialog
from chessapp.ui.common.widgets import named, plain_label

_SET_BY_THE_WINDOW = {"uci_chess960", "uci_variant", "uci_analysemode", "multipv", "ponder"}
_LARGEST_SPIN = 2**31 - 1


class EngineOptionsDialog(Dialog):
    """Signals:
    chosen(EngineProgram): with only the options that differ from the engine's defaults.
    """

    chosen = Signal(object)

    def __init__(self, program: EngineProgram, offered: Mapping[str, Option], parent: QWidget) -> None:
        super().__init__(self.tr("Engine Options"), Button.Ok | Button.Cancel, parent)
        self._program = program
        self._readers: dict[Option, Callable[[], str]] = {}
        self._name = QLineEdit(program.name, maxLength=60)
        page = QWidget()
        form = QFormLayout(page)
        form.addRow(self.tr("&Name"), self._name)
        for key, option in offered.items():
            if option.kind != "button" and key not in _SET_BY_THE_WINDOW:
                editor, self._readers[option] = _editor(
                    option, program.options.get(option.name, option.default)
                )
                editor.setAccessibleName(option.name)
                form.addRow(plain_label(option.name), editor)
        scroller = named(QScrollArea(widgetResizable=True), spoken=self.tr("Options"))
        scroller.setWidget(page)
        self.body.addWidget(scroller)
        self.resize(480, 480)

    def accept(self) -> None:
        options = {option.name: read() for option, read in self._readers.items() if read() != option.default}
        super().accept()
        self.chosen.emit(self._program._replace(name=self._name.text().strip(), options=options))


def _editor(option: Option, value: str) -> tuple[QWidget, Callable[[], str]]:
    if option.kind == "check":
        switch = QCheckBox()
        switch.setChecked(value.lower() == "true")
        return switch, lambda: str(switch.isChecked()).lower()
    if option.kind == "combo":
        box = QComboBox()
        box.addItems(option.choices)
        box.setCurrentText(value)
        return box, box.currentText
    numbers = (option.minimum, option.maximum, int(value)) if value.removeprefix("-").isdecimal() else ()
    if option.kind == "spin" and numbers and max(map(abs, numbers)) <= _LARGEST_SPIN:
        spin = QSpinBox(minimum=option.minimum, maximum=option.maximum)
        spin.setValue(int(value))
        return spin, lambda: str(spin.value())
    line = QLineEdit(value)
    return line, line.text
