"""What the training of both networks has in common."""

from pathlib import Path
from typing import Any

import numpy as np
import torch
from scipy.sparse import csr_array
from torch.nn.functional import embedding_bag

from chessapp.engine.search.row import LARGEST_WEIGHT, WEIGHT_UNIT


def keep_in_range(*weights: torch.Tensor) -> None:
    """So that the engine's integers cannot overflow."""
    for tensor in weights:
        tensor.detach().clamp_(-LARGEST_WEIGHT / WEIGHT_UNIT, LARGEST_WEIGHT / WEIGHT_UNIT)


def write_weights(path: Path, *parts: torch.Tensor) -> None:
    path.write_bytes(b"".join(part.detach().round().numpy().astype("<i2").tobytes() for part in parts))


def sum_rows(rows: torch.Tensor, features: np.ndarray, counts: np.ndarray) -> torch.Tensor:
    """For each sample, the sum of its features' rows. `counts` says how many of `features` each has."""
    starts = np.concatenate([[0], np.cumsum(counts)]).astype(np.int32)
    present = np.ones(len(features), bool)
    return _SumRows.apply(
        rows, csr_array((present, features.astype(np.int32), starts), shape=(len(counts), len(rows)))
    )


class _SumRows(torch.autograd.Function):  # type: ignore[misc]
    """Several times faster than the gradient that torch has for `embedding_bag`, which sorts."""

    @staticmethod
    def forward(context: Any, rows: torch.Tensor, inputs: csr_array) -> torch.Tensor:
        context.inputs = inputs
        return _product(inputs, rows.detach())

    @staticmethod
    def backward(context: Any, gradient: torch.Tensor) -> tuple[torch.Tensor, None]:
        return _product(context.inputs.T.tocsr(), gradient.contiguous()), None


def _product(inputs: csr_array, rows: torch.Tensor) -> torch.Tensor:
    indices, starts = torch.from_numpy(inputs.indices), torch.from_numpy(inputs.indptr)
    return embedding_bag(indices, rows, starts, mode="sum", include_last_offset=True)
