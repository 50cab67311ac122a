"""Whether a move was made in a hurry."""

from chessapp.game.move_time import MoveTime
from chessapp.translation import translate

_SHORT_OF_TIME = 20
_LONGEST_HASTY_THINK, _SHARE_OF_THE_CLOCK = 10, 0.01


def is_short_of_time(time: MoveTime | None) -> bool:
    return time is not None and time.available < _SHORT_OF_TIME


def is_hasty(time: MoveTime | None) -> bool:
    """Made at once, although there was time to think."""
    return time is not None and time.spent <= min(_LONGEST_HASTY_THINK, _SHARE_OF_THE_CLOCK * time.available)


def haste_words(san: str, time: MoveTime | None) -> str:
    if is_short_of_time(time):
        text = translate("review", "{move} was played in a hurry, with only {available} on the clock.")
    elif is_hasty(time):
        text = translate("review", "{move} was played in a hurry: in {spent}, with {available} on the clock.")
    else:
        return ""
    assert time is not None
    return text.format(move=san, spent=duration_words(time.spent), available=duration_words(time.available))


def duration_words(seconds: float) -> str:
    if seconds < 1:
        return translate("review", "under a second")
    if seconds < 120:
        return translate("review", "1 second | {count} seconds", None, round(seconds))
    return translate("review", "{count} minutes", None, round(seconds / 60))
