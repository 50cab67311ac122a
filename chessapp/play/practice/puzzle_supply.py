"""The puzzles that there are to choose from."""

from functools import partial
from pathlib import Path
from random import Random

from chessapp.models.progress import Progress
from chessapp.play.practice.tasks import PuzzleTask
from chessapp.storage.errors import file_errors
from chessapp.storage.held_files import when_free
from chessapp.storage.progress.puzzle_tries import FIRST_RATING
from chessapp.storage.puzzle_bank import IMPORTED_FILE, PuzzleBank, choose_puzzle
from chessapp.training.themes import Theme

_EASIER_BY, _SPREAD = 60, 90
"""People keep going when they solve somewhat more than half."""


class PuzzleSupply:
    def __init__(self, progress: Progress) -> None:
        self.path = progress.library_path.with_name(IMPORTED_FILE)
        self.chance = Random()
        self._progress, self._shipped = progress, PuzzleBank.shipped()
        self._imported = PuzzleBank.imported(self.path)
        self._offered: set[str] = set()
        """So that one that was skipped does not come straight back."""

    def count(self, theme: Theme | None = None) -> int:
        return sum(bank.count(theme) for bank in self._banks)

    @property
    def has_imported(self) -> bool:
        return self._imported is not None

    def next_task(self, theme: Theme | None) -> PuzzleTask | None:
        """Near the person's rating in that theme."""
        rating = self._progress.ask(lambda tables: tables.puzzles.rating(theme), FIRST_RATING)
        target = self.chance.gauss(rating.value - _EASIER_BY, _SPREAD)
        tried = self._progress.ask(lambda tables: tables.puzzles.tried(), set[str]())
        for unwanted in (tried | self._offered, tried, self._offered, set[str]()):
            if found := choose_puzzle(self._banks, theme, target, unwanted, self.chance):
                self._offered.add(found[0].id)
                return PuzzleTask(*found, self._progress, found[0].id in tried)
        return None

    def replace_imported(self, draft: Path) -> None:
        """Raises a StorageError, and then keeps the puzzles that it had."""
        if self._imported is not None:
            # Windows does not replace an open file.
            self._imported.close()
        try:
            with file_errors(self.path, writing=True):
                when_free(self.path, partial(draft.replace, self.path))
        finally:
            self._imported = PuzzleBank.imported(self.path)

    def close(self) -> None:
        for bank in self._banks:
            bank.close()

    @property
    def _banks(self) -> list[PuzzleBank]:
        """The imported ones go first, since people's tries gave them their ratings."""
        return [bank for bank in (self._imported, self._shipped) if bank is not None]
