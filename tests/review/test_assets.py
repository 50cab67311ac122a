"""Reasons where no material is lost."""

import pytest
from support.scripted_review import appraisal, criticism, game_of

from chessapp.notation.fen import write_fen
from chessapp.notation.san import parse_san
from chessapp.review.commentary import criticise
from chessapp.review.scale import Verdict
from chessapp.review.threats import after, passed

QUEEN_TRADE = "5k2/pp3pp1/2pq2p1/3pr3/3P4/2P3QP/PP3PP1/6K1 w - - 0 23"


def reached(moves):
    return write_fen(game_of(f"{moves} *").position.setup())


CASES = {
    "after Bb4+ Ke2 it can no longer castle": (
        reached("e4 e5 d3 d5 exd5 Nf6 f3 Nxd5"),
        "Ne2 Nc6",
        "c4 Bb4+ Ke2 Nb6",
        (-50, 200),
    ),
    "with the pawn gone from f2, the attack comes with Qh4+": (
        reached("d4 e6 e4 d5"),
        "Nc3 Nf6",
        "f3 Qh4+ g3 Qd8",
        (50, 80),
    ),
    "after Bxh7+ Kxh7 its pawn on h7 is gone": (
        "r2q1rk1/ppp2ppp/8/4P3/8/3B1N2/PPP2PPP/R2Q1RK1 b",
        "h6",
        "a6 Bxh7+ Kxh7 Ng5+ Kg8",
        (0, 200),
    ),
    "the king be driven into the open: Qh5+ Ke6 Qg4+ Kd6": (
        "rqb2b1r/ppp2kpp/8/8/8/8/PPP2PPP/R2Q1RK1 b",
        "Kg8",
        "a6 Qh5+ Ke6 Qg4+ Kd6",
        (0, 300),
    ),
    "after Qh5, Qxh7# is threatened": (
        "rq3rk1/p4ppp/8/8/8/3B4/5PPP/3Q1RK1 b",
        "g6",
        "a6 Qh5 g6 Qh6",
        (0, 200),
    ),
    "a draw by perpetual check: Qe8+ Kh7 Qh5+": (
        "6k1/6p1/8/7Q/8/8/qr4PP/7K b",
        "Qf7",
        "Rc2 Qe8+ Kh7 Qh5+ Kg8 Qe8+",
        (600, 0),
    ),
    "a lost pawn ending: Qxe5 dxe5 trades the last pieces": (
        QUEEN_TRADE,
        "dxe5 Qe6",
        "Qxe5 Qxe5 dxe5 Ke7",
        (0, 350),
    ),
    "a bad pawn ending: Qxe5 dxe5": (QUEEN_TRADE, "dxe5 Qe6", "Qxe5 Qxe5 dxe5 Ke7", (0, 100)),
    "a pawn ending that is only level: Rxd7+ Kxd7 trades the last pieces": (
        "3k4/R6p/8/8/3r4/8/1p6/1K6 b",
        "Rb4",
        "Rd7 Rxd7+ Kxd7 Kxb2",
        (350, 0),
    ),
    "a draw by stalemate: Rg7+ Kxg7": ("7k/R7/8/8/8/1q6/8/K7 b", "Qd1+", "Kg8 Rg7+ Kxg7", (700, 0)),
    "the opposition: after Ke5 the king on e3 must give way": (
        "8/4p3/4k3/8/8/8/4K3/8 w",
        "Kd3",
        "Ke3 Ke5 Kd3 Kf4",
        (0, 500),
    ),
    "after Kd5 Kg2 Kc4 it reaches the pawn on b4": (
        "8/8/4k3/1p6/1P6/8/8/5K2 w",
        "Ke2",
        "Kg1 Kd5 Kg2 Kc4 Kf2 Kxb4 Ke2",
        (-60, 600),
    ),
    "after c7 it is one step from promoting": (
        "r5k1/5ppp/2P5/8/8/8/5PPP/2R3K1 b",
        "Rc8 Kf1",
        "h6 c7 Rc8 Kf1",
        (-100, 300),
    ),
    "a passed pawn on a5, after a5": (
        "rq4k1/5ppp/1p6/8/PP6/8/5PPP/1RQ3K1 b",
        "h6",
        "b5 a5 h6 h3 Kh7 Kh1 Kg8",
        (-150, 330),
    ),
    "a trade of rooks, which suits the side with more material: Rxd8+ Bxd8": (
        "r5k1/2b2ppp/8/8/8/4B3/P4PPP/3R2K1 b",
        "Kf8",
        "Rd8 Rxd8+ Bxd8 Kf1",
        (-100, 260),
    ),
    "the pair of bishops: after Qxf6 one of them is gone for a knight": (
        reached("d4 d5 Bg5 Nf6 e3 e6"),
        "Nd2 Be7",
        "Bxf6 Qxf6 Nd2 Bd6",
        (30, 50),
    ),
    "after Bxf3 gxf3 the f-pawns are doubled and isolated": (
        "r5k1/5ppp/8/8/6b1/5N2/5PPP/R5K1 w",
        "Nd2",
        "Rc1 Bxf3 gxf3 h6",
        (0, 120),
    ),
    "the knight be driven away, with gain of time: e5 Nfd7": (
        reached("e4 e6 d4 d5 Nc3 Nf6 Bd3"),
        "c5",
        "a6 e5 Nfd7 Nf3",
        (-30, 140),
    ),
    "after h6 Nf3 the knight is back where it was": (
        reached("e4 e5 Nf3 Nf6 d3 d6"),
        "Be2 Be7",
        "Ng5 h6 Nf3 Be7",
        (20, 60),
    ),
    "a rook in: after Rd7 it attacks the pawn on b7 and the pawn on f7": (
        "r5k1/1p3ppp/8/8/8/8/5PPP/3R2K1 b",
        "Kf8",
        "h6 Rd7 Rb8 h3",
        (0, 120),
    ),
    "an awkward pin: Bg5 ties the knight on f6 to the queen on d8": (
        reached("e4 e5 Bc4 Bc5 d3 Nf6 Nc3"),
        "h6",
        "a6 Bg5 d6 Nf3",
        (0, 90),
    ),
    "an awkward pin: Ba6 ties the rook on d3 to the king": (
        "r1b2rk1/2p3q1/1p2pp2/p7/2Q2p2/2NR4/PP3P1P/R4K2 w",
        "Nb5 Ba6 Qxe6+ Rf7",
        "Qxf4 Ba6 Rd1 Rad8 Qe3 Kf7",
        (-120, 490),
    ),
    "a knight settle on d5, where no pawn can drive it away: Nd5": (
        "rq4k1/pp3ppp/3p4/4p3/4P3/2N5/PP3PPP/RQ4K1 b",
        "a5",
        "h6 Nd5 a6 h3",
        (0, 120),
    ),
    "ground in the centre: e4 plants a pawn there": (reached("d4"), "e6 c4", "a6 e4 e6 Nf3", (-20, 90)),
    "a pawn break: c5 strikes at the pawn on d4": (
        reached("e4 e6 d4 d5 e5"),
        "c5 c3",
        "h6 Nf3 a6",
        (-20, 90),
    ),
    "allows b5, which a4 would have prevented": (
        "r1q3k1/1p3ppp/p7/8/8/2N5/PP3PPP/RQ4K1 w",
        "a4",
        "h3 b5 a3",
        (60, 30),
    ),
    "This trade helps the other side: Bxf3 brings the bishop into play.": (
        reached("e4 e5 Nf3 Nc6 Be2 Nd4 d3"),
        "d6",
        "Nxf3+ Bxf3 Nf6",
        (0, 110),
    ),
    "an unwelcome trade of queens: Qxe2+ Bxe2": (
        reached("e4 d5 exd5 Qxd5 Nc3 Qe5+"),
        "Be2 c6",
        "Qe2 Qxe2+ Bxe2 c6",
        (100, 0),
    ),
    "after Bxf6 gxf6 its pawn on g7 is gone": (
        "rq3rk1/5ppp/5n2/6B1/8/8/5PPP/R2Q1RK1 b",
        "Nd7",
        "h6 Bxf6 gxf6 h3",
        (0, 200),
    ),
    "when it was time to castle": (reached("e4 e5 Nf3 Nf6 Be2 Be7 d3 d6"), "O-O a6", "a3 a6 h3", (30, 60)),
    "bring the king forward, with Ke4": ("r5k1/6pp/8/8/8/5K2/6PP/7R w", "Ke4 h6", "Kf2 h6", (100, 20)),
    "This lets the pawn on g2 be taken: Qxg2.": (
        "r5k1/1q3ppp/8/8/8/2Q5/P5PP/2KR4 w",
        "g3",
        "a3 Qxg2 Kb1",
        (0, 550),
    ),
    "The ending was winning, and is now level.": ("8/8/4k3/8/8/4P3/4K3/8 w", "Kf3", "Kd1 Kf7", (500, 0)),
}


@pytest.mark.parametrize("words", CASES)
def test_what_got_worse_is_named(words):
    assert words in criticism(*CASES[words]).reason


@pytest.mark.parametrize(
    ("cost", "reason"),
    [
        (400, "This allows e4, which threatens a fork: e5 attacks the knight on f6 and the bishop on d6."),
        (180, ""),
    ],
)
def test_a_quiet_move_is_explained_by_what_it_threatens_if_that_is_serious(cost, reason):
    position = game_of("1. d4 e6 2. Nf3 Nf6 3. Nc3 *").position
    move = parse_san(position, "Bd6")
    reply = appraisal(after(position, move), 150, "e4 Be7")
    threat = appraisal(passed(after(position, move, reply.line[0])), cost, "e5 Be7 exf6 Bxf6 a3")
    best = appraisal(position, 250, "a6")
    assert criticise(position, move, Verdict.BLUNDER, best, reply._replace(threat=threat)).reason == reason


def test_an_offer_to_trade_queens_is_no_threat_to_take_one():
    position = game_of("1. e4 e5 2. d3 d6 3. Be3 Be6 4. Bc5 *").position
    move = parse_san(position, "Qg5")
    reply = appraisal(after(position, move), 100, "Qd2 Qxd2+ Nxd2")
    threat = appraisal(passed(after(position, move, reply.line[0])), 900, "Qxg5 dxc5 Nf3")
    best = appraisal(position, 50, "a6")
    assert criticise(position, move, Verdict.MISTAKE, best, reply._replace(threat=threat)).reason == ""


def test_a_check_that_uncovers_a_line_is_no_awkward_pin():
    fen = "r1bqk2r/5pbp/p1np4/1p1Np3/4B3/N7/PPPQ1PPP/R3K2R b -"
    assert criticism(fen, "Ra7 c3 Kf8", "f5 Nf6+ Kf8 Nd5 Ra7", (24, 120)).reason == ""


def test_a_sacrifice_by_the_engine_is_not_told_as_a_loss():
    found = criticism(reached("e4 e5 Nf3 Nc6 Bc4 Bc5"), "c3", "a3 d6 Bxf7+ Kxf7 d3", (30, 200))
    assert "bishop" not in found.reason


def test_what_happens_after_either_move_is_no_reason():
    found = criticism(reached("e4 Nf6 d4"), "e6 e5 Ng8", "a6 e5 Ng8", (-30, 140))
    assert found.reason == ""


def test_a_small_gain_does_not_account_for_a_collapse():
    assert criticism(reached("e4 e6 d4"), "d5", "Nf6 e5 Ng8 Nf3", (0, 700)).reason == ""


def test_a_centre_pawn_is_no_shelter_for_a_king_that_can_castle():
    fen = "r2qkb1r/pp2ppp1/2np1nbp/2p5/4PBP1/2NP1N1P/PPP2PB1/R2Q1RK1 b kq - 1 9"
    remark = criticism(fen, "e5 Bg3", "Qd7 e5 Nh7 exd6 exd6 Re1+ Be7", (-60, 200))
    assert "shelter" not in remark.reason


def test_a_move_is_not_said_to_prevent_its_namesake():
    fen = "r1b1k1nr/pp1p1ppp/2n1p3/q7/1b1PP3/2N5/PP1B1PPP/R2QKBNR w KQkq - 5 7"
    assert "prevented" not in criticism(fen, "d5 exd5", "Nge2 d5 a3", (260, -100)).reason
