"""Reads the PGN files that people train with. Each of these is the generator of a job."""

from collections.abc import Generator, Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from chessapp.notation.errors import NotationError
from chessapp.pgn.problems import PgnError, Problem
from chessapp.pgn.reader import ReadGame, read_game
from chessapp.rules.colour import Colour
from chessapp.rules.wording import colour_name
from chessapp.storage.atomic import stamp_of
from chessapp.storage.errors import StorageError, file_errors
from chessapp.storage.game_source import GameSource
from chessapp.storage.held_files import read_when_free
from chessapp.storage.library import Library
from chessapp.storage.progress.repertoire_deck import Repertoire, RepertoireDeck
from chessapp.training.exercise import Exercise
from chessapp.training.lessons.course import Stage, read_stage
from chessapp.training.repertoire import Branch, branches_in
from chessapp.training.teachers_file import exercise_in, exercise_key
from chessapp.translation import translate

MOST_GAMES, MOST_POSITIONS = 20_000, 50_000
_POSITIONS_PER_STEP = 50


class ExerciseFile(NamedTuple):
    path: Path
    exercises: list[Exercise]
    keys: list[str]
    left_out: list[int]
    """The numbers of those games."""
    problem: Problem | None


class ReadRepertoire(NamedTuple):
    repertoire: Repertoire
    problem: Problem | None


def read_exercises(path: Path) -> Generator[float, None, ExerciseFile]:
    """A game that is only partly understood is left out, since its solution may be cut short."""
    exercises, keys, left_out, problem = [], [], [], None
    for number, (read, progress) in enumerate(games_in(path), 1):
        problem = problem or next(iter(read.problems), None)
        if read.problems or (exercise := exercise_in(read.game)) is None:
            left_out.append(number)
        else:
            exercises.append(exercise)
            keys.append(exercise_key(exercise))
        yield progress
    if not exercises:
        nothing = translate(
            "training", "It holds no position with moves after it, and no game with a marked move"
        )
        raise PgnError(problem.message if problem else nothing)
    return ExerciseFile(path, exercises, keys, left_out, problem)


def read_repertoire(
    path: Path, side: Colour, library_path: Path, profile_id: str
) -> Generator[float, None, ReadRepertoire]:
    """Stores it too."""
    branches, problem, stamp = dict[str, Branch](), None, stamp_text(path)
    for read, progress in games_in(path):
        problem = problem or next(iter(read.problems), None)
        for count, branch in enumerate(branches_in(read.game, side), 1):
            branches[branch.position] = branches.get(branch.position, branch).joined(branch)
            if len(branches) > MOST_POSITIONS:
                text = translate("training", "It has more than the limit of {count:,} positions to learn")
                raise PgnError(text.format(count=MOST_POSITIONS))
            if count % _POSITIONS_PER_STEP == 0:
                yield progress
        yield progress
    if not branches:
        nothing = translate("training", "It holds no moves for {side}").format(side=colour_name(side))
        raise PgnError(problem.message if problem else nothing)
    with Library(library_path) as library:
        deck = RepertoireDeck(library.database, profile_id)
        return ReadRepertoire(deck.save(path, side, stamp, branches.values()), problem)


def read_stages(folder: Path) -> Generator[None, None, tuple[list[Stage], list[str]]]:
    """A stage for each PGN file, and for each that cannot be used the reason."""
    stages, faults = [], []
    with file_errors(folder):
        paths = sorted(path for path in folder.glob("[!.]*") if path.suffix.lower() == ".pgn")
    for path in paths:
        try:
            stages.append(read_stage((read for read, _ in games_in(path)), path.stem, is_trusted=False))
        except (NotationError, StorageError) as error:
            faults.append(f"{path.name}: {error}")
        yield None
    return stages, faults


def stamp_text(path: Path) -> str:
    """It changes when the file does. Empty for a file that is gone."""
    with suppress(OSError):
        return str(stamp_of(path))
    return ""


def games_in(path: Path) -> Iterator[tuple[ReadGame, float]]:
    with file_errors(path), read_when_free(path) as file:
        source = GameSource(file)
        for text in source.games():
            if text.number > MOST_GAMES:
                limit = translate("training", "It has more than the limit of {count:,} games")
                raise PgnError(limit.format(count=MOST_GAMES))
            yield read_game(text), source.progress
