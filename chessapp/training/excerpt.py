"""A few moves of a game, as plain text that can be stored."""

from typing import NamedTuple, Self

from chessapp.game.game import Game
from chessapp.game.node import Node
from chessapp.notation.fen import setup_from_fen, write_epd, write_fen
from chessapp.notation.uci import parse_uci, write_uci
from chessapp.rules.moves import Move, NullMove
from chessapp.rules.position import Position
from chessapp.rules.variants import STANDARD, variant_named


class Excerpt(NamedTuple):
    fen: str
    moves: str
    """In UCI notation, with spaces between."""
    variant: str = STANDARD.name

    @classmethod
    def leading_to(cls, game: Game, end: Node, most_plies: int) -> Self:
        moves: list[str] = []
        while end.parent and end.move and len(moves) < most_plies and not isinstance(end.move, NullMove):
            moves.insert(0, write_uci(end.move, game.start.variant))
            end = end.parent
        return cls(write_fen(game.position_at(end).setup()), " ".join(moves), game.start.variant.name)

    def game(self) -> Game:
        """With its head at the last move. Raises a ValueError if the text is not as it was written."""
        game = Game(setup_from_fen(self.fen, variant_named(self.variant) or STANDARD))
        for text in self.moves.split():
            game.extend(parse_uci(game.position, text))
        return game


def position_key(position: Position) -> str:
    """The same by any move order, and in every release."""
    return write_epd(position.setup())


def move_of(node: Node) -> Move:
    assert node.move is not None
    return node.move
