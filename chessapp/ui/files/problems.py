"""What the reader did not understand."""

from collections.abc import Sequence

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from chessapp.pgn.problems import Problem
from chessapp.pgn.reader import ReadGame
from chessapp.ui.common.banner import Choice, Notice
from chessapp.ui.common.dialog import Button, Dialog
from chessapp.ui.common.widgets import named, plain_label
from chessapp.ui.shell.main_window import MainWindow


def has_game(read: ReadGame) -> bool:
    """False when nothing was understood that a board could show."""
    return read.is_playable and bool(read.game.root.children or read.game.tags or not read.problems)


class ProblemNotice(QObject):
    """Tells of the first problem in the game on the board, and offers the rest until another game starts."""

    def __init__(self, problems: Sequence[Problem], window: MainWindow) -> None:
        super().__init__(window)
        self._problems, self._window = problems, window
        choices = [
            Choice("problem_details", self.tr("Details"), self._show_all),
            Choice("problems_noted", self.tr("OK"), self._withdraw),
        ]
        window.panel.banner.post("problems", Notice(self.tr("Only partly understood"), "", choices, True))
        window.panel.message.say(problems[0].message, problem=True)
        window.match.about_to_start.connect(self._withdraw)

    def _show_all(self) -> None:
        ProblemsDialog(self._problems, self._window).open()

    def _withdraw(self) -> None:
        self._window.match.about_to_start.disconnect(self._withdraw)
        self._window.panel.banner.post("problems", None)
        self.deleteLater()


class ProblemsDialog(Dialog):
    def __init__(self, problems: Sequence[Problem], parent: QWidget) -> None:
        super().__init__(self.tr("What Was Not Understood"), Button.Close, parent)
        self.text = named(
            QPlainTextEdit(readOnly=True, tabChangesFocus=True), "problems", self.tr("Problems")
        )
        self.text.setPlainText("\n".join(problem.message for problem in problems))
        explanation = self.tr("A move that cannot be read ends its own line. The rest was read as written.")
        self.body.addWidget(plain_label(explanation, wrap=True))
        self.body.addWidget(self.text, 1)
        self.resize(600, 300)
