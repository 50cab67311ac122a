"""A game of a teacher's file, as an exercise with its solution hidden."""

from zlib import crc32

from chessapp.game.comments import words_of
from chessapp.game.game import Game
from chessapp.game.node import Node
from chessapp.review.threats import worth
from chessapp.rules.moves import NullMove
from chessapp.rules.setup import is_diagram, starting_setup
from chessapp.training.excerpt import move_of, position_key
from chessapp.training.exercise import Exercise
from chessapp.training.solution import BAD_MARKS, GOOD_MARKS, TeachersSolution, best_child

_LEAST_GAIN = 2


def exercise_in(game: Game) -> Exercise | None:
    """None for a game that has no solution to find."""
    line = game.root.continuation()
    if not line or is_diagram(game.start):
        return None
    if game.start.squares == starting_setup(game.start.variant, 518).squares:
        start = _turning_point(line)
    else:
        start = line[0] if _begins_with_the_opponent(game, line) else game.root
    if start is None or isinstance(best_child(start).move, NullMove):
        return None
    return TeachersSolution(game, start, " ".join(words_of(start.comment).split()))


def exercise_key(exercise: Exercise) -> str:
    """It stays the same when the file is renamed, or its notes or its order change."""
    facts = [position_key(exercise.position), *(node.san for node in exercise.start.continuation())]
    return f"file/{crc32(' '.join(facts).encode()):08x}"


def _turning_point(line: list[Node]) -> Node | None:
    """In a whole game: before its first "!", else after its last "?", else before the checks that mate."""
    for node in line:
        if GOOD_MARKS.intersection(node.nags):
            return node.parent
    for node in reversed(line[:-1]):
        if BAD_MARKS.intersection(node.nags):
            return node
    start = None
    for node in line[::-2] if line[-1].san.endswith("#") else ():
        if not node.san.endswith(("+", "#")):
            break
        start = node.parent
    return start


def _begins_with_the_opponent(game: Game, line: list[Node]) -> bool:
    first, other = line[0], game.start.turn.opponent
    if len(line) < 2 or best_child(game.root) is not first:
        return False
    if BAD_MARKS.intersection(first.nags) or isinstance(first.move, NullMove):
        return True
    gain = sum(worth(move_of(node)) * (1 if ply % 2 else -1) for ply, node in enumerate(line))
    is_named = game.status.winner is other or game.tags.get("Orientation", "").lower() == other.name.lower()
    # A solution ends with the solver's move, unless it goes on to show a sacrifice being taken.
    is_ahead = gain >= _LEAST_GAIN and game.status.winner is None and move_of(line[-1]).captured is not None
    is_sacrifice = move_of(line[-1]).target == move_of(line[-2]).target
    return len(line) % 2 == 0 and (is_named or (is_ahead and not is_sacrifice))
