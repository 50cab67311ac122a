import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel
from support.fake_engine import fake_analyst
from support.scripted_review import game_of
from support.user import LEFT

from chessapp.play.engine_program import BUILT_IN, EngineProgram
from chessapp.ui.engines import known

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


def choose(button, text):
    button.menu().aboutToShow.emit()
    next(action for action in button.menu().actions() if action.text() == text).trigger()


def enlist(user, log, **options):
    offered = [word for name in options for word in ("--option", f"{name} type string default")]
    engine = fake_analyst("--log", log, *offered)._replace(options=options)
    known.store_engines(user.settings, [engine])
    known.choose_study_engine(user.settings, engine.key)


def test_one_to_five_lines_are_shown_with_the_depth_and_the_number_is_remembered(open_window):
    user = open_window()
    page = analyse(user)
    user.wait_until(lambda: page.rows[2].sans)
    assert page.options.progress.text().startswith("Depth ")
    assert page.options.progress.text().endswith("/s")
    choose(page.options.lines, "5 lines")
    user.wait_until(lambda: len({row.sans[0] for row in page.rows if row.sans}) == 5)
    choose(page.options.lines, "1 line")
    user.wait_until(lambda: page.rows[0].sans)
    assert [bool(row.sans) for row in page.rows] == [True, False, False, False, False]
    user.close()
    assert sum(row.isVisible() for row in analyse(open_window()).rows) == 1


def test_a_long_line_wraps_and_its_last_move_can_be_clicked(user):
    known.store_engines(user.settings, [engine := fake_analyst("--line", 12)])
    known.choose_study_engine(user.settings, engine.key)
    page = analyse(user)
    choose(page.options.lines, "1 line")
    row = page.rows[0]
    user.wait_until(lambda: len({area.top() for area in row.move_areas()}) > 1)
    count = len(row.move_areas())
    QTest.mouseClick(row, LEFT, pos=row.move_areas()[-1].center().toPoint())
    assert user.model.viewed.ply == count


def test_a_whole_line_is_added_without_leaving_the_position(user):
    user.bring_to_study(game_of("1. e4 a5 *"))
    user.trigger("previous")
    row = analyse(user).rows[0]
    user.wait_until(lambda: len(row.sans) > 1)
    sans = [san.replace("…", ".").rpartition(".")[2] for san in row.sans]
    QTest.mouseClick(row.add_button, LEFT)
    first = user.model.viewed.children[1]
    assert [node.san for node in (first, *first.continuation())] == sans
    assert (user.model.viewed.san, user.moves) == ("e4", ["e4", "a5"])


def test_the_threat_is_shown_until_the_position_changes(user):
    user.bring_to_study(game_of("1. e4 e5 2. Bc4 Nc6 3. Qh5 *"))
    user.trigger("show_threat")
    page, before = user.study.engine_page, user.movetext
    user.wait_until(lambda: page.rows[0].score == "#1")
    assert (page.rows[0].sans, page.standing.text()) == (["4.Qxf7#"], "If it were White's move")
    assert (user.shapes("analysis"), page.gauge.text) == ({"h5f7"}, "")
    QTest.mouseClick(page.rows[0], LEFT, pos=page.rows[0].move_areas()[0].center().toPoint())
    assert (user.movetext, user.action("show_threat").isChecked()) == (before, True)
    user.trigger("previous")
    user.wait_until(lambda: page.rows[0].sans)
    assert (page.rows[0].sans[0][:2], user.action("show_threat").isChecked()) == ("3.", False)


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("1. e4 f6 2. Qh5+ *", "The check is the threat"),
        (MATED, "There is no threat"),
        ('[FEN "7k/5Q2/8/8/8/8/8/K7 w - - 0 1"]\n\n*', "There is no threat"),
    ],
)
def test_where_the_turn_cannot_be_passed_it_says_so(user, text, said):
    user.bring_to_study(game_of(text))
    user.trigger("show_threat")
    assert (user.message, user.action("show_threat").isChecked()) == (said, False)


def test_the_evaluation_is_copied_with_its_position_and_source(user, tmp_path):
    assert not user.action("copy_evaluation").isEnabled()
    enlist(user, tmp_path / "log")
    user.drag("e2e4")
    analyse(user)
    user.wait_until(lambda: user.shapes("analysis"))
    user.trigger("copy_evaluation")
    assert QGuiApplication.clipboard().text().splitlines() == [
        user.fen,
        "<b>Fake</b>, depth 2",
        "-0.2 1...a5",
    ]


def test_a_change_of_options_reaches_the_running_engine(user, tmp_path):
    log = tmp_path / "log"
    enlist(user, log, Threads="1")
    analyse(user)
    user.wait_until(lambda: user.shapes("analysis"))
    enlist(user, log, Threads="1", Hash="64")
    user.wait_until(lambda: "go" in log.read_text().partition("name Hash value 64")[2])


def test_another_number_of_lines_does_not_load_the_engine_again(user, tmp_path):
    log = tmp_path / "log"
    enlist(user, log, MultiPV="1")
    page = analyse(user)
    user.wait_until(lambda: user.shapes("analysis"))
    choose(page.options.lines, "2 lines")
    user.wait_until(lambda: "go" in log.read_text().partition("name MultiPV value 2")[2])
    assert log.read_text().splitlines().count("uci") == 1


@pytest.mark.parametrize("command", ["analyse", "review"])
def test_a_playing_handicap_is_not_sent(user, tmp_path, command):
    log = tmp_path / "log"
    handicaps = dict.fromkeys(["Skill Level", "UCI_LimitStrength", "UCI_Elo", "Skill", "UCI Elo"], "1")
    enlist(user, log, Development="7", **handicaps)
    user.drag("e2e4")
    user.trigger(command)
    user.wait_until(lambda: log.exists() and "go" in log.read_text())
    sent = {line for line in log.read_text().splitlines() if line.startswith("setoption")}
    assert sent == {"setoption name Development value 7"}


def test_an_installed_stockfish_is_used_until_another_is_chosen(user, monkeypatch):
    assert known.study_engine(user.settings) == BUILT_IN
    stockfish = EngineProgram("Stockfish", "stockfish-is-not-run")
    monkeypatch.setattr(known, "find_stockfish", lambda: stockfish)
    assert known.study_engine(user.settings) == stockfish
    known.choose_study_engine(user.settings, "one that was removed")
    assert known.study_engine(user.settings) == stockfish
    known.choose_study_engine(user.settings, BUILT_IN.key)
    assert known.study_engine(user.settings) == BUILT_IN
