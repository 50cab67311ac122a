"""Working on several games of one file."""

import sqlite3
from contextlib import closing

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from support.files import (
    THREE_GAMES,
    choose_file,
    column,
    games_in,
    open_file,
    pick,
    save,
    settle,
    stored_games,
)
from support.library import my_games, open_from_my_games
from support.user import LEFT


@pytest.fixture
def path(tmp_path):
    return tmp_path / "games.pgn"


@pytest.fixture
def annotator(user, path):
    """Has written on the first and the third game, and is at the second."""
    open_file(user, path, THREE_GAMES)
    user.comment("One")
    pick(user, 3)
    user.comment("Three")
    pick(user, 2)
    return user


def numbers(user):
    return column(user.study.games_page.table, "No.")


def test_keys_and_clicks_go_through_the_file(user, path):
    open_file(user, path, THREE_GAMES)
    assert not user.action("previous_game").isEnabled()
    for key, moves in ((Qt.Key.Key_PageDown, "d4"), (Qt.Key.Key_PageDown, "c4"), (Qt.Key.Key_PageUp, "d4")):
        user.key(key)
        settle(user)
        assert user.moves[0] == moves
    page = user.study.games_page
    QTest.mouseClick(
        page.table.viewport(), LEFT, pos=page.table.visualRect(page.table.games.index(2, 1)).center()
    )
    settle(user)
    assert (user.moves, page.heading.text()) == (["c4"], "Game 3 of 3 · games.pgn")
    assert not user.action("next_game").isEnabled()


def test_notes_and_their_undo_are_there_on_returning_and_the_list_marks_them(annotator, home):
    assert numbers(annotator) == ["1 ●", "2", "3 ●"]
    pick(annotator, 1)
    annotator.trigger("previous")
    annotator.comment("More")
    assert annotator.movetext == "1. e4 { More } 1... e5 { One } *"
    assert sorted(stored_games(home)) == ["c4", "e4 e5"]
    annotator.trigger("undo")
    annotator.trigger("undo")
    assert numbers(annotator) == ["1", "2", "3 ●"]


def test_save_writes_every_modified_game_and_no_other(annotator, path):
    save(annotator)
    text = path.read_text()
    assert (
        text.index("{ One }") < text.index('[White "Player B"]\n\n1.d4 d5 *\n\n\n') < text.index("{ Three }")
    )
    assert (numbers(annotator), annotator.message) == (["1", "2", "3"], "Saved 2 games in games.pgn")


@pytest.mark.parametrize("detour", ["restart", "restart with the file", "another file"])
def test_unsaved_notes_are_found_again_and_saved(annotator, open_window, path, home, detour):
    user = annotator
    if detour == "another file":
        open_file(user, path.with_name("other.pgn"), THREE_GAMES)
        open_file(user, path)
    else:
        user.close()
        user = open_window(*[path] * (detour != "restart"))
        settle(user)
    assert numbers(user) == ["1 ●", "2", "3 ●"]
    save(user)
    assert [note in path.read_text() for note in ("One", "Three")] == [True, True]
    pick(user, 3)
    user.comment("Again")
    assert sorted(stored_games(home)) == ["c4", "e4 e5"]


def test_if_one_game_cannot_be_saved_none_is_and_all_notes_are_kept(annotator, path):
    path.write_text(changed := THREE_GAMES.replace("1.c4", "1.b3"))
    save(annotator)
    assert ("changed on disk" in annotator.banner, path.read_text()) == (True, changed)
    annotator.push("reload_file")
    settle(annotator)
    assert (annotator.moves, numbers(annotator)) == (["d4", "d5"], ["1 ●", "2", "3"])


def test_a_game_added_to_the_open_file_joins_its_list(annotator, path):
    annotator.trigger("play")
    annotator.drag("g1f3")
    annotator.trigger("save")
    choose_file(annotator, path)
    annotator.push("add_to_file")
    settle(annotator)
    assert numbers(annotator) == ["1 ●", "2", "3 ●", "4"]


def test_saving_into_a_file_that_is_gone_names_it(annotator, open_window, path):
    pick(annotator, 1)
    annotator.close()
    path.unlink()
    user = open_window()
    save(user)
    assert user.banner.startswith("Not saved")
    assert "games.pgn" in user.banner


def test_a_game_of_the_file_that_is_being_played_is_shown_as_a_copy_on_the_way_through(user, path):
    open_file(user, path, THREE_GAMES)
    pick(user, 2)
    user.trigger("continue_in_play")
    pick(user, 1)
    seen = []
    for _ in range(2):
        user.trigger("next_game")
        settle(user)
        seen.append((user.moves[0], user.mode.is_copy))
    assert seen == [("d4", True), ("c4", False)]


def test_a_version_from_before_the_file_changed_does_not_hold_up_saving(annotator, path):
    path.write_text(THREE_GAMES.replace("1.c4", "1.b3"))
    open_file(annotator, path)
    open_from_my_games(annotator, "player c")
    assert annotator.moves == ["c4"]
    pick(annotator, 2)
    save(annotator)
    assert (annotator.banner, "One" in path.read_text(), "1.b3" in path.read_text()) == (None, True, True)


def test_notes_that_the_library_cannot_take_are_still_found_with_their_file(user, path, home):
    open_file(user, path, THREE_GAMES)
    with closing(sqlite3.connect(home / "library.sqlite", isolation_level=None)) as holder:
        holder.execute("BEGIN IMMEDIATE")
        user.comment("One")
        pick(user, 2)
        open_file(user, path)
        assert (user.movetext, numbers(user)) == ("1. e4 e5 { One } *", ["1 ●", "2", "3"])


def test_a_kill_between_saving_and_noting_it_raises_no_alarm(user, open_window, path):
    open_file(user, path, THREE_GAMES)
    user.comment("One")
    text = user.pgn + THREE_GAMES.split("\n\n\n", 1)[1]
    user.close()
    path.write_text(text)
    again = open_window()
    settle(again)
    assert not again.window.isWindowModified()
    again.comment("Two")
    save(again)
    assert (again.banner, "Two" in path.read_text()) == (None, True)


def test_after_a_failure_save_as_takes_all_the_modified_games(annotator, path):
    path.unlink()
    save(annotator)
    assert "My Games keeps your changes" in annotator.banner
    annotator.push("save_copy")
    choose_file(annotator, path)
    assert games_in(path) == ["e4 e5", "c4"]
    assert [note in path.read_text() for note in ("One", "Three")] == [True, True]


def test_the_heading_follows_a_game_that_is_saved_elsewhere(annotator, path):
    heading = annotator.study.games_page.heading
    annotator.trigger("save_as")
    choose_file(annotator, path)
    annotator.push("add_to_file")
    settle(annotator)
    assert heading.text() == "Game 4 of 4 · 2 modified · games.pgn"
    annotator.trigger("save_as")
    choose_file(annotator, path.with_name("other.pgn"))
    assert heading.text() == "4 games · 2 modified · games.pgn"


def test_modified_games_that_are_deleted_and_brought_back_are_saved(annotator, path):
    my_games(annotator).table.selectAll()
    for button in ("delete", "undo_delete"):
        annotator.push(button)
        settle(annotator)
    annotator.trigger("study")
    save(annotator)
    assert [note in path.read_text() for note in ("One", "Three")] == [True, True]


def test_edits_can_be_undone_after_saving_and_looking_at_another_game(annotator):
    save(annotator)
    pick(annotator, 1)
    annotator.trigger("undo")
    assert annotator.movetext == "1. e4 e5 *"


def test_the_next_game_key_gets_past_a_game_that_cannot_be_read(user, path):
    open_file(user, path, THREE_GAMES.replace('[White "Player B"]', '[Variant "Atomic"]'))
    for words, moves in (("Atomic", ["e4", "e5"]), ("to move", ["c4"])):
        user.trigger("next_game")
        settle(user)
        assert (words in user.message, user.moves) == (True, moves)
