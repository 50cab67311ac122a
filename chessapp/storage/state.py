"""What is stored beside a game: who plays it, where it is open, and which file it came from."""

from typing import Any, NamedTuple

from chessapp.rules.colour import COLOURS

State = dict[str, Any]
"""It must suit `json.dumps`. Unknown keys are kept."""

PLAY, STUDY = "play", "study"
"""The places in which a game can be open."""

OPEN_IN = "open_in"
IS_DRAFT = "is_draft"
COPY_OF = "copy_of"
SEATS = "seats"
CLOCKS = "clocks"
SERIES = "series"
RATING = "rating"
IS_EARLIER_VERSION = "is_earlier_version"
ORIGIN = "file"


class Origin(NamedTuple):
    """Which game of which file. It is stored, so that Save still knows its place after a restart."""

    path: str
    number: int
    is_one_of_many: bool
    on_disk: str
    """The digest of the game that the file gave."""
    on_board: str
    """That of the game as it was opened or last saved. PGN holds no undone moves, so the two may differ."""

    def to_state(self) -> State:
        return {ORIGIN: self._asdict()}


def origin_in(state: State) -> Origin | None:
    try:
        origin = Origin(**state[ORIGIN])
    except (KeyError, TypeError):
        return None
    return origin if tuple(map(type, origin)) == (str, int, bool, str, str) else None


def text_in(state: State, *keys: str) -> str | None:
    """The text that those keys lead to, one within the other. None if it is missing or damaged."""
    found = _value_in(state, *keys)
    return found if isinstance(found, str) else None


def has_first_release_session(state: State) -> bool:
    """Whether it is a network game begun by version 1.0, whose record does not say which endings apply."""
    sheets = [
        _value_in(state, SEATS, colour.name, "details", role, "sheet")
        for colour in COLOURS
        for role in ("host", "guest")
    ]
    return any(isinstance(sheet, dict) and "endings" not in sheet for sheet in sheets)


def places_in(state: State) -> list[str]:
    """Version 1.0 had one board, and stored only whether its game was being studied."""
    if OPEN_IN in state:
        return state[OPEN_IN] if isinstance(state[OPEN_IN], list) else []
    return [STUDY if state.get("analysing", not state.get("seats")) else PLAY]


def _value_in(state: State, *keys: str) -> object:
    found: object = state
    for key in keys:
        found = found.get(key) if isinstance(found, dict) else None
    return found
