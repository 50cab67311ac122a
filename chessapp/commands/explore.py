"""chessapp-cli explore"""

import json
import sys
from argparse import Namespace
from pathlib import Path

from chessapp.commands.start import position_reached
from chessapp.storage.catalogue.explorer import explore
from chessapp.storage.catalogue.file_index import COLLECTION, open_index
from chessapp.storage.catalogue.selection import Selection
from chessapp.storage.folders import data_folder
from chessapp.storage.steps import finished

_FIELDS = ("san", "games", "white", "draws", "black")


def run(arguments: Namespace) -> int:
    position = position_reached(arguments)
    index, problems = open_index(Path(arguments.file), data_folder() / "explored")
    with index:
        found = finished(explore(index.database, Selection(COLLECTION), position))
    for message in problems:
        print(f"chessapp-cli: {message}", file=sys.stderr)
    moves = [{name: getattr(move, name) for name in _FIELDS} for move in found.moves]
    print(json.dumps({"games": found.games, "moves": moves}))
    return 0
