"""A piece that the engine has never heard of plays sensibly, from what it declares alone."""

import pytest
from support.thinking import best_line, conversation

from chessapp.engine.search.memory import Memory
from chessapp.engine.search.scores import MATE
from chessapp.engine.uci import options
from chessapp.notation.fen import position_from_fen
from chessapp.notation.uci import write_uci
from chessapp.rules.piece import Piece
from chessapp.rules.pieces import Bishop, King, Knight, Pawn, Rook
from chessapp.rules.status import ONGOING, Reason, status_of
from chessapp.rules.variants import CHESS960, STANDARD, Variant


class Marshal(Piece):
    letter = "M"
    name = "marshal"
    value = 9
    leaps = Knight.leaps
    slides = Rook.slides


MARSHAL_CHESS = Variant("Marshal Chess", (King, Marshal, Knight, Rook, Bishop, Pawn), "RNBMKBNR")


def score(fen, variant=MARSHAL_CHESS):
    return Memory(variant.piece_set, 1).terms.evaluate(position_from_fen(fen, variant))


def test_it_is_worth_about_as_much_as_a_known_piece_of_its_value():
    fen = "rnb1kbnr/pppppppp/8/8/8/8/PPPPPPPP/RNB{}KBNR w"
    assert score(fen.format("M")) == pytest.approx(score(fen.format("Q"), STANDARD), abs=80)


def test_it_likes_room():
    assert score("rk6/pppp4/8/8/4M3/8/PPPP4/1K6 w") > score("rk6/pppp4/8/8/8/8/PPPP4/MK6 w") + 20


def test_its_leap_is_used_to_mate():
    line = best_line(position_from_fen("6rk/6pp/8/4M3/8/8/8/K7 w", MARSHAL_CHESS), depth=2)
    assert (write_uci(line.moves[0], MARSHAL_CHESS), line.score) == ("e5f7", MATE - 1)


def test_a_pawn_is_promoted_to_it():
    line = best_line(position_from_fen("8/P7/7p/7k/8/8/8/K7 w", MARSHAL_CHESS), depth=3)
    assert write_uci(line.moves[0], MARSHAL_CHESS) == "a7a8m"


def test_it_mates_a_lone_king():
    position = position_from_fen("8/8/8/4k3/8/8/8/K6M w", MARSHAL_CHESS)
    while status_of(position) == ONGOING:
        position.push(best_line(position, depth=2 if position.turn.index else 4).moves[0])
    assert status_of(position).reason is Reason.CHECKMATE


def test_its_variant_is_offered_over_uci(monkeypatch):
    monkeypatch.setattr(options, "VARIANTS", [STANDARD, CHESS960, MARSHAL_CHESS])
    with conversation() as talk:
        assert "option name UCI_Variant type combo default chess var chess var marshal" in talk.ask("uci")
        assert (
            talk.ask(
                "setoption name UCI_Variant value marshal",
                "position startpos moves d1e3 d8c6 a2a3 c6c5 b2b3 c5d5",
            )
            == []
        )
        assert talk.search("go depth 2")[-1] == "bestmove e3d5"
