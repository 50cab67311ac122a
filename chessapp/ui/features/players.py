"""The two cards beside the board, and which way up the board is."""

from PySide6.QtCore import QTimer

from chessapp.models.speech import player_name
from chessapp.rules.colour import BLACK, WHITE, Colour
from chessapp.ui.features.feature import Feature
from chessapp.ui.screen.player_card import PlayerCard
from chessapp.ui.shell.main_window import MainWindow
from chessapp.ui.shell.menus import Menu

# Long enough for the move to be seen before the board turns.
_TURN_DELAY_MS = 450


class Players(Feature):
    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        flip = self.menus.add((Menu.VIEW, 20), "flip", self.tr("&Flip Board"), self._flip, ["F"], "flip")
        self.panel.browse_tools.add(0, flip)
        self._turner = QTimer(self, singleShot=True, interval=_TURN_DELAY_MS)
        self._turner.timeout.connect(self._face_side_to_move)
        self.match.started.connect(self._face_the_person)
        for signal in (self.model.moved, self.model.undone, self.settings.preferences_changed):
            signal.connect(self._turn_soon)
        for signal in (self.model.view_changed, self.model.changed, self.scene.restyled):
            signal.connect(self._refresh)
        self._refresh()

    def card_of(self, colour: Colour) -> PlayerCard:
        at_bottom = colour is (BLACK if self.scene.flipped else WHITE)
        return self.panel.bottom_player if at_bottom else self.panel.top_player

    @property
    def black_belongs_below(self) -> bool:
        """As the board stands unless the user flips it."""
        return self.model.game.turn is BLACK if self._turns_with_each_move else self.match.people == [BLACK]

    @property
    def _turns_with_each_move(self) -> bool:
        two_playing = len(self.match.people) == 2 and not (self.model.analysing or self.model.status.is_over)
        return self.settings.preferences.turn_board and two_playing

    def _flip(self) -> None:
        self.scene.set_flipped(not self.scene.flipped)

    def _face_the_person(self) -> None:
        self.scene.set_flipped(self.black_belongs_below)

    def _turn_soon(self) -> None:
        if self.settings.preferences.turn_board:
            self._turner.start()

    def _face_side_to_move(self) -> None:
        if self.window.board_controller.is_holding_piece:
            self._turn_soon()
        elif self._turns_with_each_move:
            self._face_the_person()

    def _refresh(self) -> None:
        model = self.model
        finished = model.is_at_head and model.status.is_over
        for colour in (WHITE, BLACK):
            to_move = colour is model.snapshot.setup.turn and not finished
            name = player_name(model.game, colour)
            self.card_of(colour).show_player(colour, name, to_move, model.snapshot, self.scene.look.artwork)
