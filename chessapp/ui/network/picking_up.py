"""--host and --join go back to the unfinished game that the same options began."""

from contextlib import suppress
from typing import NamedTuple

from chessapp.lan.guest import SavedGuest
from chessapp.lan.host import SavedHost
from chessapp.models.open_games import OpenGames
from chessapp.play.modes.playing import Playing
from chessapp.play.remote import REMOTE
from chessapp.play.remote.address import Address
from chessapp.play.remote.link import read_details
from chessapp.storage.errors import StorageError
from chessapp.storage.library import StoredGame
from chessapp.storage.state import PLAY


class _Unfinished(NamedTuple):
    stored: StoredGame
    saved: SavedHost | SavedGuest
    address: Address


def pick_up_hosted(mode: Playing, games: OpenGames, address: Address, fen: str | None) -> bool:
    last = _last_network_game(games)
    if last is None or not isinstance(last.saved, SavedHost):
        return False
    sheet = last.saved.sheet
    seat = last.stored.state["seats"].get(sheet.host_colour.opponent.name, {})
    # One that nobody joined is stored as an ordinary game, and may have been played on as one.
    is_as_left = last.saved.ticket is not None or len(last.stored.game.moves()) == len(sheet.moves)
    is_same = address in (last.address, last.address._replace(port=0)) and fen in (None, sheet.fen)
    if not (is_same and is_as_left and seat.get("details")):
        return False
    seat["kind"] = REMOTE
    mode.take_up(games.reopen(last.stored))
    return True


def pick_up_joined(mode: Playing, games: OpenGames, code: str) -> None:
    last = _last_network_game(games)
    if last is not None and isinstance(last.saved, SavedGuest) and last.saved.hello.code == code:
        mode.take_up(games.reopen(last.stored))


def _last_network_game(games: OpenGames) -> _Unfinished | None:
    # A library or a state that cannot be read must not keep a new game from starting.
    with suppress(StorageError, AttributeError):
        if (stored := games.last_in(PLAY)) is not None:
            for seat in stored.state.get("seats", {}).values():
                with suppress(ValueError):
                    return _Unfinished(stored, *read_details(seat.get("details", {})))
    return None
