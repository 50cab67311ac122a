"""Play two UCI engines against each other, to learn whether a change to the engine helps.

Each opening is the first plies of a game in the file, played once with each colour. A game ends early once
both engines have long agreed that it is decided, or dead level.
"""

import argparse
import math
import random
import shlex
from collections import Counter
from pathlib import Path

import chess
import chess.engine
import chess.pgn

OPENING_PLIES = 10
DECIDED, DECIDED_PLIES = 600, 6
LEVEL, LEVEL_PLIES, FIRST_LEVEL_PLY = 15, 16, 70


def openings(path, count, seed):
    with path.open(encoding="utf-8", errors="replace") as stream:
        games = [chess.pgn.read_game(stream) for _ in range(3 * count)]
    lines = {tuple(game.mainline_moves())[:OPENING_PLIES] for game in games if game}
    return random.Random(seed).sample(sorted(lines, key=str), count)


def points_for_white(players, opening, limit):
    board, game, scores = chess.Board(), object(), []
    for move in opening:
        board.push(move)
    while not (board.is_game_over() or board.is_repetition() or board.is_fifty_moves()):
        answer = players[not board.turn].play(board, limit, game=game, info=chess.engine.INFO_SCORE)
        board.push(answer.move)
        scores.append(answer.info["score"].white().score(mate_score=30000))
        if min(scores[-DECIDED_PLIES:]) > DECIDED or max(scores[-DECIDED_PLIES:]) < -DECIDED:
            return float(scores[-1] > 0)
        if board.ply() > FIRST_LEVEL_PLY and max(map(abs, scores[-LEVEL_PLIES:])) < LEVEL:
            return 0.5
    return float(not board.turn) if board.is_checkmate() else 0.5


def summary(points):
    tally, score = Counter(points), sum(points) / len(points)
    margin = 1.96 * math.sqrt(sum((point - score) ** 2 for point in points)) / len(points)
    return f"+{tally[1]} ={tally[0.5]} -{tally[0]}, {score:.1%} ± {margin:.1%}"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("new", help="the command of the engine whose score is printed")
    parser.add_argument("old")
    parser.add_argument("openings", type=Path, help="a PGN file")
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--seconds", type=float, default=0.02)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    limit, points = chess.engine.Limit(time=arguments.seconds), []
    with (
        chess.engine.SimpleEngine.popen_uci(shlex.split(arguments.new)) as new,
        chess.engine.SimpleEngine.popen_uci(shlex.split(arguments.old)) as old,
    ):
        for opening in openings(arguments.openings, arguments.games // 2, arguments.seed):
            points.append(points_for_white((new, old), opening, limit))
            points.append(1 - points_for_white((old, new), opening, limit))
            print(summary(points), flush=True)


if __name__ == "__main__":
    main()
