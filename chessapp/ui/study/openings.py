"""The name of the opening, above the moves and in the game's tags."""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, QTimer

from chessapp.game.node import Node
from chessapp.ui.common.widgets import ElidedLabel, named
from chessapp.ui.features.feature import Feature
from chessapp.ui.shell.main_window import MainWindow

if TYPE_CHECKING:
    from concurrent.futures import Future

    from chessapp.review.openings import GameOpenings, OpeningBook

_TAGS = ("ECO", "Opening")


class Openings(Feature):
    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self.book: OpeningBook | None = None
        self._names: GameOpenings | None = None
        self._loading: Future[OpeningBook] | None = None
        self._has_played = False
        self._tagged_at = self.model.game.head
        self._label = named(ElidedLabel(), "opening")
        self._label.setProperty("quiet", True)
        self._label.setContentsMargins(8, 3, 8, 1)
        self._label.hide()
        self.panel.above_history.addWidget(self._label)
        self._watcher = QTimer(self, interval=40)
        self._watcher.timeout.connect(self._take_book)
        window.board.first_painted.connect(self._load_book, Qt.ConnectionType.QueuedConnection)
        self.model.loaded.connect(self._on_loaded)
        self.model.moved.connect(self._on_moved)
        self.model.undone.connect(self._retag)
        self.model.view_changed.connect(self._show)

    def _load_book(self) -> None:
        from concurrent.futures import ThreadPoolExecutor

        from chessapp.review.openings import opening_book

        loader = ThreadPoolExecutor(1)
        self._loading = loader.submit(opening_book)
        loader.shutdown(wait=False)
        self._watcher.start()

    def _take_book(self) -> None:
        if self._loading is not None and self._loading.done():
            self._watcher.stop()
            self.book = self._loading.result()
            self._name_moves()
            self._show()
            if self._has_played:
                with self.model.editing():
                    self._retag()

    def _on_loaded(self) -> None:
        self._has_played, self._tagged_at = False, self.model.game.head
        self._name_moves()

    def _name_moves(self) -> None:
        if self.book is not None:
            self._names = self.book.names_for(self.model.game)

    def _on_moved(self) -> None:
        self._has_played = True
        self._retag()

    def _retag(self) -> None:
        """Called while the model is changing the game, so the tags are announced with that change.

        Tags other than those that the book gave came from a file or from the user, and stay.
        """
        game = self.model.game
        if self.book is None:
            return
        present = {name: game.tags[name] for name in _TAGS if name in game.tags}
        if not present or present == self._tags_at(self._tagged_at):
            for name in present:
                del game.tags[name]
            game.tags.update(self._tags_at(game.head))
            self._tagged_at = game.head

    def _tags_at(self, node: Node) -> dict[str, str]:
        opening = None if self._names is None else self._names.at(node)
        return {} if opening is None else dict(zip(_TAGS, opening, strict=True))

    def _show(self) -> None:
        text = " ".join(self._tags_at(self.model.viewed).values())
        self._label.setText(text)
        self._label.setToolTip(text)
        self._label.setVisible(bool(text))
