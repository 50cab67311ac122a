"""What the library has done on another thread. Each of these is for `in_library`."""

from collections import Counter
from collections.abc import Generator, Sequence
from pathlib import Path
from typing import NamedTuple

from chessapp.storage.catalogue.cataloguing import catalogue_saved_games
from chessapp.storage.catalogue.collection import Collection, Collections
from chessapp.storage.catalogue.importing import Importer, Tally
from chessapp.storage.catalogue.listing import Order, list_ids, listed_games
from chessapp.storage.catalogue.review_queue import ReviewQueue
from chessapp.storage.catalogue.selection import Selection
from chessapp.storage.library import Library, StoredGame

_GAMES_PER_STEP = 1000
_GAMES_SAMPLED, _MOST_PLAYERS = 500, 8


class Listing(NamedTuple):
    ids: Sequence[int]
    counts: dict[Collection, int]
    players: dict[str, float]
    """The commonest in the first games of the list, each with their share of those."""


def list_games(
    library: Library, selection: Selection, order: Order, among: Sequence[int] | None
) -> Generator[None, None, Listing]:
    yield from catalogue_saved_games(library)
    ids = yield from list_ids(library.database, selection, order, among)
    collections = Collections(library.database)
    counts = {each: collections.count(each) for each in collections.all()}
    sample = listed_games(library.database, ids[:_GAMES_SAMPLED])
    names = Counter(name for game in sample for name in {game.white, game.black} if name.strip("? "))
    return Listing(
        ids, counts, {name: count / len(sample) for name, count in names.most_common(_MOST_PLAYERS)}
    )


def load(library: Library, game_id: int) -> Generator[None, None, StoredGame]:
    yield None
    return library.load(game_id)


def set_deleted(library: Library, ids: Sequence[int], is_deleted: bool) -> Generator[float, None, None]:
    for start in range(0, len(ids), _GAMES_PER_STEP):
        (library.delete if is_deleted else library.restore)(ids[start : start + _GAMES_PER_STEP])
        yield min(1, (start + _GAMES_PER_STEP) / len(ids))


def import_file(library: Library, path: Path, code_page: str, tally: Tally) -> Generator[float, None, None]:
    yield from Importer(library, tally).import_file(path, code_page)


def import_text(library: Library, pgn: bytes, collection: int, tally: Tally) -> Generator[float, None, None]:
    yield from Importer(library, tally).import_text(pgn, collection)


def remove_collection(library: Library, collection: Collection) -> Generator[float, None, None]:
    yield from Collections(library.database).remove(collection)


def queue_for_review(library: Library, ids: Sequence[int]) -> Generator[float, None, int]:
    return (yield from ReviewQueue(library.database).add(ids))
