"""Trains the evaluation network on the samples of label_positions.py, and writes its weights."""

import argparse
from pathlib import Path

import numpy as np
import torch

from chessapp.engine.search.network import CENTIPAWNS, FEATURES, MEN_PER_OUTPUT, OUTPUTS
from chessapp.engine.search.row import FULL, WEIGHT_UNIT, WIDTH
from label_positions import EMPTY
from network_training import keep_in_range, sum_rows, write_weights

_SAMPLE = np.dtype([("squares", np.uint8, 64), ("score", "<i2")])
_STOCKFISH_CENTIPAWNS = 250
"""For one unit of the output, whose sigmoid is fitted: so an error matters less in a decided position."""
_FLATTER = 3
"""A flatter sigmoid is fitted too, so that a won position with an extra piece still scores more."""
_BATCH = 2048
_HELD_OUT = 50 * _BATCH
_LEARNING_RATE = 2e-3
_KING, _ENEMY_KING = 0, 6


class Model:
    def __init__(self) -> None:
        # Each side's king is always there, so the network needs no biases in this layer.
        self.rows = (0.05 * torch.randn(FEATURES, WIDTH)).requires_grad_()
        self.outputs = (0.05 * torch.randn(OUTPUTS, 2 * WIDTH)).requires_grad_()
        self.biases = torch.zeros(OUTPUTS, requires_grad=True)
        self.parameters = [self.rows, self.outputs, self.biases]

    def loss(self, samples: np.ndarray) -> torch.Tensor:
        features, counts = _features(np.ascontiguousarray(samples["squares"]))
        # The mover's views come first, then the opponent's.
        sums = sum_rows(self.rows, features, np.tile(counts, 2)).view(2, len(samples), WIDTH)
        output = (counts - 1) // MEN_PER_OUTPUT
        weights = sum_rows(self.outputs, output, np.ones_like(output))
        score = _weighted(sums, weights) + self.biases[torch.from_numpy(output)]
        wanted = torch.from_numpy(samples["score"].astype(np.float32)) / _STOCKFISH_CENTIPAWNS
        return _error(score, wanted) + _error(score / _FLATTER, wanted / _FLATTER)


def _error(score: torch.Tensor, wanted: torch.Tensor) -> torch.Tensor:
    return (score.sigmoid() - wanted.sigmoid()).square().mean()


@torch.compile  # type: ignore[untyped-decorator]
def _weighted(sums: torch.Tensor, weights: torch.Tensor) -> torch.Tensor:
    return (sums.clamp(0, 1).square() * weights.view(-1, 2, WIDTH).transpose(0, 1)).sum((0, 2))


def _features(boards: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """As `View` in chessapp/engine/search/network.py numbers them; and how many men each board has."""
    places = np.flatnonzero(boards != EMPTY).astype(np.int32)
    codes, squares = boards.ravel()[places].astype(np.int32), places & 63
    counts = np.bincount(places >> 6)
    own_mirror, enemy_mirror = (
        np.repeat(7 * (squares[codes == king] >> 2 & 1), counts) for king in (_KING, _ENEMY_KING)
    )
    own = codes * 64 + (squares ^ own_mirror)
    enemy = np.where(codes < 6, codes + 6, codes - 6) * 64 + (squares ^ 56 ^ enemy_mirror)
    return np.concatenate([own, enemy]), counts


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("samples", type=Path, nargs="+")
    parser.add_argument("--epochs", type=int, default=7)
    parser.add_argument("--output", type=Path, default=Path("resources/engine/evaluation.bin"))
    arguments = parser.parse_args()
    torch.manual_seed(1)
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    chance = np.random.default_rng(1)
    samples = np.concatenate([np.fromfile(path, _SAMPLE) for path in arguments.samples])
    held_out, samples = samples[-_HELD_OUT:], samples[:-_HELD_OUT]
    model, steps = Model(), len(samples) // _BATCH
    optimiser = torch.optim.AdamW(model.parameters, _LEARNING_RATE, weight_decay=0.01, eps=1e-10, fused=True)
    schedule = torch.optim.lr_scheduler.LinearLR(optimiser, 1, 0.002, arguments.epochs * steps)
    for epoch in range(1, arguments.epochs + 1):
        for batch in chance.permutation(len(samples))[: steps * _BATCH].reshape(steps, _BATCH):
            optimiser.zero_grad()
            model.loss(samples.take(batch)).backward()
            optimiser.step()
            schedule.step()
            keep_in_range(model.rows, model.outputs)
        loss = np.mean([model.loss(batch).item() for batch in held_out.reshape(-1, _BATCH)])
        print(f"epoch {epoch}: held-out loss {loss:.5f}", flush=True)
        write_weights(
            arguments.output, model.rows * FULL, model.outputs * WEIGHT_UNIT, model.biases * CENTIPAWNS
        )


if __name__ == "__main__":
    main()
