"""How the engine at several ratings finishes off a lone king, beside people of those ratings.

It plays both sides, from the positions in which people with at least a rook first faced a lone king.
Meant for a compiled package.
"""

import argparse
import random
from pathlib import Path
from statistics import median

from engine_ratings import rated_games

from chessapp.engine.budget import Budget, Limits
from chessapp.engine.rated import rated_strategy
from chessapp.engine.search.memory import Memory
from chessapp.rules.position import Position
from chessapp.rules.setup import starting_setup
from chessapp.rules.status import ONGOING, Reason, status_of
from chessapp.rules.variants import STANDARD

BAND = 250


def hunts(games):
    """The hunter's rating, the position with the hunter to move, and the game's last position."""
    for ratings, moves in games:
        position, start = Position(starting_setup()), None
        for move in moves:
            position.push(move)
            if start is None and position.board.squares.count(None) >= 56 and is_hunt(position):
                start = position.copy()
        if start is not None:
            yield ratings[start.turn.index], start, position


def is_hunt(position):
    own, enemy = (position.board.pieces(side).values() for side in (position.turn, position.turn.opponent))
    return len(enemy) == 1 and any(piece.value >= 5 for piece in own)


def played_out(start, rating, chance):
    position, strategy = start.copy(), rated_strategy(Memory(STANDARD.piece_set, 1), rating, chance)
    while status_of(position) == ONGOING:
        position.push(strategy.choose(position, position.legal_moves(), Budget(Limits())))
    return position


def summary(endings):
    """People's games that ended off the board are in the total, since most were won by resignation."""
    ended = [
        (status_of(last).reason, (len(last.history) - len(start.history) + 1) // 2) for start, last in endings
    ]
    draws = sum(reason not in (Reason.CHECKMATE, Reason.ONGOING) for reason, _ in ended)
    moves = median(moves for reason, moves in ended if reason is Reason.CHECKMATE)
    return f"draw {draws / len(ended):.0%} of {len(ended)} and mate in a median of {moves:.0f} moves"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", type=Path, help="rated games, as .pgn or .pgn.xz")
    parser.add_argument("ratings", type=int, nargs="+")
    parser.add_argument("--endings", type=int, default=100)
    arguments = parser.parse_args()
    found, chance = list(hunts(rated_games(arguments.games))), random.Random(1)
    for rating in arguments.ratings:
        people = [(start, last) for hunter, start, last in found if abs(max(rating, 800) - hunter) <= BAND]
        ours = [(start, played_out(start, rating, chance)) for start, _ in people[: arguments.endings]]
        print(f"{rating}: people {summary(people)}; the engine's games {summary(ours)}", flush=True)


if __name__ == "__main__":
    main()
