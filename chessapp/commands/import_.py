"""chessapp-cli import"""

import sys
from argparse import Namespace
from pathlib import Path

from chessapp.pgn.problems import PgnError
from chessapp.storage.catalogue.importing import Importer, Tally
from chessapp.storage.errors import StorageError
from chessapp.storage.folders import open_library
from chessapp.storage.library import Library


def run(arguments: Namespace) -> int:
    with open_library() as library:
        return max([_import(library, Path(name)) for name in arguments.files])


def _import(library: Library, path: Path) -> int:
    tally, faults = Tally(), []
    try:
        for share in Importer(library, tally).import_file(path):
            if sys.stderr.isatty():
                print(f"{share:4.0%}", end="\r", file=sys.stderr, flush=True)
    except (PgnError, StorageError) as error:
        faults.append(str(error))
    for message in [*(problem.message for problem in tally.problems), *faults]:
        print(f"chessapp-cli: {path.name}: {message}", file=sys.stderr)
    print(f"{path.name}: {tally.words()}", flush=True)
    return 1 if faults or tally.problems else 0
