"""The two cards beside the board, and which way up the board is."""

from PySide6.QtCore import QObject, QTimer, Signal

from chessapp.models.player_names import player_name
from chessapp.play.modes.mode import Mode
from chessapp.rules.colour import BLACK, WHITE, Colour
from chessapp.ui.board.controller import BoardController
from chessapp.ui.board.scene import BoardScene
from chessapp.ui.common.pictures import seat_picture
from chessapp.ui.screen.player_card import PlayerCard
from chessapp.ui.screen.services import Services
from chessapp.ui.screen.side_panel import SidePanel

# Long enough for the move to be seen before the board turns.
_TURN_DELAY_MS = 450


class Players(QObject):
    """Signals:
    seated: each card shows its player as the game now stands.
    """

    seated = Signal()

    def __init__(
        self, mode: Mode, scene: BoardScene, controller: BoardController, panel: SidePanel, services: Services
    ) -> None:
        super().__init__(panel)
        self._mode, self._scene, self._controller = mode, scene, controller
        self._panel, self._settings, self._profiles = panel, services.settings, services.profiles
        self.turner = QTimer(self, singleShot=True, interval=_TURN_DELAY_MS)
        self.turner.timeout.connect(self._face_side_to_move)
        mode.model.loaded.connect(self._face_the_person)
        for signal in (mode.model.moved, mode.model.undone, self._settings.preferences_changed):
            signal.connect(self._turn_soon)
        for signal in (mode.changed, scene.restyled, services.profiles.changed):
            signal.connect(self._refresh)

    def card_of(self, colour: Colour) -> PlayerCard:
        at_bottom = colour is (BLACK if self._scene.flipped else WHITE)
        return self._panel.bottom_player if at_bottom else self._panel.top_player

    @property
    def _turns_with_each_move(self) -> bool:
        return self._settings.preferences.turn_board and self._mode.takes_turns

    def _face_the_person(self) -> None:
        below = self._mode.model.game.turn if self._turns_with_each_move else self._mode.side_below
        self._scene.set_flipped(below is BLACK)

    def _turn_soon(self) -> None:
        if self._settings.preferences.turn_board:
            self.turner.start()

    def _face_side_to_move(self) -> None:
        if self._controller.is_holding_piece:
            self._turn_soon()
        elif self._turns_with_each_move:
            self._face_the_person()

    def _refresh(self) -> None:
        model = self._mode.model
        finished = model.is_at_head and model.status.is_over
        for colour in (WHITE, BLACK):
            card, name = self.card_of(colour), player_name(model.game, colour)
            picture = seat_picture(self._mode.seats[colour], self._profiles)
            card.show_player(colour, name, picture, model.snapshot, self._scene.look.artwork)
            card.show_turn(colour is model.snapshot.setup.turn and not finished)
        self.seated.emit()
