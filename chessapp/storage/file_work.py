"""Listing, reading and saving the games of a PGN file. Each of these is the generator of a job."""

from collections.abc import Generator, Iterable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from threading import Lock
from typing import NamedTuple

from chessapp.game.game import Game
from chessapp.pgn.problems import PgnError
from chessapp.pgn.reader import ReadGame
from chessapp.pgn.writer import write_game
from chessapp.storage.atomic import save_games
from chessapp.storage.errors import FileChangedError, StorageError, file_errors
from chessapp.storage.game_record import from_record
from chessapp.storage.library import FileGame, Library, StoredGame
from chessapp.storage.pgn_file import Batch, PgnFile
from chessapp.storage.state import Origin
from chessapp.storage.version import Version, version_of
from chessapp.translation import translate

_FILE_IN_USE = Lock()
"""A save moves a file's games, so none is read meanwhile. Held for one step of a job, never longer."""

Saving = Generator[None, None, list[Origin]]
"""It ends with the new origin of each game that it was given."""


class GameInFile(NamedTuple):
    """A game of a file, and what the library has made of it, if anything."""

    read: ReadGame
    origin: Origin
    stored: StoredGame | None


def has_game(read: ReadGame) -> bool:
    """False when nothing was understood that a board could show."""
    return read.is_playable and bool(read.game.root.children or read.game.tags or not read.problems)


def list_games(pgn: PgnFile) -> Generator[Batch, None, None]:
    """The games above a fault are still listed."""
    with file_errors(pgn.path):
        # A pipe or a device might never answer.
        if pgn.path.exists() and not pgn.path.is_file():
            raise PgnError(translate("files", "This is not a file"))
    listed = 0
    try:
        for batch in pgn.scan():
            if not pgn.entries:
                raise PgnError(translate("files", "This file holds no games"))
            listed += len(batch.entries)
            yield batch
    except PgnError:
        if pgn.entries[listed:]:
            yield Batch(pgn.entries[listed:], 1.0)
        raise


def find_games(
    pgn: PgnFile, numbers: Iterable[int], library_path: Path, known: list[FileGame]
) -> Generator[GameInFile, None, None]:
    """`known` are the library's games from this file, the latest last."""
    for number in numbers:
        with _FILE_IN_USE:
            read = pgn.read(number)
        digest = version_of(read.game).digest
        origin = Origin(str(pgn.path), number, len(pgn.entries) > 1, digest, digest)
        candidates = [each for each in reversed(known) if each.origin.number == number]
        yield GameInFile(read, origin, _stored_as(read.game, library_path, candidates))


def save_in_place(
    pgn: PgnFile, games: Mapping[Origin, Version], even_if_partly_understood: bool = False
) -> Saving:
    """Each over the game that it came from, all or none."""
    copies = {origin.number: from_record(version.record) for origin, version in games.items()}
    yield None
    pgn.require_writable()
    with _FILE_IN_USE:
        for origin in games:
            is_listed = 0 < origin.number <= len(pgn.entries)
            if not (is_listed and _stems_from(pgn.read(origin.number).game, origin, copies[origin.number])):
                raise FileChangedError(pgn.path)
        pgn.replace_many(copies, even_if_partly_understood)
    return [_saved_origin(pgn, origin.number, version) for origin, version in games.items()]


def save_as(path: Path, versions: Sequence[Version], add: bool, code_page: str = "") -> Saving:
    """As the file's only games, or with `add` as its last."""
    pgn, games = PgnFile(path, code_page), [from_record(version.record) for version in versions]
    if not add:
        save_games(path, games)
    for _ in pgn.scan():
        yield None
    numbers = [pgn.append(game) for game in games] if add else range(1, len(games) + 1)
    return [_saved_origin(pgn, number, version) for number, version in zip(numbers, versions, strict=True)]


def _saved_origin(pgn: PgnFile, number: int, version: Version) -> Origin:
    on_disk = version_of(pgn.read(number).game).digest
    return Origin(str(pgn.path), number, len(pgn.entries) > 1, on_disk, version.digest)


def _stems_from(on_disk: Game, origin: Origin, game: Game) -> bool:
    """Also when the file already holds `game`, as after a kill between saving it and noting that."""
    return version_of(on_disk).digest == origin.on_disk or write_game(on_disk) == write_game(game)


def _stored_as(on_disk: Game, library_path: Path, candidates: list[FileGame]) -> StoredGame | None:
    for candidate in candidates:
        with suppress(StorageError), Library(library_path) as library:
            stored = library.load(candidate.id)
            if _stems_from(on_disk, candidate.origin, stored.game):
                return stored
    return None
