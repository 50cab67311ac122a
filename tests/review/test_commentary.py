import pytest
from support.scripted_review import SCHOLARS_FINDINGS, game_of, reviewed

from chessapp.game.comments import command_of, words_of
from chessapp.pgn.writer import write_game
from chessapp.review.record import stored_review
from chessapp.review.scale import Verdict
from chessapp.rules.colour import BLACK, WHITE

FORK = '[FEN "r3k3/7p/8/3N4/8/8/7P/4K3 b - - 0 1"]\n\n1... h6 2. Nc7+ Kd7 *'
FORK_FINDINGS = {
    0: (100, "Kd7"),
    1: (400, "Nc7+ Kd7 Nxa8 Kc6", -100, "h3 Kd7"),
    2: (-400, "Kd7 Nxa8 Kc6"),
    3: (400, "Nxa8 Kc6"),
}
JUDGED = (
    "1. e4 { [%eval 0.3] } e5 { [%eval 0.31,22] } 2. Qh5 { [%eval -0.2] } Nc6 { [%eval -0.1] } "
    "3. Bc4 { [%eval -0.3] } Nf6 { [%eval #1] Oh no } 4. Qxf7# 1-0"
)


def last_note(moves, before, better, after, reply):
    game = game_of(f"{moves} *")
    ply = game.head.ply
    return words_of(reviewed(game, {ply - 1: (before, better), ply: (after, reply)}).head.comment)


@pytest.mark.parametrize(
    ("moves", "better", "reply"),
    [
        ("1. e4 e5 2. f4", "Nf3", "exf4"),
        ("1. e4 e5 2. f4 exf4 3. Nf3 g5 4. Bc4 g4 5. O-O", "Ne5", "gxf3"),
        ("1. d4 d5 2. e4", "c4", "dxe4"),
        ("1. e4 e5 2. Nf3 Nc6 3. Bc4 f5", "Bc5", "d4"),
        ("1. Nc3 Nc6 2. Nf3 Nf6 3. e4 e5 4. Nxe5", "Bb5", "Nxe5"),
    ],
)
def test_a_playable_gambit_is_no_fault(moves, better, reply):
    assert last_note(moves, 30, better, 130, reply) == ""


@pytest.mark.parametrize(
    ("moves", "better", "after", "reply", "words"),
    [
        ("1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. Bxf7+", "c3", 230, "Kxf7 O-O", "the bishop on f7 hanging"),
        ("1. e4 e5 2. Nf3 Nc6 3. Nxe5", "Bb5", 270, "Nxe5 d4", "the knight on e5 hanging"),
        ("1. e4 d5 2. Nf3", "exd5", 60, "dxe4 Ng5 Nf6", "the pawn on e4 hanging"),
        ("1. e4 e5 2. Nf3 f6", "Nc6", 150, "Bc4", "Nc6 was better"),
    ],
)
def test_a_name_alone_excuses_nothing(moves, better, after, reply, words):
    assert words in last_note(moves, 30, better, after, reply)


def test_any_other_known_opening_is_excused_an_inaccuracy():
    assert last_note("1. d4 Nf6 2. c4 e5", -30, "e6", 100, "dxe5") == ""


def test_a_tactic_that_had_to_be_seen_is_praised():
    game = reviewed(game_of(FORK), FORK_FINDINGS)
    find = game.head.parent
    assert (find.nags, words_of(find.comment)) == (
        (1,),
        "Good find. This finds a fork: Nc7+ attacks the king and the rook on a8.",
    )
    assert stored_review(game).marked(WHITE, Verdict.GOOD_FIND) == [find]
    assert reviewed(game, {}).head.parent.nags == ()


def test_a_tactic_is_not_praised_when_another_move_does_as_well():
    findings = FORK_FINDINGS | {1: (400, "Nc7+ Kd7 Nxa8 Kc6", 380, "h3 Kd7")}
    assert reviewed(game_of(FORK), findings).head.parent.nags == ()


def evals(game):
    return [command_of(node.comment, "eval") for node in game.head.path()]


def test_evaluations_that_came_with_a_game_outlast_its_reviews():
    game = game_of(JUDGED)
    given = evals(game)
    for _ in range(2):
        game = reviewed(game_of(write_game(game)), SCHOLARS_FINDINGS)
        assert evals(game) == given
    assert [step.score.centipawns for step in stored_review(game).steps[1:5]] == [-30, 31, 20, -10]
    assert words_of(game.head.parent.comment).startswith("Oh no Blunder. This allows mate in one")


def test_so_does_one_in_a_variation_that_becomes_the_game():
    game = reviewed(game_of("1. e4 e5 ( 1... d6 { [%eval 0.7] } ) *"), {})
    game.head = game.head.parent.children[1]
    assert evals(reviewed(game, {})) == ["0.00", "0.7"]


def test_the_given_evaluations_decide_the_marks():
    doubted = {2: (300, "Nf3"), 3: (0, "Nc6")}
    assert reviewed(game_of(JUDGED.replace(" 4. Qxf7# 1-0", " *")), doubted).head.path()[2].nags == ()
    game = reviewed(game_of(JUDGED.replace("-0.2", "-2.0").replace("-0.1", "-1.9")), {})
    assert words_of(game.head.path()[2].comment) == "Blunder. So say the evaluations that came with the game."


def test_whole_numbers_with_a_depth_count_centipawns():
    game = reviewed(game_of("1. e4 { [%eval 30,20] } e5 { [%eval 45,20] } *"), {})
    assert [step.score.centipawns for step in stored_review(game).steps] == [0, -30, 45]


@pytest.mark.parametrize("text", ["9.9", "lots", "#"])
def test_a_lone_or_unreadable_evaluation_is_kept_but_not_used(text):
    game = reviewed(game_of(f"1. e4 e5 {{ [%eval {text}] }} 2. Nf3 *"), {})
    assert evals(game)[1] == text
    assert stored_review(game).accuracy(BLACK) == pytest.approx(100)


@pytest.mark.parametrize(
    ("control", "clocks", "aside"),
    [
        (
            "600",
            ("0:08:40", "0:08:38"),
            " Nf6 was played in a hurry: in 2 seconds, with 9 minutes on the clock.",
        ),
        (
            "600+5",
            ("0:08:40", "0:08:44"),
            " Nf6 was played in a hurry: in 1 second, with 9 minutes on the clock.",
        ),
        ("600", ("0:00:09", "0:00:04"), " Nf6 was played in a hurry, with only 9 seconds on the clock."),
        ("600+30", ("0:08:40", "0:08:38"), ""),
        ("60", ("0:00:50", "0:00:49"), ""),
        ("2/600:600", ("0:08:40", "0:18:38"), ""),
    ],
)
def test_a_blunder_in_a_hurry_is_said_to_be(control, clocks, aside):
    moves = "1. e4 e5 2. Qh5 Nc6 {{ [%clk {}] }} 3. Bc4 Nf6 {{ [%clk {}] }} 4. Qxf7# 1-0".format(*clocks)
    game = reviewed(game_of(f'[TimeControl "{control}"]\n\n{moves}'), SCHOLARS_FINDINGS)
    assert words_of(game.head.parent.comment).endswith(f"g6 was better.{aside}")
