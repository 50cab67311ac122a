"""The choices on which the New Game dialog opens."""

from chessapp.play.seat import COMPUTER
from chessapp.rules.colour import BLACK, COLOURS, WHITE
from chessapp.ui.common.settings import Settings
from chessapp.ui.new_game.page import Choices

_KEY = "new_game/players"


def last_choices(settings: Settings) -> Choices:
    """The page that was used, under "page", and each page's own choices under its name."""
    return _from_sides(settings) | settings.get(_KEY, {})


def remember_choices(settings: Settings, page: str, choices: Choices) -> None:
    settings.set(_KEY, settings.get(_KEY, {}) | {"page": page, page: choices})


def _from_sides(settings: Settings) -> Choices:
    """Version 1.0 remembered a kind, a name and a level for each side."""
    sides: dict[object, Choices] = {c: settings.get(f"new_game/{c.name.lower()}", {}) for c in COLOURS}
    white, black, is_random = sides[WHITE], sides[BLACK], settings.get("new_game/random_colours", False)
    computers = [colour for colour in COLOURS if sides[colour].get("kind") == COMPUTER]
    if len(computers) == 2:
        return {"page": "watch", "watch": {"white": white.get("level"), "black": black.get("level")}}
    if computers:
        own = computers[0].opponent
        colour = "random" if is_random else own.name.lower()
        return {
            "computer": {"opponent": sides[computers[0]].get("level"), "colour": colour, "person": sides[own]}
        }
    friends = {"white": white, "black": black, "random_colours": is_random}
    return {"page": "friend", "friend": friends} if white or black else {}
