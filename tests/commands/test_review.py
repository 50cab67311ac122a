import shutil
from contextlib import closing

import pytest
from support.fake_engine import fake_analyst
from support.scripted_review import SCHOLARS_MATE, game_of

from chessapp.cli import main
from chessapp.engine.client_errors import EngineError, UnknownVariantError
from chessapp.engine.conversation import Conversation
from chessapp.pgn.reader import read_games
from chessapp.pgn.writer import write_game
from chessapp.review.engine_pipe import EnginePipe
from chessapp.review.record import stored_review
from chessapp.review.reviewer import Reviewer

STOCKFISH = shutil.which("stockfish") or shutil.which("stockfish", path="/usr/games")
GAMBIT = "1. e4 e5 2. f4 exf4 3. Nf3 g5 4. Bc4 g4 5. O-O gxf3 *"
BACK_RANK = '[FEN "2r3k1/5ppp/8/8/8/8/5PPP/3R2K1 b - - 0 30"]\n\n30... Rc2 { mine } 31. Rd8# 1-0\n\n'
CHESS960 = '[Variant "Chess960"]\n[FEN "1k6/pp6/8/8/8/8/6PP/5KR1 w G - 0 1"]\n\n1. O-O -- *\n\n'


@pytest.fixture
def review(tmp_path, capsys):
    def run(text, *options):
        path = tmp_path / "games.pgn"
        path.write_text(text, encoding="utf-8")
        return main(["review", str(path), *options]), *capsys.readouterr()

    return run


def test_every_game_is_reviewed_and_a_second_run_changes_nothing(review):
    status, out, err = review(BACK_RANK + CHESS960 + '[Event "Empty"]\n\n*\n')
    mated, shuffled, empty = (read.game for read in read_games(out))
    blunder = mated.root.children[0]
    assert (status, blunder.nags) == (0, (4,))
    assert "mine Blunder. This allows a back-rank mate in one: Rd8#." in blunder.comment
    assert stored_review(shuffled).covers(shuffled)
    assert empty.root.comment == ""
    assert "Game 1: White 100% accurate" in err
    assert "Game 3: no moves to review" in err
    assert review(out)[:2] == (0, out)


def test_the_built_in_engine_gives_a_game_the_same_review_every_time(review):
    first, second = (review("1. e4 d5 2. Nf3 *")[1] for _ in range(2))
    assert "[%eval" in first
    assert first == second


@pytest.mark.skipif(STOCKFISH is None, reason="Stockfish is not installed")
def test_another_engine_can_be_named(review):
    status, out, _ = review(BACK_RANK, "--engine", STOCKFISH)
    assert status == 0
    assert "[%reviewed 2 Stockfish" in out
    assert game_of(out).root.children[0].nags == (4,)


def test_a_missing_engine_or_file_is_named(review, tmp_path, capsys):
    status, out, err = review(SCHOLARS_MATE, "--engine", str(tmp_path / "nothing"))
    assert (status, out) == (1, "")
    assert "nothing could not be started" in err
    assert main(["review", str(tmp_path / "absent.pgn")]) == 1
    assert "absent.pgn" in capsys.readouterr().err


def test_an_illegal_move_is_reported(review):
    status, _, err = review("1. e5 *")
    assert status == 1
    assert "e5" in err


def engine_options(*arguments):
    program = fake_analyst(*arguments)
    return ["--engine", program.path, *(f"--engine-arg={each}" for each in program.arguments)]


def reviewer_with(*arguments, tell_loading=print):
    return closing(Reviewer(fake_analyst(*arguments).command(), "Fake", None, tell_loading))


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        (["--fail", "go"], "stopped unexpectedly, with code 2"),
        (["--illegal"], "illegal move"),
        (["--book", 1000], "no scores"),
        (["--burst", 2_000_000], "flooding"),
    ],
)
def test_a_faulty_engine_leaves_the_game_as_it_was(arguments, complaint):
    game = game_of("1. e4 *")
    before = write_game(game)
    with reviewer_with(*arguments) as reviewer, pytest.raises(EngineError, match=complaint):
        reviewer.review(game, print)
    assert write_game(game) == before


@pytest.mark.parametrize(
    ("command", "limit", "complaint"),
    [
        ("uci", (EnginePipe, "longest_greeting_seconds"), "does not answer"),
        ("isready", (EnginePipe, "longest_loading_seconds"), "stopped answering"),
        ("go", (Conversation, "patience_seconds"), "stopped answering"),
    ],
)
def test_a_silent_engine_is_given_up_on(monkeypatch, tmp_path, command, limit, complaint):
    monkeypatch.setattr(*limit, 0.2)
    with (
        reviewer_with("--wait", command, tmp_path / "never") as reviewer,
        pytest.raises(EngineError, match=complaint),
    ):
        reviewer.review(game_of("1. e4 *"), print)


@pytest.mark.parametrize("command", ["uci", "isready"])
def test_a_slow_start_is_told_once_and_waited_for(monkeypatch, tmp_path, command):
    monkeypatch.setattr(EnginePipe, "quick_start_seconds", 0)
    game, told = game_of("1. e4 *"), []

    def tell_loading(engine):
        told.append(engine)
        (tmp_path / "loaded").touch()

    with reviewer_with("--wait", command, tmp_path / "loaded", tell_loading=tell_loading) as reviewer:
        reviewer.review(game, print)
    assert (told, stored_review(game).covers(game)) == (["Fake"], True)


@pytest.mark.parametrize("command", ["uci", "isready", "go"])
def test_what_a_failing_engine_printed_is_shown(review, command):
    status, _, err = review("1. e4 *", *engine_options("--fail", command))
    assert status == 1
    assert {"    <b>No weights</b>", "    ERROR: no network", "    Goodbye"} <= set(err.splitlines())


@pytest.mark.parametrize(
    "arguments", [["--book", 1000, "--book-switch"], ["--book", 6], ["--book", 30], ["--burst", 20_000]]
)
def test_neither_a_book_nor_a_burst_stops_a_review(review, arguments):
    status, out, _ = review(GAMBIT if "--book" in arguments else "1. e4 *", *engine_options(*arguments))
    game = game_of(out)
    assert status == 0
    assert all("%eval" in node.comment for node in (game.root, *game.head.path()))


def test_arguments_without_an_engine_are_a_wrong_call(review):
    with pytest.raises(SystemExit, match="2"):
        review(GAMBIT, "--engine-arg=--uci")


def test_an_engine_without_chess960_is_not_asked_to_play_it_but_reviews_the_next_game():
    game = game_of("1. e4 *")
    with reviewer_with() as reviewer:
        with pytest.raises(UnknownVariantError):
            reviewer.review(game_of(CHESS960), print)
        reviewer.review(game, print)
    assert stored_review(game).covers(game)
