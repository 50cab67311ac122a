"""Watching a line being played out."""

from collections.abc import Sequence

from chessapp.game.editing import bare_copy
from chessapp.game.game import Game
from chessapp.game.node import Node
from chessapp.play.modes.mode import Mode
from chessapp.play.modes.permissions import Can
from chessapp.rules.moves import Move
from chessapp.rules.refusals import RefusalError


class Watching(Mode):
    """Works on a scratch game that is kept nowhere. It can be stepped through, but takes no moves."""

    def begin(self, source: Game, start: Node, line: Sequence[Move]) -> list[Node]:
        """Returns the copy of `start`, and the moves of the line."""
        game = bare_copy(source, start)
        nodes = [game.head]
        for move in line:
            nodes.append(game.add_line_move(nodes[-1], move))
        game.head = nodes[-1]
        self.model.load(game)
        self.model.view(nodes[0])
        return nodes

    def permissions(self) -> set[Can]:
        return super().permissions() | {Can.SHOW_WHY}

    def require_playable(self) -> None:
        raise RefusalError(self.tr("To try a move of your own, go back to the game"))
