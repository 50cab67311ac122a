"""The window's title."""

from pathlib import Path

from chessapp.models.speech import player_name
from chessapp.rules.colour import COLOURS
from chessapp.ui.features.feature import Feature
from chessapp.ui.files.autosave import Autosave
from chessapp.ui.files.origin import fingerprint, origin_in
from chessapp.ui.shell.main_window import MainWindow

_LONGEST_NAME = 60
_MODIFIED_MARK = "[*]"


class Title(Feature):
    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._autosave = Autosave.of(window)
        self._autosave.tried.connect(self._refresh)

    def _refresh(self) -> None:
        game, origin = self.model.game, origin_in(self._autosave.current.state)
        parts = []
        if any(game.tags.get(colour.name, "").strip(" ?") for colour in COLOURS):
            parts.append(" – ".join(_plain(player_name(game, colour)) for colour in COLOURS))
        if origin is not None:
            parts.append(_plain(Path(origin.path).name) + _MODIFIED_MARK)
        self.window.setWindowModified(False)
        self.window.setWindowTitle(" — ".join([*parts, "chessapp"]))
        self.window.setWindowModified(origin is not None and origin.on_board != fingerprint(game))


def _plain(text: str) -> str:
    return " ".join(text[:_LONGEST_NAME].split()).replace(_MODIFIED_MARK, "(*)")
