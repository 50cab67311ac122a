"""Games against engines, in the real window with real child processes."""

import subprocess
import sys
import time
from types import SimpleNamespace

import pytest
from PySide6.QtCore import QProcess
from PySide6.QtWidgets import QApplication
from support.fake_engine import commands_received, fake_engine, is_running
from support.positions import START, position

from chessapp.engine.conversation import Conversation
from chessapp.game.time_control import TimeControl
from chessapp.play import engine_client, engine_player, time_without_sleep
from chessapp.play.engine_program import EngineProgram, find_stockfish
from chessapp.play.new_game import new_game
from chessapp.play.seat import COMPUTER, Seat
from chessapp.rules.colour import BLACK, WHITE
from chessapp.rules.status import Reason, Status

BEGINNER = Seat(COMPUTER, "Computer", details={"level": 2})
STRONG = Seat(COMPUTER, "Computer", details={"level": 10})


@pytest.fixture(autouse=True)
def quick_replies(monkeypatch):
    monkeypatch.setattr(engine_player.EnginePlayer, "pause_seconds", (0, 0))
    monkeypatch.setattr(engine_player, "_UNTIMED_SECONDS", 0.3)


def engine_seat(path, **options):
    return Seat(COMPUTER, "Engine", details={"engine": EngineProgram("Engine", str(path), options).to_json()})


def start(user, black, white=None, fen=START, chess960=False, control=None):
    seats = {WHITE: (white or Seat())._replace(control=control), BLACK: black._replace(control=control)}
    user.match.start(new_game(seats, position(fen, chess960=chess960).setup()), seats)


def running_children():
    processes = QApplication.instance().findChildren(QProcess)
    return [each for each in processes if each.state() != QProcess.ProcessState.NotRunning]


def test_the_computer_replies_and_undo_takes_back_both_moves(user):
    start(user, BEGINNER, control=TimeControl(300))
    user.drag("e2e4")
    user.wait_until(lambda: len(user.moves) == 2)
    assert user.pieces_shown() == user.pieces_in_model()
    user.trigger("undo")
    assert user.moves == []


def test_undo_while_the_engine_thinks_leaves_no_stale_move(user):
    start(user, STRONG)
    user.drag("e2e4")
    with user.qtbot.waitSignal(user.match.players[BLACK].began, timeout=30_000):
        pass
    user.trigger("undo")
    user.drag("g2g4")
    user.wait_until(lambda: len(user.moves) == 2)
    assert (user.moves[0], user.banner) == ("g4", None)


def test_playing_black_turns_the_board_and_the_computer_opens(user):
    start(
        user, Seat(), white=BEGINNER, fen="nrbbqkrn/pppppppp/8/8/8/8/PPPPPPPP/NRBBQKRN w KQkq", chess960=True
    )
    user.wait_until(lambda: user.moves)
    assert user.scene.flipped
    assert not user.action("undo").isEnabled()


def test_two_computers_play_to_the_end_and_no_engine_outlives_the_game(user):
    start(user, BEGINNER, white=STRONG, fen="k7/8/2K5/8/8/8/8/7R w")
    user.wait_until(lambda: user.model.status.is_over)
    assert (user.model.status, running_children()) == (Status(Reason.CHECKMATE, WHITE), [])


@pytest.mark.parametrize(
    ("queens", "accepts"), [("4k3/pp6/8/8/8/8/PP6/3QK3", True), ("3qk3/pp6/8/8/8/8/PP6/4K3", False)]
)
def test_the_computer_accepts_a_draw_only_when_it_is_not_winning(user, queens, accepts):
    start(user, BEGINNER, fen=f"{queens} w")
    user.trigger("draw")
    user.wait_until(lambda: user.match.offer is None)
    assert user.model.status.is_over == accepts
    assert accepts or user.message == "Computer declined the draw"


def test_a_hint_is_an_arrow_that_goes_with_the_next_move(user):
    user.set_up("6k1/5ppp/8/8/8/8/8/K3R3 w")
    user.trigger("hint")
    user.wait_until(lambda: user.shapes("hint"))
    assert (user.shapes("hint"), user.message) == ({"e1e8"}, "Hint: move the rook on e1 to e8 (Re8#)")
    user.drag("a1a2")
    assert user.shapes("hint") == set()


@pytest.mark.skipif(find_stockfish() is None, reason="Stockfish is not installed")
def test_stockfish_plays(user):
    start(user, engine_seat(find_stockfish().path, Hash="8"))
    user.drag("e2e4")
    user.wait_until(lambda: len(user.moves) == 2)
    assert user.banner is None


def test_an_engine_gets_its_options_and_the_clocks(user, tmp_path):
    engine = fake_engine(tmp_path)
    start(
        user,
        engine_seat(engine, **{"Own Book": "true\nquit"}),
        control=TimeControl(60, 1, moves=40, next_period=60),
    )
    user.drag("e2e4")
    user.wait_until(lambda: len(user.moves) == 2)
    assert commands_received(engine) == [
        "uci",
        "setoption name Own Book value true quit",
        "ucinewgame",
        "isready",
        "position startpos moves e2e4",
        "go wtime 61000 winc 1000 btime 60000 binc 1000 movestogo 40",
    ]


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        ("missing", "could not be started"),
        ("hang", "has stopped answering"),
        ("crash", "stopped unexpectedly, with code 3"),
        ("flood", "flooding"),
        ("endless line", "flooding"),
        ("illegal", "played an illegal move, e7e4"),
    ],
)
def test_a_faulty_engine_is_named_ended_and_can_be_restarted(user, tmp_path, monkeypatch, fault, cause):
    engine = fake_engine(tmp_path, fault)
    if fault == "missing":
        engine.unlink()
    with monkeypatch.context() as impatient:
        if fault == "hang":
            impatient.setattr(Conversation, "patience_seconds", 2)
        start(user, engine_seat(engine))
        user.drag("e2e4")
        user.wait_until(lambda: user.banner)
    assert cause in user.banner
    assert (user.moves, running_children()) == (["e4"], [])
    fake_engine(tmp_path)
    user.push("restart_engine")
    user.wait_until(lambda: len(user.moves) == 2)
    assert user.banner is None


def test_a_failed_engine_can_be_made_to_forfeit(user, tmp_path):
    start(user, engine_seat(fake_engine(tmp_path)), fen="4k3/8/8/8/8/8/8/6KR b H", chess960=True)
    user.wait_until(lambda: user.banner)
    assert "does not play Chess960" in user.banner
    user.push("forfeit_engine")
    assert user.model.status == Status(Reason.FORFEIT, WHITE)


def test_an_engine_that_ignores_its_input_does_not_survive_a_killed_window(qtbot, tmp_path):
    engine = fake_engine(tmp_path, "hang")
    program = """
import sys
from PySide6.QtCore import QCoreApplication
from chessapp.game.game import Game
from chessapp.engine.conversation import Search
from chessapp.play.engine_client import EngineClient
from chessapp.play.engine_program import EngineProgram
application = QCoreApplication()
client = EngineClient(EngineProgram(path=sys.argv[1]))
client.search(Search(Game().position, "infinite"))
application.exec()
"""
    with subprocess.Popen([sys.executable, "-c", program, engine]) as window:
        try:
            qtbot.waitUntil(lambda: "go infinite" in commands_received(engine), timeout=30_000)
            assert is_running(engine)
        finally:
            window.kill()
    qtbot.waitUntil(lambda: not is_running(engine), timeout=20_000)


def test_a_draw_offered_while_it_thinks_is_declined_after_its_move_and_a_resignation_still_waits(user):
    start(user, BEGINNER)
    user.drag("e2e4")
    user.trigger("draw")
    user.trigger("resign")
    user.wait_until(lambda: len(user.moves) == 2)
    assert (user.message, user.banner) == ("Computer declined the draw", "Resign the game?: ")


def test_a_finished_game_against_the_computer_cannot_be_cut_and_so_restarted(user):
    start(user, BEGINNER)
    user.drag("e2e4")
    user.match.resign(WHITE)
    assert not user.action("delete_line").isEnabled()


def test_the_computers_sleep_is_not_taken_for_the_engines_silence(user, tmp_path, monkeypatch):
    system = SimpleNamespace(slept=0, monotonic=lambda: time.monotonic() + system.slept)
    monkeypatch.setattr(engine_client, "time", system)
    monkeypatch.setattr(time_without_sleep, "time", system)
    start(user, engine_seat(fake_engine(tmp_path, "hang")))
    user.drag("e2e4")
    conversation = QApplication.instance().findChildren(engine_client.EngineClient)[-1].conversation
    user.wait_until(lambda: conversation.seconds_left is not None)

    system.slept = 3600

    assert conversation.seconds_left > 0
