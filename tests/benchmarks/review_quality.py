"""Compare `chessapp-cli review` with the [%eval] in games that lichess has analysed, and time it.

The review is given nothing but the moves.
"""

import argparse
import io
import math
import re
import shutil
import subprocess
import tempfile
import time
from collections import Counter
from itertools import islice
from pathlib import Path

import chess.pgn

from chessapp.processes import cli_command

STOCKFISH = shutil.which("stockfish") or "/usr/games/stockfish"
INACCURACY, MISTAKE, BLUNDER = 6, 2, 4


def games_in(text, most=None):
    stream = io.StringIO(text)
    return list(islice(iter(lambda: chess.pgn.read_game(stream), None), most))


def review(boards, *options):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "games.pgn")
        path.write_text("\n\n".join(str(chess.pgn.Game.from_board(board)) for board in boards))
        command = [*cli_command(), "review", str(path), *options]
        return subprocess.run(command, capture_output=True, check=True, encoding="utf-8").stdout


def words_of(node):
    return " ".join(re.sub(r"\[%[^\]]*\]", "", " ".join(node.comments)).split())


def chance(node, side):
    centipawns = max(-1000, min(1000, node.eval().pov(side).score(mate_score=100_000)))
    return 100 / (1 + math.exp(-0.00368208 * centipawns))


def compare(analysed, reviewed):
    tally = Counter()
    for truth, game in zip(analysed, reviewed, strict=True):
        for label, node in zip(truth.mainline(), game.mainline(), strict=True):
            if label.eval() is None or label.parent.eval() is None:
                continue
            before, after = (chance(each, label.parent.turn()) for each in (label.parent, label))
            is_grave = bool(node.nags & {MISTAKE, BLUNDER})
            is_marked = (is_grave or INACCURACY in node.nags) and 10 < before < 90
            tally.update(
                blunders=before - after >= 15,
                found=before - after >= 15 and is_grave,
                marks=is_marked,
                unjust=is_marked and before - after < 2.5,
                grave=is_grave,
                explained=is_grave and not re.fullmatch(r"\w+\. \S+ was better\.", words_of(node)),
            )
    for part, whole in (("found", "blunders"), ("unjust", "marks"), ("explained", "grave")):
        print(f"    {part}: {tally[part]} of {tally[whole]} {whole}, {tally[part] / tally[whole]:.1%}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", type=Path)
    parser.add_argument("--count", type=int, default=60)
    parser.add_argument("--keep", type=Path, help="where to write the built-in engine's reviews")
    parser.add_argument("--alone", action="store_true", help="leave Stockfish out")
    arguments = parser.parse_args()
    analysed = games_in(arguments.games.read_text(encoding="utf-8"), arguments.count)
    boards = [game.end().board() for game in analysed]
    for options in [(), ("--engine", STOCKFISH)][: 1 if arguments.alone else 2]:
        began = time.perf_counter()
        text = review(boards, *options)
        seconds = (time.perf_counter() - began) * 80 / sum(board.ply() for board in boards)
        print(f"{'Stockfish' if options else 'Built-in engine'}: {seconds:.1f} s for 40 moves", flush=True)
        if arguments.keep and not options:
            arguments.keep.write_text(text, encoding="utf-8")
        compare(analysed, games_in(text))


if __name__ == "__main__":
    main()
