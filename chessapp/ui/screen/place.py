"""What the rail switches between."""

from PySide6.QtWidgets import QStackedWidget

from chessapp.ui.screen.screen import Screen

PUZZLES, LEARN, LIBRARY = "puzzles", "learn", "library"


class Place(QStackedWidget):
    """A stack of screens, which stay as they are while another place is in use."""

    def __init__(self, name: str) -> None:
        """`name` is that of the action that shows it."""
        super().__init__()
        self.name = name

    @property
    def screen_in_use(self) -> Screen:
        screen = self.currentWidget()
        assert isinstance(screen, Screen)
        return screen

    def set_in_use(self, is_in_use: bool) -> None:
        """It has come into sight, or gone out of it."""

    def shut_down(self) -> None:
        """The window is closing: store what is not stored, and end child processes."""
