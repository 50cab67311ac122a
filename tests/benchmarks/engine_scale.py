"""Find the factor that best turns the built-in engine's reported scores into lichess's [%eval].

The error is in points of winning chance. A best factor of 1 means that the reported scale is right.
"""

import argparse
import math
import random
import statistics
from pathlib import Path

import chess.engine
from review_quality import games_in

from chessapp.engine.winning_chance import winning_chance
from chessapp.processes import cli_command


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("games", type=Path, help="games that lichess has analysed")
    parser.add_argument("--positions", type=int, default=1500)
    arguments = parser.parse_args()
    games = games_in(arguments.games.read_text(encoding="utf-8"))
    nodes = [node for game in games for node in game.mainline() if node.eval() and not node.eval().is_mate()]
    pairs = []
    with chess.engine.SimpleEngine.popen_uci([*cli_command(), "uci"]) as engine:
        for node in random.Random(1).sample(nodes, arguments.positions):
            score = engine.analyse(node.board(), chess.engine.Limit(nodes=30_000))["score"]
            if not score.is_mate():
                pairs.append((score.white().score(), node.eval().white().score()))
    for percent in range(80, 145, 5):
        errors = [winning_chance(ours * percent // 100) - winning_chance(theirs) for ours, theirs in pairs]
        print(f"{percent / 100:.2f}: {math.sqrt(statistics.mean(error**2 for error in errors)):.2f}")


if __name__ == "__main__":
    main()
