"""Exercises whose solutions are written down, as a game's moves and variations."""

from chessapp.game.comments import words_of
from chessapp.game.game import Game
from chessapp.game.node import Node
from chessapp.notation.signs import shown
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
_CENTIPAWNS_AS_GOOD = 60
"""In a won position all moves have much the same winning chance."""


class OnlySolution(Exercise):
    """The main line is right, and so is any mate in one."""

    def __init__(self, game: Game, start: Node, task: str = "") -> None:
        super().__init__(game, start, task or _task_at(start))

    def rule(self, position: Position, move: Move) -> Ruling:
        best = best_child(self._node_at(position))
        if move == best.move:
            return _going_on(best)
        if is_mate(after(position, move)):
            return Ruling(Outcome.SOLVED)
        return self._rule_on_other(position, move)

    def conclude(self, position: Position, move: Move, replies: Replies) -> Ruling:
        return refutation(position, move, self.answer(position), replies)

    def answer(self, position: Position) -> Move:
        return move_of(best_child(self._node_at(position)))

    def _rule_on_other(self, position: Position, move: Move) -> Ruling:
        return Ruling(Outcome.WRONG, to_weigh=(move, self.answer(position)))

    def _node_at(self, position: Position) -> Node:
        node = self.start
        for move in self.moves_made(position):
            node = node.child_with(move) or node
        return node


class TeachersSolution(OnlySolution):
    """Nobody has verified it. A variation is as its mark says, and an engine judges every other move."""

    def conclude(self, position: Position, move: Move, replies: Replies) -> Ruling:
        here = self._node_at(position)
        node, best = here.child_with(move), best_child(here)
        if _is_as_good(move, best, replies) and not (node and BAD_MARKS.intersection(node.nags)):
            text = translate("exercises", "That works too. The file has {move}.").format(move=shown(best.san))
            mate = replies[move].line if replies[move].score.mate else ()
            return _going_on(node) if node else Ruling(Outcome.SOLVED, text, Demonstration(mate))
        return (node and _as_written(node)) or super().conclude(position, move, replies)

    def _rule_on_other(self, position: Position, move: Move) -> Ruling:
        node, weighed = self._node_at(position).child_with(move), super()._rule_on_other(position, move)
        if node is not None and GOOD_MARKS.intersection(node.nags):
            return _going_on(node)
        if node is not None and BAD_MARKS.intersection(node.nags):
            return _as_written(node) or weighed
        return weighed._replace(outcome=Outcome.UNSURE)


def best_child(node: Node) -> Node:
    """A file may give the move that was played first, and the right one as a variation."""
    return next((each for each in node.children if not BAD_MARKS.intersection(each.nags)), node.children[0])


def _is_as_good(move: Move, best: Node, replies: Replies) -> bool:
    """Where the file mates, only a mate that is as short."""
    score, written = (
        replies[move].preceded_by(move).score,
        replies[move_of(best)].preceded_by(move_of(best)).score,
    )
    if moves := moves_to_mate(best):
        return 0 < (score.mate or 0) <= moves
    return (
        is_nearly_as_good(move, move_of(best), replies) and score.value >= written.value - _CENTIPAWNS_AS_GOOD
    )


def moves_to_mate(first: Node) -> int:
    """0 unless its line ends in a mate by its side."""
    line = [first, *first.continuation()]
    return (len(line) + 1) // 2 if line[-1].san.endswith("#") and len(line) % 2 else 0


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
    moves = moves_to_mate(best_child(start))
    if moves > 1:
        return translate("exercises", "Give checkmate in {count} moves.", None, moves)
    if moves == 1:
        return translate("exercises", "Give checkmate in one move.")
    return translate("exercises", "Find the best move.")
