"""Getting into a network game, by dialog or from the command line."""

from PySide6.QtCore import QTimer

from chessapp.lan.door import tidy_code
from chessapp.lan.sheet import Sheet, Side
from chessapp.notation.errors import FenError
from chessapp.notation.fen import guess_variant, position_from_fen
from chessapp.play.remote.address import USUAL_PORT, Address, AddressError, parse_address
from chessapp.play.remote.switchboard import Switchboard
from chessapp.rules.colour import WHITE
from chessapp.rules.setup import starting_setup
from chessapp.ui.common.banner import Choice, Notice
from chessapp.ui.features.feature import Feature
from chessapp.ui.network.identity import greeting, own_name
from chessapp.ui.network.link_notices import LinkNotices
from chessapp.ui.network.picking_up import pick_up_hosted, pick_up_joined
from chessapp.ui.shell.main_window import MainWindow

# The two programs may be started in either order.
_PATIENCE_MS = 60_000


class Lobby(Feature):
    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self.switchboard = Switchboard(self.match)
        LinkNotices(window, self.switchboard)
        self._patience = QTimer(self, singleShot=True, interval=_PATIENCE_MS)
        self._patience.timeout.connect(self._give_up)
        self._trouble = ""
        self.switchboard.changed.connect(self._show_call)
        self.switchboard.call_failed.connect(self._on_call_failed)
        window.closing.connect(self.switchboard.close)

    def ask_to_host(self, interface: str) -> None:
        from chessapp.ui.network.host_dialog import HostDialog

        HostDialog(self.settings, self.switchboard, Address(interface, USUAL_PORT), self.window).open()

    def ask_to_join(self, interface: str) -> None:
        from chessapp.ui.network.join_dialog import JoinDialog

        self.switchboard.hang_up()
        dialog = JoinDialog(self.settings, self.switchboard, interface, self.window)
        self.window.closing.connect(dialog.reject)
        dialog.open()

    def host_from_command_line(self, where: str, fen: str | None) -> None:
        try:
            address = parse_address(where)
            start = starting_setup() if fen is None else position_from_fen(fen, guess_variant(fen)).setup()
            sheet = Sheet.blank(start, WHITE, Side(own_name(self.settings)), Side())
            if not pick_up_hosted(self.window, address, None if fen is None else sheet.fen):
                self.switchboard.host(sheet, address)
        except (AddressError, FenError) as error:
            text = self.tr("No game can be hosted at {address}. {reason}")
            self.panel.message.say(text.format(address=where, reason=error), problem=True)

    def join_from_command_line(self, where: str, code: str) -> None:
        try:
            address = parse_address(where)
        except AddressError as error:
            self.panel.message.say(str(error), problem=True)
            return
        pick_up_joined(self.window, tidy_code(code))
        self._patience.start()
        self.switchboard.join(address, greeting(self.settings, code))
        self._show_call()

    def _show_call(self) -> None:
        notice, call = None, self.switchboard.call
        if call is None:
            self._patience.stop()
        elif self._patience.isActive():
            trying = self.tr("Trying {address}").format(address=call.address)
            cancel = Choice("cancel_join", self.tr("Cancel"), self.switchboard.hang_up)
            notice = Notice(
                self.tr("Joining a game"), ". ".join(filter(None, (self._trouble, trying))), [cancel]
            )
        self.panel.banner.post("joining", notice)

    def _on_call_failed(self, reason: str, is_final: bool) -> None:
        if self._patience.isActive():
            self._trouble = reason
            if is_final:
                self._give_up()
            self._show_call()

    def _give_up(self) -> None:
        self.switchboard.hang_up()
        text = self.tr("The game could not be joined. {reason}")
        self.panel.message.say(text.format(reason=self._trouble), problem=True)
