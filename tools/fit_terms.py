"""Fit the terms' weights to the scores from label_for_terms.py, and rewrite tuned_weights.py.

Needs numpy and scipy, and the package uncompiled.
"""

import argparse
from pathlib import Path

import numpy as np
from scipy import sparse
from scipy.special import expit

from chessapp.engine import tuned_weights
from chessapp.engine.search.endings import CERTAIN, is_hunt, winning_chances
from chessapp.engine.search.term_evaluator import FULL_FORCE, TermEvaluator
from chessapp.engine.weights import Weight, Weights
from chessapp.notation.fen import parse_fen
from chessapp.rules.colour import WHITE
from chessapp.rules.position import Position
from chessapp.rules.variants import STANDARD

SPREAD = 250  # Centipawns to a logit: errors count for less once the game is decided.
PULL_TO_DEFAULT = 3e-5
PULL_TO_NEIGHBOURS = 1.5e-4
LARGEST_MISS = 0.06  # A greater one is a tactic that the label saw, which no weight should chase.
HELD_OUT = 0.1


class CountingWeights(Weights):
    """Gives each weight a byte of its own in a huge integer, so that one evaluation counts them all."""

    def __init__(self) -> None:
        self.places: dict[str, range] = {}
        self.defaults: list[Weight] = []

    def table(self, name: str, default: list[Weight]) -> list[int]:
        if name not in self.places:
            self.places[name] = range(len(self.defaults), len(self.defaults) + len(default))
            self.defaults += default
        return [1 << 8 * place for place in self.places[name]]


def read_samples(path: Path, weights: CountingWeights) -> tuple[sparse.csr_array, np.ndarray]:
    """For each position: how often each weight applies, its two shares in the score, and the label."""
    evaluator = TermEvaluator(STANDARD.piece_set, weights)
    width = len(weights.defaults)
    offset = int.from_bytes(b"\x80" * width, "little")
    counts, shares, labels = bytearray(), [], []
    for line in dict.fromkeys(path.read_text().splitlines()):
        fen, label = line.split(";")
        position = Position(parse_fen(fen)._replace(castling_rooks=frozenset()))
        evaluator.survey(position.board)
        own, enemy, score = evaluator.white, evaluator.black, int(label)
        if position.turn is not WHITE:
            own, enemy, score = enemy, own, -score
        if is_hunt(own, enemy) or is_hunt(enemy, own):
            continue
        counts += ((int(evaluator.terms(own, enemy)) + offset) ^ offset).to_bytes(width, "little")
        chances = min(winning_chances(own, enemy), winning_chances(enemy, own))
        if abs(score) > 30:
            chances = winning_chances(own, enemy) if score > 0 else winning_chances(enemy, own)
        scale = chances / CERTAIN * (1 - position.halfmove_clock / 200)
        middlegame = evaluator.phase() / FULL_FORCE
        shares.append((scale * middlegame, scale * (1 - middlegame)))
        labels.append(score)
    table = sparse.csr_array(np.frombuffer(counts, np.int8).reshape(-1, width)).astype(np.float32)
    parts = np.array(shares, np.float32)
    return sparse.hstack([table * parts[:, :1], table * parts[:, 1:]], "csr"), np.array(labels)


def penalty_matrix(weights: CountingWeights) -> np.ndarray:
    """Holds weights near their defaults, and their departures from them near their neighbours'."""
    penalty = np.eye(len(weights.defaults)) * PULL_TO_DEFAULT
    for name, places in weights.places.items():
        if name.endswith("material"):
            penalty[places[0], places[0]] /= 100
        for step in (1, 4) if name.endswith("placement") else (1,) if len(places) > 8 else ():
            for index, place in enumerate(places[:-step]):
                if not (name.endswith("placement") and step == 1 and index % 4 == 3):
                    both = np.ix_([place, place + step], [place, place + step])
                    penalty[both] += PULL_TO_NEIGHBOURS * np.array([[1, -1], [-1, 1]])
    return np.kron(np.eye(2), penalty)


def fit(features: sparse.csr_array, labels: np.ndarray, start: np.ndarray, penalty: np.ndarray) -> np.ndarray:
    """Least squares on winning chances, by Gauss-Newton steps that share one curvature."""
    curvature = penalty.copy()
    for first in range(0, len(labels), 10_000):
        block = features[first : first + 10_000].toarray() / (4 * SPREAD)
        curvature += block.T @ block
    inverse, fitted = np.linalg.inv(curvature), start.copy()
    for _ in range(100):
        chance = expit(features @ fitted / SPREAD)
        miss = np.clip(chance - expit(labels / SPREAD), -LARGEST_MISS, LARGEST_MISS)
        slope = miss * chance * (1 - chance) / SPREAD
        fitted -= 1.6 * inverse @ (features.T @ slope + penalty @ (fitted - start))
    return fitted


def error(features: sparse.csr_array, labels: np.ndarray, fitted: np.ndarray) -> float:
    return float(np.sqrt(np.mean((expit(features @ fitted / SPREAD) - expit(labels / SPREAD)) ** 2)))


def write_weights(weights: CountingWeights, fitted: np.ndarray, used: np.ndarray) -> None:
    middlegame, endgame = np.rint(fitted).astype(int).reshape(2, -1)
    lines = [
        '"""Written by tools/fit_terms.py: centipawns as (middlegame, endgame)."""\n',
        "# fmt: off",
        "TUNED: dict[str, list[tuple[int, int]]] = {",
    ]
    for name, places in sorted(weights.places.items()):
        pairs = [f"({middlegame[place]}, {endgame[place]})" for place in places]
        if not used[places].any():
            continue
        if len(pairs) <= 4:
            lines.append(f'    "{name}": [{", ".join(pairs)}],')
            continue
        row = 4 if name.endswith("placement") else 7
        rows = [f"        {', '.join(pairs[first : first + row])}," for first in range(0, len(pairs), row)]
        lines += [f'    "{name}": [', *rows, "    ],"]
    Path(tuned_weights.__file__).write_text("\n".join([*lines, "}", "# fmt: on", ""]))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("labels", type=Path)
    weights = CountingWeights()
    features, labels = read_samples(parser.parse_args().labels, weights)
    start = np.array(weights.defaults, float).T.ravel()
    split = int(len(labels) * (1 - HELD_OUT))
    fitted = fit(features[:split], labels[:split], start, penalty_matrix(weights))
    held_out = features[split:], labels[split:]
    print(f"{len(labels)} positions, {len(start)} weights; root-mean-square error in winning chances:")
    print(f"fitted {error(features[:split], labels[:split], fitted):.4f}")
    print(f"held out {error(*held_out, fitted):.4f}, or with the defaults {error(*held_out, start):.4f}")
    write_weights(weights, fitted, abs(features).sum(axis=0).reshape(2, -1).any(axis=0))


if __name__ == "__main__":
    main()
