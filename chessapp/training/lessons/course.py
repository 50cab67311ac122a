"""Reads lessons. A stage is a PGN file, and each game an exercise; see docs/learn/adding-lessons.md."""

from collections.abc import Iterable
from typing import NamedTuple
from zlib import crc32

from chessapp.game.comments import words_of
from chessapp.game.game import Game
from chessapp.game.shapes import YELLOW, shapes_of
from chessapp.notation.errors import NotationError
from chessapp.pgn.reader import ReadGame, read_games
from chessapp.resource_files import resource_path
from chessapp.rules.colour import WHITE
from chessapp.rules.squares import NO_SQUARE, Square
from chessapp.training.excerpt import position_key
from chessapp.training.exercise import Exercise, NoSolutionError
from chessapp.training.lessons.collecting import Collecting
from chessapp.training.lessons.conditions import CONDITIONS
from chessapp.training.lessons.ending import Ending
from chessapp.training.lessons.one_move import Combination, OneMove
from chessapp.training.lessons.tables import ENDINGS, ending_of
from chessapp.training.teachers_file import exercise_in
from chessapp.translation import translate

COURSE = "course"
"""The context of the shipped lessons' words in a translation."""
MOST_STARS = 3
MOST_LESSONS = 40
_LONGEST_TEXT, _LONGEST_LEAD_IN = 300, 4
_COLLECT, _ENDING, _WIN = "collect", "ending", "win"


class LessonError(NotationError):
    """The message names the cause."""


class Lesson(NamedTuple):
    key: str
    """Progress is stored under it. It stays the same when the words or the order change."""
    exercise: Exercise


class Stage(NamedTuple):
    title: str
    chapter: str
    icon: str
    """The letter of a piece, as in a FEN."""
    lessons: list[Lesson]


def shipped_stages() -> list[Stage]:
    paths = sorted(resource_path("training/lessons").glob("*.pgn"))
    return [_translated(read_stage(read_games(path.read_bytes()), path.stem)) for path in paths]


def _translated(stage: Stage) -> Stage:
    """tools/update_translations.py collects these words from the files."""
    for lesson in stage.lessons:
        exercise = lesson.exercise
        exercise.task, exercise.praise = translate(COURSE, exercise.task), translate(COURSE, exercise.praise)
    return stage._replace(title=translate(COURSE, stage.title), chapter=translate(COURSE, stage.chapter))


def read_stage(games: Iterable[ReadGame], name: str, is_trusted: bool = True) -> Stage:
    """Raises a NotationError. Unless it `is_trusted`, each lesson is solved once, which takes a moment."""
    lessons: list[Lesson] = []
    for number, read in enumerate(games, 1):
        try:
            if read.problems:
                raise LessonError(read.problems[0].reason)
            if number > MOST_LESSONS:
                text = translate("lessons", "A stage has at most {count} exercises")
                raise LessonError(text.format(count=MOST_LESSONS))
            lessons.append(_lesson(read.game, is_trusted))
        except LessonError as error:
            text = translate("lessons", "Exercise {number}: {reason}")
            raise LessonError(text.format(number=number, reason=error)) from error
    if not lessons:
        raise LessonError(translate("lessons", "It holds no exercises"))
    tags = lessons[0].exercise.game.tags
    title = tags.get("Event", "").strip(" ?") or name
    return Stage(title, tags.get("Chapter", "").strip(), tags.get("Icon", "").strip() or "P", lessons)


def _lesson(game: Game, is_trusted: bool) -> Lesson:
    goals = [" ".join(goal.split()) for goal in game.tags.get("Goal", "").lower().split(",") if goal.strip()]
    comment = game.head.comment if goals and words_of(game.head.comment) else game.root.comment
    shapes = shapes_of(comment)
    stars = frozenset(shape.origin for shape in shapes if shape.is_circle and shape.colour == YELLOW)
    exercise = _exercise(game, goals, " ".join(words_of(comment).split()), stars)
    # Without a goal, what is drawn may well be the solution.
    exercise.shapes = [shape for shape in shapes if goals and not (shape.is_circle and shape.origin in stars)]
    exercise.praise = game.tags.get("Praise", "").strip() or translate("course", "Well done!")
    exercise.lead_in = _LONGEST_LEAD_IN
    if max(len(exercise.task), len(exercise.praise)) > _LONGEST_TEXT:
        text = translate("lessons", "What it says is longer than the limit of {count} letters")
        raise LessonError(text.format(count=_LONGEST_TEXT))
    if not is_trusted:
        _require_solution(exercise)
    facts = f"{position_key(exercise.position)} {goals} {sorted(stars)}"
    return Lesson(f"lesson/{crc32(facts.encode()):08x}", exercise)


def _exercise(game: Game, goals: list[str], task: str, stars: frozenset[Square]) -> Exercise:
    if not goals:
        if (written := exercise_in(game)) is None:
            raise LessonError(translate("lessons", "It has neither a Goal tag nor a solution"))
        return written
    if not task:
        raise LessonError(translate("lessons", "It has no comment that says what to do"))
    if goals == [_COLLECT]:
        if game.position.board.king_square(game.turn.opponent) != NO_SQUARE:
            raise LessonError(translate("lessons", "The side that does not move must have no king"))
        return Collecting(game, task, stars)
    if goals == [_ENDING]:
        if game.turn is not WHITE or ending_of(game.position.board) not in ENDINGS:
            text = translate("lessons", "White must be to move, with a queen, a rook, two rooks or a pawn")
            raise LessonError(text)
        return Ending(game, game.head, task)
    if unknown := [goal for goal in goals if goal not in (*CONDITIONS, _WIN)]:
        text = translate(
            "lessons", "“{goal}” is not a goal here. Use “collect”, “ending”, or some of: {goals}"
        )
        raise LessonError(text.format(goal=unknown[0], goals=", ".join([*CONDITIONS, _WIN])))
    conditions = [CONDITIONS[goal] for goal in goals if goal != _WIN]
    return (Combination if _WIN in goals else OneMove)(game, task, conditions)


def _require_solution(exercise: Exercise) -> None:
    try:
        exercise.answer(exercise.position)
    except NoSolutionError:
        raise LessonError(translate("lessons", "No solution was found that meets its goal")) from None
