"""The built-in opponents."""

from typing import NamedTuple

from chessapp.play.seat import COMPUTER, Seat
from chessapp.translation import QT_TRANSLATE_NOOP


class Character(NamedTuple):
    name: str
    rating: int
    level: int | None
    """The `Skill Level` whose place and picture it has taken in the gallery."""
    description: str

    @property
    def key(self) -> str:
        """It is stored with games, and names the picture."""
        return self.name.lower()

    @property
    def seat(self) -> Seat:
        name = f"{self.name} ({self.rating})"
        return Seat(COMPUTER, name, details={"character": self.key}, player=f"character {self.key}")


CHARACTERS = [
    Character(
        "Pip", 400, 1, QT_TRANSLATE_NOOP("opponents", "Gives pieces away, and often forgets to take yours")
    ),
    Character(
        "Blink", 600, 2, QT_TRANSLATE_NOOP("opponents", "Likes to take things, and seldom sees your threats")
    ),
    Character("Bolt", 800, 3, QT_TRANSLATE_NOOP("opponents", "Attacks early, and leaves pieces unguarded")),
    Character(
        "Telly",
        1000,
        4,
        QT_TRANSLATE_NOOP("opponents", "Gets the pieces out, but still drops one now and then"),
    ),
    Character(
        "Sprocket",
        1200,
        5,
        QT_TRANSLATE_NOOP("opponents", "Sees simple threats, and falls for forks and pins"),
    ),
    Character(
        "Copper",
        1400,
        None,
        QT_TRANSLATE_NOOP("opponents", "Plays sensible moves until the position gets sharp"),
    ),
    Character(
        "Rivet", 1600, 6, QT_TRANSLATE_NOOP("opponents", "Punishes loose pieces, but can be outplayed slowly")
    ),
    Character(
        "Radar",
        1800,
        None,
        QT_TRANSLATE_NOOP("opponents", "Spots short combinations, and misses longer ones"),
    ),
    Character(
        "Vega",
        2000,
        7,
        QT_TRANSLATE_NOOP("opponents", "Knows the openings and plays soundly, with the odd slip"),
    ),
    Character(
        "Forge", 2200, 8, QT_TRANSLATE_NOOP("opponents", "Presses small advantages, and seldom lets one go")
    ),
    Character(
        "Quartz", 2600, 9, QT_TRANSLATE_NOOP("opponents", "Sharp in tactics, and gives almost nothing away")
    ),
    Character(
        "Zenith",
        3000,
        10,
        QT_TRANSLATE_NOOP("opponents", "The engine at full strength: it plays as well as it can"),
    ),
]
_USUAL_RATING = 800


def character_in(seat: Seat) -> Character | None:
    return next((each for each in CHARACTERS if each.key == seat.details.get("character")), None)


def character_for_level(level: object) -> Character | None:
    """Version 1.0 offered numbered levels, and its games and settings still name them."""
    return next((each for each in CHARACTERS if each.level is not None and each.level == level), None)


def suggested_for(rating: float | None) -> Character:
    """The nearest in rating, against whom either result is likely."""
    return min(CHARACTERS, key=lambda each: abs(each.rating - (rating or _USUAL_RATING)))
