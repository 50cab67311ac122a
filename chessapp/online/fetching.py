"""Brings an account's new games into its collection."""

from collections.abc import Generator
from contextlib import closing

from chessapp.online.site import Site, Waiting
from chessapp.storage.catalogue.collection import Collections
from chessapp.storage.catalogue.importing import Importer, Tally
from chessapp.storage.library import Library


def fetch_games(
    library: Library, site: Site, player: str, profile: str | None, tally: Tally
) -> Generator[Waiting, None, None]:
    """A new collection is that of `profile`. The bookmark moves only after its games are stored."""
    collections, importer = Collections(library.database), Importer(library, tally, restores=False)
    collection = collections.find(site.name, player)
    with closing(site.games_of(player, "" if collection is None else collection.bookmark)) as news:
        for each in news:
            if isinstance(each, Waiting):
                yield each
                continue
            collection = collection or collections.add(site.name, player, profile)
            tally.other_variants += each.other_variants
            tally.unreadable += each.unreadable
            for _ in importer.import_text(each.pgn, collection.id):
                yield Waiting()
            collections.set_bookmark(collection, each.bookmark)
