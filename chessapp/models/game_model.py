"""The window's only access to the game."""

from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager

from PySide6.QtCore import QObject, Signal

from chessapp.game import editing
from chessapp.game.comments import with_command
from chessapp.game.game import Game
from chessapp.game.node import Node
from chessapp.models.snapshot import take_snapshot
from chessapp.rules.moves import Move
from chessapp.rules.position import Position
from chessapp.rules.status import Status


class GameModel(QObject):
    """A game, and the node of it that is being looked at. Looking is not undoing.

    Read `game` freely, but change it only through these methods or inside `with model.editing()`.

    Signals, in the order in which one change emits them:
        loaded: another game took this one's place.
        moved(Node): a move was played or redone.
        undone(Node): a move was taken back.
        edited(Collection[Node] | None): the nodes whose notes or list of children an edit changed, or None
            if it did not say. It may also have changed the head, the ending and the tags.
        tree_changed: moves, variations, notes or tags are different.
        view_changed(Snapshot): another position is to be shown.
        status_changed(Status): the status at the head is different.
        changed: after any of these but browsing.
    """

    loaded = Signal()
    moved = Signal(object)
    undone = Signal(object)
    edited = Signal(object)
    tree_changed = Signal()
    view_changed = Signal(object)
    status_changed = Signal(object)
    changed = Signal()

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.game = Game()
        self.viewed = self.game.head
        self.snapshot = take_snapshot(self.game, self.viewed)
        self.status: Status = self.game.status
        self.analysing = False
        """For callers to use. The window asks its mode instead."""

    def load(self, game: Game) -> None:
        self.game, self.viewed, self.status = game, game.head, game.status
        self.snapshot = take_snapshot(game, game.head)
        self.loaded.emit()
        self.tree_changed.emit()
        self.view_changed.emit(self.snapshot)
        self.status_changed.emit(self.status)
        self.changed.emit()

    @property
    def is_at_head(self) -> bool:
        return self.viewed is self.game.head

    def viewed_position(self) -> Position:
        return self.game.position_at(self.viewed)

    def play(self, move: Move, clock: str | None = None) -> None:
        """Make a move at the head. Someone who is looking at an earlier position is left there."""
        following = self.is_at_head
        node = self.game.play(move)
        if clock is not None:
            node.comment = with_command(node.comment, "clk", clock)
        self.moved.emit(node)
        self._announce(node if following else self.viewed)

    def undo(self, plies: int = 1) -> None:
        for _ in range(plies):
            self.undone.emit(self.game.undo())
        self._announce(self.game.head)

    def redo(self, plies: int = 1) -> None:
        """At least one move, and more as far as there are any."""
        self.moved.emit(self.game.redo())
        for _ in range(plies - 1):
            if self.game.can_redo:
                self.moved.emit(self.game.redo())
        self._announce(self.game.head)

    def explore(self, move: Move) -> None:
        """Try a move from the viewed position, as a variation."""
        node = editing.explore(self.game, self.viewed, move)
        self.announce_edit([step.parent for step in node.path()[-2:] if step.parent is not None], node)

    def set_comment(self, node: Node, comment: str) -> None:
        node.comment = comment
        self.announce_edit([node])

    def set_tags(self, tags: Mapping[str, str]) -> None:
        replacement = dict(tags)
        with self.editing() as game:
            game.tags.clear()
            game.tags.update(replacement)

    @contextmanager
    def editing(self) -> Iterator[Game]:
        """For any other change: endings, notes, variations. The views hear of it once, afterwards."""
        try:
            yield self.game
        finally:
            self.announce_edit(None)

    def announce_edit(self, touched: Collection[Node] | None, show: Node | None = None) -> None:
        """Tell the views of an edit that has been made. Naming its nodes spares them the rest of the game."""
        self.edited.emit(touched)
        self._announce(self.nearest_visible(show or self.viewed))

    def view(self, node: Node) -> None:
        if node is not self.viewed:
            self.viewed, self.snapshot = node, take_snapshot(self.game, node)
            self.view_changed.emit(self.snapshot)

    def next_node(self) -> Node | None:
        """Browsing stops at the head: what lies beyond it has been undone."""
        return self.viewed.children[0] if self.viewed.children and not self.is_at_head else None

    def view_first(self) -> None:
        self.view(self.game.root)

    def view_previous(self) -> None:
        self.view(self.viewed.parent or self.viewed)

    def view_next(self) -> None:
        self.view(self.next_node() or self.viewed)

    def view_last(self) -> None:
        self.view(self.game.head)

    def _announce(self, viewed: Node) -> None:
        before, self.status = self.status, self.game.status
        self.tree_changed.emit()
        self.view(viewed)
        if self.status != before:
            self.status_changed.emit(self.status)
        self.changed.emit()

    def nearest_visible(self, node: Node) -> Node:
        """`node`, or the last move before it that an edit has left in the game."""
        visible = self.game.root
        for step in node.path():
            if visible is self.game.head or step not in visible.children:
                break
            visible = step
        return visible
