"""The Worksheet dialog."""

from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QButtonGroup,
    QComboBox,
    QDialogButtonBox,
    QFormLayout,
    QHBoxLayout,
    QLineEdit,
    QRadioButton,
    QWidget,
)

from chessapp.models.job import LatestJob, stop_jobs
from chessapp.storage.worksheet_sources import Questions, questions_in_file, questions_on_theme
from chessapp.training.themes import Theme
from chessapp.translation import translate
from chessapp.ui.common.appearance import current_look
from chessapp.ui.common.dialog import Button, Dialog, side_button
from chessapp.ui.common.file_chooser import FileChooser
from chessapp.ui.common.settings import Settings
from chessapp.ui.common.widgets import ElidedLabel, named, plain_label, set_flag
from chessapp.ui.printing.pages import Document
from chessapp.ui.printing.runner import PrintRunner
from chessapp.ui.printing.worksheet_pages import page_count, worksheet_document

_LONGEST_TITLE = 100
# Fusion's own ring cannot be seen in the dark look.
_CHOICE_STYLE = """
::indicator {{ width: 12px; height: 12px; border: 2px solid {quiet_text}; border-radius: 8px; }}
::indicator:checked {{ width: 6px; height: 6px; border: 5px solid {accent}; }}
"""


class WorksheetDialog(Dialog):
    """It stays open after printing, so that the same positions can also be saved."""

    def __init__(
        self, runner: PrintRunner, settings: Settings, imported_puzzles: Path, parent: QWidget
    ) -> None:
        super().__init__(self.tr("Worksheet"), Button.Close, parent)
        self._runner, self._settings, self._imported_puzzles = runner, settings, imported_puzzles
        self._path: Path | None = None
        self.questions = Questions([])
        self.from_theme = named(QRadioButton(self.tr("Pu&zzles on a theme")), "from_theme")
        self.from_file = named(QRadioButton(self.tr("A PGN &file")), "from_file")
        self.six, self.twelve = (
            named(QRadioButton("6"), "six"),
            named(QRadioButton("12"), "twelve"),
        )
        self.six.setAccessibleName(self.tr("Six positions on a page"))
        self.twelve.setAccessibleName(self.tr("Twelve positions on a page"))
        self.theme, self.difficulty = named(QComboBox(), "theme"), named(QComboBox(), "difficulty")
        self.theme.addItem(self.tr("Mixed themes"), None)
        for theme in Theme:
            self.theme.addItem(theme.title, theme)
        levels = {
            self.tr("Beginner"): 600,
            self.tr("Easy"): 900,
            self.tr("Medium"): 1300,
            self.tr("Hard"): 1700,
        }
        for level, rating in levels.items():
            self.difficulty.addItem(level, rating)
        self.title = named(QLineEdit(maxLength=_LONGEST_TITLE), "worksheet_title")
        self.title.setPlaceholderText(self.tr("Chess Exercises"))
        self.file_name, self.status = ElidedLabel(), named(plain_label(wrap=True), "worksheet_status")
        self._print = side_button("print_worksheet", self.tr("&Print…"), self._ask_to_print)
        self._save = side_button("save_worksheet", self.tr("&Save as PDF…"), self._ask_to_save)
        self._lay_out()
        self._search = LatestJob(self)
        self._search.succeeded.connect(self._take)
        self._search.failed.connect(self._fail)
        self.theme.currentIndexChanged.connect(self._find_questions)
        self.difficulty.currentIndexChanged.connect(self._find_questions)
        self.from_file.toggled.connect(self._find_questions)
        self.twelve.toggled.connect(self._find_questions)
        runner.said.connect(self._say)
        self._find_questions()

    def done(self, result: int) -> None:
        stop_jobs(self)
        super().done(result)

    def _lay_out(self) -> None:
        self._file_row = QHBoxLayout()
        self._file_row.addWidget(side_button("choose_file", self.tr("Ch&oose File…"), self._choose_file))
        self._file_row.addWidget(self.file_name, 1)
        form = self._form = QFormLayout()
        form.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        form.setVerticalSpacing(10)
        form.addRow(self.tr("Positions from"), self._either(self.from_theme, self.from_file))
        form.addRow(self.tr("T&heme"), self.theme)
        form.addRow(self.tr("&Difficulty"), self.difficulty)
        form.addRow(self.tr("File"), self._file_row)
        form.addRow(self.tr("Positions on a page"), self._either(self.six, self.twelve))
        form.addRow(self.tr("&Title"), self.title)
        self.status.setMinimumSize(480, 3 * self.fontMetrics().lineSpacing())
        self.status.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.body.addLayout(form)
        self.body.addSpacing(6)
        self.body.addWidget(self.status)
        for button in (self._save, self._print):
            self.buttons.addButton(button, QDialogButtonBox.ButtonRole.ActionRole)
        self.buttons.button(Button.Close).setAutoDefault(False)
        self._print.setDefault(True)
        self.fit_to_contents()
        self.from_theme.setFocus()

    def _either(self, *choices: QRadioButton) -> QHBoxLayout:
        group, row = QButtonGroup(self), QHBoxLayout()
        row.setSpacing(18)
        choices[0].setChecked(True)
        for choice in choices:
            choice.setStyleSheet(_CHOICE_STYLE.format(**current_look()._asdict()))
            group.addButton(choice)
            row.addWidget(choice)
        row.addStretch()
        return row

    @property
    def _per_page(self) -> int:
        return 12 if self.twelve.isChecked() else 6

    def _choose_file(self) -> None:
        FileChooser(self.tr("Positions for a Worksheet"), self._settings, self, self._use_file).open()

    def _use_file(self, path: Path) -> None:
        self._path = path
        self.file_name.setText(path.name)
        self._find_questions()

    def _find_questions(self) -> None:
        is_file = self.from_file.isChecked()
        self._form.setRowVisible(self.theme, not is_file)
        self._form.setRowVisible(self.difficulty, not is_file)
        self._form.setRowVisible(self._file_row, is_file)
        self._hold(Questions([]))
        self._say(self.tr("Finding the positions…"))
        if not is_file:
            theme, rating = self.theme.currentData(), self.difficulty.currentData()
            self._search.ask(questions_on_theme(theme, rating, self._per_page, self._imported_puzzles))
        elif self._path is not None:
            self._search.ask(questions_in_file(self._path))
        else:
            self._search.ask(None)
            self._say(self.tr("Choose a file of set-up positions, or of games with a move marked ! or ?."))

    def _hold(self, questions: Questions) -> None:
        self.questions = questions
        for button in (self._print, self._save):
            button.setEnabled(bool(questions.found))

    def _take(self, questions: Questions) -> None:
        self._hold(questions)
        self._say(" ".join(_summary(questions, self._per_page)))

    def _fail(self, error: Exception) -> None:
        complaint = translate("teaching", "No worksheet can be made from {name}. {reason}")
        self._say(complaint.format(name=self._source(), reason=error), is_problem=True)

    def _say(self, text: str, is_problem: bool = False) -> None:
        self.status.setText(text)
        set_flag(self.status, "error", is_problem)

    def _source(self) -> str:
        if self.from_file.isChecked():
            return self.file_name.text()
        return f"{self.theme.currentText()}  ·  {self.difficulty.currentText()}"

    def _document(self) -> Document:
        title = self.title.text().strip() or self.title.placeholderText()
        return worksheet_document(title, self._source(), self.questions.found, self._per_page)

    def _ask_to_print(self) -> None:
        self._runner.ask_to_print(self._document(), self)

    def _ask_to_save(self) -> None:
        self._runner.ask_to_save(self._document(), self)


def _summary(questions: Questions, per_page: int) -> list[str]:
    count, pages = len(questions.found), page_count(len(questions.found), per_page)
    sentences = [
        translate(
            "teaching", "The worksheet has 1 position. | The worksheet has {count} positions.", None, count
        ),
        translate("teaching", "The answers follow on page {number}.").format(number=pages + 1),
    ]
    if questions.has_more:
        sentences.append(translate("teaching", "That is the limit, so the rest of the file is left out."))
    if questions.left_out:
        sentences.append(
            translate(
                "teaching",
                "1 game gave no position. | {count} games gave no position.",
                None,
                questions.left_out,
            )
        )
    return [*sentences, questions.problem.message] if questions.problem else sentences
