"""All of one person's training."""

from chessapp.storage.library import Library
from chessapp.storage.progress.mistake_deck import MistakeDeck
from chessapp.storage.progress.puzzle_tries import PuzzleTries
from chessapp.storage.progress.repertoire_deck import RepertoireDeck
from chessapp.storage.progress.solved import SolvedExercises


class ProgressTables:
    """Each change is one transaction. Any method may raise a StorageError."""

    def __init__(self, library: Library, profile_id: str) -> None:
        self.solved = SolvedExercises(library.database, profile_id)
        self.puzzles = PuzzleTries(library.database, profile_id)
        self.mistakes = MistakeDeck(library.database, profile_id)
        self.repertoires = RepertoireDeck(library.database, profile_id)
