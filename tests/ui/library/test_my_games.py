import pytest
from PySide6.QtCore import Qt
from support.accessibility import unnamed_controls
from support.files import choose_file, column, paste, settle, stored_games
from support.library import my_games, pgn, push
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


def import_file(user, path, data):
    path.write_bytes(data)
    my_games(user)
    user.push("import")
    choose_file(user, path)


def test_games_are_listed_latest_first(user):
    tab = my_games(user)
    assert column(tab, "White") == ["White", "<b>Player B", "Player É"]
    assert column(tab, "Result") == ["Unfinished", "0–1", "Unfinished"]
    assert (tab.header.count.text(), user.place, user.dialog()) == ("3 games", "library", None)
    assert unnamed_controls(user.window) == []


def test_a_game_is_found_and_opened_in_its_own_entry_by_keyboard(user, home):
    user.key(Qt.Key.Key_5, Qt.KeyboardModifier.ControlModifier)
    settle(user)
    user.key(Qt.Key.Key_F, Qt.KeyboardModifier.ControlModifier)
    user.window.focusWidget().setText("player é *")
    settle(user)
    user.key(Qt.Key.Key_Down)
    user.key(Qt.Key.Key_Return)
    settle(user)
    assert (user.place, user.moves) == ("study", ["d4", "d5"])
    assert stored_games(home) == ["d4 d5", "e4", "f3 e5 g4 Qh4#"]


def test_the_preview_follows_the_selection(user):
    tab = my_games(user)
    user.key(Qt.Key.Key_Down)
    settle(user)
    assert tab.preview.model.viewed.san == "Qh4#"
    assert tab.preview.details.text().startswith("0–1 · 2 moves")


def test_an_imported_game_can_be_continued(user, home):
    my_games(user).table.go_to(1)
    push(user, "continue")
    assert user.place == "play"
    user.drag("c2c4")
    assert stored_games(home) == ["d4 d5 c4", "e4", "f3 e5 g4 Qh4#"]


def test_deleting_can_be_undone_even_for_the_game_on_the_board(user, home):
    tab = my_games(user)
    push(user, "delete")
    user.key(Qt.Key.Key_Delete)
    settle(user)
    assert (user.wiring.play.mode.model.game.can_undo, stored_games(home)) == (False, ["d4 d5"])
    push(user, "undo_delete")
    user.key(Qt.Key.Key_Z, Qt.KeyboardModifier.ControlModifier)
    settle(user)
    assert stored_games(home) == ["e4", "f3 e5 g4 Qh4#", "d4 d5"]
    assert (tab.games.rowCount(), list(tab.table.selected_ids())) == (3, [tab.games.ids[0]])


def test_leaving_and_coming_back_keeps_the_selection(user):
    tab = my_games(user)
    push(user, "select_all_games")
    user.trigger("play")
    user.trigger("library")
    settle(user)
    assert tab.header.count.text() == "3 of 3 games selected"


def test_import_takes_what_it_can_and_says_what_it_could_not(user, home, tmp_path):
    text = '[White "A"]\n1. c4 *\n\n[Variant "Atomic"]\n1. a3 *\n\n[White "C"]\n1. b3 Qh4 *\n'
    import_file(user, tmp_path / "in.pgn", text.encode())
    assert stored_games(home)[:2] == ["b3", "c4"]
    assert (
        user.message
        == "Games added: 2. Skipped as variants that are not played here: 1. Not all was understood."
    )
    tab = user.wiring.library.games_tab
    assert (tab.source.title, column(tab, "White")) == ("in", ["C", "A"])
    user.push("import_details")
    first, second = user.dialog().text.toPlainText().splitlines()
    assert "Atomic" in first
    assert second.startswith("Game 3, line 8, 1... Qh4")


def test_importing_what_is_not_pgn_is_refused(user, tmp_path):
    import_file(user, tmp_path / "in.pgn", b"%PDF-1.7")
    assert "not PGN" in user.message
    assert len(user.wiring.library.games_tab.sources.sources) == 2


@pytest.mark.parametrize("count", [1, 3])
def test_export_writes_the_chosen_games(user, tmp_path, count):
    my_games(user)
    if count > 1:
        user.push("select_all_games")
    user.push("export")
    choose_file(user, tmp_path / "out.pgn")
    written = [main_line(read.game) for read in read_games((tmp_path / "out.pgn").read_bytes())]
    assert written == ["e4", "f3 e5 g4 Qh4#", "d4 d5"][:count]


def test_an_import_can_be_cancelled_and_holds_up_other_slow_work(user, home):
    my_games(user)
    user.wiring.library.importing.import_text("".join(pgn("1. c4", White=n) for n in range(20_000)).encode())
    user.trigger("back_up")
    assert user.message == "Wait for this to end, or cancel it: Importing the pasted games"
    push(user, "cancel_work")
    imported = len(stored_games(home)) - 3
    assert imported < 20_000
    assert user.message == f"Cancelled; doing it again adds the rest. Games added: {imported:,}."


def test_the_games_above_one_that_is_too_large_are_imported(user, home, tmp_path):
    import_file(user, tmp_path / "in.pgn", b'[White "A"]\n1. c4 *\n\n[White "B"]\n1. e4 {' + b"x" * 9_000_000)
    assert stored_games(home)[0] == "c4"
    assert user.message.startswith("Line")
    assert user.message.endswith("Games added: 1.")


def test_games_that_are_pasted_twice_are_added_once(user, home):
    for _ in range(2):
        paste(user, pgn("1. c4", White="A") + pgn("1. b3", White="A"))
        push(user, "import_pasted")
    assert (user.message, len(stored_games(home))) == ("Games added: 0. Already in the library: 2.", 5)
