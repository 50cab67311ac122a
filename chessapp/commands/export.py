"""chessapp-cli export"""

import sys
from argparse import Namespace

from chessapp.storage.catalogue.exporting import write_games
from chessapp.storage.catalogue.listing import Order, list_ids
from chessapp.storage.catalogue.selection import Selection
from chessapp.storage.folders import open_library
from chessapp.storage.steps import finished


def run(_: Namespace) -> int:
    with open_library() as library:
        ids = finished(list_ids(library.database, Selection(), Order("id", is_descending=False)))
        unreadable = finished(write_games(library, ids, sys.stdout.write))
    if unreadable:
        print(f"chessapp-cli: Games that are damaged, and were left out: {unreadable}", file=sys.stderr)
    return 1 if unreadable else 0
