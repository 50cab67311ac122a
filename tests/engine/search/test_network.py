from random import Random

import pytest

from chessapp.engine.search.memory import Memory
from chessapp.engine.search.network import FEATURES, OUTPUTS
from chessapp.engine.search.network_evaluator import NetworkEvaluator
from chessapp.engine.search.row import FULL, LARGEST_WEIGHT, WIDTH, Row
from chessapp.engine.search.scores import MAX_PLY
from chessapp.engine.weight_files import read_weights
from chessapp.notation.fen import position_from_fen
from chessapp.rules.moves import NormalMove
from chessapp.rules.variants import CHESS960, STANDARD, variant_named

MEMORY = Memory(STANDARD.piece_set, 1)
FRESH = NetworkEvaluator(MEMORY.terms)


@pytest.mark.parametrize(
    "fen",
    [
        "r3k2r/pPpp1ppp/8/3Pp3/3pP3/8/PpPP1PPP/R3K2R w KQkq e6",
        "rk4r1/pppppppp/8/8/8/8/PPPPPPPP/RK4R1 w KQkq",
        "3k4/pp4pp/8/8/8/8/PP4PP/4K3 w",
    ],
)
def test_following_the_moves_gives_what_a_fresh_look_does(fen):
    chance = Random(1)
    for _ in range(4):
        position = position_from_fen(fen, CHESS960)
        MEMORY.evaluator.begin(position)
        for ply in range(1, MAX_PLY // 4):
            moves = position.legal_moves() + ([] if position.is_check() else [position.null_move()])
            if not moves:
                break
            [move] = chance.choices(moves, [1 if isinstance(each, NormalMove) else 8 for each in moves])
            position.push(move)
            MEMORY.evaluator.follow(position, move, ply)
            assert MEMORY.evaluator.estimate(position, ply) == FRESH.evaluate(position)


def test_units_are_clipped_and_squared_and_the_largest_total_does_not_overflow():
    units = Row([-5, 3, FULL + 100] + [0] * (WIDTH - 3))
    assert units.weighted(Row([2] * WIDTH)) == 2 * (3**2 + FULL**2)
    full = Row([FULL] * WIDTH)
    assert full.weighted(Row([-LARGEST_WEIGHT] * WIDTH)) == -WIDTH * FULL**2 * LARGEST_WEIGHT


def test_the_weights_that_ship_fit_the_arithmetic():
    numbers = read_weights("evaluation.bin")
    assert len(numbers) == (FEATURES + 2 * OUTPUTS) * WIDTH + OUTPUTS
    assert 64 * max(map(abs, numbers[: FEATURES * WIDTH])) < 2**15
    assert max(map(abs, numbers[FEATURES * WIDTH : -OUTPUTS])) <= LARGEST_WEIGHT


def test_only_the_usual_pieces_are_judged_by_the_network():
    assert isinstance(Memory(CHESS960.piece_set, 1).evaluator, NetworkEvaluator)
    other = Memory(variant_named("Almost Chess").piece_set, 1)
    assert other.evaluator is other.terms
