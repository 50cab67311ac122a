"""The positions of a worksheet, each with its answer."""

from typing import NamedTuple

from chessapp.game.game import Game
from chessapp.game.node import Node
from chessapp.rules.setup import Setup, starting_setup
from chessapp.training.solution import best_child, moves_to_mate
from chessapp.training.teachers_file import exercise_in

_LONGEST_MATE = 4


class WorksheetItem(NamedTuple):
    game: Game
    start: Node
    setup: Setup

    @classmethod
    def at(cls, game: Game, start: Node) -> "WorksheetItem":
        return cls(game, start, game.position_at(start).setup())

    def solution(self) -> list[Node]:
        """Empty for a position that came without moves."""
        line = [self.start]
        while line[-1].children:
            is_solvers_turn = len(line) % 2 == 1
            line.append(best_child(line[-1]) if is_solvers_turn else line[-1].children[0])
        return line[1:]

    def mate_in(self) -> int:
        """0 unless the answer is a short mate. A long one is only how a game went on."""
        moves = moves_to_mate(best_child(self.start)) if self.start.children else 0
        return moves if moves <= _LONGEST_MATE else 0


def question_in(game: Game) -> WorksheetItem | None:
    """On paper a position needs neither a solution nor kings, since the teacher is the judge."""
    if (exercise := exercise_in(game)) is not None:
        return WorksheetItem.at(game, exercise.start)
    is_set_up = game.start.squares != starting_setup(game.start.variant, 518).squares
    return WorksheetItem.at(game, game.root) if is_set_up else None
