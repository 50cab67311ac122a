"""The ECO and Opening tags of a game that is being played."""

from PySide6.QtCore import QObject

from chessapp.play.modes.playing import Playing
from chessapp.ui.moves.opening_name import BookLoader, OpeningName

_TAGS = ("ECO", "Opening")


class OpeningTags(QObject):
    """They follow the moves of a game that began here or carries the book's own tags, and of no other."""

    def __init__(self, mode: Playing, names: OpeningName, loader: BookLoader) -> None:
        super().__init__(model := mode.model)
        self._model, self._names, self._loader = model, names, loader
        self._on_adopted(is_new=True)
        mode.adopted.connect(self._on_adopted)
        model.moved.connect(self._retag)
        model.undone.connect(self._retag)
        loader.loaded.connect(self._catch_up)

    def _on_adopted(self, is_new: bool) -> None:
        game = self._model.game
        self._tagged_at, self._began_here = game.head, is_new or not game.root.children
        self._is_behind = False

    def _catch_up(self) -> None:
        if self._is_behind:
            with self._model.editing():
                self._retag()

    def _retag(self) -> None:
        """Called while the model is changing the game, so the tags are announced with that change."""
        game = self._model.game
        self._is_behind = self._loader.book is None
        present = {name: game.tags[name] for name in _TAGS if name in game.tags}
        if (present == self._names.tags_at(self._tagged_at)) if present else self._began_here:
            for name in present:
                del game.tags[name]
            game.tags.update(self._names.tags_at(game.head))
            self._tagged_at, self._began_here = game.head, True
