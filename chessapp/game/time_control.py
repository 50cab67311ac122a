"""How much time a player gets, and how PGN writes times."""

import re
from typing import NamedTuple

_USUAL_TIME = 1200
"""With nothing else to go by, this makes a clock of 2:30 hours and minutes, and 3:00 minutes and seconds."""


class TimeControl(NamedTuple):
    """All times are in seconds."""

    base: int
    increment: int = 0
    delay: int = 0
    """The start of each turn that is not charged."""
    moves: int = 0
    """If not 0, `next_period` is added when this many moves have been made."""
    next_period: int = 0
    repeats: bool = True
    """Whether it is added again after each such number of moves, or is for the rest of the game."""

    def tag(self) -> str:
        """The PGN TimeControl tag. The standard has no form for a delay; "d" is the one in common use."""
        extra = (f"+{self.increment}" if self.increment else "") + (f"d{self.delay}" if self.delay else "")
        if not self.moves:
            return f"{self.base}{extra}"
        if not self.repeats:
            return f"{self.moves}/{self.base}{extra}:{self.next_period}{extra}"
        periods = dict.fromkeys((self.base, self.next_period))
        return ":".join(f"{self.moves}/{seconds}{extra}" for seconds in periods)


def write_clock(seconds: float) -> str:
    """The value of a [%clk] command, to a tenth of a second."""
    whole, tenths = divmod(round(max(seconds, 0) * 10), 10)
    return f"{whole // 3600}:{whole // 60 % 60:02}:{whole % 60:02}" + (f".{tenths}" if tenths else "")


def parse_clock(text: str, expected: float | None = None) -> float | None:
    """Two fields are hours and minutes, or minutes and seconds: whichever is nearer to `expected`."""
    match = re.fullmatch(r"(?:(\d{1,5}):)?(\d{1,3}):(\d{1,2})(?:[.,](\d{1,9}))?", text)
    if match is None:
        return None
    seconds = int(match[1] or 0) * 3600 + int(match[2]) * 60 + float(f"{match[3]}.{match[4] or 0}")
    is_in_hours = is_ambiguous_clock(text) and 60 * seconds**2 <= (expected or _USUAL_TIME) ** 2
    return 60 * seconds if is_in_hours else seconds


def is_ambiguous_clock(text: str) -> bool:
    return re.fullmatch(r"0?\d:\d\d?", text) is not None


def base_time(tag: str) -> int | None:
    """The time at the start that a TimeControl tag gives."""
    match = re.match(r"(?:\d{1,3}/)?(\d{1,6})", tag)
    return None if match is None else int(match[1])


def increment(tag: str) -> int:
    """The seconds that a TimeControl tag adds for each move."""
    match = re.search(r"\+(\d{1,4})", tag)
    return 0 if match is None else int(match[1])
