"""Check the reasons that `chessapp-cli review` gives.

`puzzles FILE`: how often the note on the blunder that begins a lichess puzzle names the puzzle's theme.
`notes FILE`: a sample of the notes in reviewed games, each beside Stockfish's lines, for reading.
"""

import argparse
import csv
import random
import re
from collections import Counter
from pathlib import Path

import chess
import chess.engine
from review_quality import BLUNDER, MISTAKE, STOCKFISH, games_in, review, words_of

THEMES = {
    "fork": "fork",
    "pin": "pin",
    "skewer": "skewer",
    "discoveredAttack": "discovery",
    "hangingPiece": "hanging",
    "trappedPiece": "trap",
    "backRankMate": "back_rank",
    "capturingDefender": "defender",
}


def name_puzzles(path):
    """The file has the columns FEN, Moves and Theme."""
    with path.open(encoding="utf-8") as stream:
        puzzles = list(csv.DictReader(stream))
    boards = [chess.Board(puzzle["FEN"]) for puzzle in puzzles]
    for board, puzzle in zip(boards, puzzles, strict=True):
        board.push_uci(puzzle["Moves"].split()[0])
    named, asked = Counter(), Counter(puzzle["Theme"] for puzzle in puzzles)
    for puzzle, game in zip(puzzles, games_in(review(boards)), strict=True):
        motif = re.search(r"motif=(\w+)", " ".join(game.next().comments))
        named[puzzle["Theme"]] += motif is not None and motif[1] == THEMES[puzzle["Theme"]]
    for theme, count in asked.items():
        print(f"{theme}: {named[theme]} of {count}")
    print(f"All: {named.total()} of {len(puzzles)}")


def show_notes(path, seed):
    games = games_in(path.read_text(encoding="utf-8"))
    nodes = [node for game in games for node in game.mainline() if node.nags & {MISTAKE, BLUNDER}]
    with chess.engine.SimpleEngine.popen_uci(STOCKFISH) as stockfish:
        for number, node in enumerate(random.Random(seed).sample(nodes, 50), 1):
            board = node.parent.board()
            print(f"{number}. {board.fen()} {node.san()}\n    {words_of(node)}")
            for moves in ([node.move], None):
                found = stockfish.analyse(board, chess.engine.Limit(nodes=600_000), root_moves=moves)
                print(f"    {found['score'].relative} {board.variation_san(found['pv'][:9])}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("task", choices=("puzzles", "notes"))
    parser.add_argument("file", type=Path)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    if arguments.task == "puzzles":
        name_puzzles(arguments.file)
    else:
        show_notes(arguments.file, arguments.seed)


if __name__ == "__main__":
    main()
