import threading
import time

import pytest
from PySide6.QtCore import QCoreApplication, QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QFileOpenEvent
from PySide6.QtTest import QTest
from support.files import (
    ONE_GAME,
    THREE_GAMES,
    choose_file,
    column,
    open_file,
    paste,
    pick,
    settle,
    stored_games,
)

from chessapp.models.open_file import OpenFile
from chessapp.storage.pgn_file import PgnFile

ENDING = "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1"


@pytest.fixture
def path(tmp_path):
    return tmp_path / "a & b.pgn"


def test_a_file_on_the_command_line_is_up_before_the_first_paint(open_window, path):
    path.write_text(ONE_GAME)
    user = open_window(path)
    assert (user.moves, user.place, user.dialog()) == (["e4", "e5"], "study", None)
    assert user.window.windowTitle() == "Player A – Player B — a & b.pgn[*] — chessapp"
    assert not user.window.isWindowModified()


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (None, "a & b.pgn"),
        (b"", "a & b.pgn"),
        (b"%PDF-1.7", "not PGN"),
        (b'[Variant "Atomic"]\n1. e4 *', "Atomic"),
    ],
)
def test_a_bad_file_leaves_the_last_game_up_with_the_reason(user, open_window, path, content, words):
    user.drag("d2d4")
    user.close()
    if content is not None:
        path.write_bytes(content)
    again = open_window(path)
    settle(again)
    assert again.moves == ["d4"]
    assert words in again.message


def test_a_folder_is_refused(user, tmp_path):
    open_file(user, tmp_path)
    assert "not a file" in user.message


def test_the_dialog_opens_a_file_and_recent_files_bring_it_back(user, path):
    path.write_text(ONE_GAME)
    user.trigger("open")
    choose_file(user, path)
    user.set_up(ENDING)
    user.choose_from("recent", "a && b.pgn")
    settle(user)
    assert user.moves == ["e4", "e5"]


def test_a_file_dropped_on_the_board_is_opened_and_not_moved(user, path):
    path.write_text(ONE_GAME)
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(str(path))])
    point = user.board.mapTo(user.window, QPoint(100, 100))
    held = (
        Qt.DropAction.MoveAction | Qt.DropAction.CopyAction,
        data,
        Qt.MouseButton.LeftButton,
        Qt.KeyboardModifier.ShiftModifier,
    )
    drop = QDropEvent(QPointF(point), *held)
    for event in (QDragEnterEvent(drop.position(), *held), drop):
        QCoreApplication.sendEvent(user.window.windowHandle(), event)
    settle(user)
    assert (user.moves, drop.dropAction()) == (["e4", "e5"], Qt.DropAction.CopyAction)


def test_on_macos_finder_can_open_a_file(open_window, path, monkeypatch):
    path.write_text(ONE_GAME)
    with monkeypatch.context() as patch:
        patch.setattr("chessapp.ui.shell.main_window._IS_MACOS", True)
        user = open_window()
    QCoreApplication.sendEvent(QCoreApplication.instance(), QFileOpenEvent(QUrl.fromLocalFile(str(path))))
    settle(user)
    assert user.moves == ["e4", "e5"]


def test_a_problem_is_told_with_game_line_move_and_reason_until_another_game_starts(user, path):
    open_file(user, path, '[White "A"]\n\n1. e4 (1. Ke2) e5\n2. Bb6 *')
    assert user.moves == ["e4", "e5"]
    assert user.message.startswith("Game 1, line 3, 1. Ke2: ")
    user.push("problem_details")
    assert "Game 1, line 4, 2. Bb6: " in user.dialog().text.toPlainText()
    user.set_up(ENDING)
    assert user.banner is None


def test_many_games_come_as_a_list_that_keeps_its_order_for_the_way_back(user, path):
    open_file(user, path, THREE_GAMES)
    assert (user.dialog(), column(user.study.games_page.table, "White")[2]) == (None, "Player C")
    user.trigger("file_games")
    dialog = user.dialog()
    dialog.table.sortByColumn(1, Qt.SortOrder.DescendingOrder)
    dialog.search.setText("open")
    settle(user)
    assert (column(dialog, "No."), dialog.news.text()) == (["3", "1"], "2 of 3 games")
    QTest.keyClick(dialog.search, Qt.Key.Key_Return)
    settle(user)
    assert (user.moves, user.dialog()) == (["c4"], None)
    user.trigger("file_games")
    assert column(user.dialog(), "No.") == ["3", "1"]


def test_an_unplayable_game_is_named_in_the_list_and_the_others_open(user, path):
    open_file(user, path, '[Variant "Atomic"]\n1. e4 *\n\n' + ONE_GAME)
    assert (user.moves, "Atomic" in user.message) == (["e4", "e5"], True)
    pick(user, 1)
    assert "Atomic" in user.dialog().news.text()
    pick(user, 2)
    assert user.moves == ["e4", "e5"]


def test_games_above_one_that_is_too_large_are_listed(user, path):
    open_file(user, path, THREE_GAMES + '[White "D"]\n1. e4 {' + "x" * 9_000_000)
    user.trigger("file_games")
    assert column(user.dialog(), "No.") == ["1", "2", "3"]
    assert "larger than" in user.dialog().news.text()


def test_a_file_opens_when_its_thread_has_found_games_that_the_window_has_not_heard_of(
    user, path, monkeypatch
):
    scan, open_game, scanned = PgnFile.scan, OpenFile.open_game, threading.Event()

    def scan_and_report_late(pgn):
        batches = list(scan(pgn))
        scanned.set()
        time.sleep(0.2)
        yield from batches

    def open_after_the_scan(file, *arguments, **options):
        assert scanned.wait(30)
        open_game(file, *arguments, **options)

    monkeypatch.setattr(PgnFile, "scan", scan_and_report_late)
    monkeypatch.setattr(OpenFile, "open_game", open_after_the_scan)
    open_file(user, path, THREE_GAMES)
    assert (user.place, user.moves) == ("study", ["e4", "e5"])


def test_listing_can_be_stopped_and_what_was_listed_opens(user, path):
    path.write_text(THREE_GAMES * 5000)
    user.wiring.files.opener.open(path).wait_for_game(30)
    user.trigger("file_games")
    dialog = user.dialog()
    assert dialog.progress.isVisible()
    user.push("stop")
    settle(user)
    assert dialog.games.rowCount() < 15_000
    assert "Stopped" in dialog.news.text()
    pick(user, 2)
    assert user.moves == ["d4", "d5"]


def test_a_file_that_has_changed_is_listed_anew_instead_of_giving_another_game(user, path):
    open_file(user, path, THREE_GAMES)
    path.write_text(ONE_GAME + THREE_GAMES)
    pick(user, 3)
    assert "changed on disk" in user.dialog().news.text()
    assert column(user.dialog(), "No.") == ["1", "2", "3", "4"]


def test_looking_at_games_keeps_none_but_a_change_keeps_that_one(user, path, home):
    open_file(user, path, THREE_GAMES)
    pick(user, 2)
    user.trigger("previous")
    user.comment("a note")
    assert user.window.isWindowModified()
    pick(user, 3)
    assert stored_games(home) == ["d4 d5"]


def test_a_restart_comes_back_to_the_game_looked_at_and_can_get_back_to_its_list(
    user, open_window, path, home
):
    open_file(user, path, THREE_GAMES)
    pick(user, 2)
    user.close()
    again = open_window()
    assert (again.moves, again.place, stored_games(home)) == (["d4", "d5"], "study", [])
    settle(again)
    again.trigger("file_games")
    assert (again.moves, [row.number for row in again.dialog().table.selected()]) == (["d4", "d5"], [2])


@pytest.mark.parametrize("text", [ENDING, f"  FEN: {ENDING}\n", f'[FEN "{ENDING}"]'])
def test_a_position_can_be_pasted(user, text):
    paste(user, text)
    assert user.fen == ENDING


def test_a_pasted_game_is_kept(user, home):
    paste(user, "1. e4 e5 1/2-1/2")
    assert stored_games(home) == ["e4 e5"]


@pytest.mark.parametrize(
    ("text", "words"),
    [("", "no game"), ("see you at noon", "cannot be pasted"), ("8/8/8/8/8/8/8/8 w", "no king")],
)
def test_pasting_anything_else_leaves_the_game(user, text, words):
    user.drag("d2d4")
    paste(user, text)
    assert user.moves == ["d4"]
    assert words in user.message


def test_several_pasted_games_can_all_go_to_my_games(user, home):
    paste(user, THREE_GAMES)
    user.push("import_pasted")
    settle(user)
    assert sorted(stored_games(home)) == ["c4", "d4 d5", "e4 e5"]
