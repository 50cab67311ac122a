"""What puzzles, lessons and cards have in common: a start, a judge of moves, and the replies."""

from collections.abc import Iterable, Mapping
from enum import Enum, auto
from typing import NamedTuple

from chessapp.game.game import Game
from chessapp.game.node import Node
from chessapp.game.shapes import Shape
from chessapp.review.appraisal import Appraisal
from chessapp.review.remark import Demonstration
from chessapp.rules.moves import Move
from chessapp.rules.position import Position

Replies = Mapping[Move, Appraisal]
"""For each move, what an engine makes of the position after it."""


class Outcome(Enum):
    RIGHT = auto()
    """The exercise goes on after the reply."""
    SOLVED = auto()
    WRONG = auto()
    UNSURE = auto()


class Ruling(NamedTuple):
    outcome: Outcome
    words: str = ""
    sequel: Demonstration = Demonstration()
    """The reply to the move, or what shows it to be wrong."""
    to_weigh: tuple[Move, ...] = ()
    """The moves that an engine must look at before `Exercise.conclude` can say more."""


class Exercise:
    """It keeps no state and never changes `game`: the history of a position says how far a try has come."""

    def __init__(self, game: Game, start: Node, task: str) -> None:
        """What follows `start` in `game` is hidden from the solver."""
        self.game, self.start, self.task = game, start, task
        self.position = game.position_at(start)
        self.side = self.position.turn
        self.idea = ""
        """The first hint, if there is one that names no piece."""
        self.lead_in = 1
        """How many of the moves before it are first played on the board."""
        self.praise = ""
        """What is said when it is solved, unless the ruling has words."""
        self.shapes: list[Shape] = []
        """They go with the task."""

    def rule(self, position: Position, move: Move) -> Ruling:
        raise NotImplementedError

    def conclude(self, position: Position, move: Move, replies: Replies) -> Ruling:
        """For an exercise whose rulings name moves `to_weigh`."""
        raise NotImplementedError

    def answer(self, position: Position) -> Move:
        """A right move, in a position that right moves have led to."""
        raise NotImplementedError

    def stars_left(self, position: Position) -> frozenset[int]:
        """The squares that are still to be reached."""
        return frozenset()

    def par(self) -> int | None:
        """The most moves that count as a quick solution, where there are slower ones."""
        return None

    def moves_made(self, position: Position) -> list[Move]:
        """By both sides, since the start."""
        return [ply.move for ply in position.history[len(self.position.history) :]]


class NoSolutionError(LookupError):
    """No move meets the goal of a lesson."""


def first_of(answers: Iterable[Move]) -> Move:
    if (answer := next(iter(answers), None)) is None:
        raise NoSolutionError
    return answer


def right(reply: Move, words: str = "") -> Ruling:
    return Ruling(Outcome.RIGHT, words, Demonstration((reply,)))
