"""Stockfish's `bench` takes a whole file of positions, which saves a round trip for each."""

import argparse
import shutil
import subprocess
import tempfile
from collections.abc import Sequence
from pathlib import Path


def add_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--stockfish", default=shutil.which("stockfish") or "/usr/games/stockfish")


def reports(
    stockfish: str, fens: Sequence[str], depth: int, evaluation: str, options: Sequence[str] = ()
) -> list[str]:
    """What it prints for each position. `evaluation` is "NNUE" or "classical"."""
    with tempfile.TemporaryDirectory() as folder:
        listing, report = Path(folder, "positions"), Path(folder, "report")
        listing.write_text("\n".join([*(f"setoption name {option}" for option in options), *fens]))
        command = [stockfish, "bench", "16", "1", str(depth), str(listing), "depth", evaluation]
        with report.open("wb") as output:
            subprocess.run(command, stdout=output, stderr=subprocess.DEVNULL, check=True)
        return report.read_text().split("bestmove")[:-1]
