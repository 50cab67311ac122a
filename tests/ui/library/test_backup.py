import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from support.files import choose_file, settle, stored_games
from support.library import go_to_collection, pgn, push, stock

from chessapp.storage.backup import back_up
from chessapp.storage.errors import DamagedLibraryError
from chessapp.storage.library import Library
from chessapp.storage.progress.tables import ProgressTables

SAMPLES = Path(__file__).parents[2] / "data/library"


def make_backup(user, path):
    user.trigger("back_up")
    choose_file(user, path)


def restore(user, path):
    user.trigger("restore_backup")
    choose_file(user, path)
    if user.dialog() is not None:
        user.dialog().accept()
        settle(user)


def dump(path):
    with closing(sqlite3.connect(path)) as connection:
        return list(connection.iterdump())


def test_a_backup_is_one_file_that_holds_everything(open_window, home, tmp_path):
    home.mkdir()
    shutil.copy(SAMPLES / "version-4.sqlite", home / "library.sqlite")
    stock(home, "club", pgn("1. c4"))
    (folder := tmp_path / "stick").mkdir()
    user = open_window()
    user.drag("e2e4")
    user.trigger("library")
    settle(user)
    make_backup(user, folder / "mine")
    assert [path.name for path in folder.iterdir()] == ["mine.chessbackup"]
    assert dump(folder / "mine.chessbackup") == dump(home / "library.sqlite")


def test_restoring_brings_profiles_and_progress_and_loses_nothing(user, home, tmp_path):
    backup = Path(shutil.copy(SAMPLES / "version-4.sqlite", tmp_path / "old.chessbackup"))
    user.drag("a2a3")
    user.set_up("4k3/8/8/8/8/8/4P3/4K3 w - - 0 1")
    user.drag("e2e4")
    restore(user, backup)
    (profile,) = user.wiring.services.profiles.all
    with Library(home / "library.sqlite") as library:
        assert ProgressTables(library, profile.id).puzzles.tried() == {"a"}
    assert backup.read_bytes() == (SAMPLES / "version-4.sqlite").read_bytes()
    user.trigger("play")
    user.drag("e8e7")
    games = stored_games(home)
    assert (games[0], "a3" in games, "e4" in games, user.banner) == ("e4 Ke7", False, False, None)
    (safety_copy,) = home.glob("before-restore-*.chessbackup")
    assert stored_games(home, safety_copy.name) == ["e4", "a3"]
    assert not list(home.glob("*.draft*"))


def test_an_open_game_does_not_overwrite_the_restored_game_that_has_its_number(user, home, tmp_path):
    user.drag("d2d4")
    make_backup(user, tmp_path / "b.chessbackup")
    user.trigger("play")
    user.drag("d7d5")
    restore(user, tmp_path / "b.chessbackup")
    assert stored_games(home) == ["d4 d5", "d4"]


def test_an_imported_game_that_is_open_is_not_doubled(user, home, tmp_path):
    stock(home, "club", pgn("1. c4 c5"))
    make_backup(user, tmp_path / "b.chessbackup")
    go_to_collection(user, "club")
    push(user, "open_game")
    restore(user, tmp_path / "b.chessbackup")
    assert stored_games(home) == ["c4 c5"]


def test_a_damaged_library_does_not_replace_a_good_backup(home, tmp_path):
    stock(home, "club", pgn("1. c4"))
    with (home / "library.sqlite").open("r+b") as file:
        file.seek(-4096, 2)
        file.write(bytes(4096))
    (path := tmp_path / "b.chessbackup").write_bytes(b"earlier")
    with pytest.raises(DamagedLibraryError, match=r"library\.sqlite"):
        list(back_up(home / "library.sqlite", path))
    assert path.read_bytes() == b"earlier"


def test_declining_changes_nothing(user, home):
    user.drag("d2d4")
    user.trigger("restore_backup")
    choose_file(user, SAMPLES / "version-1.sqlite")
    user.dialog().reject()
    assert (stored_games(home), list(home.glob("*restore*"))) == (["d4"], [])


@pytest.mark.parametrize("fault", ["empty", "text", "cut", "scrambled", "foreign", "newer"])
def test_what_is_no_sound_backup_is_refused(user, home, tmp_path, fault):
    whole, path = (SAMPLES / "version-4.sqlite").read_bytes(), tmp_path / "bad.chessbackup"
    broken = {
        "empty": b"",
        "text": b"1. e4 *",
        "cut": whole[:9000],
        "scrambled": whole[:8192] + b"\xff" * (len(whole) - 8192),
    }
    path.write_bytes(broken.get(fault, whole))
    if fault not in broken:
        with closing(sqlite3.connect(path)) as connection:
            connection.execute(
                "PRAGMA user_version = 99" if fault == "newer" else "PRAGMA application_id = 1"
            )
    user.drag("d2d4")
    restore(user, path)
    cause = "is a backup from a newer version" if fault == "newer" else "is not a backup of chessapp"
    assert user.message.startswith(f"Nothing was restored. bad.chessbackup {cause}")
    assert (stored_games(home), list(home.glob("*restore*"))) == (["d4"], [])


def test_a_backup_that_is_stopped_leaves_the_earlier_one(home, tmp_path):
    stock(home, "club", pgn("1. c4"))
    (folder := tmp_path / "stick").mkdir()
    (path := folder / "b.chessbackup").write_bytes(b"earlier")
    with closing(sqlite3.connect(home / "library.sqlite")) as holder:
        # This keeps the copy waiting, so that it has a step to be stopped at.
        holder.executescript("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE")
        steps = back_up(home / "library.sqlite", path)
        next(steps)
        steps.close()
    assert (list(folder.iterdir()), path.read_bytes()) == ([path], b"earlier")
