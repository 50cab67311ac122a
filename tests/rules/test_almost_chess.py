import re
import shutil
import subprocess
from pathlib import Path

import pytest

from chessapp.notation.fen import guess_variant, position_from_fen, write_fen
from chessapp.rules.perft import perft
from chessapp.rules.setup import starting_setup
from chessapp.rules.variants import variant_named

ALMOST = variant_named("almost")
FAIRY_STOCKFISH = shutil.which("fairy-stockfish") or shutil.which("fairy-stockfish", path="/usr/games")
FENS = [
    write_fen(starting_setup(ALMOST)),
    "r3k2r/p1ppcpb1/bn2pnp1/3PN3/1p2P3/2N2C1p/PPPBBPPP/R3K2R w KQkq - 0 1",
    "n1n5/PPPk4/8/2c5/5C2/8/4Kppp/5N1N b - - 0 1",
]


@pytest.mark.skipif(FAIRY_STOCKFISH is None, reason="fairy-stockfish is not installed")
@pytest.mark.parametrize("fen", FENS)
def test_perft_agrees_with_fairy_stockfish(fen):
    commands = f"uci\nsetoption name UCI_Variant value almost\nposition fen {fen}\ngo perft 3\nquit\n"
    output = subprocess.run(
        [FAIRY_STOCKFISH], input=commands, capture_output=True, text=True, check=True
    ).stdout
    expected = int(re.search(r"Nodes searched: (\d+)", output)[1])
    assert perft(position_from_fen(fen, guess_variant(fen)), 3) == expected


def test_the_manuals_example_runs():
    page = (Path(__file__).parents[2] / "docs/development/adding-a-piece.md").read_text(encoding="utf-8")
    names = {}
    exec(re.search("```python\n(.*?)```", page, re.DOTALL)[1], names)
    assert names["position"].is_check()
