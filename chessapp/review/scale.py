"""Winning chances and verdicts, on the scale that lichess.org made familiar."""

from collections.abc import Mapping
from enum import Enum

from chessapp.engine.client_text import Score
from chessapp.engine.winning_chance import winning_chance
from chessapp.rules.colour import BLACK, WHITE, Colour
from chessapp.rules.wording import colour_name
from chessapp.translation import QT_TRANSLATE_NOOP, translate

_CRUSHING = 1000
_LONGEST_MATE_TO_SEE = 4
_STANDINGS = (
    (30, QT_TRANSLATE_NOOP("review", "{side} is winning")),
    (13, QT_TRANSLATE_NOOP("review", "{side} is clearly better")),
    (5, QT_TRANSLATE_NOOP("review", "{side} is a little better")),
    (0, QT_TRANSLATE_NOOP("review", "The game is about even")),
)


class Verdict(Enum):
    """Each with its glyph, and the points of winning chance that a move must lose to earn it."""

    GOOD_FIND = 1, 0, QT_TRANSLATE_NOOP("review", "Good find")
    INACCURACY = 6, 5, QT_TRANSLATE_NOOP("review", "Inaccuracy")
    MISTAKE = 2, 10, QT_TRANSLATE_NOOP("review", "Mistake")
    BLUNDER = 4, 15, QT_TRANSLATE_NOOP("review", "Blunder")

    def __init__(self, nag: int, least_loss: int, title: str) -> None:
        self.nag, self.least_loss, self._title = nag, least_loss, title

    @property
    def title(self) -> str:
        return translate("review", self._title)


GRAVE_FAULTS = (Verdict.BLUNDER, Verdict.MISTAKE)
FAULTS = (*GRAVE_FAULTS, Verdict.INACCURACY)


def win_percent(score: Score) -> float:
    return winning_chance(score.value)


def white_percent(score: Score, turn: Colour) -> float:
    return win_percent(score) if turn is WHITE else 100 - win_percent(score)


def loss_between(before: Score, after: Score) -> float:
    """The points that a move gave away. Each score is for the side then to move."""
    return max(0.0, win_percent(before) - (100 - win_percent(after)))


def verdict_on(loss: float) -> Verdict | None:
    return next((verdict for verdict in FAULTS if loss >= verdict.least_loss), None)


def gravity(before: Score, after: Score) -> float:
    """The loss, but a mate that is missed or allowed counts even where the game is too one-sided for one."""
    loss = loss_between(before, after)
    if not _misses_mate(before, after) and not _allows_mate(before, after):
        return loss
    is_crushing = min(abs(before.value), abs(after.value)) >= _CRUSHING
    return max(loss, (Verdict.INACCURACY if is_crushing else Verdict.MISTAKE).least_loss)


def _misses_mate(before: Score, after: Score) -> bool:
    """A mate that a player can be expected to see is gone. Only a mate in one must not even be put off."""
    if not 0 < (before.mate or 0) <= _LONGEST_MATE_TO_SEE:
        return False
    return after.mate is None or after.mate > 0 or (before.mate == 1 and after.mate != 0)


def _allows_mate(before: Score, after: Score) -> bool:
    """When mate was coming anyway, only a mate in one that could have been put off for long."""
    if not 0 < (after.mate or 0) <= _LONGEST_MATE_TO_SEE:
        return False
    return before.mate is None or before.mate > 0 or (after.mate == 1 and -before.mate > _LONGEST_MATE_TO_SEE)


def standing(score: Score, turn: Colour, names: Mapping[Colour, str] | None = None) -> str:
    """Who is ahead, for someone who has never seen an engine's numbers."""
    lead = white_percent(score, turn) - 50
    if score.mate is None:
        text = translate("review", next(words for least, words in _STANDINGS if abs(lead) >= least))
    elif score.mate == 0:
        text = translate("review", "{side} has given checkmate")
    else:
        text = translate("review", "{side} can mate in {count}", None, abs(score.mate))
    leader = WHITE if lead > 0 else BLACK
    return text.format(side=names[leader] if names else colour_name(leader))


def for_white(score: Score, turn: Colour) -> Score:
    """People and PGN count from White's side. The same turn of sign leads back again."""
    return score if turn is WHITE else Score(-score.centipawns, score.mate and -score.mate)
