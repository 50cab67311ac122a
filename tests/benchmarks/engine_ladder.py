"""Play each level, and each rating, against the one below.

Meant for a compiled package. A pairing is two names, such as 3:2, elo900:elo800, elo400:greedy, 1:random,
1:novice or 7:stockfish1700.
"""

import argparse
import math
import random
import shutil
from collections import Counter
from itertools import pairwise

import chess
import chess.engine

from chessapp.engine.budget import Budget, Limits
from chessapp.engine.levels import LEVELS
from chessapp.engine.minimax import MinimaxStrategy
from chessapp.engine.rated import rated_strategy
from chessapp.engine.search.memory import Memory
from chessapp.engine.search.outline import Outline
from chessapp.engine.strategy import MoveStrategy, RandomStrategy
from chessapp.notation.fen import write_fen
from chessapp.notation.uci import parse_uci
from chessapp.rules.colour import COLOURS
from chessapp.rules.position import Position
from chessapp.rules.setup import starting_setup
from chessapp.rules.status import ONGOING, status_of
from chessapp.rules.variants import STANDARD

NEEDED = 0.65
TOP_LEVEL_NODES = 20_000
STOCKFISH_NODES = 20_000  # Not a time, so that a busy machine changes nothing.
LADDER = ["1:random", *(f"{level.number}:{level.number - 1}" for level in LEVELS[1:])]
RATINGS = [400, 600, 800, 1100, 1400, 1700, 2000, 2300, 2600]
OTHERS = ["1:novice", "elo400:greedy", *(f"elo{higher}:elo{lower}" for lower, higher in pairwise(RATINGS))]


class Stockfish(MoveStrategy):
    def __init__(self, engine, rating):
        self._engine, self._rating = engine, rating

    def choose(self, position, moves, budget, listener=None):
        options = {"UCI_LimitStrength": True, "UCI_Elo": self._rating}
        board = chess.Board(write_fen(position.setup()))
        answer = self._engine.play(board, chess.engine.Limit(nodes=STOCKFISH_NODES), options=options)
        return parse_uci(position, answer.move.uci())


class Novice(MoveStrategy):
    """Mates in one and takes what it can win. Otherwise it plays any move that gives nothing away at once."""

    def __init__(self, chance):
        self._chance, self._tactics = chance, Memory(STANDARD.piece_set, 1).tactics

    def choose(self, position, moves, budget, listener=None):
        outline = Outline()
        outline.trace(position)

        def appeal(move):
            position.push(move)
            mates = position.is_check() and not position.legal_moves()
            position.pop()
            safe, wins = (self._tactics.wins_at_least(position.board, outline, move, n) for n in (0, 100))
            return self._appeal(mates, safe, wins * self._tactics.gain(move)), self._chance.random()

        return max(moves, key=appeal)

    def _appeal(self, mates, safe, winnings):
        return mates, safe, winnings


class Greedy(Novice):
    """Mates in one and takes free pieces. Otherwise it plays any move at all."""

    def _appeal(self, mates, safe, winnings):
        return mates, winnings


def player(name, chance, stockfish):
    if name == "random":
        return RandomStrategy(chance)
    if name == "novice":
        return Novice(chance)
    if name == "greedy":
        return Greedy(chance)
    if name.startswith("elo"):
        return rated_strategy(Memory(STANDARD.piece_set, 8), int(name.removeprefix("elo")), chance)
    if name.startswith("stockfish"):
        return Stockfish(stockfish, int(name.removeprefix("stockfish")))
    return MinimaxStrategy(Memory(STANDARD.piece_set, 8), LEVELS[int(name) - 1], chance)


def winner_of(white, black):
    position = Position(starting_setup())
    while (status := status_of(position)) == ONGOING:
        mover = (white, black)[position.turn.index]
        position.push(mover.choose(position, position.legal_moves(), Budget(Limits(nodes=TOP_LEVEL_NODES))))
    return status.winner


def points_of(first, second, games, chance, stockfish):
    points = []
    for game in range(games):
        players = [player(name, chance, stockfish) for name in (first, second)]
        winner = winner_of(*(players[::-1] if game % 2 else players))
        points.append(0.5 if winner is None else float(winner is COLOURS[game % 2]))
    return points


def fit_ratings(results):
    """Maximum likelihood, with Stockfish held at its settings and one draw added to each pairing."""
    names = {name for pairing in results for name in pairing}
    fixed = {name: int(name.removeprefix("stockfish")) for name in names if name.startswith("stockfish")}
    ratings = dict.fromkeys(names, 1500.0) | fixed
    for _ in range(20_000):
        for (first, second), points in results.items():
            expected = 1 / (1 + 10 ** ((ratings[second] - ratings[first]) / 400))
            surprise = sum(points) + 0.5 - expected * (len(points) + 1)
            ratings[first] += surprise / 2
            ratings[second] -= surprise / 2
            ratings |= fixed
    return ratings


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pairings", nargs="*", default=LADDER + OTHERS)
    parser.add_argument("--games", type=int, default=40)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--stockfish", default=shutil.which("stockfish") or "/usr/games/stockfish")
    arguments = parser.parse_args()
    results, holds = {}, True
    with chess.engine.SimpleEngine.popen_uci(arguments.stockfish) as stockfish:
        for pairing in arguments.pairings:
            names, chance = tuple(pairing.split(":")), random.Random(f"{arguments.seed} {pairing}")
            points = results[names] = points_of(*names, arguments.games, chance, stockfish)
            tally, score = Counter(points), sum(points) / len(points)
            margin = 1.96 * math.sqrt(sum((point - score) ** 2 for point in points)) / len(points)
            print(f"{pairing}: +{tally[1]} ={tally[0.5]} -{tally[0]}, {score:.0%} ± {margin:.0%}", flush=True)
            holds &= score >= NEEDED or pairing not in LADDER
    if any("stockfish" in pairing for pairing in arguments.pairings):
        for name, rating in sorted(fit_ratings(results).items(), key=lambda item: item[1]):
            print(f"{name}: {rating:.0f}")
    return 0 if holds else 1


if __name__ == "__main__":
    raise SystemExit(main())
