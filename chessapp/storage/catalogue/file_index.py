"""A library of one PGN file's games, kept in the data folder so that the file can be explored at once."""

import os
from contextlib import suppress
from hashlib import blake2b
from pathlib import Path
from tempfile import TemporaryDirectory

from chessapp import __version__
from chessapp.storage.atomic import stamp_of
from chessapp.storage.catalogue.collection import MY_GAMES
from chessapp.storage.errors import DamagedLibraryError, NewerLibraryError, file_errors
from chessapp.storage.library import Library

COLLECTION = MY_GAMES + 1
_MOST_KEPT = 8


def open_index(path: Path, folder: Path) -> tuple[Library, list[str]]:
    """With the problems that were met, if the file had to be read. Raises a StorageError or a PgnError."""
    with file_errors(path):
        names = [os.fsencode(path.resolve()), repr((stamp_of(path), __version__)).encode()]
    of_path, of_contents = (blake2b(name, digest_size=8).hexdigest() for name in names)
    index = folder / f"{of_path}-{of_contents}.sqlite"
    if index.exists():
        with suppress(DamagedLibraryError, NewerLibraryError):
            return Library(index, checks=False), []
    with file_errors(folder, writing=True):
        folder.mkdir(parents=True, exist_ok=True)
        by_age = sorted(folder.glob("*.sqlite"), key=lambda each: -each.stat().st_mtime)
        for outdated in {*folder.glob(f"{of_path}-*.sqlite"), *by_age[_MOST_KEPT - 1 :]}:
            outdated.unlink(missing_ok=True)
        problems = _build(path, index)
    return Library(index), problems


def _build(path: Path, index: Path) -> list[str]:
    # Here, so that a search in an index that exists does not wait for the reader.
    from chessapp.storage.catalogue.importing import Importer, Tally

    with TemporaryDirectory(dir=index.parent) as drafts:
        with Library(draft := Path(drafts, index.name)) as library:
            for _ in Importer(library, tally := Tally(), keeps_doubles=True).import_file(path):
                pass
        draft.replace(index)
    return [problem.message for problem in tally.problems]
