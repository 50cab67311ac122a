"""The computer opponents that a person can choose from."""

from collections.abc import Sequence
from typing import NamedTuple

from chessapp.play.characters import CHARACTERS, Character, character_for_level
from chessapp.play.engine_program import EngineProgram
from chessapp.play.seat import COMPUTER, Seat
from chessapp.translation import translate


class Opponent(NamedTuple):
    key: str
    """By which a choice is remembered."""
    title: str
    rank: str
    description: str
    seat: Seat


def opponents(engines: Sequence[EngineProgram] = ()) -> list[Opponent]:
    """The built-in ones come first, from the weakest."""
    return [*map(_built_in, CHARACTERS), *map(_engine, engines)]


def place_among(choice: Sequence[Opponent], remembered: object, otherwise: Character) -> int:
    """`remembered` is from the settings: a key, the number of a level, or something damaged."""
    keys, heir = [opponent.key for opponent in choice], character_for_level(remembered)
    return keys.index(str(remembered) if remembered in keys else (heir or otherwise).key)


def _built_in(character: Character) -> Opponent:
    description = translate("opponents", character.description)
    return Opponent(character.key, character.name, str(character.rating), description, character.seat)


def _engine(engine: EngineProgram) -> Opponent:
    seat = Seat(COMPUTER, engine.title, details={"engine": engine.to_json()}, player=f"engine {engine.title}")
    description = translate("opponents", "Another chess program on this computer")
    return Opponent(engine.key, engine.title, translate("opponents", "Engine"), description, seat)
