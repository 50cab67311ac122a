"""Opening, pasting and saving, which load together when the first of them is wanted."""

from PySide6.QtWidgets import QWidget

from chessapp.models.open_games import OpenGames
from chessapp.ui.common.notices import Notices
from chessapp.ui.common.settings import Settings
from chessapp.ui.files.opener import FileOpener
from chessapp.ui.files.pasting import Pasting
from chessapp.ui.files.saver import Saver


class FileCommands:
    def __init__(self, games: OpenGames, settings: Settings, notices: Notices, parent: QWidget) -> None:
        self.opener = FileOpener(games, settings, parent)
        self.pasting = Pasting(games, notices, parent)
        self.saver = Saver(games, self.opener, settings, notices, parent)
        self.opener.failed.connect(notices.complain)
        self.pasting.file_pasted.connect(self.opener.open)
