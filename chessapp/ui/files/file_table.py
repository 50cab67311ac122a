"""A table of the open file's games."""

from collections.abc import Sequence

from chessapp.game.results import printed_result
from chessapp.models.game_list import Column, GameListModel, Row, numeric
from chessapp.models.open_file import OpenFile
from chessapp.translation import translate
from chessapp.ui.common.game_table import GameTable

_GROWTH = 0.3
_MODIFIED = "●"


class FileTable(GameTable[GameListModel]):
    """It grows as the file is listed, and marks the games that are modified."""

    def __init__(self, fields: Sequence[str] = ()) -> None:
        """With `fields`, only the columns of those."""
        columns = [
            Column(translate("files", "No."), "number", "000000", int, self._numbered),
            Column(translate("files", "White"), "white"),
            Column(translate("files", "Elo"), "white_elo", "0000", numeric),
            Column(translate("files", "Black"), "black"),
            Column(translate("files", "Elo"), "black_elo", "0000", numeric),
            Column(translate("files", "Result"), "result", "½–½", text=printed_result),
            Column(translate("files", "Event"), "event"),
            Column(translate("files", "Round"), "round", "00.0", numeric),
            Column(translate("files", "Date"), "date", "0000.00.00"),
            Column(translate("files", "ECO"), "eco", "A00"),
        ]
        super().__init__(GameListModel([each for each in columns if not fields or each.field in fields]))
        self._file: OpenFile | None = None

    def selected(self) -> list[Row]:
        return [row for span in self.selected_spans() for row in self.games.shown[span]]

    def follow(self, file: OpenFile) -> None:
        self._file = file
        file.listed.connect(self._add_rows)
        file.relisted.connect(self._set_rows)
        file.modified_changed.connect(self._repaint)
        self._set_rows()

    def _set_rows(self) -> None:
        if self._file is not None:
            self.games.set_rows(self._file.pgn.entries)

    def _add_rows(self) -> None:
        """New rows cost a repaint and perhaps a sort, so they wait until there are enough of them."""
        if (file := self._file) is not None:
            shown = len(self.games.rows)
            if file.progress is None or len(file.pgn.entries) - shown >= _GROWTH * shown:
                self.games.add_rows(file.pgn.entries[shown:])

    def _numbered(self, number: int) -> str:
        return f"{number} {_MODIFIED}" if self._file and number in self._file.modified else str(number)

    def _repaint(self) -> None:
        self.viewport().update()
