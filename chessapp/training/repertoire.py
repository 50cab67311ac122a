"""The moves that a person means to play, as exercises."""

from collections.abc import Iterator
from typing import NamedTuple

from chessapp.game.comments import words_of
from chessapp.game.game import Game
from chessapp.game.node import Node
from chessapp.notation.signs import shown
from chessapp.notation.uci import parse_uci, write_uci
from chessapp.rules.colour import Colour
from chessapp.rules.moves import Move, NullMove
from chessapp.rules.position import Position
from chessapp.rules.setup import is_diagram
from chessapp.rules.wording import listed
from chessapp.training.excerpt import Excerpt, move_of, position_key
from chessapp.training.exercise import Exercise, Outcome, Ruling
from chessapp.translation import translate

_PLIES_SHOWN = 30
_LONGEST_NOTE = 400
_WARNINGS = {2, 4}
"""A move that is marked "?" or "??" is in the file as one to avoid."""
_DUBIOUS = 6
"""So is one that is marked "?!", unless it is the only one."""


class Branch(NamedTuple):
    """A position of a repertoire, and one way to reach it."""

    position: str
    lead: Excerpt
    moves: dict[str, str]
    """In UCI notation, each with the file's comment on it."""

    def joined(self, other: "Branch") -> "Branch":
        """The same position, reached by another move order or in another file."""
        moves = {move: self.moves.get(move) or note for move, note in (self.moves | other.moves).items()}
        return self._replace(moves=moves)

    def exercise(self) -> Exercise:
        """Raises a ValueError if it is not as it was stored."""
        game = self.lead.game()
        start = game.head
        for text, note in self.moves.items():
            game.add_line_move(start, parse_uci(game.position, text)).comment = note
        game.head = start.children[0]
        return RepertoireMove(game, start, translate("exercises", "Play the move of your repertoire."))


class RepertoireMove(Exercise):
    def rule(self, position: Position, move: Move) -> Ruling:
        if (node := self.start.child_with(move)) is None:
            return Ruling(Outcome.WRONG, translate("exercises", "That move is not in your repertoire."))
        others = listed([shown(other.san) for other in self.start.children if other is not node])
        also = others and translate("exercises", "Your repertoire also has {moves}.").format(moves=others)
        return Ruling(Outcome.SOLVED, f"{node.comment} {also}".strip())

    def answer(self, position: Position) -> Move:
        return move_of(self.start.children[0])


def branches_in(game: Game, side: Colour) -> Iterator[Branch]:
    """In the order of the file. One position may come several times."""
    waiting = [] if is_diagram(game.start) else [game.root]
    while waiting:
        node = waiting.pop()
        children = [child for child in node.children if _is_to_be_played(child, side)]
        if children and move_of(children[0]).piece.colour is side:
            children = [child for child in children if _DUBIOUS not in child.nags] or children
        waiting += reversed(children)
        if children and move_of(children[0]).piece.colour is side:
            moves = {
                write_uci(move_of(child), game.start.variant): words_of(child.comment)[:_LONGEST_NOTE]
                for child in children
            }
            lead = Excerpt.leading_to(game, node, _PLIES_SHOWN)
            yield Branch(position_key(game.position_at(node)), lead, moves)


def _is_to_be_played(node: Node, side: Colour) -> bool:
    move = move_of(node)
    return not isinstance(move, NullMove) and not (move.piece.colour is side and _WARNINGS & {*node.nags})
