"""The window's title."""

from pathlib import Path

from chessapp.models.open_game import OpenGame
from chessapp.models.player_names import player_name
from chessapp.rules.colour import COLOURS

_LONGEST_NAME = 60
_MODIFIED_MARK = "[*]"


def title_for(open_game: OpenGame) -> str:
    game, parts = open_game.game, []
    if any(game.tags.get(colour.name, "").strip(" ?") for colour in COLOURS):
        parts.append(" – ".join(_plain(player_name(game, colour)) for colour in COLOURS))
    if open_game.origin is not None:
        parts.append(_plain(Path(open_game.origin.path).name) + _MODIFIED_MARK)
    return title_of(*parts)


def title_of(*parts: str) -> str:
    return " — ".join([*parts, "chessapp"])


def _plain(text: str) -> str:
    return " ".join(text[:_LONGEST_NAME].split()).replace(_MODIFIED_MARK, "(*)")
