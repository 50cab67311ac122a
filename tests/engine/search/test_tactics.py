from random import Random

import pytest

from chessapp.engine.search.memory import Memory
from chessapp.engine.search.ordering import MovePicker
from chessapp.engine.search.outline import Outline
from chessapp.engine.search.walk import Walk
from chessapp.notation.fen import position_from_fen
from chessapp.notation.uci import parse_uci
from chessapp.rules.position import Position
from chessapp.rules.setup import starting_setup
from chessapp.rules.variants import CHESS960, STANDARD

MEMORY = Memory(STANDARD.piece_set, 1)


def outline_of(position):
    outline = Outline()
    outline.trace(position)
    return outline


def facts(outline):
    return outline.own, outline.enemy, outline.pawns, outline.own_king, outline.enemy_king


@pytest.mark.parametrize(
    ("fen", "text", "outcome"),
    [
        ("4k3/8/8/3p4/8/8/8/3RK3 w", "d1d5", 100),
        ("4k3/8/4p3/3p4/8/8/8/3RK3 w", "d1d5", -400),
        ("3rk3/8/8/3p4/8/8/3R4/3RK3 w", "d2d5", 100),
        ("3rk3/3r4/8/3p4/8/8/3R4/3RK3 w", "d2d5", -400),
        ("8/8/4k3/3p4/8/8/3R4/3RK3 w", "d2d5", 100),
        ("3qk3/8/8/3p4/8/2N2B2/8/4K3 w", "c3d5", 100),
        ("4k3/8/4p3/8/8/2N5/8/4K3 w", "c3d5", -300),
        ("4k3/P7/8/8/8/8/8/4K3 w", "a7a8q", 800),
        ("4k3/8/8/3pP3/8/8/8/4K3 w - d6", "e5d6", 100),
    ],
)
def test_an_exchange_is_played_out_for_as_long_as_it_pays(fen, text, outcome):
    position = position_from_fen(fen)
    move, tactics = parse_uci(position, text), MEMORY.tactics
    assert tactics.wins_at_least(position.board, outline_of(position), move, outcome)
    assert not tactics.wins_at_least(position.board, outline_of(position), move, outcome + 1)


@pytest.mark.parametrize(
    "fen",
    [
        "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq",
        "r3k3/1P6/8/3pP3/8/8/8/4K3 w - d6",
        "4k3/8/8/8/8/8/8/5K1R w K",
    ],
)
def test_every_legal_move_is_handed_out_once_and_the_hint_first(fen):
    position = position_from_fen(fen, CHESS960)
    picker = MovePicker(position, outline_of(position), MEMORY.tactics, MEMORY.history)
    for hint in position.pseudo_legal_moves():
        picker.start(hint, False)
        order = list(iter(picker.next, None))
        assert order[0] == hint
        assert len(order) == len(set(order))
        assert set(position.legal_moves()) <= set(order) <= set(position.pseudo_legal_moves())


@pytest.mark.parametrize("seed", range(4))
def test_the_shortcuts_in_making_a_move_agree_with_the_rules(seed):
    chance = Random(seed)
    position = Position(starting_setup(CHESS960, chance.randrange(960)))
    while len(position.history) < 150 and (legal := position.legal_moves()):
        walk = Walk(position, MEMORY, lambda nodes: 1, None)
        for move in position.pseudo_legal_moves():
            assert walk.play(move, 0) == (move in legal)
            if move in legal:
                assert walk.frames[1].in_check == position.is_check()
                assert facts(walk.frames[1].outline) == facts(outline_of(position))
                position.pop()
        picker = walk.frames[0].picker
        picker.start(None, False)
        assert {move for move in iter(picker.next, None) if position.is_safe(move)} == set(legal)
        position.push(chance.choice(legal))


@pytest.mark.parametrize(
    ("fen", "answers"),
    [
        ("4r2k/8/8/8/B7/2N5/P7/4K3 w", "a4e8 c3e2 c3e4 e1d1 e1d2 e1f1 e1f2"),
        ("7k/8/8/3pP3/4K3/8/1r6/3r1r2 w - d6", "e5d6 e4e3"),
        ("K6r/5P2/1k6/8/8/8/8/8 w", "f7f8q f7f8r f7f8b f7f8n"),
        ("7k/8/8/8/K6r/8/3PP3/1r6 w", "d2d4 e2e4 a4a3 a4a5"),
    ],
)
def test_in_check_the_answers_are_handed_out_and_no_other_move_of_another_piece(fen, answers):
    position = position_from_fen(fen)
    picker = Walk(position, MEMORY, lambda nodes: 1, None).frames[0].picker
    picker.start(None, False)
    moves = {move for move in iter(picker.next, None) if position.is_safe(move) or not move.piece.is_royal}
    assert moves == {parse_uci(position, text) for text in answers.split()}


def test_once_plain_moves_are_given_up_the_checks_are_still_handed_out():
    position = position_from_fen("8/8/8/3k4/8/8/2P1N3/R3K3 w")
    picker = MovePicker(position, outline_of(position), MEMORY.tactics, MEMORY.history)
    picker.start(None, False)
    picker.skip_plain_moves()
    checks = {parse_uci(position, text) for text in ("c2c4", "e2c3", "e2f4", "a1a5", "a1d1")}
    assert set(iter(picker.next, None)) == checks
