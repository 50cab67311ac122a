"""Checks a sample of the puzzles that ship with a longer search than the one that mined them."""

import argparse
import csv
import random

import chess
import chess.engine
from review_quality import STOCKFISH

from chessapp.engine.winning_chance import winning_chance
from chessapp.resource_files import resource_path
from chessapp.training.puzzle import SHIPPED_FILE


def leads(engine, puzzle, limit):
    """For each of the solver's moves but a mate, its points of winning chance over the best other move."""
    board = chess.Board(puzzle["FEN"])
    for ply, move in enumerate(map(chess.Move.from_uci, puzzle["Moves"].split())):
        if ply % 2 and not board.san(move).endswith("#"):
            lines = engine.analyse(board, limit, multipv=2)
            best, second = (
                winning_chance(each["score"].relative.score(mate_score=100_000)) for each in lines
            )
            yield best - second if lines[0]["pv"][0] == move else 0
        board.push(move)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=300)
    parser.add_argument("--nodes", type=int, default=1_000_000)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    with resource_path(SHIPPED_FILE).open() as file:
        sample = random.Random(arguments.seed).sample(list(csv.DictReader(file)), arguments.count)
    with chess.engine.SimpleEngine.popen_uci(STOCKFISH) as engine:
        limit = chess.engine.Limit(nodes=arguments.nodes)
        least = {puzzle["PuzzleId"]: min(leads(engine, puzzle, limit), default=100) for puzzle in sample}
    failures = {name: round(lead) for name, lead in least.items() if lead < 10}
    print(f"{len(sample) - len(failures)} of {len(sample)} hold. The others, with their leads: {failures}")


if __name__ == "__main__":
    main()
