"""Changing the shape of a game's tree."""

from chessapp.game.game import Game
from chessapp.game.node import Node
from chessapp.rules.dead_position import is_dead
from chessapp.rules.moves import Move
from chessapp.rules.refusals import GameOverError
from chessapp.rules.status import Reason, Status


def can_continue(game: Game) -> bool:
    """Whether a move at the head belongs in the main line. From a dead start it does, to show why."""
    status = game.status
    return not status.is_over or (status.reason is Reason.DEAD and is_dead(game.position_at(game.root)))


def explore(game: Game, node: Node, move: Move) -> Node:
    """Try a move from any node without changing the game as it was played."""
    if not game.position_at(node).legal_moves():
        raise GameOverError
    if node is game.head:
        if node.parent is None or node.move is None:
            raise GameOverError
        # PGN can show what might have followed the last move only in a variation that repeats it.
        twins = [other for other in node.parent.children if other is not node and other.move == node.move]
        node = twins[0] if twins else node.parent.add_child(node.move, node.san)
    return game.add_line_move(node, move)


def variation_start(node: Node) -> Node | None:
    """The first move of the innermost variation that holds `node`; None in the main line."""
    while node.parent is not None:
        if node.parent.children[0] is not node:
            return node
        node = node.parent
    return None


def is_played(game: Game, node: Node) -> bool:
    """Whether it is the root or a move of the command stack."""
    return node.ply <= game.head.ply and variation_start(node) is None


def promote(game: Game, node: Node) -> None:
    """Swap the variation that holds `node` with the line that it branches from.

    A result that came from the position stays with its line. Any other, such as a resignation, is a fact
    about the game, whichever line is shown first.
    """
    start = variation_start(node)
    if start is None or start.parent is None:
        return
    ending, replaces_game = ending_off_the_board(game), is_played(game, start.parent)
    start.parent.children.remove(start)
    start.parent.children.insert(0, start)
    if replaces_game:
        game.head = start.line_end()
        if ending is not None and not game.status.is_over:
            game.record_ending(ending)


def ending_off_the_board(game: Game) -> Status | None:
    """Such as a resignation: one that does not follow from the last position."""
    ending, on_board = game.ending, game.status_on_board
    # A file gives a claimed draw as a bare result.
    claims = (Status(Reason.THREEFOLD_CLAIMED), Status(Reason.FIFTY_CLAIMED), Status(Reason.RECORDED))
    return None if ending == on_board or (on_board.is_claimable and ending in claims) else ending


class Deletion:
    """Removes a move with all that follows it, and can put it back."""

    def __init__(self, game: Game, node: Node) -> None:
        if node.parent is None:
            raise ValueError("The start of a game cannot be deleted")
        self._game, self.node, self.parent = game, node, node.parent
        self._place = node.parent.children.index(node)
        self._head, self._ending = game.head, game.ending
        self._cuts_game = is_played(game, node)
        self._head_after = game.head

    @property
    def can_undo(self) -> bool:
        """Whether the moves are gone, and the move that they followed is still in the game."""
        path = self.parent.path()
        is_attached = all(step.parent is not None and step in step.parent.children for step in path)
        return is_attached and self.node not in self.parent.children

    def execute(self) -> None:
        self.parent.children.remove(self.node)
        if self._cuts_game:
            self._game.head = self._head_after = self.parent.line_end()
            self._game.record_ending(None)

    def undo(self) -> None:
        """If the game has moved on meanwhile, it stays as it is and the moves come back as a variation."""
        game, siblings = self._game, self.parent.children
        if self._cuts_game and game.head is self._head_after and game.ending is None:
            siblings.insert(0, self.node)
            game.head = self._head
            game.record_ending(self._ending)
        else:
            siblings.insert(max(self._place, 1) if is_played(game, self.parent) else self._place, self.node)


def bare_copy(source: Game, end: Node) -> Game:
    """The players and the moves up to `end`, without any notes."""
    game = Game(source.start, source.tags.copy())
    for node in end.path():
        assert node.move is not None
        game.head = game.head.add_child(node.move, node.san)
    return game
