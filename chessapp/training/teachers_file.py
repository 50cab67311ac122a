"""A game of a teacher's file, as an exercise with its solution hidden."""

from zlib import crc32

from chessapp.game.comments import words_of
from chessapp.game.game import Game
from chessapp.game.node import Node
from chessapp.rules.moves import NullMove
from chessapp.rules.setup import is_diagram, starting_setup
from chessapp.training.excerpt import position_key
from chessapp.training.exercise import Exercise
from chessapp.training.solution import BAD_MARKS, GOOD_MARKS, WrittenSolution, best_child


def exercise_in(game: Game) -> Exercise | None:
    """None for a game that has no solution to find."""
    if not game.root.children or is_diagram(game.start):
        return None
    start = _start_of(game)
    if isinstance(best_child(start).move, NullMove):
        return None
    return WrittenSolution(game, start, " ".join(words_of(start.comment).split()))


def exercise_key(exercise: Exercise) -> str:
    """It stays the same when the file is renamed, or its notes or its order change."""
    text = f"{position_key(exercise.position)} {best_child(exercise.start).san}"
    return f"file/{crc32(text.encode()):08x}"


def _start_of(game: Game) -> Node:
    """A whole game is solved from its first "!". A position may begin with the loser's move."""
    line = game.root.continuation()
    if game.start == starting_setup(game.start.variant, 518):
        marked = next((node for node in line if GOOD_MARKS.intersection(node.nags)), None)
        if marked is not None and marked.parent is not None:
            return marked.parent
    first, winner = line[0], game.status.winner
    is_losers = len(line) % 2 == 0 and winner is not None and winner is not game.start.turn
    is_lead_in = is_losers or BAD_MARKS.intersection(first.nags) or isinstance(first.move, NullMove)
    return first if is_lead_in and first.children and best_child(game.root) is first else game.root
