"""All of a file's games, to be searched and sorted."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QHBoxLayout, QLineEdit, QProgressBar, QPushButton, QWidget

from chessapp.models.job import stop_jobs
from chessapp.models.open_file import OpenFile
from chessapp.models.score_words import count_of_games
from chessapp.translation import translate
from chessapp.ui.common.dialog import Button, Dialog
from chessapp.ui.common.widgets import named, plain_label, set_flag
from chessapp.ui.files.file_table import FileTable

_USUAL_SIZE = QSize(940, 600)
_PROGRESS_STEPS = 1000


class FileGamesDialog(Dialog):
    """Closing only hides it, so that its order and filter are still there. It goes with its file."""

    def __init__(self, file: OpenFile, parent: QWidget) -> None:
        super().__init__(file.path.name.replace("[*]", "(*)"), Button.Open | Button.Close, parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose, False)
        self._file, self._complaint = file, ""
        self.search = named(QLineEdit(clearButtonEnabled=True), "search", self.tr("Search"))
        self.search.setPlaceholderText(self.tr("Search by player, event, date or result"))
        self.table = table = named(FileTable(), "games", self.tr("Games"))
        self.games = table.games
        self.news = named(plain_label(wrap=True), "news")
        self.news.setMinimumWidth(1)
        self.progress = named(QProgressBar(textVisible=False), "progress", self.tr("Progress"))
        self.progress.setFixedSize(160, 10)
        self.progress.setMaximum(_PROGRESS_STEPS)
        self.stop_button = named(QPushButton(self.tr("&Stop"), autoDefault=False), "stop")
        self.open_button = self.buttons.button(Button.Open)
        self.open_button.setDefault(True)
        news_row = QHBoxLayout()
        news_row.addWidget(self.news, 1)
        news_row.addWidget(self.progress)
        news_row.addWidget(self.stop_button)
        self.body.addWidget(self.search)
        self.body.addWidget(table, 1)
        self.body.addLayout(news_row)
        self.resize(_USUAL_SIZE.boundedTo(parent.size() * 0.92))
        self.search.setFocus()
        QShortcut(QKeySequence.StandardKey.Find, self).activated.connect(self.search.setFocus)
        self.stop_button.clicked.connect(file.stop_listing)
        self.search.textChanged.connect(self.games.set_filter)
        self.search.textChanged.connect(self._withdraw_complaint)
        table.chosen.connect(self.accept)
        table.selection_changed.connect(self._refresh)
        table.clicked.connect(self._withdraw_complaint)
        table.follow(file)
        file.listed.connect(self._refresh)
        file.failed.connect(self._complain)
        file.opened.connect(self.reject)
        file.closed.connect(self._discard)
        self._refresh()

    def accept(self) -> None:
        self._withdraw_complaint()
        for row in self.table.selected():
            self._file.open_game(row[0])

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Down and self.search.hasFocus():
            self.table.setFocus()
        else:
            super().keyPressEvent(event)

    def _refresh(self) -> None:
        self.open_button.setEnabled(self.table.selectionModel().hasSelection())
        for widget in (self.progress, self.stop_button):
            widget.setVisible(self._file.progress is not None)
        self.progress.setValue(round(_PROGRESS_STEPS * (self._file.progress or 0)))
        count = count_of_games(len(self._file.pgn.entries))
        if self.search.text().strip():
            count = translate("files", "{shown:,} of {games}").format(
                shown=len(self.games.shown), games=count
            )
        remark = self._complaint or self._file.why_incomplete
        self.news.setText(f"{count}. {remark}" if remark else count)
        set_flag(self.news, "error", bool(remark))

    def _complain(self, text: str) -> None:
        self._complaint = text
        self._refresh()

    def _withdraw_complaint(self) -> None:
        self._complain("")

    def _discard(self) -> None:
        self.games.set_rows([])
        stop_jobs(self)
        self.close()
        self.deleteLater()
