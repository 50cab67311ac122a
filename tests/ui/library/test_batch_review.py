import os
import sys
from math import inf
from pathlib import Path

import pytest
from PySide6.QtCore import QProcess
from support.files import column, settle
from support.library import go_to_collection, my_games, pgn, push, stock

from chessapp.play.engine_program import EngineProgram
from chessapp.review.signature import is_signed
from chessapp.storage.library import Library
from chessapp.ui.engines.known import choose_study_engine, store_engines

ANALYST = str(Path(__file__).parents[2] / "support/fake_analyst.py")
GAMES = [pgn("1. f3 e5 2. g4 Qh4#", "0-1", White="anna", Date="2024.01.02"), pgn("1. d4 d5"), pgn("1. c4 c5")]


def use_fake_engine(user, *habits):
    store_engines(
        user.settings, [engine := EngineProgram("Fake", sys.executable, arguments=(ANALYST, *habits))]
    )
    choose_study_engine(user.settings, engine.key)


@pytest.fixture
def user(home, open_window):
    stock(home, "club", *GAMES)
    return open_window()


@pytest.fixture
def go(user, tmp_path):
    """The engine answers once this file exists."""
    use_fake_engine(user, "--wait", "go", str(tmp_path / "go"))
    return tmp_path / "go"


def review_all(user):
    tab = go_to_collection(user, "club")
    tab.table.selectAll()
    push(user, "review_selected")
    return tab


def finish(user):
    user.wait_until(lambda: not user.wiring.reviews.is_running, 120)
    settle(user)


def reviewed(home):
    with Library(home / "library.sqlite") as library:
        return [is_signed(library.load(number).game) for number in (1, 2, 3)]


def test_a_review_feeds_the_deck_of_whoever_has_that_name(user, home):
    tab = go_to_collection(user, "club")
    tab.header.owner.setCurrentIndex(1)
    tab.header.owner.activated.emit(1)
    settle(user)
    push(user, "review_selected")
    finish(user)
    assert (user.message, column(tab, "Review"), reviewed(home)) == (
        "Games reviewed: 1.",
        ["✓", "", ""],
        [True, False, False],
    )
    deck = user.wiring.progress.ask(
        lambda tables: [tables.mistakes.card(each) for each in tables.mistakes.due(inf)], []
    )
    assert "g2g4" in [card.played for card in deck]
    push(user, "review_selected")
    assert user.message == "There is nothing new to review in those games"


def test_it_carries_on_after_a_restart_without_a_visit_to_the_library(user, go, home, open_window):
    review_all(user)
    user.close()
    go.touch()
    again = open_window()
    again.wait_until(lambda: all(reviewed(home)))
    assert (again.place, again.moves) == ("play", [])


def test_a_pause_ends_the_engine_and_lasts_through_a_restart(user, go, home, open_window, running_engines):
    review_all(user)
    user.wait_until(running_engines)
    push(user, "pause_reviews")
    assert running_engines() == 0
    user.close()
    go.touch()
    again = open_window()
    again.trigger("library")
    assert again.wiring.library.review_bar.title.text() == "Reviews are paused: 3 to go"
    push(again, "pause_reviews")
    finish(again)
    assert (reviewed(home), again.wiring.library.review_bar.isVisible()) == ([True] * 3, False)


@pytest.mark.skipif(sys.platform == "win32", reason="it has no niceness")
def test_the_engine_runs_at_low_priority(user, go, running_engines):
    review_all(user)
    user.wait_until(lambda: running_engines() == 2)
    engine = next(each for each in user.window.findChildren(QProcess) if ANALYST in each.arguments())
    assert os.getpriority(os.PRIO_PROCESS, engine.processId()) >= 15


def test_notes_made_meanwhile_stay_and_the_open_game_shows_its_review(user, go, home):
    review_all(user)
    push(user, "open_game")
    user.comment("Mine")
    go.touch()
    finish(user)
    assert ("Mine" in user.pgn, is_signed(user.model.game), reviewed(home), user.banner) == (
        True,
        True,
        [True] * 3,
        None,
    )


def test_a_game_that_is_deleted_meanwhile_stays_deleted(user, go, home):
    review_all(user).table.go_to(1)
    push(user, "delete")
    go.touch()
    finish(user)
    assert len(go_to_collection(user, "club").games.ids) == 2


def test_the_game_that_is_being_played_is_left_out(user, go):
    user.drag("e2e4")
    my_games(user)
    push(user, "review_selected")
    finish(user)
    assert user.message == "Games reviewed: 0. Left out, as still in play or not reviewable: 1."


def test_an_engine_that_fails_pauses_it_and_cancel_empties_the_queue(user):
    use_fake_engine(user, "--fail", "go")
    review_all(user)
    finish(user)
    assert (user.message.startswith("The reviews have paused."), user.wiring.reviews.waiting) == (True, 3)
    push(user, "cancel_reviews")
    assert user.wiring.reviews.waiting == 0
