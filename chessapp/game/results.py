"""Results that only an arbiter gives, such as 0-1/2, 0-0 or +/-. They live in the Result tag."""

import re
from typing import Final

from chessapp.game.game import Game
from chessapp.rules.status import Reason, Status

POINTS_FOR_WHITE: Final = {"1-0": 1.0, "1/2-1/2": 0.5, "0-1": 0.0}
_ARBITERS: Final = re.compile(r"0-0|1-1|[01]-1/2|1/2-[01]|[-+=] ?[-/:] ?[-+=]")


def is_arbiters_result(result: str) -> bool:
    return _ARBITERS.fullmatch(result) is not None


def game_result(game: Game) -> str:
    """An arbiter's result holds while the game has the ending that came with it."""
    tagged = game.tags.get("Result", "*")
    holds = game.ending == Status(Reason.RECORDED) and is_arbiters_result(tagged)
    return tagged if holds else game.status.result


def printed_result(result: str) -> str:
    return result.replace("1/2", "½").replace("-", "–")
