"""What the window says of an engine that is loading or has failed."""

from PySide6.QtCore import QObject

from chessapp.engine.client_errors import EngineError
from chessapp.translation import translate
from chessapp.ui.common.banner import Banner, Choice, Notice
from chessapp.ui.common.message import MessageLine

_LINES_SHOWN, _LONGEST_LINE_SHOWN = 2, 100


def loading_words(engine: str) -> str:
    return translate("engines", "{engine} is loading…").format(engine=engine)


class FailureNotice(QObject):
    """A banner that ends with the last lines that the engine printed. Its Details show them all."""

    def __init__(self, banner: Banner) -> None:
        super().__init__(banner)
        self._banner, self._owner = banner, f"engine failure {id(self)}"
        self._error = EngineError("")

    def post(self, error: EngineError, notice: Notice) -> None:
        self._error = error
        if error.printed:
            last_lines = [_shortened(line) for line in error.printed[-_LINES_SHOWN:]]
            lead = (
                [translate("engines", "{reason} It printed:").format(reason=notice.text)]
                if notice.text
                else []
            )
            details = Choice("engine_details", self.tr("Details"), self._show_details)
            notice = notice._replace(text="\n".join(lead + last_lines), choices=[*notice.choices, details])
        self._banner.post(self._owner, notice)

    def tell(self, error: EngineError, message: MessageLine) -> None:
        """For a failure that leaves nothing to decide, and so needs a banner only for what was printed."""
        message.say(str(error), problem=True)
        if error.printed:
            noted = Choice("engine_failure_noted", self.tr("OK"), self.withdraw)
            self.post(error, Notice(self.tr("What the engine printed"), "", [noted], problem=True))

    def withdraw(self) -> None:
        self._banner.post(self._owner, None)

    def _show_details(self) -> None:
        from chessapp.ui.engines.printout import PrintoutDialog

        PrintoutDialog(self._error, self._banner).open()


def _shortened(line: str) -> str:
    line = line.strip()
    return line if len(line) <= _LONGEST_LINE_SHOWN else line[:_LONGEST_LINE_SHOWN] + "…"
