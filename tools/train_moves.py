"""Trains the move network on the traits that describe_moves.py wrote, and writes its weights."""

import argparse
from pathlib import Path

import numpy as np
import torch

from chessapp.engine.imitation.move_network import LOGITS, WIDTH
from chessapp.engine.search.row import FULL, WEIGHT_UNIT
from network_training import keep_in_range, sum_rows, write_weights

_BATCH = 256
_HELD_OUT = 80 * _BATCH
_LEARNING_RATE = 1e-3


class Choices:
    """Each is a position, its legal moves and the one that a person chose."""

    def __init__(self, path: Path) -> None:
        with np.load(path) as file:
            self.trait_count = int(file["trait_count"])
            self.shared_counts, self.move_counts, self.chosen = (
                file[name].astype(np.int64) for name in ("shared_counts", "move_counts", "chosen")
            )
            self._shared, self._moves = file["shared"], file["moves"].reshape(self.move_counts.sum(), -1)
        self._shared_ends, self._move_ends = np.cumsum(self.shared_counts), np.cumsum(self.move_counts)

    def shared_traits(self, batch: np.ndarray) -> np.ndarray:
        return self._shared[_ranges(self._shared_ends[batch], self.shared_counts[batch])]

    def move_traits(self, batch: np.ndarray) -> np.ndarray:
        return self._moves.take(_ranges(self._move_ends[batch], self.move_counts[batch]), axis=0)


class Model:
    def __init__(self, choices: Choices) -> None:
        self._choices = choices
        self.rows = (0.004 + 0.02 * torch.randn(choices.trait_count, WIDTH)).requires_grad_()
        self.output = (0.3 * torch.randn(WIDTH)).requires_grad_()

    def logits(self, batch: np.ndarray) -> torch.Tensor:
        """A row for each position, padded with minus infinity."""
        choices, counts = self._choices, self._choices.move_counts[batch]
        shared = sum_rows(self.rows, choices.shared_traits(batch), choices.shared_counts[batch])
        traits = choices.move_traits(batch)
        sums = sum_rows(self.rows, traits.ravel(), np.full(len(traits), traits.shape[1]))
        sums = sums + shared.repeat_interleave(torch.from_numpy(counts), 0)
        is_move = torch.from_numpy(np.arange(counts.max()) < counts[:, None])
        logits = LOGITS * (sums.clamp(0, 1).square() @ self.output)
        return torch.full(is_move.shape, -torch.inf).masked_scatter(is_move, logits)


def _ranges(ends: np.ndarray, counts: np.ndarray) -> np.ndarray:
    """The indices of several ranges, one after another."""
    return np.repeat(ends - np.cumsum(counts), counts) + np.arange(counts.sum())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("traits", type=Path)
    parser.add_argument("--epochs", type=int, default=6)
    parser.add_argument("--output", type=Path, default=Path("resources/engine/moves.bin"))
    arguments = parser.parse_args()
    torch.manual_seed(1)
    torch.set_num_threads(1)
    chance, choices = np.random.default_rng(1), Choices(arguments.traits)
    model, chosen = Model(choices), torch.from_numpy(choices.chosen)
    steps = (len(chosen) - _HELD_OUT) // _BATCH
    held_out = np.arange(len(chosen))[-_HELD_OUT:]
    groups = [{"params": [model.rows], "weight_decay": 0.5}, {"params": [model.output], "weight_decay": 0}]
    optimiser = torch.optim.AdamW(groups, _LEARNING_RATE, fused=True)
    schedule = torch.optim.lr_scheduler.LinearLR(optimiser, 1, 0.002, arguments.epochs * steps)
    for epoch in range(1, arguments.epochs + 1):
        for batch in chance.permutation(steps * _BATCH).reshape(steps, _BATCH):
            optimiser.zero_grad()
            torch.nn.functional.cross_entropy(model.logits(batch), chosen[batch]).backward()
            optimiser.step()
            schedule.step()
            keep_in_range(model.rows, model.output)
        logits = model.logits(held_out).detach()
        loss = torch.nn.functional.cross_entropy(logits, chosen[held_out])
        same = (logits.argmax(1) == chosen[held_out]).float().mean()
        print(
            f"epoch {epoch}: held-out loss {loss:.3f}; the likeliest move was played in {same:.1%}",
            flush=True,
        )
        write_weights(arguments.output, model.rows * FULL, model.output * WEIGHT_UNIT)


if __name__ == "__main__":
    main()
