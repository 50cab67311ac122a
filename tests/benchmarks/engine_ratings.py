"""Compare the engine at several ratings with people of those ratings, on the positions that they met.

Prints how often it plays the person's move, and the winning chances that it loses for each point that they
lost, as Stockfish judges. Meant for a compiled package.
"""

import argparse
import lzma
import random
import shutil
from functools import cache
from pathlib import Path

import chess
import chess.engine

from chessapp.engine.budget import Budget, Limits
from chessapp.engine.rated import rated_strategy
from chessapp.engine.search.memory import Memory
from chessapp.engine.winning_chance import winning_chance
from chessapp.notation.fen import write_fen
from chessapp.notation.uci import write_uci
from chessapp.pgn.reader import read_games
from chessapp.rules.position import Position
from chessapp.rules.setup import starting_setup
from chessapp.rules.variants import STANDARD

BAND = 100
FIRST_PLY, LAST_PLY = 10, 90
JUDGE_DEPTH = 8


def choices_of_people(games, rating, count):
    """Each is a position and the move that was played in it."""
    found = [
        (moves, ply)
        for ratings, moves in games
        for ply in range(FIRST_PLY, min(len(moves), LAST_PLY))
        if abs(ratings[ply % 2] - rating) <= BAND
    ]
    for moves, ply in random.Random(1).sample(found, count):
        position = Position(starting_setup())
        for move in moves[:ply]:
            position.push(move)
        yield position, moves[ply]


def rated_games(path):
    text = lzma.decompress(path.read_bytes()) if path.suffix == ".xz" else path.read_bytes()
    games = (read.game for read in read_games(text) if read.game.start == starting_setup())
    return [((int(game.tags["WhiteElo"]), int(game.tags["BlackElo"])), game.moves()) for game in games]


@cache
def worth(judge, fen, move):
    board = chess.Board(fen)
    moves = move and [chess.Move.from_uci(move)]
    score = judge.analyse(board, chess.engine.Limit(depth=JUDGE_DEPTH), root_moves=moves)["score"]
    return winning_chance(score.relative.score(mate_score=100_000))


def compare(choices, rating, judge):
    same, ours, theirs, chance = 0, 0, 0, random.Random(1)
    for position, played in choices:
        strategy = rated_strategy(Memory(STANDARD.piece_set, 1), rating, chance)
        chosen = strategy.choose(position, position.legal_moves(), Budget(Limits()))
        fen, texts = write_fen(position.setup()), [write_uci(move, STANDARD) for move in (chosen, played)]
        worths = [worth(judge, fen, text) for text in (*texts, None)]
        same += chosen == played
        ours += max(worths) - worths[0]
        theirs += max(worths) - worths[1]
    return same / len(choices), ours / theirs


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", type=Path, help="rated games, as .pgn or .pgn.xz")
    parser.add_argument("ratings", type=int, nargs="+")
    parser.add_argument("--positions", type=int, default=3000)
    parser.add_argument("--stockfish", default=shutil.which("stockfish") or "/usr/games/stockfish")
    arguments = parser.parse_args()
    games = rated_games(arguments.games)
    with chess.engine.SimpleEngine.popen_uci(arguments.stockfish) as judge:
        for rating in arguments.ratings:
            same, lost = compare(list(choices_of_people(games, rating, arguments.positions)), rating, judge)
            print(f"{rating}: the person's move in {same:.1%}, loses {lost:.2f} times as much", flush=True)


if __name__ == "__main__":
    main()
