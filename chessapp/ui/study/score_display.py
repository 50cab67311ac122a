"""How Study's tabs write a score and colour a verdict."""

from PySide6.QtGui import QColor

from chessapp.engine.client_text import Score
from chessapp.review.scale import Verdict, for_white
from chessapp.rules.colour import Colour
from chessapp.ui.common.appearance import LIGHT, current_look, judgement_colour

# The two sides keep their colours in both looks.
WHITE_FILL, BLACK_FILL = QColor("#fbfaf7"), QColor("#33312d")


def score_text(score: Score, turn: Colour) -> str:
    """In pawns, from White's side: +0.4, −1.2, or #3 for a mate."""
    centipawns, mate = for_white(score, turn)
    text = f"#{mate}" if mate is not None else f"{centipawns / 100:+.1f}" if abs(centipawns) > 5 else "0.0"
    return text.replace("-", "−")


def dot_colour(verdict: Verdict) -> QColor:
    """The light look's amber is dark enough to read as text, which as a dot is too like its red."""
    colour = QColor(judgement_colour(verdict.nag) or "")
    return colour.lighter(145) if verdict is Verdict.MISTAKE and current_look() is LIGHT else colour
