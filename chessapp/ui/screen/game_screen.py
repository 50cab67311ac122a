"""A board with its players, their clocks and the whole game."""

from chessapp.play.modes.mode import Mode
from chessapp.ui.moves.opening_name import OpeningName
from chessapp.ui.moves.replay import Replay
from chessapp.ui.screen.board_screen import BoardScreen
from chessapp.ui.screen.clocks import Clocks
from chessapp.ui.screen.players import Players
from chessapp.ui.screen.services import Services
from chessapp.ui.screen.side_panel import SidePanel


class GameScreen(BoardScreen):
    panel: SidePanel

    def __init__(self, mode: Mode, services: Services, tools: list[str], compact: bool = False) -> None:
        """`tools` names the actions that get a button under the moves."""
        model, actions = mode.model, services.actions
        super().__init__(mode, services, panel := SidePanel(model, compact))
        self.opening_name = OpeningName(model, services.book)
        self.players = Players(mode, self.scene, self.controller, panel, services)
        self.replay = replay = Replay(model, actions["replay"])
        clocks = Clocks(mode, self.players, self.scene)
        clocks.time_is_low.connect(self._announcements.tell_time)
        clocks.time_is_low.connect(self._sounds.warn_of_time)
        wheels = (self.controller.wheel_turned, panel.history.wheel_turned)
        for interruption in (self.controller.touched, self.visibility_changed, *wheels):
            interruption.connect(replay.pause)
        self.commands["replay"] = replay.toggle
        panel.above_history.addWidget(self.opening_name)
        panel.browse_tools.add([actions[n] for n in ("flip", "first", "previous", "next", "last", "replay")])
        panel.game_tools.add([actions[name] for name in tools])
        mode.changed.emit()
