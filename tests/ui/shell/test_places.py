"""Play and Study each keep their own game."""

import pytest
from PySide6.QtCore import QObject, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel
from support.accessibility import unnamed_controls
from support.files import ONE_GAME, column, open_file, paste, settle, stored_games
from support.library import my_games, open_from_my_games
from support.scripted_review import SCHOLARS_FINDINGS, SCHOLARS_MATE, game_of, reviewed
from support.user import LEFT

from chessapp.game.time_control import TimeControl
from chessapp.play.new_game import new_game
from chessapp.play.seat import COMPUTER, Seat
from chessapp.rules.colour import BLACK, WHITE

CONTROL = Qt.KeyboardModifier.ControlModifier
TIMED = {WHITE: Seat(control=TimeControl(300)), BLACK: Seat(control=TimeControl(300))}


def start(user, seats):
    user.match.start(new_game(seats), seats)


def test_opening_a_file_leaves_the_game_in_play_as_it_is(user, tmp_path):
    user.drag("d2d4 d7d5")
    user.trigger("flip")
    user.trigger("previous")
    open_file(user, tmp_path / "game.pgn", ONE_GAME)
    assert (user.place, user.moves, user.scene.flipped) == ("study", ["e4", "e5"], False)
    user.key(Qt.Key.Key_1, CONTROL)
    assert (user.place, user.moves, user.model.viewed.san, user.scene.flipped) == (
        "play",
        ["d4", "d5"],
        "d4",
        True,
    )
    assert user.window.windowTitle() == "chessapp"
    QTest.mouseClick(user.window.rail.buttons["study"], LEFT)
    assert (user.place, user.moves) == ("study", ["e4", "e5"])


def test_each_fixed_name_belongs_to_the_screen_in_use_alone(student):
    for step in ("play", "study", "retry_mistakes", "play"):
        student.trigger(step)
        parts = {"board": student.board, "history": student.panel.history, "message": student.panel.message}
        for name in (*parts, "undo", "redo", "flip", "copy_fen", "copy_pgn"):
            assert student.window.findChildren(QObject, name) == [parts.get(name) or student.action(name)]


@pytest.mark.parametrize("was_paused", [False, True])
def test_the_clocks_wait_while_play_is_out_of_sight(user, was_paused):
    start(user, TIMED)
    user.drag("e2e4")
    user.wait(10)
    user.match.set_paused(was_paused)
    user.trigger("study")
    user.wait(1000)
    user.trigger("play")
    user.wait(5)
    assert user.match.timekeeper.remaining[BLACK] == (290 if was_paused else 285)


@pytest.mark.parametrize("last", ["play", "study"])
def test_a_restart_brings_back_both_games_and_the_place(user, open_window, last):
    user.drag("d2d4")
    paste(user, ONE_GAME)
    user.trigger(last)
    user.close()
    again = open_window()
    assert again.place == last
    for place, moves in (("play", ["d4"]), ("study", ["e4", "e5"])):
        again.trigger(place)
        assert again.moves == moves


def test_a_position_on_the_command_line_opens_in_play_and_leaves_study_its_game(user, open_window):
    paste(user, ONE_GAME)
    user.close()
    again = open_window("--fen", "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1")
    assert (again.place, again.moves) == ("play", [])
    again.trigger("study")
    assert again.moves == ["e4", "e5"]


def test_an_unfinished_game_goes_from_study_to_play_with_its_opponent_and_clocks(user, home):
    seats = {WHITE: TIMED[WHITE], BLACK: Seat(COMPUTER, "Computer", TimeControl(300), {"level": 1})}
    start(user, seats)
    seats = user.match.seats
    user.drag("e2e4")
    user.wait_until(lambda: len(user.moves) == 2)
    user.wait(42)
    user.set_up("4k3/8/8/8/8/8/4P3/4K3 w - - 0 1")
    open_from_my_games(user)
    user.comment("Now what?")
    user.trigger("continue_in_play")
    assert (user.place, user.match.seats, user.match.paused) == ("play", seats, False)
    assert user.match.timekeeper.remaining[WHITE] == 258
    user.drag("a2a3")
    user.wait_until(lambda: len(user.moves) == 4)
    assert ("Now what?" in user.pgn, len(stored_games(home))) == (True, 1)


def test_a_game_in_progress_is_studied_as_a_copy_that_is_kept_only_if_touched(user, home):
    user.drag("e2e4 e7e5")
    user.trigger("analyse")
    assert user.window.findChild(QLabel, "copy_label").isVisible()
    user.trigger("continue_in_play")
    user.drag("g1f3")
    assert stored_games(home) == ["e4 e5 Nf3"]
    user.trigger("analyse")
    user.trigger("delete_line")
    user.trigger("play")
    assert (user.moves, sorted(stored_games(home))) == (["e4", "e5", "Nf3"], ["e4 e5", "e4 e5 Nf3"])


def test_a_finished_game_is_the_same_game_in_both_places_until_it_is_played_on(user, home):
    user.drag("f2f3 e7e5 g2g4 d8h4")
    user.trigger("analyse")
    user.comment("Quick")
    user.trigger("play")
    assert (user.history[-1], len(stored_games(home))) == ("Quick", 1)
    user.trigger("undo")
    user.trigger("undo")
    user.drag("d7d5")
    user.trigger("study")
    assert user.window.findChild(QLabel, "copy_label").isVisible()
    assert stored_games(home) == ["f3 e5 g4 d5"]


@pytest.mark.parametrize("tab", ["games_tab", "engine_tab", "review_tab"])
def test_study_shows_eight_rows_of_moves_on_a_laptop_and_names_its_controls(user, tab):
    user.bring_to_study(reviewed(game_of(SCHOLARS_MATE), SCHOLARS_FINDINGS))
    # What is left of 1366x768 by a title bar and a task bar.
    user.window.resize(1366, 700)
    user.push(tab)
    user.wait_until(lambda: user.screen.height() < 700)
    settle(user)
    history = user.panel.history
    assert history.viewport().height() >= 8 * history.rowHeight(0)
    assert unnamed_controls(user.window) == []


def restarted(user, open_window, *command_line):
    user.close()
    again = open_window(*command_line)
    settle(again)
    return again


def test_a_game_that_both_places_show_comes_back_in_both(user, open_window):
    paste(user, ONE_GAME)
    user.trigger("play")
    user.drag("f2f3 e7e5 g2g4 d8h4")
    user.trigger("analyse")
    user.comment("Quick")
    for last in ("study", "play", "play"):
        user.trigger(last)
        user = restarted(user, open_window)
    for place in ("play", "study"):
        user.trigger(place)
        assert user.history[-1] == "Quick"


def test_play_keeps_its_game_when_a_launch_with_a_file_opens_that_game(user, open_window, tmp_path, home):
    open_file(user, tmp_path / "game.pgn", ONE_GAME)
    user.trigger("continue_in_play")
    user.drag("g1f3")
    again = restarted(user, open_window, tmp_path / "game.pgn")
    assert again.window.findChild(QLabel, "copy_label").isVisible()
    again.trigger("play")
    assert (again.moves, stored_games(home)) == (["e4", "e5", "Nf3"], ["e4 e5 Nf3"])


def test_a_new_game_in_play_is_not_displaced_by_notes_on_the_one_before(user, open_window, tmp_path):
    user.drag("f2f3 e7e5 g2g4 d8h4")
    (tmp_path / "game.pgn").write_text(ONE_GAME)
    user = restarted(user, open_window, tmp_path / "game.pgn")
    open_from_my_games(user)
    user.trigger("new_game")
    user.dialog().accept()
    user.drag("d2d4")
    user.trigger("study")
    user.comment("Quick")
    user = restarted(user, open_window)
    user.trigger("play")
    assert user.moves == ["d4"]


def test_an_untouched_copy_leads_back_to_its_game_after_a_restart(user, open_window, home):
    user.drag("e2e4 e7e5")
    user.trigger("analyse")
    user.trigger("play")
    user.drag("g1f3")
    again = restarted(user, open_window)
    again.trigger("study")
    again.trigger("continue_in_play")
    again.drag("b8c6")
    assert stored_games(home) == ["e4 e5 Nf3 Nc6"]


def test_a_copy_that_has_notes_is_brought_up_to_date_and_is_marked_in_my_games(user):
    user.drag("e2e4 e7e5")
    user.trigger("analyse")
    user.comment("Open")
    user.drag("f2f4 e5f4")
    for moves, expected in (("", "2. f4 exf4"), ("g1f3", "2. Nf3 (2. f4 exf4)")):
        user.trigger("play")
        user.drag(moves)
        fen = user.fen
        user.trigger("analyse")
        assert (user.movetext, user.fen) == (f"1. e4 e5 {{ Open }} {expected} *", fen)
    assert sorted(column(my_games(user), "Event")) == ["Casual game", "Copy for study"]


@pytest.mark.parametrize(("answer", "moves"), [("continue_game", ["e4"]), ("continue_copy", ["e4", "c5"])])
def test_from_a_changed_copy_it_asks_which_to_continue(user, answer, moves):
    start(user, TIMED)
    user.drag("e2e4")
    user.wait(200)
    user.trigger("analyse")
    user.drag("c7c5")
    user.trigger("continue_in_play")
    assert (user.place, user.banner.startswith("Continue which one?")) == ("study", True)
    user.push(answer)
    assert (user.place, user.moves, user.banner) == ("play", moves, None)


def test_an_untouched_copy_gives_way_to_the_game_once_that_is_over(user):
    user.drag("f2f3 e7e5")
    user.trigger("analyse")
    user.trigger("play")
    user.drag("g2g4 d8h4")
    user.trigger("study")
    assert (user.mode.is_copy, user.moves[-1], user.model.viewed.san) == (False, "Qh4#", "e5")


def test_play_says_why_it_let_go_of_a_game_that_study_cut_short(user):
    user.drag("f2f3 e7e5 g2g4 d8h4")
    user.trigger("analyse")
    user.trigger("delete_line")
    user.trigger("play")
    assert (user.moves, user.message) == ([], "The last game was changed in Study, and is open there")


def test_a_game_lost_on_time_and_then_cut_short_goes_on_with_the_time_that_it_had_there(user):
    start(user, TIMED)
    user.drag("e2e4 e7e5 g1f3")
    user.wait(301)
    user.trigger("analyse")
    user.trigger("delete_line")
    user.trigger("continue_in_play")
    user.drag("b1c3")
    user.wait(1)
    assert (user.model.status.is_over, user.match.timekeeper.remaining[BLACK]) == (False, 299)


def test_no_clock_starts_behind_study_after_a_restart(user, open_window):
    start(user, {WHITE: Seat(COMPUTER, "Computer", TimeControl(300), {"level": 1}), BLACK: TIMED[BLACK]})
    user.trigger("study")
    again = restarted(user, open_window)
    assert again.match.paused
    again.trigger("play")
    again.wait_until(lambda: again.moves)
