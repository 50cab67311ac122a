"""The name of the opening, above the moves."""

from __future__ import annotations

from collections.abc import Generator
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from chessapp.game.node import Node
from chessapp.models.game_model import GameModel
from chessapp.models.job import Job
from chessapp.review.opening_words import shown_opening
from chessapp.ui.common.widgets import ElidedLabel

if TYPE_CHECKING:
    from chessapp.review.openings import GameOpenings, OpeningBook


class BookLoader(QObject):
    """Signals:
    loaded: `book` is there.
    """

    loaded = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.book: OpeningBook | None = None
        self._job: Job | None = None

    def start(self) -> None:
        if self._job is None:
            self._job = Job(_load_book(), self)
            self._job.succeeded.connect(self._take)

    def _take(self, book: OpeningBook) -> None:
        self.book = book
        self.loaded.emit()


def _load_book() -> Generator[None, None, OpeningBook]:
    # The next step waits for the window to be idle, so a press made during the launch is answered first.
    yield None
    from chessapp.review.openings import opening_book

    yield from opening_book().read()
    return opening_book()


class OpeningName(ElidedLabel):
    def __init__(self, model: GameModel, loader: BookLoader) -> None:
        super().__init__()
        self.setObjectName("opening")
        self.setProperty("quiet", True)
        self.setContentsMargins(8, 3, 8, 1)
        self.hide()
        self._model, self._loader = model, loader
        self._names: GameOpenings | None = None
        model.loaded.connect(self._forget_names)
        model.view_changed.connect(self._show)
        loader.loaded.connect(self._show)

    def tags_at(self, node: Node) -> dict[str, str]:
        """Empty until the book is loaded."""
        if self._names is None and self._loader.book is not None:
            self._names = self._loader.book.names_for(self._model.game)
        opening = None if self._names is None else self._names.at(node)
        return {} if opening is None else {"ECO": opening.eco, "Opening": opening.name}

    def _forget_names(self) -> None:
        self._names = None

    def _show(self) -> None:
        text = shown_opening(" ".join(self.tags_at(self._model.viewed).values()))
        self.setText(text)
        self.setToolTip(text)
        self.setVisible(bool(text))
