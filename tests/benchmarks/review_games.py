"""Write blunder-rich games as PGN, with Stockfish's [%eval] after each move, for review_quality.py.

The weak levels play each other from a seed.
"""

import argparse
import random
import shutil

import chess
import chess.engine
import chess.pgn

from chessapp.engine.budget import Budget, Limits
from chessapp.engine.levels import LEVELS
from chessapp.engine.minimax import Memory, MinimaxStrategy
from chessapp.notation.uci import write_uci
from chessapp.rules.position import Position
from chessapp.rules.setup import starting_setup
from chessapp.rules.status import ONGOING, status_of
from chessapp.rules.variants import STANDARD

STOCKFISH = shutil.which("stockfish") or "/usr/games/stockfish"
WEAK_LEVELS = LEVELS[2:6]
MOST_PLIES = 80


def weak_game(seed):
    chance = random.Random(seed)
    level = chance.choice(WEAK_LEVELS)
    player = MinimaxStrategy(Memory(STANDARD.piece_set, 1), level, chance)
    position, board = Position(starting_setup()), chess.Board()
    while board.ply() < MOST_PLIES and status_of(position) == ONGOING:
        move = player.choose(position, position.legal_moves(), Budget(Limits()))
        position.push(move)
        board.push_uci(write_uci(move, STANDARD))
    game = chess.pgn.Game.from_board(board)
    game.headers.update(Event=f"Seed {seed}", White=f"Level {level.number}", Black=f"Level {level.number}")
    return game


def label(game, stockfish, nodes):
    for node in reversed([game, *game.mainline()]):
        found = stockfish.analyse(node.board(), chess.engine.Limit(nodes=nodes), game=game)
        node.set_eval(found["score"])


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=32)
    parser.add_argument("--seed", type=int, default=100, help="of the first game; the others count on")
    parser.add_argument("--nodes", type=int, default=80_000)
    arguments = parser.parse_args()
    with chess.engine.SimpleEngine.popen_uci(STOCKFISH) as stockfish:
        for seed in range(arguments.seed, arguments.seed + arguments.games):
            game = weak_game(seed)
            label(game, stockfish, arguments.nodes)
            print(game, end="\n\n", flush=True)


if __name__ == "__main__":
    main()
