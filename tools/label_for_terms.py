"""Write quiet positions with Stockfish's scores, for fit_terms.py: one `FEN;centipawns for White` a line.

Stockfish plays itself. Stray moves bring in the lopsided positions that a search spends its time on.
"""

import argparse
import random
from collections.abc import Iterator

import chess
import chess.engine

import stockfish_batch

OPENING_PLIES = 6
STRAY_CHANCE = 0.07
DECIDED = 1100


def labelled_game(stockfish: chess.engine.SimpleEngine, chance: random.Random, depth: int) -> Iterator[str]:
    board = chess.Board.from_chess960_pos(chance.randrange(960) if chance.random() < 0.1 else 518)
    while not board.is_game_over() and board.halfmove_clock < 16 and board.ply() < 220:
        answer = stockfish.play(
            board.copy(stack=False), chess.engine.Limit(depth=depth), info=chess.engine.INFO_SCORE
        )
        move, score = answer.move, answer.info["score"].white().score(mate_score=30000)
        if move is None or abs(score) > DECIDED:
            return
        if not (board.is_check() or board.is_capture(move) or move.promotion or board.gives_check(move)):
            yield f"{board.fen()};{score}"
        if chance.random() < (0.4 if board.ply() < OPENING_PLIES else STRAY_CHANCE):
            move = chance.choice(list(board.legal_moves))
        board.push(move)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=4000)
    parser.add_argument("--depth", type=int, default=6)
    parser.add_argument("--seed", type=int, default=1)
    stockfish_batch.add_argument(parser)
    arguments = parser.parse_args()
    chance = random.Random(arguments.seed)
    with chess.engine.SimpleEngine.popen_uci(arguments.stockfish) as stockfish:
        for _ in range(arguments.games):
            for line in labelled_game(stockfish, chance, arguments.depth):
                print(line)


if __name__ == "__main__":
    main()
