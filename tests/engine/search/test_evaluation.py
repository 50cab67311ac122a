import random

import chess
import pytest

from chessapp.engine.search.memory import Memory
from chessapp.engine.search.reach import Reach
from chessapp.engine.search.scores import endgame_of, is_mate, middlegame_of, pair
from chessapp.engine.search.square_sets import set_of, size
from chessapp.engine.search.term_evaluator import TermEvaluator
from chessapp.engine.weights import Weights
from chessapp.notation.fen import position_from_fen
from chessapp.rules.variants import STANDARD


@pytest.fixture(params=["evaluator", "terms"])
def score(request):
    evaluator = getattr(Memory(STANDARD.piece_set, 1), request.param)
    return lambda fen: evaluator.evaluate(position_from_fen(fen))


def random_boards(games):
    chance = random.Random(1)
    for _ in range(games):
        board = chess.Board()
        while board.ply() < 240 and not board.is_game_over():
            board.push(chance.choice(list(board.legal_moves)))
            if board.ply() % 7 == 0:
                yield board


def test_colour_and_wing_make_no_difference(score):
    for board in random_boards(6):
        twins = (board, board.mirror(), board.transform(chess.flip_horizontal))
        assert len({score(twin.fen()) for twin in twins}) == 1, board.fen()


def test_what_was_evaluated_before_makes_no_difference():
    positions = [position_from_fen(board.fen()) for board in random_boards(3)]
    forward, backward = (TermEvaluator(STANDARD.piece_set, Weights()) for _ in range(2))
    assert [forward.evaluate(p) for p in positions] == [backward.evaluate(p) for p in positions[::-1]][::-1]


def test_attack_sets_agree_with_python_chess():
    for board in random_boards(2):
        occupied = set_of(list(board.piece_map()))
        for square, piece in board.piece_map().items():
            reach = Reach(STANDARD.piece_set.by_symbol[piece.symbol()].attack_lines(square))
            assert reach.attacks(occupied) == set_of(list(board.attacks(square)))
            assert size(reach.attacks(occupied)) == len(board.attacks(square))


@pytest.mark.parametrize("halves", [(0, 0), (-1, 1), (1, -1), (-30000, -30000), (30000, 12)])
def test_a_pair_gives_back_both_halves(halves):
    assert (middlegame_of(pair(*halves)), endgame_of(pair(*halves))) == halves


@pytest.mark.parametrize(
    ("ranks", "least", "most"),
    [
        ("rnbqkbnr/pppppppp", 0, 60),
        ("rnbqkbnr/pp1ppppp", 60, 200),
        ("r1bqkbnr/pppppppp", 300, 600),
        ("rnb1kbnr/pppppppp", 800, 1300),
    ],
)
def test_the_terms_count_material_in_centipawns(ranks, least, most):
    start = position_from_fen(f"{ranks}/8/8/8/8/PPPPPPPP/RNBQKBNR w")
    assert least <= Memory(STANDARD.piece_set, 1).terms.evaluate(start) <= most


def test_greater_odds_score_higher(score):
    odds = ["rnbqkbnr/pppppppp", "rnbqkbnr/pp1ppppp", "r1bqkbnr/pppppppp", "rnb1kbnr/pppppppp"]
    none, pawn, knight, queen = (score(f"{ranks}/8/8/8/8/PPPPPPPP/RNBQKBNR w") for ranks in odds)
    assert 0 <= none <= 60 <= pawn <= 200 < 300 <= knight < 800 <= queen <= 1300


def test_the_king_hides_in_the_middlegame_and_comes_out_in_the_endgame(score):
    middlegame = "r1bq1rk1/pppp1ppp/2n2n2/2b1p3/2B1P3/{}/PPP2PPP/{} w"
    assert score(middlegame.format("2NP1N2", "R1BQ1RK1")) > score(middlegame.format("2NP1NK1", "R1BQ1R2"))
    assert score("6k1/pp3ppp/8/8/4K3/8/PP3PPP/8 w") > score("6k1/pp3ppp/8/8/8/8/PP3PPP/6K1 w")


@pytest.mark.parametrize(
    "fen",
    [
        "8/8/4k3/8/8/4K3/8/8 w",
        "8/8/4k3/8/8/3BK3/8/8 w",
        "8/8/4k3/8/8/2NNK3/8/8 w",
        "8/8/4k3/8/8/3BK3/8/1B6 w",
        "8/8/4k3/4n3/8/4K3/8/R7 w",
        "7k/8/7P/7K/8/3B4/8/8 w",
        "7k/8/7P/7K/8/8/8/8 w",
    ],
)
def test_extra_material_that_cannot_win_counts_for_little(score, fen):
    assert abs(score(fen)) < 80


@pytest.mark.parametrize(
    "fen", ["8/8/4k3/8/8/2BNK3/8/8 w", "8/8/4k3/8/8/2BBK3/8/8 w", "7k/8/7P/7K/8/4B3/8/8 w"]
)
def test_material_that_wins_counts_in_full(score, fen):
    assert score(fen) > 300


def test_a_board_full_of_queens_is_not_mistaken_for_mate(score):
    lead = score("kb6/pp6/8/1QQQQQQQ/QQQQQQQQ/QQQQQQQQ/QQQQQQQQ/QQQQQQQK w")
    assert lead > 10000
    assert not is_mate(lead)
