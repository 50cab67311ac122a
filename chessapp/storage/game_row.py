"""A row of the library's `games` table."""

import json
import time
from typing import Any

from chessapp.game.game import Game
from chessapp.storage.folding import folded
from chessapp.storage.state import COPY_OF, SEATS, SERIES, State, text_in
from chessapp.storage.version import Version, version_of
from chessapp.translation import translate

_COLUMNS = (
    *("white", "black", "result", "event", "date", "variant", "plies", "words", "saved_at", "digest"),
    *("state", "record", "white_player", "black_player", "series"),
)
INSERT = f"INSERT INTO games ({', '.join(_COLUMNS)}) VALUES ({', '.join(f':{name}' for name in _COLUMNS)})"
UPDATE = f"""UPDATE games SET {", ".join(f"{name} = :{name}" for name in _COLUMNS)},
    first_identity = iif(digest = '', identity, first_identity), line = iif(digest = :digest, line, NULL)
    WHERE id = :id"""
"""With no `line`, the game waits to be catalogued."""


def row_of(game: Game | Version, state: State) -> dict[str, Any]:
    record, digest, tags, result, variant, plies = game if isinstance(game, Version) else version_of(game)
    if state.get(COPY_OF) is not None:
        tags = tags | {"Event": translate("storage", "Copy for study")}
    return {
        **{name.lower(): _storable(tags.get(name, "")) for name in ("White", "Black", "Event", "Date")},
        "result": result,
        "variant": variant,
        "plies": plies,
        "words": folded(" ".join([*tags.values(), result, variant])),
        "saved_at": time.time(),
        "digest": digest,
        "state": json.dumps(state),
        "record": record,
        "white_player": _id_in(state, SEATS, "White", "player"),
        "black_player": _id_in(state, SEATS, "Black", "player"),
        "series": _id_in(state, SERIES, "id"),
    }


def read_state(text: str) -> State:
    """For finding a game, where a damaged state must not hide the others."""
    try:
        return dict(json.loads(text))
    except (ValueError, TypeError):
        return {}


def _id_in(state: State, *keys: str) -> str | None:
    return (text := text_in(state, *keys)) and _storable(text)


def _storable(text: str) -> str:
    """SQLite refuses half of a surrogate pair."""
    return text.encode("utf-8", "replace").decode()
