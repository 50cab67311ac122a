"""The Game Details dialog, which edits the PGN tags."""

import re

from PySide6.QtWidgets import (
    QComboBox,
    QFormLayout,
    QHBoxLayout,
    QLineEdit,
    QPushButton,
    QTableWidget,
    QTableWidgetItem,
    QWidget,
)

from chessapp.game.edits import SetDetails
from chessapp.game.results import game_result, printed_result
from chessapp.pgn.limits import MOST_GAME_BYTES
from chessapp.pgn.tags import ROSTER
from chessapp.play.modes.editing_mode import EditingMode
from chessapp.play.modes.permissions import Can
from chessapp.rules.colour import BLACK, WHITE
from chessapp.rules.status import Reason, Status
from chessapp.translation import translate
from chessapp.ui.common.dialog import Button, Dialog, select_data
from chessapp.ui.common.widgets import error_label, named

_DERIVED = ("Result", "FEN", "SetUp", "Variant")
_NAME = re.compile(r"[A-Za-z0-9][A-Za-z0-9_]*")
_DATE = re.compile(r"[0-9?]{4}\.(0[1-9]|1[0-2]|\?\?)\.(0[1-9]|[12][0-9]|3[01]|\?\?)")
_ENDINGS = {
    "*": None,
    "1-0": Status(Reason.RECORDED, WHITE),
    "0-1": Status(Reason.RECORDED, BLACK),
    "1/2-1/2": Status(Reason.RECORDED),
}


class TagsDialog(Dialog):
    """What the user leaves alone stays exactly as it was, even if it would not be accepted as new."""

    def __init__(self, mode: EditingMode, parent: QWidget) -> None:
        super().__init__(self.tr("Game Details"), Button.Ok | Button.Cancel, parent)
        self._mode, self._model = mode, mode.model
        self._before = dict(self._model.game.tags)
        self._result_before = game_result(self._model.game)
        self.fields = {name: self._field(name) for name in ROSTER}
        self.fields["Date"].setPlaceholderText(self.tr("YYYY.MM.DD, with ? for what is not known"))
        self.outcome = named(QComboBox(), "result")
        texts = (
            self.tr("Unfinished"),
            self.tr("1–0  White won"),
            self.tr("0–1  Black won"),
            self.tr("½–½  Draw"),
        )
        for text, result in zip(texts, _ENDINGS, strict=True):
            self.outcome.addItem(text, result)
        if self._result_before not in _ENDINGS:
            text = translate("moves", "{result}  By the arbiter").format(
                result=printed_result(self._result_before)
            )
            self.outcome.addItem(text, self._result_before)
        select_data(self.outcome, self._result_before)
        self.outcome.setEnabled(self._is_result_free())
        self.others = named(QTableWidget(0, 2), "other_tags", self.tr("Other tags"))
        self.others.setHorizontalHeaderLabels([self.tr("Other tag"), self.tr("Value")])
        self.others.horizontalHeader().setStretchLastSection(True)
        self.others.setColumnWidth(0, 150)
        self.others.verticalHeader().hide()
        self.others.setTabKeyNavigation(False)
        self.others.setWordWrap(False)
        for name, value in self._before.items():
            if name not in ROSTER and name not in _DERIVED:
                self.add_row(name, value)
        self.problem = error_label()
        self.problem.hide()
        self._lay_out()
        self._model.loaded.connect(self.reject)

    def add_row(self, name: str, value: str) -> None:
        row = self.others.rowCount()
        self.others.insertRow(row)
        for column, text in enumerate((name, value)):
            self.others.setItem(row, column, QTableWidgetItem(text))

    def accept(self) -> None:
        # Ends the editing of a cell, which otherwise would not count.
        self.buttons.button(Button.Ok).setFocus()
        if fault := self._fault():
            self.problem.setText(fault)
            self.problem.show()
            return
        wanted, result = self._tags(), self.outcome.currentData()
        game = self._model.game
        # Play may have set the opening's name meanwhile, so only what the user changed is taken over.
        removed = self._before.keys() - wanted.keys() - set(_DERIVED)
        tags = {name: value for name, value in game.tags.items() if name not in removed}
        tags |= {name: value for name, value in wanted.items() if value != self._before.get(name)}
        ending = game.ending
        if result != self._result_before and self._is_result_free():
            ending = _ENDINGS[result]
            tags.pop("Result", None)
            if wanted.get("Termination") == self._before.get("Termination"):
                tags.pop("Termination", None)
        self._mode.apply(SetDetails(game, self._model.viewed, tags, ending))
        super().accept()

    def _is_result_free(self) -> bool:
        return Can.SET_RESULT in self._mode.permissions()

    def _field(self, name: str) -> QLineEdit:
        field, value = named(QLineEdit(maxLength=MOST_GAME_BYTES), name.lower()), self._before.get(name, "")
        field.setText("" if value == ROSTER[name] else value)
        field.setCursorPosition(0)
        return field

    def _rows(self) -> list[tuple[str, str]]:
        cells = [
            (self.others.item(row, 0), self.others.item(row, 1)) for row in range(self.others.rowCount())
        ]
        pairs = [(name.text().strip(), value.text()) for name, value in cells if name and value]
        return [pair for pair in pairs if any(pair)]

    def _tags(self) -> dict[str, str]:
        roster = {name: field.text() for name, field in self.fields.items() if field.text()}
        unknown = {
            name: self._before[name] for name in ROSTER if self._before.get(name) in (ROSTER[name], "")
        }
        return unknown | roster | dict(self._rows())

    def _fault(self) -> str:
        date = self.fields["Date"].text()
        if date and date != self._before.get("Date") and not _DATE.fullmatch(date):
            return self.tr("Write the date as in 2024.03.17, or 2024.??.?? if only the year is known")
        taken = {name.lower() for name in (*ROSTER, *_DERIVED)}
        seen: set[str] = set()
        for name, _ in self._rows():
            if name not in self._before and not _NAME.fullmatch(name):
                return translate(
                    "moves", "A tag's name has only letters, digits and _, unlike “{name}”"
                ).format(name=name)
            if name.lower() in taken or name in seen:
                return translate("moves", "The game already has a tag {name}").format(name=name)
            seen.add(name)
        return ""

    def _lay_out(self) -> None:
        form = QFormLayout()
        form.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        form.addRow(self.tr("&White"), self.fields["White"])
        form.addRow(self.tr("&Black"), self.fields["Black"])
        form.addRow(self.tr("Res&ult"), self.outcome)
        form.addRow(self.tr("&Event"), self.fields["Event"])
        form.addRow(self.tr("&Site"), self.fields["Site"])
        form.addRow(self.tr("&Date"), self.fields["Date"])
        form.addRow(self.tr("Rou&nd"), self.fields["Round"])
        add = named(QPushButton(self.tr("&Add Tag"), autoDefault=False), "add_tag")
        add.clicked.connect(self._add_tag)
        remove = named(QPushButton(self.tr("&Remove Tag"), autoDefault=False), "remove_tag")
        remove.clicked.connect(self._remove_tag)
        tools = QHBoxLayout()
        tools.addWidget(add)
        tools.addWidget(remove)
        tools.addStretch()
        self.body.addLayout(form)
        self.body.addWidget(self.others, 1)
        self.body.addLayout(tools)
        self.body.addWidget(self.problem)
        self.resize(480, 540)
        self.fields["White"].setFocus()

    def _add_tag(self) -> None:
        self.add_row("", "")
        self.others.setFocus()
        self.others.setCurrentCell(self.others.rowCount() - 1, 0)
        self.others.edit(self.others.currentIndex())

    def _remove_tag(self) -> None:
        self.others.removeRow(self.others.currentRow())
