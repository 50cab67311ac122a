"""What the players of a game are called."""

from collections.abc import Mapping

from chessapp.game.game import Game
from chessapp.rules.colour import COLOURS, Colour
from chessapp.rules.wording import colour_name

Names = Mapping[Colour, str]

_LONGEST_NAME = 40


def player_name(game: Game, colour: Colour) -> str:
    name = game.tags.get(colour.name, "").strip()
    return colour_name(colour) if name in ("", "?") else name


def side_names(game: Game) -> Names:
    """What sentences call the two sides: their names, unless those would not tell them apart."""
    names = {colour: _shortened(player_name(game, colour)) for colour in COLOURS}
    return names if len(set(names.values())) == 2 else {colour: colour_name(colour) for colour in COLOURS}


def _shortened(name: str) -> str:
    """The very same if it is short already, so that a side's name keeps its cases."""
    short = " ".join(name[:_LONGEST_NAME].split())
    return name if short == name else short
