"""Finding a move."""

from collections.abc import Callable

from PySide6.QtCore import QObject

from chessapp.game.editing import bare_copy
from chessapp.game.game import Game
from chessapp.game.node import Node
from chessapp.play.modes.mode import Mode
from chessapp.play.modes.permissions import Can, granted
from chessapp.rules.colour import BLACK, WHITE, Colour
from chessapp.rules.moves import Move
from chessapp.rules.refusals import RefusalError


class Solving(Mode):
    """Works on a scratch game that is kept nowhere, and holds nothing beyond the position to solve.

    Each try is shown on the board and handed to `judge`. Undo takes it away again.
    """

    def __init__(self, judge: Callable[[Move], None], parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._judge = judge
        self._start = self.model.game.head

    def begin(self, source: Game, start: Node) -> None:
        game = bare_copy(source, start)
        self._start = game.head
        self.model.load(game)

    @property
    def has_try(self) -> bool:
        return self.model.game.head is not self._start

    @property
    def people(self) -> list[Colour]:
        return [BLACK if self._start.is_white_move else WHITE]

    def permissions(self) -> set[Can]:
        return super().permissions() | granted({Can.UNDO: self.has_try})

    def require_playable(self) -> None:
        if self.has_try:
            raise RefusalError(self.tr("To try another move, take this one back with Undo"))
        if not self.model.is_at_head:
            raise RefusalError(self.tr("This is an earlier position. Go to the last move to try one"))

    def play(self, move: Move) -> None:
        self.require_playable()
        self.show_move(move)
        self._judge(move)

    def show_move(self, move: Move) -> None:
        """As a try that is not judged."""
        self.undo()
        with self.model.editing() as game:
            # Not `Game.play`: a game record may run on past an automatic draw.
            game.head = game.add_line_move(self._start, move)
        self.model.view_last()

    def undo(self) -> None:
        if self.has_try:
            self.model.undo()
            self._start.children.clear()
        self.model.view_last()
