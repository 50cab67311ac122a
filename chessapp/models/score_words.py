"""How two players stand."""

from chessapp.game.odds import pieces_given
from chessapp.models.player_names import Names
from chessapp.rules.colour import BLACK, COLOURS, WHITE
from chessapp.rules.setup import Setup
from chessapp.rules.wording import piece_name
from chessapp.storage.scores import Score
from chessapp.training.glicko import Rating
from chessapp.translation import translate


def score_line(score: Score, first: str, second: str) -> str:
    """For example "Anna 1½ – ½ Ben"."""
    return f"{first}  {_points(score.first)} – {_points(score.second)}  {second}"


def lifetime_line(score: Score, first: str, second: str) -> str:
    return translate("scores", "All their games: {score}").format(score=score_line(score, first, second))


def match_result(score: Score, names: Names) -> str:
    """White's points are the first."""
    if score.first == score.second:
        return translate("scores", "The match is tied")
    winner = WHITE if score.first > score.second else BLACK
    return translate("scores", "{name} wins the match").format(name=names[winner])


def rating_text(rating: Rating) -> str:
    text = translate("ratings", "about {rating}") if rating.is_provisional else "{rating}"
    return text.format(rating=round(rating.value))


def odds_sentences(start: Setup, names: Names) -> list[str]:
    sentences = []
    for colour in COLOURS:
        if given := pieces_given(start, colour):
            one = translate("scores", "{name} starts a {piece} down")
            many = translate("scores", "{name} starts {count} pieces down", None, len(given))
            text = one if len(given) == 1 else many
            sentences.append(text.format(name=names[colour], piece=piece_name(given[0])))
    return sentences


def _points(points: float) -> str:
    whole, half = divmod(points, 1)
    return (f"{whole:.0f}" if whole or not half else "") + ("½" if half else "")


def count_of_games(count: int) -> str:
    return translate("speech", "1 game | {count:,} games", None, count)
