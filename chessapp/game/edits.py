"""Edits to a game as commands, each of which can be undone and redone as a move can."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from chessapp.game import editing
from chessapp.game.game import Game
from chessapp.game.node import Node
from chessapp.rules.moves import Move
from chessapp.rules.status import Status
from chessapp.translation import QT_TRANSLATE_NOOP


class Notes(NamedTuple):
    """All that is written on one move. Arrows and circles are part of `comment`."""

    comment: str
    comment_before: str
    nags: tuple[int, ...]


def notes_on(node: Node) -> Notes:
    return Notes(node.comment, node.comment_before, node.nags)


class _Memento(NamedTuple):
    """How a game stood, as far as one edit can change it."""

    nodes: dict[Node, tuple[list[Node], Notes]]
    head: Node
    ending: tuple[Node, Status] | None
    tags: list[tuple[str, str]]


class Edit:
    """A subclass makes its change in `_change`, and calls `_touch` on each node before it alters it.

    Undo and redo put back the very same nodes, so the edits around this one stay valid.
    """

    title = ""
    """What was done, for a sentence such as "Undone: ..."."""
    loses_moves = False

    def __init__(self, game: Game, node: Node) -> None:
        self.game = game
        self.node = node
        """Where the edit shows once it is undone."""
        self.outcome = node
        """Where it shows once it is done."""
        self._before = self._after = self._memento([])

    @property
    def touched(self) -> list[Node]:
        return list(self._before.nodes)

    @property
    def changed_something(self) -> bool:
        return self._before != self._after

    @property
    def changed_outcome(self) -> bool:
        """Whether the game now has another last move or another result."""
        return (self._before.head, self._before.ending) != (self._after.head, self._after.ending)

    def execute(self) -> None:
        """If it raises, the game is as it was."""
        self._before = self._memento([])
        try:
            self._change()
        except Exception:
            self.undo()
            raise
        self._after = self._memento(self.touched)

    def undo(self) -> None:
        self._restore(self._before)

    def redo(self) -> None:
        self._restore(self._after)

    def _change(self) -> None:
        raise NotImplementedError

    def _touch(self, *nodes: Node) -> None:
        for node in nodes:
            self._before.nodes.setdefault(node, (node.children.copy(), notes_on(node)))

    def _memento(self, nodes: Sequence[Node]) -> _Memento:
        states = {node: (node.children.copy(), notes_on(node)) for node in nodes}
        return _Memento(states, self.game.head, self.game.stored_ending, list(self.game.tags.items()))

    def _restore(self, memento: _Memento) -> None:
        game = self.game
        for node, (children, notes) in memento.nodes.items():
            node.children[:] = children
            node.comment, node.comment_before, node.nags = notes
        game.head, ending = memento.ending or (memento.head, None)
        game.record_ending(ending)
        game.head = memento.head
        game.tags.clear()
        game.tags.update(memento.tags)


class AddMoves(Edit):
    """At the end of an unfinished game they continue it, unless `as_variation`. Elsewhere they branch off."""

    title = QT_TRANSLATE_NOOP("edits", "the added moves")

    def __init__(
        self, game: Game, node: Node, moves: Sequence[Move], as_variation: bool = False, stays: bool = False
    ) -> None:
        """If it `stays`, its outcome is where it began."""
        super().__init__(game, node)
        self._moves, self._as_variation, self._stays = moves, as_variation, stays

    def _change(self) -> None:
        game = self.game
        for move in self._moves:
            node = self.outcome
            self._touch(node)
            if node is game.head and editing.can_continue(game) and not self._as_variation:
                self.outcome = game.extend(move)
                continue
            if node is game.head and node.parent is not None:
                # The variation repeats the last move.
                self._touch(node.parent, *node.parent.children)
            self.outcome = editing.explore(game, node, move)
        if self._stays:
            self.outcome = self.node


class FollowLine(Edit):
    """Makes those moves the start of the main line. What was there stays, after them or as a variation."""

    title = QT_TRANSLATE_NOOP("edits", "the moves played since")

    def __init__(self, game: Game, moves: Sequence[Move]) -> None:
        super().__init__(game, game.head)
        self._moves = moves

    def _change(self) -> None:
        game, node = self.game, self.game.root
        for move in self._moves:
            self._touch(parent := node)
            node = game.add_line_move(parent, move)
            parent.children.sort(key=lambda child: child.move != move)
        self.outcome = node
        if node not in (game.root, *game.head.path()):
            game.head = node.line_end()


class SetNotes(Edit):
    def __init__(self, game: Game, node: Node, notes: Notes, title: str) -> None:
        super().__init__(game, node)
        self._notes, self.title = notes, title

    def _change(self) -> None:
        node = self.node
        self._touch(node)
        node.comment, node.comment_before, node.nags = self._notes


class Promote(Edit):
    title = QT_TRANSLATE_NOOP("edits", "promoting the variation")

    def _change(self) -> None:
        if (start := editing.variation_start(self.node)) is not None and start.parent is not None:
            self._touch(start.parent)
            editing.promote(self.game, self.node)


class DeleteMoves(Edit):
    """A move and all that follows it."""

    title = QT_TRANSLATE_NOOP("edits", "deleting moves")
    loses_moves = True

    def __init__(self, game: Game, node: Node) -> None:
        super().__init__(game, node)
        self.deletion = editing.Deletion(game, node)
        self.outcome = self.deletion.parent

    def _change(self) -> None:
        self._touch(self.deletion.parent)
        self.deletion.execute()


class RestoreMoves(Edit):
    """Brings deleted moves back, and unlike Undo keeps what has been done since."""

    title = QT_TRANSLATE_NOOP("edits", "restoring moves")

    def __init__(self, game: Game, deletion: editing.Deletion) -> None:
        super().__init__(game, deletion.parent)
        self._deletion, self.outcome = deletion, deletion.node

    def _change(self) -> None:
        self._touch(self._deletion.parent)
        self._deletion.undo()


class SetDetails(Edit):
    """The tags, and the stored result."""

    title = QT_TRANSLATE_NOOP("edits", "the game's details")

    def __init__(self, game: Game, node: Node, tags: Mapping[str, str], ending: Status | None) -> None:
        super().__init__(game, node)
        self._tags, self._ending = dict(tags), ending

    def _change(self) -> None:
        self.game.tags.clear()
        self.game.tags.update(self._tags)
        if self._ending != self.game.ending:
            self.game.record_ending(self._ending)


class Rewrite(Edit):
    """Any change to the whole game as one step, such as a review."""

    def __init__(self, game: Game, node: Node, rewrite: Callable[[Game], None], title: str) -> None:
        super().__init__(game, node)
        self._rewrite, self.title = rewrite, title

    def _change(self) -> None:
        self._touch(self.game.root, *self.game.root.descendants())
        self._rewrite(self.game)
