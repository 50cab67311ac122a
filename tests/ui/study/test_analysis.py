import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel
from support.scripted_review import game_of
from support.user import LEFT

MATED = '[FEN "2r3k1/5ppp/8/8/8/8/5PPP/3R2K1 b - - 0 30"]\n\n30... Rc2 31. Rd8# 1-0'


def analyse(user):
    user.trigger("analyse")
    return user.study.engine_page


def test_it_follows_the_viewed_position_with_nothing_stale(user):
    user.bring_to_study(game_of(MATED))
    panel = analyse(user)
    assert (panel.standing.text(), panel.gauge.white_share) == ("Checkmate", 1)
    user.trigger("previous")
    user.wait_until(lambda: panel.rows[2].sans and panel.rows[0].score == "#1")
    assert (panel.rows[0].sans, panel.standing.text()) == (["31.Rd8#"], "White can mate in 1")
    assert user.shapes("analysis") == {"d1d8"}
    user.trigger("previous")
    assert not any(row.sans for row in panel.rows)
    assert (user.shapes("analysis"), panel.gauge.text) == (set(), "")
    user.wait_until(lambda: panel.rows[0].sans)
    assert panel.rows[0].sans[0].startswith("30…")


def test_a_click_enters_the_line_as_a_variation(user):
    user.drag("e2e4 e7e5")
    row = analyse(user).rows[0]
    user.wait_until(lambda: len(row.move_areas()) > 1)
    sans = [san.rpartition(".")[2] for san in row.sans[:2]]
    QTest.mouseClick(row, LEFT, pos=row.move_areas()[1].center().toPoint())
    assert [node.san for node in user.model.viewed.path()] == ["e4", "e5", *sans]
    assert user.moves == ["e4", "e5"]


def test_a_line_from_an_empty_game_becomes_the_game(user):
    row = analyse(user).rows[0]
    user.wait_until(lambda: row.sans)
    first = row.sans[0]
    QTest.keyClick(row, Qt.Key.Key_Space)
    assert f"1.{user.moves[0]}" == first


def test_a_game_in_play_is_explored_in_a_copy(user):
    user.drag("e2e4 e7e5")
    analyse(user)
    user.trigger("previous")
    user.drag("c7c5")
    assert (user.model.viewed.san, user.moves) == ("c5", ["e4", "e5"])
    assert user.window.findChild(QLabel, "copy_label").isVisible()
    user.trigger("play")
    assert (user.model.viewed.san, user.history) == ("e5", ["1 e4 e5"])


@pytest.mark.parametrize(
    "hide",
    [
        lambda user: user.trigger("analyse"),
        lambda user: user.window.hide(),
        lambda user: user.trigger("play"),
    ],
)
def test_the_engine_stops_when_the_analysis_is_hidden(user, running_engines, hide):
    panel = analyse(user)
    user.wait_until(lambda: user.shapes("analysis"))
    hide(user)
    assert (running_engines(), panel.gauge.isVisible()) == (0, False)
    assert not user.study.main_screen.scene.shapes.by_owner.get("analysis")
