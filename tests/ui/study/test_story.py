import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QWidget
from support.scripted_review import game_of

from chessapp.pgn.writer import write_game


@pytest.fixture
def watcher(student, monkeypatch):
    for pause in ("_MOVE_MS", "_LOOK_MS"):
        monkeypatch.setattr(f"chessapp.ui.study.show_why.{pause}", 1)
    student.push("moment_1")
    return student


def card(user, name):
    return user.window.findChild(QAbstractButton, name)


def test_a_review_opens_with_its_moments_its_advice_and_its_engine(student):
    assert card(student, "moment_1").text().endswith("Nf6?? allowed mate")
    assert not card(student, "moment_2").isVisible()
    assert card(student, "advice").text().startswith("For Black to work on: king safety.")
    assert student.window.findChild(QWidget, "graph").engine == "Test engine"


def test_a_moment_leads_to_its_move(watcher):
    assert watcher.model.viewed.san == "Nf6"
    assert card(watcher, "moment_1").is_current


def test_only_a_move_with_a_note_can_be_played_out(watcher):
    assert watcher.action("show_why").isEnabled()
    watcher.trigger("previous")
    assert not watcher.action("show_why").isEnabled()


@pytest.mark.parametrize(
    "leave",
    [
        lambda user: user.trigger("show_why"),
        lambda user: user.push("back_to_game"),
        lambda user: QTest.keyClick(user.window, Qt.Key.Key_Escape),
    ],
)
def test_a_note_is_played_out_with_its_point_drawn_and_the_game_is_left_alone(watcher, leave):
    game, viewed = watcher.model.game, watcher.model.viewed
    before = write_game(game)
    watcher.trigger("show_why")
    watcher.wait_until(lambda: watcher.model.viewed.san == "Qxf7#")
    assert watcher.model.game is not game
    assert watcher.shapes("why") == {"e8", "f7e8"}
    leave(watcher)
    assert (watcher.model.viewed, write_game(game)) == (viewed, before)


def test_a_second_click_on_a_moment_plays_it_out_on_a_board_that_takes_no_moves(watcher):
    watcher.trigger("flip")
    watcher.push("moment_1")
    watcher.trigger("first")
    watcher.drag("d2d4")
    assert watcher.message == "To try a move of your own, go back to the game"
    assert watcher.study.screen_in_use.scene.flipped


def test_the_moves_show_how_long_they_took(user):
    moves = "1. e4 {{ [%clk 0:05:00] }} e5 2. Nf3 {{ [%clk {}] }} *"

    def picture(clock):
        user.bring_to_study(game_of(moves.format(clock)))
        return user.panel.history.grab().toImage()

    assert picture("0:04:48") == picture("0:04:48") != picture("0:03:40")
