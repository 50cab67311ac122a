"""A place in which a game is open."""

from chessapp.play.modes.editing_mode import EditingMode
from chessapp.rules.setup import Setup
from chessapp.storage.errors import StorageError
from chessapp.ui.moves.notes import NoteEditing
from chessapp.ui.screen.game_screen import GameScreen
from chessapp.ui.screen.place import Place
from chessapp.ui.screen.services import Services


class GamePlace(Place):
    """It has its own open game, which stays as it is while another place is in use.

    `main_screen` shows that game. Another screen, such as an exercise, may cover it for a while.
    """

    def __init__(
        self, mode: EditingMode, services: Services, tools: list[str], compact: bool = False
    ) -> None:
        super().__init__(mode.place_name)
        mode.setParent(self)
        self.mode = mode
        self.main_screen = GameScreen(mode, services, tools, compact)
        self._notices = services.notices
        self.has_game = False
        """Until it has, its first visit brings back the game of the last run."""
        self.addWidget(self.main_screen)
        panel = self.main_screen.panel
        self.main_screen.commands |= NoteEditing(mode, panel.history, panel.banner, services.actions).commands
        mode.model.loaded.connect(self._on_loaded)

    def come_back(self) -> None:
        if not self.has_game:
            self.has_game = True
            try:
                self.mode.come_back()
            except StorageError as error:
                self.mode.start_from()
                self._notices.say(str(error), problem=True)

    def set_in_use(self, is_in_use: bool) -> None:
        if is_in_use:
            self.come_back()

    def set_up(self, start: Setup) -> None:
        self.mode.start_from(start)
        # Setting it up was work, even if no move follows.
        self.mode.open_game.keep()

    def _on_loaded(self) -> None:
        self.has_game = True
