"""Which game of which file a game came from."""

from hashlib import blake2b
from typing import NamedTuple

from chessapp.game.game import Game
from chessapp.storage.game_record import to_record
from chessapp.storage.state import State


class Origin(NamedTuple):
    """Stored with the game, so that Save still knows its place after a restart."""

    path: str
    number: int
    is_one_of_many: bool
    on_disk: str
    """The fingerprint of the game that the file gave."""
    on_board: str
    """That of the game as it was opened or last saved. PGN holds no undone moves, so the two may differ."""

    def to_state(self) -> State:
        return {"file": self._asdict()}


def origin_in(state: State) -> Origin | None:
    try:
        origin = Origin(**state["file"])
    except (KeyError, TypeError):
        return None
    return origin if isinstance(origin.path, str) and isinstance(origin.number, int) else None


def fingerprint(game: Game) -> str:
    return blake2b(to_record(game).encode(), digest_size=12).hexdigest()
