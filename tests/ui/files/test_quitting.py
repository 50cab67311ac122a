"""Quitting straight after a save."""

import threading

import pytest
from support.files import ONE_GAME, choose_file, open_file, save, settle

from chessapp.storage.errors import DiskFullError
from chessapp.storage.pgn_file import PgnFile


@pytest.fixture
def path(user, tmp_path):
    """It is open, with a note that is not saved yet."""
    open_file(user, tmp_path / "game.pgn", ONE_GAME)
    user.comment("A note")
    return tmp_path / "game.pgn"


@pytest.fixture
def disk(monkeypatch):
    """A write waits until `is_ready` is set, and then fails if `is_full`."""

    class Disk:
        is_ready, is_full = threading.Event(), False

    def replace_many(pgn, *arguments):
        Disk.is_ready.wait(30)
        if Disk.is_full:
            raise DiskFullError(pgn.path)
        real(pgn, *arguments)

    real = PgnFile.replace_many
    monkeypatch.setattr(PgnFile, "replace_many", replace_many)
    yield Disk
    Disk.is_ready.set()


@pytest.mark.parametrize("is_slow", [False, True])
def test_quitting_waits_for_the_save_and_the_next_launch_raises_no_alarm(
    user, path, disk, open_window, is_slow
):
    if not is_slow:
        disk.is_ready.set()
    user.trigger("save")
    user.trigger("quit")
    if is_slow:
        assert (user.window.isVisible(), user.message) == (
            True,
            "The window will close when the file is saved",
        )
        disk.is_ready.set()
    user.wait_until(user.window.isHidden)
    again = open_window()
    assert ("A note" in path.read_text(), again.window.isWindowModified()) == (True, False)
    again.comment("Another")
    save(again)
    assert (again.banner, "Another" in path.read_text()) == (None, True)


@pytest.mark.parametrize("moment", ["before", "during", "after"])
def test_a_failure_stops_the_quitting_and_is_told(user, path, disk, moment):
    disk.is_full = True
    if moment != "after":
        disk.is_ready.set()
    user.trigger("save")
    if moment == "before":
        settle(user)
    user.trigger("quit")
    disk.is_ready.set()
    settle(user)
    assert user.window.isVisible()
    assert user.banner.startswith("Not saved")
    assert "is full" in user.banner
    user.push("quit_anyway")
    assert user.window.isHidden()


def test_after_such_a_failure_the_game_can_go_elsewhere(user, path, disk):
    disk.is_full = True
    disk.is_ready.set()
    user.trigger("save")
    user.trigger("quit")
    settle(user)
    user.push("save_copy")
    choose_file(user, path.with_name("copy.pgn"))
    assert "A note" in path.with_name("copy.pgn").read_text()
    assert user.window.close()


def test_an_unforeseen_error_in_a_save_does_not_keep_the_window_open_for_ever(user, path, monkeypatch, qtbot):
    monkeypatch.setattr(PgnFile, "replace_many", lambda *_: 1 / 0)
    with qtbot.captureExceptions() as reported:
        save(user)
    assert ([kind for kind, *_ in reported], user.banner[:9]) == ([ZeroDivisionError], "Not saved")
    user.trigger("quit")
    user.push("quit_anyway")
    assert user.window.isHidden()


def test_a_failed_save_and_an_unstored_game_each_ask_once(user, path, disk, monkeypatch):
    def refuse(library, *_):
        raise DiskFullError(library.path)

    disk.is_full = True
    disk.is_ready.set()
    monkeypatch.setattr("chessapp.storage.library.Library.save", refuse)
    user.comment("Another")
    save(user)
    user.trigger("quit")
    for title in ("Not saved", "A game is not stored"):
        assert user.banner.startswith(title)
        user.push("quit_anyway")
    assert user.window.isHidden()
