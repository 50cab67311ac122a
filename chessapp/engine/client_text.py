"""UCI as it is spoken to any engine: the lines that are sent, and the ones that are read."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from chessapp.notation.fen import write_fen
from chessapp.notation.uci import write_uci
from chessapp.rules.moves import NullMove
from chessapp.rules.position import Position
from chessapp.rules.setup import starting_setup
from chessapp.rules.variants import STANDARD, Variant

MATE = 100_000
_NUMBER = re.compile("[-+]?[0-9]{1,12}")


class Score(NamedTuple):
    """For the side to move: centipawns, or moves to mate (negative or 0 when it is being mated)."""

    centipawns: int = 0
    mate: int | None = None

    @property
    def value(self) -> int:
        """One number that orders all scores."""
        if self.mate is None:
            return self.centipawns
        return MATE - self.mate if self.mate > 0 else -MATE - self.mate


class Line(NamedTuple):
    """One `info` line that carries an exact score. The moves are unchecked text."""

    score: Score
    moves: tuple[str, ...]
    depth: int = 0
    rank: int = 1
    speed: int = 0
    """Positions a second."""


class Option(NamedTuple):
    name: str
    kind: str
    default: str = ""
    minimum: int | None = None
    maximum: int | None = None
    """Some engines give a spin no range, or only one end of it."""
    choices: tuple[str, ...] = ()


def parse_info(text: str) -> Line | None:
    words = text.split()
    if "string" in words:
        words = words[: words.index("string")]
    if "score" not in words or "lowerbound" in words or "upperbound" in words:
        return None
    centipawns, mate = _number_after("cp", words), _number_after("mate", words)
    if centipawns is None and mate is None:
        return None
    moves = words[words.index("pv") + 1 :] if "pv" in words else []
    depth, rank, speed = (_number_after(key, words) for key in ("depth", "multipv", "nps"))
    return Line(Score(centipawns or 0, mate), tuple(moves), depth or 0, rank or 1, speed or 0)


def parse_option(text: str) -> Option | None:
    match = re.match(r"option\s+name\s+(.+?)\s+type\s+(check|spin|combo|button|string)\b\s*(.*)", text)
    if match is None:
        return None
    name, kind, rest = match.groups()
    if kind == "string":
        default = rest.removeprefix("default").strip()
        return Option(name, kind, "" if default == "<empty>" else default)
    parts = re.split(r"(?:^|\s)(default|min|max|var)(?=\s|$)", rest)[1:]
    fields = [(key, value.strip()) for key, value in zip(parts[::2], parts[1::2], strict=True)]
    words = rest.split()
    return Option(
        name,
        kind,
        dict(fields).get("default", ""),
        _number_after("min", words),
        _number_after("max", words),
        tuple(value for key, value in fields if key == "var"),
    )


def set_option_command(name: str, value: str) -> str:
    # A line break in either would smuggle in a second command.
    return " ".join(f"setoption name {name} value {value}".splitlines())


def position_command(position: Position) -> str:
    """With the moves, so that the engine sees repetitions; but none from before a null move."""
    start = position.copy()
    moves: list[str] = []
    while start.history and not isinstance(start.history[-1].move, NullMove):
        moves.append(write_uci(start.pop(), position.variant))
    setup = start.setup()
    origin = "startpos" if setup == starting_setup() else f"fen {write_fen(setup)}"
    return " ".join(["position", origin, *(["moves", *reversed(moves)] if moves else [])])


def variant_options(variant: Variant, offered: Mapping[str, Option]) -> dict[str, str] | None:
    """What to set for that game; None if the engine does not play it. `offered` has lower-case keys."""
    name, variants = uci_variant_name(variant), offered.get("uci_variant")
    knows_pieces = name == "chess" or (variants is not None and name in variants.choices)
    if not knows_pieces or (variant.shuffled and "uci_chess960" not in offered):
        return None
    return {"UCI_Variant": name, "UCI_Chess960": str(variant.shuffled).lower()}


def uci_variant_name(variant: Variant) -> str:
    return "chess" if variant.kinds == STANDARD.kinds else variant.name.split()[0].lower()


def _number_after(key: str, words: list[str]) -> int | None:
    if key not in words[:-1]:
        return None
    text = words[words.index(key) + 1]
    return int(text) if _NUMBER.fullmatch(text) else None
