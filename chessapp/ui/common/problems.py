"""What the reader did not understand."""

from collections.abc import Sequence

from PySide6.QtWidgets import QPlainTextEdit, QWidget

from chessapp.pgn.problems import Problem
from chessapp.ui.common.dialog import Button, Dialog
from chessapp.ui.common.widgets import named, plain_label


class ProblemsDialog(Dialog):
    def __init__(self, problems: Sequence[Problem], parent: QWidget) -> None:
        super().__init__(self.tr("What Was Not Understood"), Button.Close, parent)
        self.text = named(
            QPlainTextEdit(readOnly=True, tabChangesFocus=True), "problems", self.tr("Problems")
        )
        self.text.setPlainText("\n".join(problem.message for problem in problems))
        explanation = self.tr("Where a move cannot be read, its line ends. All else was read as written.")
        self.body.addWidget(plain_label(explanation, wrap=True))
        self.body.addWidget(self.text, 1)
        self.resize(600, 300)
