import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from support.files import choose_file, column, settle, stored_games
from support.pgn_games import main_line, played

from chessapp.pgn.reader import read_games
from chessapp.storage.library import Library


@pytest.fixture
def user(home, open_window):
    with Library(home / "library.sqlite") as library:
        library.import_games([played("d4 d5", White="Player É"), played("f3 e5 g4 Qh4", White="<b>Player B")])
    user = open_window()
    user.drag("e2e4")
    return user


def my_games(user, search=""):
    user.trigger("my_games")
    dialog = user.dialog()
    dialog.search.setText(search)
    settle(user)
    return dialog


def push(user, name):
    user.push(name)
    settle(user)


def test_games_are_listed_latest_first(user):
    dialog = my_games(user)
    assert column(dialog, "White") == ["White", "<b>Player B", "Player É"]
    assert column(dialog, "Result") == ["Unfinished", "0–1", "Unfinished"]
    assert dialog.news.text() == "3 games"


def test_searching_then_enter_reopens_a_game_in_its_own_entry(user, home):
    QTest.keyClick(my_games(user, "player é *").search, Qt.Key.Key_Return)
    settle(user)
    assert (user.place, user.moves, user.dialog()) == ("study", ["d4", "d5"], None)
    assert stored_games(home) == ["d4 d5", "e4", "f3 e5 g4 Qh4#"]


def test_an_imported_game_can_be_continued(user, home):
    my_games(user)
    user.dialog().table.go_to(1)
    push(user, "continue")
    assert user.place == "play"
    user.drag("c2c4")
    assert stored_games(home) == ["d4 d5 c4", "e4", "f3 e5 g4 Qh4#"]


def test_deleting_can_be_undone_even_for_the_game_on_the_board(user, home):
    dialog = my_games(user)
    push(user, "delete")
    push(user, "delete")
    assert (user.moves, stored_games(home)) == ([], ["d4 d5"])
    push(user, "undo_delete")
    push(user, "undo_delete")
    assert stored_games(home) == ["e4", "f3 e5 g4 Qh4#", "d4 d5"]
    assert dialog.games.rowCount() == 3


def test_import_takes_what_it_can_and_says_what_it_could_not(user, home, tmp_path):
    path = tmp_path / "in.pgn"
    path.write_text('[White "A"]\n1. c4 *\n\n[Variant "Atomic"]\n1. a3 *\n\n[White "C"]\n1. b3 Qh4 *\n')
    dialog = my_games(user)
    user.push("import")
    choose_file(user, path)
    assert stored_games(home)[:2] == ["b3", "c4"]
    assert "Imported 2 games" in dialog.news.text()
    user.push("import_details")
    first, second = user.dialog().text.toPlainText().splitlines()
    assert "Atomic" in first
    assert second.startswith("Game 3, line 8, 1... Qh4")


def test_importing_what_is_not_pgn_is_refused(user, tmp_path):
    path = tmp_path / "in.pgn"
    path.write_bytes(b"%PDF-1.7")
    dialog = my_games(user)
    user.push("import")
    choose_file(user, path)
    assert "not PGN" in dialog.news.text()


@pytest.mark.parametrize(("button", "count"), [("export", 1), ("export_all", 3)])
def test_export_writes_the_chosen_games(user, tmp_path, button, count):
    my_games(user)
    user.push(button)
    choose_file(user, tmp_path / "out.pgn")
    written = [main_line(read.game) for read in read_games((tmp_path / "out.pgn").read_bytes())]
    assert written == ["e4", "f3 e5 g4 Qh4#", "d4 d5"][:count]


def test_an_import_can_be_stopped(user, home):
    dialog = my_games(user)
    dialog.import_from(b'[White "A"]\n1. c4 *\n\n' * 5000)
    push(user, "stop")
    imported = len(stored_games(home)) - 3
    assert imported < 5000
    assert dialog.news.text() == f"Imported {imported} games"


def test_the_games_above_one_that_is_too_large_are_imported(user, home):
    dialog = my_games(user)
    dialog.import_from(b'[White "A"]\n1. c4 *\n\n[White "B"]\n1. e4 {' + b"x" * 9_000_000)
    settle(user)
    assert stored_games(home)[0] == "c4"
    assert dialog.news.text().startswith("Stopped after 1 game. Line")
