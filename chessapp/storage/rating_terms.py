"""What is stored with a game against a built-in opponent, to tell whether it counts for a rating."""

from enum import Enum
from typing import NamedTuple

from chessapp.storage.state import RATING, State, text_in


class Unrated(Enum):
    """Why a game does not count. The values are stored."""

    GUEST = "guest"
    ODDS = "odds"
    OTHER_START = "start"
    OPENING = "opening"
    TAKEBACK = "takeback"
    HINT = "hint"
    ENGINE = "engine"
    EDITED = "edited"
    UNPLAYED = "unplayed"
    COPY = "copy"


class RatingTerms(NamedTuple):
    id: str
    """Random text by which the rating table knows the game, so that it counts once."""
    unrated: Unrated | None
    engine_uses: str
    """How often an engine had been used in Study when the game began."""

    def to_state(self) -> State:
        return {RATING: self._asdict() | {"unrated": "" if self.unrated is None else self.unrated.value}}


def rating_terms_in(state: State) -> RatingTerms:
    """Study's copy of a game has none, so a game with none is taken for a copy."""
    game_id, stored, uses = (text_in(state, RATING, key) for key in RatingTerms._fields)
    reason = next((each for each in Unrated if each.value == stored), Unrated.COPY)
    return RatingTerms(game_id or "", None if game_id and stored == "" else reason, uses or "")


def ruled_out(state: State, reason: Unrated) -> State:
    """The change to the state. The first reason stands."""
    terms = rating_terms_in(state)
    return {} if terms.unrated is not None else terms._replace(unrated=reason).to_state()
