"""What a place shows."""

from PySide6.QtWidgets import QWidget

from chessapp.play.modes.mode import Mode
from chessapp.ui.common.actions import Commands
from chessapp.ui.common.banner import Banner
from chessapp.ui.common.message import MessageLine


class Screen(QWidget):
    """The window points its actions and its notices at the one in use. One with no board has no mode."""

    mode: Mode | None = None
    commands: Commands
    banner: Banner
    message: MessageLine

    def set_in_use(self, is_in_use: bool) -> None:
        """The names that other programs rely on belong to one screen at a time."""
        self.message.setObjectName("message" if is_in_use else "")
