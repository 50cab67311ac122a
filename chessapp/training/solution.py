"""An exercise whose solution is written down, as a game's moves and variations."""

from chessapp.game.comments import words_of
from chessapp.game.game import Game
from chessapp.game.node import Node
from chessapp.review.remark import Demonstration
from chessapp.review.threats import after, is_mate
from chessapp.rules.moves import Move, NullMove
from chessapp.rules.position import Position
from chessapp.training.excerpt import move_of
from chessapp.training.exercise import Exercise, Outcome, Replies, Ruling
from chessapp.training.refutation import is_nearly_as_good, refutation
from chessapp.translation import translate

GOOD_MARKS, BAD_MARKS = {1, 3}, {2, 4, 6}
_LONGEST_REFUTATION = 6


class WrittenSolution(Exercise):
    """The main line is right, and so is any mate. A variation is as its mark says, or else an engine."""

    def __init__(self, game: Game, start: Node, task: str = "") -> None:
        super().__init__(game, start, task or _task_at(start))

    def rule(self, position: Position, move: Move) -> Ruling:
        node, best = self._node_at(position).child_with(move), self.answer(position)
        if is_mate(after(position, move)):
            return Ruling(Outcome.SOLVED, "" if node is None else words_of(node.comment))
        if node is None:
            return Ruling(Outcome.WRONG, to_weigh=(move, best))
        if move == best or GOOD_MARKS.intersection(node.nags):
            return _going_on(node)
        if not BAD_MARKS.intersection(node.nags):
            return Ruling(Outcome.UNSURE, to_weigh=(move, best))
        return _as_written(node) or Ruling(Outcome.WRONG, to_weigh=(move, best))

    def conclude(self, position: Position, move: Move, replies: Replies) -> Ruling:
        node, best = self._node_at(position).child_with(move), self.answer(position)
        if node is not None and not BAD_MARKS.intersection(node.nags):
            if is_nearly_as_good(move, best, replies):
                return _going_on(node)
            if (written := _as_written(node)) is not None:
                return written
        return refutation(position, move, best, replies)

    def answer(self, position: Position) -> Move:
        return move_of(best_child(self._node_at(position)))

    def _node_at(self, position: Position) -> Node:
        node = self.start
        for move in self.moves_made(position):
            node = node.child_with(move) or node
        return node


def best_child(node: Node) -> Node:
    """A file may give the move that was played first, and the right one as a variation."""
    return next((each for each in node.children if not BAD_MARKS.intersection(each.nags)), node.children[0])


def _going_on(node: Node) -> Ruling:
    replies = node.children[:1]
    words = " ".join(filter(None, (words_of(each.comment) for each in (node, *replies))))
    if replies and replies[0].children and not isinstance(replies[0].children[0].move, NullMove):
        return Ruling(Outcome.RIGHT, words, Demonstration((move_of(replies[0]),)))
    return Ruling(Outcome.SOLVED, words, Demonstration(tuple(map(move_of, replies))))


def _as_written(node: Node) -> Ruling | None:
    """The author's own reason against a move."""
    line = node.continuation()[:_LONGEST_REFUTATION]
    words = " ".join(filter(None, (words_of(each.comment) for each in (node, *line))))
    return Ruling(Outcome.WRONG, words, Demonstration(tuple(map(move_of, line)))) if words else None


def _task_at(start: Node) -> str:
    line = [first := best_child(start), *first.continuation()]
    if not line[-1].san.endswith("#") or len(line) % 2 == 0:
        return translate("exercises", "Find the best move.")
    if len(line) == 1:
        return translate("exercises", "Give checkmate in one move.")
    return translate("exercises", "Give checkmate in {count} moves.").format(count=(len(line) + 1) // 2)
