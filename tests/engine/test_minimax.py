from random import Random

import pytest
from support.thinking import best_line, think

from chessapp.engine.budget import Budget, Limits
from chessapp.engine.levels import LEVELS
from chessapp.engine.minimax import MinimaxStrategy
from chessapp.engine.search.memory import Memory
from chessapp.engine.search.scores import DRAW, MATE
from chessapp.engine.strategy import RandomStrategy
from chessapp.notation.fen import position_from_fen
from chessapp.notation.uci import parse_uci, write_uci
from chessapp.rules.position import Position
from chessapp.rules.setup import starting_setup
from chessapp.rules.status import ONGOING, Reason, status_of
from chessapp.rules.variants import CHESS960, STANDARD

MIDDLEGAME = "r1bq1rk1/pp2bppp/2n1pn2/3p4/2PP4/2N2N2/PP2BPPP/R1BQ1RK1 w - - 0 9"


def first_move(line, variant=STANDARD):
    return write_uci(line.moves[0], variant)


def after(fen, moves):
    position = position_from_fen(fen)
    for text in moves.split():
        position.push(parse_uci(position, text))
    return position


def test_the_random_strategy_plays_every_move_sooner_or_later():
    position, strategy = Position(starting_setup()), RandomStrategy(Random(1))
    moves = position.legal_moves()
    assert {strategy.choose(position, moves, Budget(Limits())) for _ in range(300)} == set(moves)


@pytest.mark.parametrize(
    ("fen", "move", "plies"),
    [
        ("6k1/5ppp/8/8/8/8/8/R3K3 w", "a1a8", 1),
        ("5r1k/6pp/7N/8/2Q5/8/8/6K1 w", "c4g8", 3),
        ("6nb/5Ppk/6pp/8/8/8/8/K7 w", "f7f8n", 1),
        ("7k/8/6K1/8/8/8/8/R7 w - - 99 90", "a1a8", 1),
    ],
)
def test_it_finds_the_shortest_mate(fen, move, plies):
    line = best_line(position_from_fen(fen), depth=5)
    assert (first_move(line), line.score, len(line.moves)) == (move, MATE - plies, plies)


def test_it_wins_a_queen_with_a_fork():
    assert first_move(best_line(position_from_fen("q3k3/7p/8/1N6/8/8/PP6/4K3 w"), depth=3)) == "b5c7"


def test_it_sees_the_recapture_even_at_depth_one():
    assert first_move(best_line(position_from_fen("4k3/8/4p3/3p4/8/8/8/3QK3 w"), depth=1)) != "d1d5"


def test_it_does_not_stalemate():
    position = position_from_fen("7k/5K2/6n1/8/8/8/8/1Q6 w")
    position.push(best_line(position, depth=4).moves[0])
    assert status_of(position).reason is not Reason.STALEMATE


def test_it_saves_a_lost_game_by_perpetual_check():
    line = best_line(position_from_fen("6k1/6p1/8/7Q/8/6P1/rr6/q5NK w"), depth=7)
    assert (first_move(line), line.score) == ("h5e8", DRAW)


def test_it_repeats_a_third_time_when_losing_but_a_second_time_is_no_draw():
    fen, there_and_back = "6k1/8/8/q7/8/8/8/6NK b", "g8h8 g1f3 h8g8 f3g1"
    assert best_line(after(fen, f"{there_and_back} g8h8 g1f3 h8g8"), depth=3).score == DRAW
    assert best_line(after(fen, "g8h8 g1f3 h8g8"), depth=3).score < -300


def test_it_knows_the_fifty_move_rule():
    assert best_line(position_from_fen("8/8/4k3/8/8/8/8/Q3K3 w - - 98 90"), depth=4).score == DRAW
    assert first_move(best_line(position_from_fen("8/8/4k3/8/8/7P/8/Q3K3 w - - 99 90"), depth=3)) == "h3h4"


@pytest.mark.parametrize("fen", ["8/8/8/4k3/8/8/8/K6Q b", "8/8/8/4k3/8/8/8/K6R b"])
def test_even_the_lowest_level_mates_a_lone_king(fen):
    position, memory = position_from_fen(fen), Memory(STANDARD.piece_set)
    while status_of(position) == ONGOING:
        if position.turn.index:
            position.push(best_line(position, depth=2).moves[0])
        else:
            position.push(best_line(position, level=LEVELS[0], chance=Random(1), memory=memory).moves[0])
    assert status_of(position).reason is Reason.CHECKMATE
    assert position.fullmove_number <= 35


def test_it_castles_by_the_rules_of_chess960():
    position = position_from_fen("2rkr3/2p1p3/8/8/8/8/8/RK6 w A", CHESS960)
    castle = parse_uci(position, "b1a1")
    mates = [line.moves[0] for line in think(position, depth=2, line_count=3).lines if line.score == MATE - 1]
    assert mates == [castle]


def test_lines_are_legal_and_whole_even_when_the_table_knows_them_already():
    position, memory = position_from_fen(MIDDLEGAME), Memory(STANDARD.piece_set)
    for _ in range(2):
        lines = think(position, depth=4, line_count=3, memory=memory).lines
        assert len({line.moves[0] for line in lines}) == 3
        assert [line.score for line in lines] == sorted((line.score for line in lines), reverse=True)
        for line in lines:
            assert len(line.moves) >= 4
            after(MIDDLEGAME, " ".join(write_uci(move, STANDARD) for move in line.moves))


@pytest.mark.parametrize("nodes", [300, 777])
def test_a_search_that_is_cut_short_keeps_to_its_nodes_and_leaves_the_position_alone(nodes):
    position = position_from_fen(MIDDLEGAME)
    before = position.setup(), position.key
    assert think(position, nodes=nodes).nodes == nodes
    assert (position.setup(), position.key, position.history) == (*before, [])


def test_a_search_that_is_stopped_at_once_still_gives_a_legal_move():
    position = position_from_fen("k7/pp6/qqqqqqqq/8/8/QQQQQQQQ/PP6/K7 w")
    budget = Budget(Limits())
    budget.stop()
    moves = position.legal_moves()
    assert MinimaxStrategy(Memory(STANDARD.piece_set, 1)).choose(position, moves, budget) in moves


def test_openings_vary_among_sound_moves_but_analysis_does_not():
    start = Position(starting_setup())
    played = {first_move(best_line(start, depth=2, chance=Random(seed))) for seed in range(20)}
    assert len(played) >= 3
    assert not played & {"f2f3", "g2g4", "h2h4", "g1h3", "b1a3"}
    assert len({first_move(best_line(start, depth=2)) for _ in range(3)}) == 1


def test_a_table_so_small_that_entries_are_forever_replaced_does_no_harm():
    position, memory = position_from_fen(MIDDLEGAME), Memory(STANDARD.piece_set, 1)
    memory.table._size = 3
    before = position.setup(), position.key
    line = best_line(position, nodes=4000, memory=memory)
    assert (position.setup(), position.key) == before
    after(MIDDLEGAME, " ".join(write_uci(move, STANDARD) for move in line.moves))
