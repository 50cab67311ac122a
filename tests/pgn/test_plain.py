"""The quick reader must agree with the full one on every game that it takes."""

import json
import random
from io import BytesIO

import chess
import chess.pgn
import pytest

from chessapp.pgn.plain import read_plain
from chessapp.pgn.reader import read_game
from chessapp.pgn.splitter import split_games
from chessapp.storage.catalogue.facts import Facts, facts_of
from chessapp.storage.catalogue.packing import COLUMNS, pack, unpacked
from chessapp.storage.game_record import to_record

SLIPS = [
    " ",
    ".",
    "x",
    "+",
    "#",
    "{",
    "}",
    "(",
    "1",
    "N",
    "--",
    "!",
    "=Q",
    "\n",
    " 0-1 ",
    "{[%clk 0:01:00]}",
    "",
]


def random_game(dice):
    game = node = chess.pgn.Game()
    board, has_clocks = chess.Board(), dice.random() < 0.5
    while (
        not board.is_game_over() and board.ply() < dice.choice([30, 300, 300, 300]) and dice.random() > 0.01
    ):
        node = node.add_variation(move := dice.choice(list(board.legal_moves)))
        board.push(move)
        if has_clocks:
            node.set_clock(dice.randrange(600))
    game.headers.update(White='A \\"B\\"', Result=dice.choice(["1-0", "0-1", "1/2-1/2"]))
    game.headers["Termination"] = dice.choice(["Normal", "Time forfeit", "abandoned"])
    return str(game)


def assert_read_alike(text):
    """Returns whether the quick reader took it."""
    full, plain = read_game(text), read_plain(text)
    if plain is not None:
        assert (to_record(plain.game()), full.problems) == (to_record(full.game), [])
        row = dict(zip(COLUMNS, pack([text]).rows[0], strict=True))
        listed = [row[name] for name in ("white", "black", "event", "date")]
        stored = unpacked(row["record"], row["line"], row["result"], listed)
        assert json.loads(to_record(stored)) == json.loads(to_record(full.game))
        assert Facts(*(row[name] for name in Facts._fields)) == facts_of(full.game)
    return plain is not None


@pytest.mark.parametrize("seed", range(25))
def test_both_readers_agree_on_a_game_and_on_slips_in_it(seed):
    dice = random.Random(seed)
    whole = random_game(dice)
    assert assert_read_alike(next(split_games(BytesIO(whole.encode()))))
    for _ in range(12):
        at = dice.randrange(whole.index("\n\n"), len(whole))
        slipped = whole[:at] + dice.choice(SLIPS) + whole[at + dice.randrange(2) :]
        for text in split_games(BytesIO(slipped.encode())):
            assert_read_alike(text)
