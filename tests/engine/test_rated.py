"""The engine at a stated rating."""

from collections import Counter
from random import Random

import pytest
from support.positions import START
from support.thinking import conversation

from chessapp.engine.budget import Budget, Limits
from chessapp.engine.imitation.glance import Glance
from chessapp.engine.imitation.manners import HIGHEST_RATING, LOWEST_RATING, manner_of
from chessapp.engine.imitation.move_network import WIDTH
from chessapp.engine.imitation.traits import Scene
from chessapp.engine.rated import rated_strategy
from chessapp.engine.search.memory import Memory
from chessapp.engine.search.scores import MATE
from chessapp.engine.search.walk import Walk
from chessapp.engine.weight_files import read_weights
from chessapp.notation.fen import position_from_fen
from chessapp.notation.uci import parse_uci, write_uci
from chessapp.rules.position import Position
from chessapp.rules.setup import starting_setup
from chessapp.rules.status import ONGOING, Reason, status_of
from chessapp.rules.variants import STANDARD, VARIANTS

QUEEN_HANGS = "rnb1kbnr/pppp1ppp/8/4p1q1/4P3/5N2/PPPP1PPP/RNBQKB1R w KQkq - 1 19"


def choose(position, rating, seed=1, moves=None, **limits):
    reports, before = [], (position.setup(), position.key, len(position.history))
    strategy = rated_strategy(Memory(position.variant.piece_set, 1), rating, Random(seed))
    move = strategy.choose(
        position, moves or position.legal_moves(), Budget(Limits(**limits)), reports.append
    )
    assert (position.setup(), position.key, len(position.history)) == before
    assert move == reports[-1].lines[0].moves[0]
    return move


def choices(fen, rating, times):
    position = position_from_fen(fen)
    return Counter(write_uci(choose(position, rating, seed, depth=1), STANDARD) for seed in range(times))


def walk_at(fen):
    return Walk(position_from_fen(fen), Memory(STANDARD.piece_set, 1), lambda nodes: 1000, None)


def test_the_weakest_often_misses_a_free_queen_and_a_club_player_does_not():
    assert 1 <= choices(QUEEN_HANGS, LOWEST_RATING, 30)["f3g5"] <= 20
    assert choices(QUEEN_HANGS, 1800, 15)["f3g5"] == 15


def test_openings_vary_and_are_those_of_the_rating():
    after_e4 = "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1"
    novice, expert = choices(after_e4, 900, 100), choices(after_e4, 2200, 100)
    assert min(len(novice), len(expert)) >= 5
    assert novice["e7e5"] > 3 * novice["c7c5"]
    assert expert["c7c5"] > expert["e7e5"]


@pytest.mark.parametrize("rating", [LOWEST_RATING, 1500, HIGHEST_RATING])
def test_it_keeps_to_the_moves_that_it_is_given_even_with_no_time(rating):
    position = position_from_fen(START)
    moves = [parse_uci(position, text) for text in ("b1a3", "g1h3")]
    assert choose(position, rating, moves=moves, move_time=0) in moves


@pytest.mark.parametrize("variant", VARIANTS)
def test_it_plays_every_variant(variant):
    position = Position(starting_setup(variant, 7 if variant.shuffled else None))
    for ply in range(12):
        move = choose(position, 1200, ply, depth=2)
        assert move in position.legal_moves()
        position.push(move)


def test_a_board_full_of_queens_is_answered(monkeypatch):
    # Its captures outlast any allowance, so a smaller one runs out in the same way.
    monkeypatch.setattr("chessapp.engine.imitation.imitator._NODES_TO_GLANCE", 2000)
    position = position_from_fen("k7/pp6/qqqqqqqq/8/8/QQQQQQQQ/PP6/K7 w")
    assert choose(position, 1500) in position.legal_moves()


def test_a_club_player_mates_a_lone_king():
    position = position_from_fen("8/8/8/4k3/8/8/8/K6Q w")
    while status_of(position) == ONGOING:
        position.push(choose(position, 1600, len(position.history)))
    assert status_of(position).reason is Reason.CHECKMATE


@pytest.mark.parametrize(
    ("text", "seen"),
    [("a1a2", {"allows_mate"}), ("d1h5", {"threatens_mate"}), ("h2h3", set()), ("d3h7", {"gives_check"})],
)
def test_a_glance_sees_mates_in_one(text, seen):
    walk = walk_at(
        "4rrk1/5ppp/8/6N1/8/3B4/5PPP/R2Q2K1 w" if text != "a1a2" else "4r1k1/5ppp/8/8/8/8/5PPP/R5K1 w"
    )
    glance = Glance(walk, parse_uci(walk.position, text))
    assert {
        name for name in ("allows_mate", "threatens_mate", "gives_check") if getattr(glance, name)
    } == seen


def test_a_glance_tells_mate_from_stalemate():
    walk = walk_at("7k/8/6K1/8/8/8/8/5Q2 w")
    assert [Glance(walk, parse_uci(walk.position, text)).score for text in ("f1f8", "f1f7")] == [MATE - 1, 0]


def test_the_weights_that_ship_have_a_row_for_every_trait():
    walk = walk_at(QUEEN_HANGS)
    scene = Scene(walk, walk.position.legal_moves())
    traits = scene.traits_of(scene.glances[0], scene.traits(1500).end)
    assert len(read_weights("moves.bin")) == (traits.end + 1) * WIDTH


def test_a_rating_between_two_that_are_listed_gets_a_manner_between_theirs():
    low, middle, high = (manner_of(rating) for rating in (400, 450, 500))
    assert middle.temperature == pytest.approx((low.temperature + high.temperature) / 2)
    assert low.temperature > high.temperature


def test_the_rating_counts_only_while_strength_is_limited_and_never_in_analysis():
    def moves(*options):
        talk.send(*(f"setoption name {option}" for option in options), f"position fen {QUEEN_HANGS}")
        return {talk.search("go depth 1")[-1] for _ in range(25)}

    with conversation() as talk:
        assert "option name UCI_Elo type spin default 1500 min 400 max 3000" in talk.ask("uci")
        assert talk.ask("setoption name UCI_Elo value 399") == [
            "info string UCI_Elo must be from 400 to 3000, not 399"
        ]
        assert moves("UCI_Elo value 400") == {"bestmove f3g5"}
        assert len(moves("UCI_LimitStrength value true")) > 1
        assert moves("UCI_AnalyseMode value true") == {"bestmove f3g5"}
