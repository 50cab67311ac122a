"""Gives the mined puzzles their themes and ratings, and writes the file that ships.

The ratings come from a model that is fitted to lichess's rated puzzles. Its error is printed.
"""

import argparse
import csv
import lzma
from base64 import b32encode
from collections.abc import Iterator
from hashlib import blake2b
from math import exp, log
from pathlib import Path
from random import Random
from statistics import correlation, fmean

from sklearn.ensemble import HistGradientBoostingRegressor

from chessapp.engine.imitation.imitator import move_network
from chessapp.engine.imitation.traits import Scene
from chessapp.engine.search.memory import Memory
from chessapp.engine.search.walk import Walk
from chessapp.review.features import material_lead
from chessapp.review.threats import after, net_worth, worth
from chessapp.rules.moves import Move
from chessapp.rules.position import Position
from chessapp.rules.variants import STANDARD
from chessapp.training.excerpt import Excerpt, position_key
from chessapp.training.puzzle import COLUMNS, SHIPPED_FILE
from chessapp.training.themes import Theme, find_themes

_SAMPLE, _HELD_OUT = 6000, 1000
_SETTLED_DEVIATION = 90
_LONGEST_LINE = 10
_IMITATED_RATING = 1200
_NODES_TO_GLANCE = 20_000
_MEMORY = Memory(STANDARD.piece_set)


class Line:
    def __init__(self, fen: str, moves: str) -> None:
        game = Excerpt(fen, moves).game()
        self.fen, self.moves = fen, moves
        self.mistake, *self.solution = game.moves()
        self.position = game.position_at(game.root.children[0])
        self.themes = find_themes(self.position, self.solution, self.mistake)

    def features(self) -> list[float]:
        """Most of the difficulty is in how unlikely a beginner is to think of each move."""
        position, first = self.position, self.solution[0]
        turns = [(after(position, *self.solution[:ply]), self.solution[ply]) for ply in self._own_plies()]
        surprises = [_surprise(*turn) for turn in turns]
        checks = [after(each, move).is_check() for each, move in turns]
        return [
            *(sum(surprises), max(surprises), surprises[0], surprises[-1], len(turns)),
            *(checks[0], fmean(checks), worth(first), net_worth(position, first), first.piece.value),
            min(net_worth(*turn) for turn in turns),
            sum(map(worth, self.solution[::2])) - sum(map(worth, self.solution[1::2])),
            *(worth(self.mistake), first.target == self.mistake.target, position.is_check()),
            (first.target // 8 - first.origin // 8) * position.turn.forward,
            len({move.piece for move in self.solution[::2]}),
            *(len(position.legal_moves()), len(after(position, first).legal_moves())),
            *(position.board.squares.count(None), material_lead(position.board, position.turn)),
            *(theme in self.themes for theme in Theme),
        ]

    def _own_plies(self) -> range:
        return range(0, len(self.solution), 2)


def _surprise(position: Position, move: Move) -> float:
    walk = Walk(position, _MEMORY, lambda nodes: _NODES_TO_GLANCE - nodes, None)
    scene = Scene(walk, position.legal_moves())
    logits = move_network().logits(scene, _IMITATED_RATING)
    return log(sum(map(exp, logits))) - logits[[glance.move for glance in scene.glances].index(move)]


def fit(path: Path) -> tuple[HistGradientBoostingRegressor, float]:
    """The model, and its root mean square error on the puzzles that were held out."""
    with lzma.open(path, "rt") as file:
        rows = [row for row in csv.DictReader(file) if _is_comparable(row)]
    rows = Random(1).sample(rows, _SAMPLE)
    features = [Line(row["FEN"], row["Moves"]).features() for row in rows]
    ratings = [int(row["Rating"]) for row in rows]
    model = HistGradientBoostingRegressor(learning_rate=0.04, max_iter=300, max_depth=4, random_state=1)
    model.fit(features[_HELD_OUT:], ratings[_HELD_OUT:])
    truths, guesses = ratings[:_HELD_OUT], list(map(float, model.predict(features[:_HELD_OUT])))
    errors = [abs(guess - truth) for guess, truth in zip(guesses, truths, strict=True)]
    mean, spread = fmean(ratings[_HELD_OUT:]), fmean(error**2 for error in errors) ** 0.5
    print(f"Held out: mean error {fmean(errors):.0f}, root mean square {spread:.0f}")
    print(f"Correlation {correlation(guesses, truths):.2f}")
    print(f"Guessing the mean: mean error {fmean(abs(truth - mean) for truth in truths):.0f}")
    return model, spread


def _is_comparable(row: dict[str, str]) -> bool:
    return int(row["RatingDeviation"]) <= _SETTLED_DEVIATION and len(row["Moves"].split()) <= _LONGEST_LINE


def mined_lines(paths: list[Path]) -> Iterator[Line]:
    lines = [Line(*text.split(",")) for path in paths for text in path.read_text().splitlines()]
    yield from {position_key(line.position): line for line in lines}.values()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rated", type=Path, help="lichess puzzles, as .csv.xz")
    parser.add_argument("mined", type=Path, nargs="+", help="what mine_puzzles.py wrote")
    parser.add_argument("--output", type=Path, default=Path("resources", SHIPPED_FILE))
    arguments = parser.parse_args()
    model, spread = fit(arguments.rated)
    lines, rows = list(mined_lines(arguments.mined)), []
    for line, rating in zip(lines, model.predict([line.features() for line in lines]), strict=True):
        # Eight signs, so that none is the id of a lichess puzzle, which has five.
        name = b32encode(blake2b(position_key(line.position).encode(), digest_size=5).digest()).decode()
        themes = " ".join(sorted(theme.key for theme in line.themes))
        rows.append([name.lower(), line.fen, line.moves, round(rating), round(spread), 0, 0, themes, "", ""])
    with arguments.output.open("w", encoding="ascii", newline="") as output:
        csv.writer(output, lineterminator="\n").writerows([COLUMNS, *sorted(rows)])


if __name__ == "__main__":
    main()
