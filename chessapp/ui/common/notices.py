"""News for the person wherever they are, such as that a save failed."""

from PySide6.QtCore import QObject

from chessapp.ui.common.banner import Banner, Notice
from chessapp.ui.common.message import MessageLine


class Notices(QObject):
    """Speaks through the screen in use. What is posted follows the person from screen to screen."""

    def __init__(self) -> None:
        super().__init__()
        self._posted: dict[str, Notice] = {}
        self._passing: set[str] = set()
        self._banner: Banner | None = None
        self._message: MessageLine | None = None
        self._unsaid: tuple[str, bool] | None = None

    def say(self, text: str, problem: bool = False) -> None:
        if self._message is None:
            self._unsaid = (text, problem)
        else:
            self._message.say(text, problem)

    def say_what_waited(self) -> None:
        """For the end of the launch: bringing up a game clears the message line."""
        if self._unsaid is not None:
            self.say(*self._unsaid)

    def complain(self, text: str) -> None:
        self.say(text, problem=True)

    def dismiss(self) -> None:
        if self._message is not None:
            self._message.dismiss()

    def post(self, owner: str, notice: Notice | None, is_passing: bool = False) -> None:
        """None withdraws the owner's notice. A passing one is about the game in view, and goes with it."""
        self._passing = self._passing | {owner} if is_passing else self._passing - {owner}
        self._posted.pop(owner, None)
        if notice is not None:
            self._posted[owner] = notice
        if self._banner is not None:
            self._banner.post(owner, notice)

    def withdraw_passing(self) -> None:
        for owner in self._passing:
            self.post(owner, None)

    def follow(self, banner: Banner, message: MessageLine) -> None:
        self.withdraw_passing()
        for owner, notice in self._posted.items():
            if self._banner is not None:
                self._banner.post(owner, None)
            banner.post(owner, notice)
        self._banner, self._message = banner, message
