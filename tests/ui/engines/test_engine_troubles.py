"""Engines that load slowly, fail or talk too much, wherever the window starts one."""

import pytest
from support.fake_engine import fake_analyst
from support.solver import said

from chessapp.game.time_control import TimeControl
from chessapp.play.engine_client import EngineClient
from chessapp.play.engine_player import EnginePlayer
from chessapp.play.new_game import new_game
from chessapp.play.opponents import opponents
from chessapp.play.seat import Seat
from chessapp.review.record import stored_review
from chessapp.rules.colour import BLACK, WHITE
from chessapp.ui.engines.known import choose_study_engine, store_engines

LOADING = "Fake is loading…"


@pytest.fixture(autouse=True)
def quick_replies(monkeypatch):
    monkeypatch.setattr(EnginePlayer, "pause_seconds", (0, 0))


@pytest.fixture(params=["uci", "isready"])
def loaded(request, user, tmp_path, monkeypatch):
    """The listed engine holds back its answer to that command until this file exists."""
    monkeypatch.setattr(EngineClient, "quick_start_seconds", 0)
    user.engine = enlist(user, "--wait", request.param, tmp_path / "loaded")
    return tmp_path / "loaded"


def enlist(user, *arguments, **changes):
    engine = fake_analyst(*arguments)._replace(**changes)
    store_engines(user.settings, [engine])
    choose_study_engine(user.settings, engine.key)
    return engine


def play_e4_against(user, engine):
    control = TimeControl(60)
    seats = {WHITE: Seat(control=control), BLACK: opponents([engine])[-1].seat._replace(control=control)}
    user.match.start(new_game(seats), seats)
    user.drag("e2e4")


def test_an_opponent_loads_with_its_clock_standing(user, loaded):
    play_e4_against(user, user.engine)
    user.wait_until(lambda: user.banner)
    assert user.banner == f"{LOADING}: Its clock waits until it is ready."
    user.wait(600)
    loaded.touch()
    user.wait_until(lambda: len(user.moves) == 2)
    assert (user.banner, user.match.timekeeper.remaining[BLACK]) == (None, 60)


def test_an_opponent_whose_loading_is_cancelled_can_be_restarted(user, loaded):
    play_e4_against(user, user.engine)
    user.wait_until(lambda: user.banner)
    user.push("cancel_loading")
    assert "Fake was stopped while it was loading. The game is kept." in user.banner
    loaded.touch()
    user.push("restart_engine")
    user.wait_until(lambda: len(user.moves) == 2)
    assert user.banner is None


def test_analysis_waits_for_loading_and_can_be_cancelled(user, loaded, running_engines):
    user.trigger("analyse")
    user.wait_until(lambda: user.banner == f"{LOADING}: ")
    assert user.study.engine_page.standing.text() == "Loading…"
    user.push("cancel_loading")
    assert (user.banner, running_engines()) == (None, 0)
    user.trigger("analyse")
    loaded.touch()
    user.wait_until(lambda: user.shapes("analysis"))
    assert user.banner is None


def test_a_review_waits_for_loading_and_can_be_cancelled(user, loaded, running_engines):
    user.drag("e2e4")
    user.trigger("review")
    user.wait_until(lambda: user.study.review_page.activity.text() == LOADING)
    user.push("cancel_review")
    assert running_engines() == 0
    user.trigger("review")
    loaded.touch()
    user.wait_until(lambda: stored_review(user.model.game))


def test_a_try_at_a_mistake_waits_for_loading(student, loaded):
    student.trigger("retry_mistakes")
    student.drag("a7a6")
    student.wait_until(lambda: said(student) == f"Checking a6…: {LOADING}")
    loaded.touch()
    student.wait_until(lambda: "Checking" not in said(student))
    assert "a6" in said(student)


@pytest.mark.parametrize("command", ["play", "analyse", "review"])
def test_what_a_failing_engine_printed_is_shown(user, command):
    engine = enlist(user, "--fail", "isready")
    if command == "play":
        play_e4_against(user, engine)
    else:
        user.drag("e2e4")
        user.trigger(command)
    user.wait_until(lambda: user.banner)
    assert "Goodbye" in user.banner
    assert "Fake stopped unexpectedly, with code 2" in user.banner + user.message
    user.push("engine_details")
    printed = user.dialog().printout.toPlainText().splitlines()
    assert sorted(printed) == ["<b>No weights</b>", "ERROR: no network", "Goodbye"]


def test_a_burst_of_lines_is_no_failure(user):
    play_e4_against(user, enlist(user, "--burst", 20_000))
    user.wait_until(lambda: len(user.moves) == 2 or user.banner)
    assert (user.moves, user.banner) == (["e4", "a5"], None)


def test_a_rematch_has_the_engine_as_it_is_listed_now(user, tmp_path):
    arguments = ("--option", "Hash type spin default 16", "--log", tmp_path / "log")
    play_e4_against(user, enlist(user, *arguments, options={"Hash": "1"}))
    user.wait_until(lambda: len(user.moves) == 2)
    user.match.resign(WHITE)
    enlist(user, *arguments, options={"Hash": "64"}, name="Larger")
    user.trigger("play_again")
    user.wait_until(lambda: user.moves == ["a3"])
    sent = [line for line in (tmp_path / "log").read_text().splitlines() if "Hash" in line]
    assert sent == ["setoption name Hash value 1", "setoption name Hash value 64"]
    assert (user.model.game.tags["White"], user.mode.standing().series.games) == ("Larger", 1)


def test_a_restart_has_the_engine_as_it_has_been_put_right(user):
    play_e4_against(user, enlist(user, "--fail", "uci"))
    user.wait_until(lambda: user.banner)
    enlist(user)
    user.push("restart_engine")
    user.wait_until(lambda: len(user.moves) == 2)
