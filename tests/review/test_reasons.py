from typing import ClassVar

import pytest
from support.scripted_review import criticism

from chessapp.review.motifs import Motif
from chessapp.rules.piece import Piece
from chessapp.rules.pieces import Knight
from chessapp.rules.squares import STRAIGHT, square_name
from chessapp.rules.variants import STANDARD, Variant

FORK = "r3k3/7p/8/3N4/8/8/7P/4K3"
SKEWER = "8/1q5p/8/8/4k3/8/7P/4KB2"
DISCOVERY = "3q2k1/5ppp/8/8/8/3B4/5PPP/3R2K1"


@pytest.mark.parametrize(
    ("fen", "better", "played", "sentence"),
    [
        (
            "4k3/8/8/3p4/8/8/3N4/4K3 w",
            "Nf3",
            "Ne4 dxe4 Ke2",
            "leaves the knight on e4 hanging: dxe4 takes it",
        ),
        (
            "6k1/8/8/3p4/8/1P6/4Q3/4K3 w",
            "Qd3",
            "Qc4 dxc4 bxc4 Kf7",
            "leaves the queen on c4 hanging: dxc4 takes it",
        ),
        (
            f"{FORK} b",
            "Kd7",
            "h6 Nc7+ Kd7 Nxa8 Kc6",
            "allows a fork: Nc7+ attacks the king and the rook on a8",
        ),
        (
            f"{SKEWER} b",
            "Kd4",
            "h6 Bg2+ Kd4 Bxb7 h5",
            "allows a skewer: Bg2+ attacks the king and wins the queen on b7 behind it",
        ),
        (
            "4k3/7p/3p4/4n3/8/8/5P1P/4RK2 b",
            "Kd7",
            "h6 f4 Kd7 fxe5 dxe5 Rxe5 Kd6",
            "allows a pin: f4 attacks the knight on e5, which is pinned to the king, and wins a knight",
        ),
        (
            "3k4/7p/2p5/3q4/8/8/4K2P/R7 b",
            "Kc7",
            "h6 Rd1 Qxd1+ Kxd1 Kd7",
            "allows a pin: Rd1 pins the queen on d5 to the king, and wins a queen for a rook",
        ),
        (
            "3q2k1/p4ppp/8/8/8/3B4/5PPP/3R2K1 b",
            "Qe7",
            "a6 Bxh7+ Kxh7 Rxd8 a5",
            "allows a discovered attack: Bxh7+ uncovers the rook on d1 against the queen on d8",
        ),
        (
            "4k3/8/4p3/3p4/8/8/8/3RK3 w",
            "Ke2",
            "Rxd5 exd5 Ke2",
            "takes a pawn, but leaves the rook on d5 hanging: exd5 takes it",
        ),
        (
            "2q3k1/p4ppp/2n5/3N4/8/8/5PPP/2R3K1 b",
            "Qd7",
            "a6 Rxc6 Qxc6 Ne7+ Kf8 Nxc6 Ke8",
            "allows a fork: Rxc6 Qxc6 and then Ne7+ attacks the king and the queen on c6",
        ),
        (
            "4k3/8/4b3/8/8/8/PPP5/2KR4 b",
            "Ke7",
            "Bxa2 b3 Ke7 Kb2 Bxb3 Kxb3 Ke6",
            "lets a piece be trapped: after b3 Ke7 and then Kb2, "
            "the bishop on a2 is attacked and has no safe square",
        ),
        (
            "6k1/p4ppp/5n2/3b2B1/8/8/5PPP/3R2K1 b",
            "Be6",
            "a6 Bxf6 gxf6 Rxd5 a5",
            "allows the removal of a defender: Bxf6 takes the knight on f6, which guards the bishop on d5",
        ),
        (
            "3qk3/p4p2/8/8/2B5/8/8/3QK3 b",
            "Qxd1+ Kxd1 Ke7",
            "a6 Bxf7+ Kxf7 Qxd8 a5",
            "allows the removal of a defender: Bxf7+ draws the king away from guarding the queen on d8",
        ),
        (
            "3k4/p7/3p4/4n3/8/5N2/8/3RK3 b",
            "Nxf3+ Kf2 Ne5",
            "a6 Nxe5 Ke7",
            "allows a pin: Nxe5 wins a knight, because the pawn on d6 is pinned to the king",
        ),
        (
            "3r2k1/p4ppp/8/3n4/8/1B6/5PPP/4R1K1 b",
            "Kf8",
            "a6 Bxd5 Kf8 Bb3 a5",
            "allows a back-rank tactic: Bxd5 wins a knight, because Rxd5 would allow Re8#",
        ),
        (
            "5rk1/p4ppp/8/1n6/8/3B4/5PPP/3Q2K1 b",
            "Nd6",
            "a6 Qh5 g6 Qg5 a5 Qxb5 a4",
            "allows a threat of mate: Qh5 threatens Qxh7#, and wins a knight",
        ),
        (
            "4k3/p7/2n5/4p3/8/5N2/1B6/4K3 b",
            "e4",
            "a6 Nxe5 Nxe5 Bxe5 Kd7",
            "leaves the pawn on e5 with more attackers than protectors, and Nxe5 Nxe5 Bxe5 wins it",
        ),
        ("8/P7/8/8/8/2k5/r7/7K b", "Rxa7", "Rb2 a8=Q Kd3", "lets a pawn promote: a8=Q"),
    ],
)
def test_a_loss_is_named_by_its_tactic(fen, better, played, sentence):
    assert criticism(fen, better, played, (-100, 400)).reason == f"This {sentence}."


def test_a_skewer_is_named_through_the_moves_in_between():
    fen = "r1b2rk1/1pp2ppp/p1n1pq2/8/1b5P/2NP4/PPP1BPP1/1RBQK2R b K - 3 10"
    found = criticism(fen, "Qd8", "Rd8 Bg5 Bxc3+ Kf1 Qf5 Bg4 Qa5 Bxd8 Nxd8 bxc3 Qxc3", (100, 80))
    assert (
        found.reason == "This allows a skewer: Bg5 attacks the queen on f6 and wins the rook on d8 behind it."
    )


def test_a_skewer_is_named_though_some_of_its_prize_is_won_back():
    fen = "r6r/6R1/3p1p2/k2Pp3/pR2P2p/P1NK3b/1P6/8 b"
    found = criticism(fen, "Rhb8 Rxa4+ Kb6", "Bc8 Rxa4+ Kb6 Rxa8 Ba6+ Rxa6+ Kxa6 Rg2 h3")
    assert found.reason == "This allows a skewer: Rxa4+ attacks the king and wins the rook on a8 behind it."


def test_a_pin_is_named_when_the_piece_behind_is_lost_to_a_second_attack():
    fen = "rn1qk2r/p1p2ppp/1p2pn2/3p4/3Pb3/1BB2N2/PPP2PPP/R2Q1RK1 b kq"
    found = criticism(fen, "a5 a4", "Nc6 Ba4 Qd7 Ne5 Nxe5 Bxd7+ Nexd7 a4 a5", (128, 244))
    assert "Ne5 attacks the knight on c6, which is pinned to the queen on d7" in found.reason


def test_a_pin_is_named_when_the_pinned_piece_steps_back_along_its_line():
    fen = "r3kb1r/pb2qp1p/2pp2p1/Q7/4BB2/6P1/PPP4P/RN3RK1 b kq"
    found = criticism(fen, "Bg7 Nd2 O-O", "Qxe4 Re1 Qe6 Rxe6+ fxe6 Qc7 d5", (-350, 600))
    assert found.reason.startswith("This allows a pin: Re1 pins the queen on e4 to the king")


def test_taking_a_guard_makes_no_pin():
    fen = "4rk2/5p2/p5n1/1p6/3Q4/P7/2q1BPP1/4R1K1 w"
    found = criticism(fen, "Qb4+ Kg7 Bf1", "Qd1 Qxd1 Rxd1 Rxe2 Rd8+ Re8 Rd3")
    assert found.motif is Motif.DEFENDER


def test_a_pawn_left_to_be_taken_goes_before_the_one_that_could_have_been_taken():
    fen = "rnbqkbnr/ppp1pppp/8/3p4/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2"
    found = criticism(fen, "exd5 Nf6 Bb5+ Bd7", "Nf3 dxe4 Ng5 Nf6 Nc3 e5 Ngxe4 Nxe4 Nxe4", (60, 60))
    assert "the pawn on e4" in found.reason


def test_an_attack_that_only_leads_to_an_even_trade_is_not_the_tactic():
    fen = "r4rk1/5ppp/4bb2/3N4/2B5/6Q1/5PPP/6K1 b"
    found = criticism(fen, "Bxd5", "Ra7 Nxf6+ Kh8 Bxe6 fxe6 Ng4 Rb8")
    assert (
        found.reason
        == "This allows a pin: Nxf6+ wins a bishop, because the pawn on g7 is pinned to the king."
    )


def test_a_note_says_why_the_forking_piece_is_not_taken():
    found = criticism("4k1r1/p7/8/4n3/7Q/8/P5P1/6K1 w", "Qh5+", "a3 Nf3+ Kf2 Nxh4 a4")
    assert found.reason == (
        "This allows a fork: Nf3+ attacks the king and the queen on h4. "
        "The pawn on g2 is pinned, so it cannot take."
    )


def test_a_recapture_that_was_due_anyway_does_not_excuse_what_follows():
    fen = "r3k3/7p/6B1/3N4/8/8/7P/4K2n b"
    found = criticism(fen, "Kd7 Bxh7 Rh8 Be4 Rxh2", "hxg6 Nc7+ Kd7 Nxa8 Kc6")
    assert found.reason.startswith("This allows a fork: Nc7+")


def test_an_even_trade_is_not_a_hanging_piece_because_a_pawn_falls_later():
    fen = "3rk3/1p6/2n5/8/8/3P4/6B1/4K3 w"
    assert "hanging" not in criticism(fen, "Ke2", "Bxc6+ bxc6 Kf2 Rxd3 Ke2", (-200, 500)).reason


def test_a_piece_that_was_taken_is_not_said_to_be_missed():
    found = criticism("3k4/7p/8/8/8/5n2/4Q2P/5R1K w", "Qxf3 Kd7", "Rxf3 Kd7", (600, -200))
    assert "misses the chance to take" not in found.words


@pytest.mark.parametrize(
    ("fen", "better", "played", "sentence"),
    [
        (f"{FORK} w", "Nc7+ Kd7 Nxa8 Kc6", "h3 Kd7", "a fork: Nc7+ attacks the king and the rook on a8"),
        (
            f"{SKEWER} w",
            "Bg2+ Kd4 Bxb7 h5",
            "h3 Kd4",
            "a skewer: Bg2+ attacks the king and wins the queen on b7 behind it",
        ),
        (
            f"{DISCOVERY} w",
            "Bxh7+ Kxh7 Rxd8 g6",
            "h3 Qe7",
            "a discovered attack: Bxh7+ uncovers the rook on d1 against the queen on d8",
        ),
        ("4k3/7p/8/3n4/8/8/7P/3RK3 w", "Rxd5 Ke7", "h3 Nf4", "the chance to take the knight on d5"),
    ],
)
def test_a_missed_gain_is_named_by_its_tactic(fen, better, played, sentence):
    found = criticism(fen, better, played, (500, 0))
    assert found.reason == f"This misses {sentence}."
    assert found.is_missed


BACK_RANK = "3r2k1/5ppp/8/8/8/8/5PPP/2R3K1 w"
LADDER = "6k1/8/8/8/8/8/R7/1R4K1 w"


def test_mates_allowed_and_missed():
    allowed = criticism(BACK_RANK, "h3", "Rc7 Rd1#", (0, "#1"))
    assert allowed.words == "Blunder. This allows a back-rank mate in one: Rd1#. h3 was better."
    missed = criticism(LADDER, "Ra7 Kf8 Rb8#", "Rb8+ Kf7", ("#2", -300))
    assert missed.reason == "This misses mate in 2: Ra7 Kf8 Rb8#."


def test_a_slower_mate_is_not_criticised():
    assert criticism(LADDER, "Ra7 Kf8 Rb8#", "Kh1 Kf7", ("#2", "#-6")) is None


@pytest.mark.parametrize(
    ("fen", "better", "played", "scores", "words"),
    [
        (LADDER, "Ra7 Kf8 Rb8#", "Kh1 Kf7", ("#2", -1500), "Inaccuracy. This misses mate in 2"),
        (LADDER, "Ra7 Kf8 Rb8#", "Kh1 Kf7", ("#2", -800), "Mistake. This misses mate in 2"),
        (
            "6k1/R7/8/8/8/8/8/1R4K1 w",
            "Rb8#",
            "Kh1 Kf8 Rb8#",
            ("#1", "#-1"),
            "Inaccuracy. This misses mate in one",
        ),
        (BACK_RANK, "h3", "Rc7 Rd1#", (-1200, "#1"), "Inaccuracy. This allows a back-rank mate"),
    ],
)
def test_a_mate_counts_however_one_sided_the_game(fen, better, played, scores, words):
    assert criticism(fen, better, played, scores).words.startswith(words)


def test_stalemate_is_a_reason():
    found = criticism("7k/8/5K2/8/8/8/8/6Q1 w", "Qg7#", "Qg6", ("#1", 0))
    assert found.reason == "This is stalemate, so the game is drawn."


@pytest.mark.parametrize(
    ("fen", "better", "played", "scores"),
    [
        pytest.param(BACK_RANK, "h3", "Rb1 h6", (0, "#3"), id="a mate that the line does not reach"),
        pytest.param(f"{FORK} b", "Kd7", "h6 Nc7+ Kd7 Nb5 Kc6", (0, 500), id="a fork that wins nothing"),
        pytest.param("4k3/8/2n5/8/8/5P2/3N4/4K3 b", "Kd7", "Ne5 Ne4 Kd7", (0, 500), id="a quiet line"),
        pytest.param(
            "4k3/8/5n2/8/8/5P2/3N4/4K3 w", "Ke2", "Ne4 Nxe4", (0, 500), id="a trade that is cut short"
        ),
        pytest.param(
            "qr2k3/8/8/3p4/8/4P3/8/4K1RQ w", "Kd2", "e4 dxe4 Ke2", (0, 900), id="a pawn, in a collapse"
        ),
        pytest.param(
            "4k3/8/8/3p4/4N3/8/7P/4K3 w", "h4 dxe4 Ke2", "h3 dxe4 Ke2", (0, 500), id="a loss in both lines"
        ),
    ],
)
def test_no_reason_is_given_for(fen, better, played, scores):
    found = criticism(fen, better, played, scores)
    assert found.motif in (None, Motif.ENDING)
    assert "This" not in found.words
    assert found.words.endswith(f"{better.split()[0]} was better.")


def test_a_fork_is_drawn_with_the_better_move():
    shapes = criticism(f"{FORK} b", "Kd7", "h6 Nc7+ Kd7 Nxa8 Kc6").shapes
    drawn = {shape.colour + square_name(shape.origin) + square_name(shape.target) for shape in shapes}
    assert drawn == {"Rd5c7", "Rc7e8", "Rc7a8", "Re8e8", "Ra8a8", "Ge8d7"}


class Marshal(Piece):
    letter: ClassVar[str] = "M"
    name: ClassVar[str] = "marshal"
    value: ClassVar[int] = 8
    leaps = Knight.leaps
    slides = STRAIGHT


@pytest.mark.parametrize(
    ("fen", "played", "sentence"),
    [
        (
            "r3k3/7p/8/3M4/8/8/7P/4K3 b",
            "h6 Mc7+ Kd8 Mxa8+ Kd7",
            "fork: Mc7+ attacks the king and the rook on a8",
        ),
        (
            "3r4/7p/8/3k4/8/8/7P/M3K3 b",
            "h6 Md1+ Ke5 Mxd8 h5",
            "skewer: Md1+ attacks the king and wins the rook on d8 behind it",
        ),
    ],
)
def test_a_new_kind_of_piece_needs_no_code_here(fen, played, sentence):
    variant = Variant("Marshal", (*STANDARD.kinds, Marshal), STANDARD.back_rank)
    assert criticism(fen, "h5", played, variant=variant).reason == f"This allows a {sentence}."
