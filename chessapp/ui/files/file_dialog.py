"""The list of a file's games."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QWidget

from chessapp.models.game_list import Column, numeric
from chessapp.storage.pgn_file import Batch, Entry
from chessapp.translation import translate
from chessapp.ui.common.game_table import GameListDialog, score

_GROWTH = 0.3


def _columns() -> list[Column]:
    return [
        Column(translate("files", "No."), "number", "000000", int),
        Column(translate("files", "White"), "white"),
        Column(translate("files", "Elo"), "white_elo", "0000", numeric),
        Column(translate("files", "Black"), "black"),
        Column(translate("files", "Elo"), "black_elo", "0000", numeric),
        Column(translate("files", "Result"), "result", "½–½", text=score),
        Column(translate("files", "Event"), "event"),
        Column(translate("files", "Round"), "round", "00.0", numeric),
        Column(translate("files", "Date"), "date", "0000.00.00"),
        Column(translate("files", "ECO"), "eco", "A00"),
    ]


class FileGamesDialog(GameListDialog):
    """Closing only hides it, so that its order and filter are still there on the way back.

    Signals:
        chosen(int): a game's number.
        stopped: the user wants no more of the file listed.
    """

    chosen = Signal(int)
    stopped = Signal()

    def __init__(self, file_name: str, parent: QWidget) -> None:
        super().__init__(file_name.replace("[*]", "(*)"), _columns(), parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose, False)
        self._why_incomplete = self._complaint = ""
        self._arrived: list[Entry] = []
        self.search.textChanged.connect(self.games.set_filter)
        self.search.textChanged.connect(self._withdraw_complaint)
        self.table.clicked.connect(self._withdraw_complaint)

    def start_again(self) -> None:
        self._why_incomplete, self._arrived = "", []
        self.games.set_rows([])

    def add(self, batch: Batch) -> None:
        """New rows cost a repaint and perhaps a sort, so they wait until there are enough of them."""
        self._arrived += batch.entries
        if len(self._arrived) >= _GROWTH * len(self.games.rows):
            self._list_arrived()
        self.show_progress(batch.progress if batch.progress < 1 else None)
        self.refresh()

    def show_end(self, why_incomplete: str = "") -> None:
        self._why_incomplete = why_incomplete
        self._list_arrived()
        self.show_progress(None)
        self.refresh()

    def complain(self, text: str) -> None:
        self._complaint = text
        self.refresh()

    def accept(self) -> None:
        self._withdraw_complaint()
        for row in self.table.selected():
            self.chosen.emit(row[0])

    def stop(self) -> None:
        self.stopped.emit()

    def refresh(self) -> None:
        super().refresh()
        count = self.count_of(len(self.games.rows) + len(self._arrived))
        if self.search.text().strip():
            count = self.tr("{shown} of {games}").format(
                shown=self.number(len(self.games.shown)), games=count
            )
        remark = self._complaint or self._why_incomplete
        self.say(f"{count}. {remark}" if remark else count, problem=bool(remark))

    def _list_arrived(self) -> None:
        self.games.add_rows(self._arrived)
        self._arrived = []

    def _withdraw_complaint(self) -> None:
        self.complain("")
