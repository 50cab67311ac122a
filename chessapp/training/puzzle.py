"""A rated puzzle, as a row of the lichess puzzle database gives it."""

from typing import NamedTuple

from chessapp.notation.signs import shown
from chessapp.training.excerpt import Excerpt
from chessapp.training.exercise import Exercise
from chessapp.training.glicko import Rating
from chessapp.training.solution import OnlySolution
from chessapp.training.themes import Theme, find_point
from chessapp.translation import translate

COLUMNS = (
    *("PuzzleId", "FEN", "Moves", "Rating", "RatingDeviation"),
    *("Popularity", "NbPlays", "Themes", "GameUrl", "OpeningTags"),
)
SHIPPED_FILE = "training/puzzles.csv"


class Puzzle(NamedTuple):
    id: str
    fen: str
    moves: str
    """The opponent's mistake, and then the solution."""
    rating: Rating
    themes: tuple[Theme, ...]

    def exercise(self) -> Exercise:
        """Raises a ValueError if its position or a move is impossible."""
        game = Excerpt(self.fen, self.moves).game()
        game.tags["Event"] = translate("exercises", "Puzzle {id}").format(id=self.id)
        exercise = OnlySolution(game, game.root.children[0])
        usual = translate("exercises", "Look at every check, capture and threat.")
        exercise.idea = next((theme.idea for theme in self.themes if theme.idea), usual)
        mistake, *solution = game.moves()
        if (point := find_point(exercise.position, solution, mistake)) is not None and point.found:
            exercise.praise = shown(point.sentence(point.found))
        return exercise
