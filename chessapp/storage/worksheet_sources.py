"""Where a worksheet's positions come from. Each of these is the generator of a job."""

from collections.abc import Generator
from contextlib import ExitStack, closing
from pathlib import Path
from random import Random
from typing import NamedTuple

from chessapp.pgn.problems import PgnError, Problem
from chessapp.storage.puzzle_bank import PuzzleBank, choose_puzzle
from chessapp.storage.training_files import games_in
from chessapp.training.themes import Theme
from chessapp.training.worksheet import WorksheetItem, question_in
from chessapp.translation import translate

MOST_QUESTIONS = 120
_SPREAD = 120
"""In rating points. The very nearest puzzles would be the same ones every week."""


class Questions(NamedTuple):
    found: list[WorksheetItem]
    left_out: int = 0
    """How many games gave no position."""
    problem: Problem | None = None
    has_more: bool = False


def questions_in_file(path: Path) -> Generator[float, None, Questions]:
    """A game that is only partly understood is left out, since its answer may be cut short."""
    found, left_out, problem = list[WorksheetItem](), 0, None
    for read, progress in games_in(path):
        problem = problem or next(iter(read.problems), None)
        if read.problems or (question := question_in(read.game)) is None:
            left_out += 1
        elif len(found) == MOST_QUESTIONS:
            return Questions(found, left_out, problem, has_more=True)
        else:
            found.append(question)
        yield progress
    if not found:
        nothing = translate(
            "teaching", "It holds no set-up position, and no game with a checkmate or a move marked ! or ?."
        )
        raise PgnError(problem.message if problem else nothing)
    return Questions(found, left_out, problem)


def questions_on_theme(
    theme: Theme | None, rating: int, count: int, imported: Path
) -> Generator[float, None, Questions]:
    """Puzzles near that rating, the easiest first. `imported` is where the person's own bank would be."""
    chosen, chance = dict[str, tuple[float, WorksheetItem]](), Random()
    with ExitStack() as opened:
        both = (PuzzleBank.imported(imported), PuzzleBank.shipped())
        banks = [opened.enter_context(closing(bank)) for bank in both if bank is not None]
        while len(chosen) < count:
            if not (found := choose_puzzle(banks, theme, chance.gauss(rating, _SPREAD), chosen, chance)):
                break
            puzzle, exercise = found
            chosen[puzzle.id] = (puzzle.rating.value, WorksheetItem.at(exercise.game, exercise.start))
            yield len(chosen) / count
    return Questions([question for _, question in sorted(chosen.values(), key=lambda pair: pair[0])])
