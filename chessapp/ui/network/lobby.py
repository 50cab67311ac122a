"""Getting into a network game, by dialog or from the command line."""

from PySide6.QtCore import QObject, QTimer, Signal

from chessapp.lan.admission import tidy_code
from chessapp.lan.sheet import Sheet, Side
from chessapp.models.open_games import OpenGames
from chessapp.notation.errors import FenError
from chessapp.notation.fen import setup_from_fen
from chessapp.play.modes.playing import Playing
from chessapp.play.remote import EVERY_INTERFACE
from chessapp.play.remote.address import USUAL_PORT, Address, AddressError, parse_address
from chessapp.play.remote.connections import Connections
from chessapp.rules.colour import WHITE
from chessapp.rules.setup import starting_setup
from chessapp.translation import translate
from chessapp.ui.common.banner import Choice, Notice
from chessapp.ui.common.dialog import Dialog
from chessapp.ui.network.host_dialog import HostDialog
from chessapp.ui.network.identity import greeting, own_name, remember_name
from chessapp.ui.network.join_dialog import JoinDialog
from chessapp.ui.network.link_notices import LinkNotices
from chessapp.ui.network.picking_up import pick_up_hosted, pick_up_joined
from chessapp.ui.screen.services import Services
from chessapp.ui.screen.side_panel import SidePanel

# The two programs may be started in either order.
_PATIENCE_MS = 60_000


class Lobby(QObject):
    """Signals:
    entered: a game that was hosted or joined by dialog is on the board.
    """

    entered = Signal()
    interface = EVERY_INTERFACE
    """The address on which the dialogs listen and look for games."""

    def __init__(self, mode: Playing, games: OpenGames, panel: SidePanel, services: Services) -> None:
        super().__init__(mode)
        self._mode, self._games, self._panel, self._settings = mode, games, panel, services.settings
        self._profiles = services.profiles
        self.connections = Connections(mode.match, services.profiles)
        LinkNotices(mode, panel, self.connections)
        self._patience = QTimer(self, singleShot=True, interval=_PATIENCE_MS)
        self._patience.timeout.connect(self._give_up)
        self._trouble = ""
        self.connections.changed.connect(self._show_call)
        self.connections.call_failed.connect(self._on_call_failed)

    def ask_to_host(self) -> None:
        self._suggest_name()
        self._open(
            HostDialog(self._settings, self.connections, Address(self.interface, USUAL_PORT), self._panel)
        )

    def ask_to_join(self) -> None:
        self._suggest_name()
        self.connections.hang_up()
        self._open(JoinDialog(self._settings, self.connections, self.interface, self._panel))

    def close(self) -> None:
        for dialog in self._panel.findChildren(JoinDialog):
            dialog.reject()
        self.connections.close()

    def host_from_command_line(self, where: str, fen: str | None) -> None:
        try:
            address = parse_address(where)
            start = starting_setup() if fen is None else setup_from_fen(fen)
            sheet = Sheet.blank(start, WHITE, Side(own_name(self._settings)), Side())
            if not pick_up_hosted(self._mode, self._games, address, None if fen is None else sheet.fen):
                self.connections.host(sheet, address)
        except (AddressError, FenError) as error:
            text = translate("network", "No game can be hosted at {address}. {reason}")
            self._panel.message.say(text.format(address=where, reason=error), problem=True)

    def join_from_command_line(self, where: str, code: str) -> None:
        try:
            address = parse_address(where)
        except AddressError as error:
            self._panel.message.say(str(error), problem=True)
            return
        pick_up_joined(self._mode, self._games, tidy_code(code))
        self._patience.start()
        self.connections.join(address, greeting(self._settings, code))
        self._show_call()

    def _suggest_name(self) -> None:
        if self._profiles.current is not None:
            remember_name(self._settings, self._profiles.current.name)

    def _open(self, dialog: Dialog) -> None:
        dialog.accepted.connect(self.entered)
        dialog.open()

    def _show_call(self) -> None:
        notice, call = None, self.connections.call
        if call is None:
            self._patience.stop()
        elif self._patience.isActive():
            trying = translate("network", "Trying {address}").format(address=call.address)
            cancel = Choice("cancel_join", self.tr("Cancel"), self.connections.hang_up)
            notice = Notice(
                self.tr("Joining a game"), ". ".join(filter(None, (self._trouble, trying))), [cancel]
            )
        self._panel.banner.post("joining", notice)

    def _on_call_failed(self, reason: str, is_final: bool) -> None:
        if self._patience.isActive():
            self._trouble = reason
            if is_final:
                self._give_up()
            self._show_call()

    def _give_up(self) -> None:
        self.connections.hang_up()
        text = translate("network", "The game could not be joined. {reason}")
        self._panel.message.say(text.format(reason=self._trouble), problem=True)
