"""Scores in a game's notes. An [%eval] that came with the game stays as it is.

Beside such a one stands [%reviewscore], which tells it from a review's own and has the score that was used.
"""

import re

from chessapp.engine.client_text import Score
from chessapp.game.comments import command_of, with_command
from chessapp.game.game import Game
from chessapp.game.node import Node
from chessapp.review.appraisal import CHECKMATED
from chessapp.review.scale import for_white
from chessapp.review.signature import is_signed
from chessapp.rules.colour import BLACK, WHITE, Colour

_EVAL, _USED = "eval", "reviewscore"
_UNUSED = "none"
# Whole numbers with a depth after them are ChessBase's, and count centipawns.
_SCORE = re.compile(r"#([-+]?[0-9]{1,4})|([-+]?[0-9]{1,9}),[0-9]|([-+]?[0-9]{1,10}(?:\.[0-9]+)?)")


def turn_after(node: Node) -> Colour:
    return BLACK if node.is_white_move else WHITE


def given_scores(game: Game) -> dict[int, Score]:
    """Those on the way to the game's last move that no review wrote, by their place on it."""
    has_own = is_signed(game)
    return {
        place: score
        for place, node in enumerate((game.root, *game.head.path()))
        if (not has_own or _is_given(node)) and (score := _read(node, _EVAL)) is not None
    }


def protect_given_scores(game: Game) -> None:
    """Before its first review, every score in a game is somebody else's."""
    if not is_signed(game):
        for node in (game.root, *game.root.descendants()):
            if command_of(node.comment, _EVAL) is not None:
                node.comment = with_command(node.comment, _USED, _UNUSED)


def write_score(node: Node, score: Score) -> None:
    """By custom a checkmate has none."""
    centipawns, mate = for_white(score, turn_after(node))
    text = f"{centipawns / 100:.2f}" if mate is None else f"#{mate}" if mate else None
    if _is_given(node):
        node.comment = with_command(node.comment, _USED, text or _UNUSED)
    else:
        node.comment = with_command(node.comment, _EVAL, text)


def erase_score(node: Node) -> None:
    node.comment = with_command(with_command(node.comment, _EVAL, None), _USED, None)


def stored_score(node: Node) -> Score | None:
    return CHECKMATED.score if node.san.endswith("#") else _read(node, _USED if _is_given(node) else _EVAL)


def _is_given(node: Node) -> bool:
    return command_of(node.comment, _USED) is not None


def _read(node: Node, command: str) -> Score | None:
    match = _SCORE.match(command_of(node.comment, command) or "")
    if match is None:
        return None
    mate, centipawns, pawns = match.groups()
    score = (
        Score(0, int(mate)) if mate else Score(int(centipawns) if centipawns else round(100 * float(pawns)))
    )
    return for_white(score, turn_after(node))
