"""chessapp-cli pgn"""

import sys
from argparse import Namespace
from io import BufferedReader
from pathlib import Path

from chessapp.pgn.reader import read_game
from chessapp.pgn.writer import write_game
from chessapp.storage.errors import file_errors
from chessapp.storage.game_source import GameSource
from chessapp.storage.held_files import read_when_free


def run(arguments: Namespace) -> int:
    with file_errors(path := Path(arguments.file)):
        stream = read_when_free(path)
    with stream:
        return _rewrite(stream)


def _rewrite(stream: BufferedReader) -> int:
    status, count = 0, 0
    for text in GameSource(stream).games():
        count += 1
        read = read_game(text)
        if read.is_playable:
            sys.stdout.write(write_game(read.game))
        for problem in read.problems:
            print(f"chessapp-cli: {problem.message}", file=sys.stderr)
            status = 1
    if count == 0:
        print("chessapp-cli: The file holds no games", file=sys.stderr)
    return status
