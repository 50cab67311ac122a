"""chessapp-cli review"""

import sys
from argparse import Namespace
from contextlib import closing
from io import BufferedReader
from pathlib import Path

from chessapp.engine.client_errors import EngineError, UnknownVariantError
from chessapp.game.game import Game
from chessapp.pgn.reader import read_game
from chessapp.pgn.writer import write_game
from chessapp.play.engine_program import EngineProgram
from chessapp.review.record import stored_review
from chessapp.review.reviewer import Reviewer
from chessapp.review.scale import Verdict
from chessapp.rules.colour import COLOURS
from chessapp.storage.errors import file_errors
from chessapp.storage.game_source import GameSource
from chessapp.storage.held_files import read_when_free


def run(arguments: Namespace) -> int:
    program = EngineProgram(path=arguments.engine or "", arguments=tuple(arguments.engine_arg))
    with file_errors(path := Path(arguments.file)):
        stream = read_when_free(path)
    with stream, closing(Reviewer(program.command(), program.title, program.pace, _tell_loading)) as reviewer:
        try:
            return _review_all(stream, reviewer)
        except EngineError as error:
            return _complain("\n    ".join([str(error), *error.printed]))


def _review_all(stream: BufferedReader, reviewer: Reviewer) -> int:
    status, number = 0, 0
    for number, text in enumerate(GameSource(stream).games(), 1):
        read = read_game(text)
        for problem in read.problems:
            status = _complain(problem.message)
        if read.is_playable:
            progress = _Progress(number)
            try:
                reviewer.review(read.game, progress.show)
                progress.finish(read.game)
            except UnknownVariantError as error:
                status = _complain(f"Game {number} was not reviewed: {error}")
            print(write_game(read.game), end="", flush=True)
    if number == 0:
        _complain("The file holds no games")
    return status


def _tell_loading(engine: str) -> None:
    print(f"{engine} is loading. Ctrl-C cancels.", file=sys.stderr, flush=True)


def _complain(message: str) -> int:
    print(f"chessapp-cli: {message}", file=sys.stderr)
    return 1


class _Progress:
    """One line that counts up on a terminal, and a line for each quarter in a log."""

    def __init__(self, number: int) -> None:
        self._title = f"Game {number}"
        self._step, self._end = (1, "\r") if sys.stderr.isatty() else (25, "\n")
        self._shown = -1

    def show(self, share: float) -> None:
        percent = int(100 * share) // self._step * self._step
        if self._shown < percent < 100:
            self._shown = percent
            print(f"{self._title}: {percent}%", end=self._end, file=sys.stderr, flush=True)

    def finish(self, game: Game) -> None:
        review = stored_review(game)
        sides = [
            f"{side.name} {accuracy:.0f}% accurate "
            f"({len(review.marked(side, Verdict.INACCURACY))} ?!, "
            f"{len(review.marked(side, Verdict.MISTAKE))} ?, {len(review.marked(side, Verdict.BLUNDER))} ??)"
            for side in COLOURS
            if review is not None and (accuracy := review.accuracy(side)) is not None
        ]
        print(f"{self._title}: {', '.join(sides) or 'no moves to review'}", file=sys.stderr)
