"""Correcting one move of a game, without entering the rest again."""

from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from chessapp.game import editing
from chessapp.game.edits import Edit, notes_on
from chessapp.game.game import Game
from chessapp.game.node import Node
from chessapp.notation.errors import NotationError
from chessapp.notation.san import parse_san, write_san
from chessapp.rules.moves import Move, NullMove
from chessapp.rules.position import Position
from chessapp.rules.referee import resolve_move
from chessapp.rules.refusals import GameOverError, RefusalError
from chessapp.translation import QT_TRANSLATE_NOOP


class Stop(NamedTuple):
    """The first move of the line that can no longer be played, and why not."""

    node: Node
    cause: RefusalError | NotationError


class ReplaceMove(Edit):
    """The later moves follow the new one, with their notes and variations, as far as they can be played.

    If any cannot, the old move stays as a variation, with all that followed it.
    """

    title = QT_TRANSLATE_NOOP("edits", "replacing the move")
    loses_moves = True

    def __init__(
        self, game: Game, node: Node, move: Move, erase_review: Callable[[Game, Node], None]
    ) -> None:
        """`erase_review` removes what an engine said from that move on, which no longer holds."""
        super().__init__(game, node)
        self._move, self._erase_review = move, erase_review
        self.copies: dict[Node, Node] = {}
        """For the old move and each later one that is kept, the one in its place."""
        self.stop: Stop | None = None
        self.keeps_old_line = self.loses_result = False

    def _change(self) -> None:
        game, old, parent = self.game, self.node, self.node.parent
        assert parent is not None
        result, ending = game.status.result, editing.ending_off_the_board(game)
        self._touch(parent, *parent.descendants())
        self._erase_review(game, old)
        new = self._copy(old, parent, self._move, game.position_at(parent))
        self._copy_later_moves()
        parent.children.remove(new)
        is_played = editing.is_played(game, old)
        parent.children.insert(parent.children.index(old), new)
        if not self.keeps_old_line:
            parent.children.remove(old)
        self.outcome = new if self.stop is None else new.line_end()
        if is_played:
            is_whole, game.head = game.head in self.copies, self.copies.get(game.head, new.line_end())
            game.record_ending(ending if is_whole and not game.status.is_over else None)
            self.loses_result = result not in ("*", game.status.result)

    def _copy_later_moves(self) -> None:
        waiting, line = [self.node], set(self.node.continuation())
        while waiting:
            old = waiting.pop()
            position = self.game.position_at(self.copies[old])
            for child in old.children:
                try:
                    self._copy(child, self.copies[old], _same_move(position, child), position)
                    waiting.append(child)
                except (RefusalError, NotationError) as cause:
                    self.keeps_old_line = True
                    if child in line:
                        self.stop = Stop(child, cause)
                    if child is old.children[0]:
                        # A variation of it would otherwise take its place in the line.
                        break

    def _copy(self, old: Node, parent: Node, move: Move, position: Position) -> Node:
        new = self.copies[old] = parent.add_child(move, write_san(position, move))
        new.comment, new.comment_before, new.nags = notes_on(old)
        return new


def _same_move(position: Position, node: Node) -> Move:
    """What its text means now. Where that is in doubt, the piece from the same square is meant."""
    move = node.move
    assert move is not None
    if not position.legal_moves():
        raise GameOverError
    if isinstance(move, NullMove) and not position.is_check():
        return position.null_move()
    try:
        return parse_san(position, node.san)
    except NotationError:
        if position.board.squares[move.origin] is move.piece:
            with suppress(RefusalError):
                return resolve_move(position, move.origin, move.target)
        raise
