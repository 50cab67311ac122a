"""Writes quiet positions with Stockfish's scores, for train_evaluation.py.

Stockfish plays on from positions of people's games and from Chess960 starts, thousands of games in step.
Each sample is 64 bytes for the squares as the side to move sees them, then that side's score as an int16.
"""

import argparse
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from random import Random

import people_games
import stockfish_batch
from chessapp.engine.search.tactics import is_quiet
from chessapp.notation.fen import write_fen
from chessapp.notation.uci import parse_uci
from chessapp.rules.colour import COLOURS
from chessapp.rules.moves import Move
from chessapp.rules.position import Position
from chessapp.rules.setup import starting_setup
from chessapp.rules.variants import CHESS960

EMPTY = 12
_GAMES_IN_STEP = 8000
_DEPTH = 1
"""At depths 2 to 5, Stockfish 15.1's scores are further from a deep search's than they are at 1."""
_LINES = 6
_SHUFFLED_SHARE = 0.06
_STRAY_CHANCE = 0.03
"""Stray moves bring in the lopsided positions that a search spends its time on."""
_WHIM = 30
_LOPSIDED, _DECIDED = 300, 900
_LARGEST_SCORE = 2500
_MEAN_PLIES, _MEAN_PLIES_LOPSIDED = 80, 10
_PLIES_WITHOUT_PROGRESS = 24

_LINE = re.compile(rf"^info depth {_DEPTH} .*? score cp (-?\d+) .*? pv (.*)", re.MULTILINE)
_CODES = [
    {None: EMPTY}
    | {
        kind.of(colour): number + 6 * (colour is not viewer)
        for number, kind in enumerate(CHESS960.kinds)
        for colour in COLOURS
    }
    for viewer in COLOURS
]


@dataclass
class Line:
    score: int
    moves: list[str]


def start_from(games: list[list[Move]], chance: Random) -> Position:
    if chance.random() < _SHUFFLED_SHARE:
        return Position(starting_setup(CHESS960, chance.randrange(960)))
    position, moves = Position(starting_setup()._replace(variant=CHESS960)), chance.choice(games)
    for move in moves[: chance.randrange(len(moves))]:
        position.push(move)
    return position


def analysed(stockfish: str, positions: list[Position]) -> list[list[Line]]:
    # Stockfish lowers its scores as the fifty-move rule nears, and the network cannot see that.
    fens = [write_fen(position.setup()._replace(halfmove_clock=0)) for position in positions]
    options = [f"MultiPV value {_LINES}", "UCI_Chess960 value true"]
    answers = stockfish_batch.reports(stockfish, fens, _DEPTH, "NNUE", options)
    return [[Line(int(score), pv.split()) for score, pv in _LINE.findall(answer)] for answer in answers]


def samples(position: Position, lines: list[Line]) -> Iterator[bytes]:
    """The position itself if it is quiet, and the end of each line, which the line's score belongs to."""
    if not position.is_check() and is_quiet(parse_uci(position, lines[0].moves[0])):
        yield _sample(position, lines[0].score)
    for line in lines:
        for text in line.moves:
            position.push(parse_uci(position, text))
        if not position.is_check():
            yield _sample(position, -line.score if len(line.moves) % 2 else line.score)
        for _ in line.moves:
            position.pop()


def plays_on(position: Position, lines: list[Line], chance: Random) -> bool:
    if not lines or (lead := abs(lines[0].score)) > _DECIDED:
        return False
    if chance.random() < 1 / (_MEAN_PLIES_LOPSIDED if lead > _LOPSIDED else _MEAN_PLIES):
        return False
    if chance.random() < _STRAY_CHANCE:
        position.push(chance.choice(position.legal_moves()))
    else:
        line = max(lines, key=lambda line: line.score + _WHIM * chance.random())
        position.push(parse_uci(position, line.moves[0]))
    return position.halfmove_clock < _PLIES_WITHOUT_PROGRESS and position.board.squares.count(None) < 62


def _sample(position: Position, score: int) -> bytes:
    squares = bytes(map(_CODES[position.turn.index].__getitem__, position.board.squares))
    if position.turn.index:
        squares = b"".join([squares[first : first + 8] for first in range(56, -1, -8)])
    return squares + max(-_LARGEST_SCORE, min(score, _LARGEST_SCORE)).to_bytes(2, "little", signed=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    people_games.add_arguments(parser)
    parser.add_argument("--output", type=Path, required=True)
    parser.add_argument("--millions", type=float, default=20)
    parser.add_argument("--seed", type=int, default=1)
    stockfish_batch.add_argument(parser)
    arguments = parser.parse_args()
    chance = Random(arguments.seed)
    games = [moves for game in people_games.games_to_learn_from(arguments) if (moves := game.moves())]
    positions: list[Position] = []
    written = 0
    with arguments.output.open("wb") as output:
        while written < arguments.millions * 1e6:
            positions += [start_from(games, chance) for _ in range(_GAMES_IN_STEP - len(positions))]
            answers = list(zip(positions, analysed(arguments.stockfish, positions), strict=True))
            batch = [sample for position, lines in answers if lines for sample in samples(position, lines)]
            output.writelines(batch)
            written += len(batch)
            positions = [position for position, lines in answers if plays_on(position, lines, chance)]


if __name__ == "__main__":
    main()
