"""The library's games as PGN."""

from collections.abc import Callable, Generator, Sequence
from pathlib import Path

from chessapp.pgn.writer import write_game
from chessapp.storage.atomic import atomic_write
from chessapp.storage.errors import UnreadableGameError
from chessapp.storage.library import Library

_GAMES_PER_STEP = 20


def write_games(
    library: Library, ids: Sequence[int], write: Callable[[str], object]
) -> Generator[float, None, int]:
    """Yields its progress, and returns how many games could not be read. Those are left out."""
    unreadable = 0
    for done, game_id in enumerate(ids, 1):
        try:
            write(write_game(library.load(game_id).game))
        except UnreadableGameError:
            unreadable += 1
        if done % _GAMES_PER_STEP == 0:
            yield done / len(ids)
    return unreadable


def export_games(library: Library, ids: Sequence[int], path: Path) -> Generator[float, None, int]:
    """If it is stopped, no file is written."""
    with atomic_write(path) as stream:
        return (yield from write_games(library, ids, lambda text: stream.write(text.encode())))
