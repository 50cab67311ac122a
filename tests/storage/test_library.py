import os
import shutil
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path
from random import Random

import pytest
from support.pgn_games import main_line, played, random_game, tree_of
from support.positions import play

from chessapp.pgn.reader import read_games
from chessapp.rules.colour import BLACK, WHITE
from chessapp.rules.status import Reason, Status
from chessapp.storage import database
from chessapp.storage.catalogue.cataloguing import catalogue_saved_games
from chessapp.storage.catalogue.listing import Order, list_ids, listed_games
from chessapp.storage.catalogue.selection import Selection
from chessapp.storage.errors import (
    DamagedLibraryError,
    DiskFullError,
    LibraryBusyError,
    NewerLibraryError,
    ReadOnlyError,
    StorageError,
    UnreadableGameError,
)
from chessapp.storage.library import Library
from chessapp.storage.state import OPEN_IN, PLAY, STUDY, Origin
from chessapp.storage.steps import finished
from chessapp.storage.version import version_of

VERSION_1 = Path(__file__).parents[1] / "data/library/version-1.sqlite"
ENDLESS_PLAYER = """
import pathlib, sys
from chessapp.game.game import Game
from chessapp.storage.library import Library
from chessapp.storage.state import OPEN_IN, PLAY, STUDY, Origin
from chessapp.storage.version import version_of
library, game, key = Library(pathlib.Path(sys.argv[1])), Game(), None
while True:
    game.head = game.head.add_child(game.position.null_move(), "--")
    key = library.save(game, {}, key)
    print(game.head.ply, flush=True)
"""


def recently_deleted(library):
    finished(catalogue_saved_games(library))
    ids = finished(list_ids(library.database, Selection(is_deleted=True), Order()))
    return listed_games(library.database, ids)


@pytest.fixture
def path(tmp_path):
    return tmp_path / "odd %20 #name" / "library.sqlite"


@pytest.fixture
def library(path):
    with Library(path) as library:
        yield library


def execute(path, statement):
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        return connection.execute(statement).fetchall()


def lines(library):
    return sorted(main_line(library.load(summary.id).game) for summary in library.search())


@pytest.mark.parametrize("seed", range(10))
def test_the_whole_game_comes_back(library, seed):
    game, state = random_game(Random(seed)), {"clocks": [1.5, None], "name": "\ud800"}
    game.tags["Black"] = "'; DROP TABLE games \0\ud800"
    game.record_ending(Status(Reason.TIME, BLACK))
    game.undo()
    key = library.save(game, state)
    twin = library.last_open()
    assert (twin.key, twin.state, twin.game.tags, twin.game.start) == (key, state, game.tags, game.start)
    assert (tree_of(twin.game), main_line(twin.game)) == (tree_of(game), main_line(game))
    assert twin.game.ending is None
    twin.game.redo()
    assert twin.game.status == Status(Reason.TIME, BLACK)


def test_the_last_open_game_is_the_last_saved_not_the_last_imported(library):
    assert library.last_open() is None
    first = library.save(played("e4"), {})
    library.save(played("d4"), {})
    library.save(played("e4"), {"clock": 3}, first)
    assert library.import_games(played("c4") for _ in range(120)) == 120
    assert (library.last_open().key, library.last_open().state) == (first, {"clock": 3})
    assert len(library.search()) == 122


def test_search_ignores_case_accents_and_wildcards(library):
    wanted = library.save(played("e4 e5", White="Pièces Blanches", Site="Hall"), {})
    library.save(played("d4", White="Player B"), {})
    [found] = library.search("hall PIECES")
    assert (found.id, found.white, found.plies, found.result) == (wanted.id, "Pièces Blanches", 2, "*")
    assert library.search("%") == []
    assert library.search(limit=1, offset=1) == [found]


def test_a_deletion_can_be_undone(library):
    key = library.save(played("e4"), {})
    library.delete([key.id])
    library.save(played("e4"), {}, key)
    assert (library.search(), library.last_open()) == ([], None)
    library.restore([key.id])
    assert lines(library) == ["e4"]


def test_export(library, tmp_path):
    ids = [library.save(played(moves), {}).id for moves in ("e4", "d4")]
    library.export(ids, tmp_path / "out.pgn")
    assert [main_line(read.game) for read in read_games((tmp_path / "out.pgn").read_bytes())] == ["e4", "d4"]


def test_two_copies_that_continue_one_game_both_keep_their_moves(library, path):
    game = played("e4")
    key = library.save(game, {})
    with Library(path) as other:
        theirs = other.last_open()
        key = library.save(play(game, "e5"), {}, key)
        assert other.save(theirs.game, {"paused": True}, theirs.key) == theirs.key
        their_key = other.save(play(theirs.game, "c5"), {}, theirs.key)
        library.save(play(game, "Nf3"), {}, key)
        other.save(play(theirs.game, "c3"), {}, their_key)
    assert lines(library) == ["e4 c5 c3", "e4 e5 Nf3"]


def test_a_move_in_a_game_that_another_copy_deleted_is_kept(library):
    key = library.save(played("e4"), {})
    library.delete([key.id])
    library.save(played("e4 e5"), {}, key)
    assert lines(library) == ["e4 e5"]


def test_a_locked_library_says_so_and_the_next_save_catches_up(library, path):
    key = library.save(played("e4"), {})
    with closing(sqlite3.connect(path, isolation_level=None)) as holder:
        holder.execute("BEGIN IMMEDIATE")
        with pytest.raises(LibraryBusyError):
            library.save(played("e4 e5"), {}, key)
    library.save(played("e4 e5 d4"), {}, key)
    assert lines(library) == ["e4 e5 d4"]


def test_a_full_disk_says_so_and_keeps_what_was_stored(library):
    game = played("e4")
    key = library.save(game, {})
    with library.database.reading() as connection:
        connection.execute("PRAGMA max_page_count = 1")
    play(game, "e5").head.comment = "x" * 100_000
    with pytest.raises(DiskFullError):
        library.save(game, {}, key)
    assert lines(library) == ["e4"]


def test_a_read_only_folder_says_so_and_can_still_be_read(path, monkeypatch):
    with Library(path) as library:
        library.save(played("e4"), {})
    # Permissions do not bind an administrator, so the answer is staged.
    monkeypatch.setattr(os, "access", lambda *_: False)
    with Library(path) as library:
        with pytest.raises(ReadOnlyError):
            library.save(played("d4"), {})
        assert lines(library) == ["e4"]


def test_a_folder_that_cannot_be_made_is_named(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(StorageError, match="file"):
        Library(tmp_path / "file" / "library.sqlite")


@pytest.mark.parametrize(
    "damage",
    [
        lambda _: b"x",
        lambda data: b"x" * 100 + data[100:],
        lambda data: data[:4096] + b"\xff" * (len(data) - 4096),
        lambda data: data[:5000],
    ],
    ids=["stub", "header", "pages", "truncated"],
)
def test_a_damaged_library_is_never_overwritten(tmp_path, damage):
    path, data = tmp_path / "library.sqlite", damage(VERSION_1.read_bytes())
    path.write_bytes(data)
    with pytest.raises(DamagedLibraryError):
        Library(path)
    assert path.read_bytes() == data


@pytest.mark.parametrize(
    ("statement", "error"),
    [("PRAGMA user_version = 99", NewerLibraryError), ("PRAGMA application_id = 7", DamagedLibraryError)],
)
def test_a_newer_or_foreign_database_is_never_overwritten(library, path, statement, error):
    execute(path, statement)
    with pytest.raises(error):
        library.save(played("e4"), {})
    library.close()
    before = path.read_bytes()
    with pytest.raises(error):
        Library(path)
    assert path.read_bytes() == before


def test_one_damaged_game_leaves_the_others_usable(library, path):
    bad, good = library.save(played("e4"), {}), library.save(played("d4"), {})
    execute(path, "UPDATE games SET record = replace(record, 'e4', 'e5')")
    with pytest.raises(UnreadableGameError):
        library.load(bad.id)
    assert main_line(library.load(good.id).game) == "d4"


def test_a_version_1_library_opens(tmp_path):
    with Library(Path(shutil.copy(VERSION_1, tmp_path))) as library:
        _, game, state = library.last_open()
        assert [summary.variant for summary in library.search()] == ["Standard", "Chess960"]
    assert (main_line(game), state, game.tags) == ("e4 e5", {"clocks": [60, 59]}, {"White": "Player A"})
    variation = game.head.parent.children[1]
    assert (variation.san, variation.comment_before, variation.comment, variation.nags) == (
        "c5",
        "or",
        "sharp",
        (5,),
    )
    assert (game.redo().san, game.status) == ("Nf3", Status(Reason.RESIGNATION, WHITE))


def test_a_migration_is_applied_whole_or_not_at_all(tmp_path, monkeypatch):
    path, released = Path(shutil.copy(VERSION_1, tmp_path)), database.MIGRATIONS
    step = "ALTER TABLE games ADD COLUMN extra"
    monkeypatch.setattr(database, "MIGRATIONS", [*released, (step, "NONSENSE")])
    with pytest.raises(StorageError):
        Library(path)
    monkeypatch.setattr(database, "MIGRATIONS", [*released, (step,)])
    with Library(path) as library:
        assert main_line(library.last_open().game) == "e4 e5"
    assert execute(path, "PRAGMA user_version") == [(len(released) + 1,)]


def test_a_killed_process_loses_no_saved_move(path):
    random = Random(1)
    for _ in range(5):
        with subprocess.Popen([sys.executable, "-c", ENDLESS_PLAYER, path], stdout=subprocess.PIPE) as player:
            shown = [player.stdout.readline() for _ in range(random.randint(1, 80))]
            player.kill()
            last = int((b"".join(shown) + player.stdout.read()).split()[-1])
        with Library(path) as library:
            assert library.last_open().game.head.ply in (last, last + 1)


def test_a_draft_is_reopened_but_not_listed_and_only_the_latest_is_kept(library, path):
    library.save(played("e4"), {})
    library.save_draft(played("d4"), {})
    library.save_draft(played("c4"), {})
    assert (main_line(library.last_open().game), lines(library)) == ("c4", ["e4"])
    assert execute(path, "SELECT count(*) FROM games") == [(2,)]


def test_each_place_has_its_own_last_game_and_its_own_draft(library):
    library.save(played("e4"), {OPEN_IN: [PLAY, STUDY]})
    assert [main_line(library.last_open(place).game) for place in (PLAY, STUDY)] == ["e4", "e4"]
    for moves, place in (("d4", PLAY), ("c4", STUDY), ("b3", STUDY)):
        library.save_draft(played(moves), {OPEN_IN: [place]})
    assert [main_line(library.last_open(place).game) for place in (PLAY, STUDY)] == ["d4", "b3"]
    assert library.last_place() == STUDY


def test_of_the_games_of_version_1_0_only_the_last_is_still_open(library):
    library.save(played("e4"), {"seats": {"White": {}}, "analysing": False})
    library.save(played("d4"), {"seats": {"White": {}}, "analysing": True})
    assert (library.last_open(PLAY), main_line(library.last_open(STUDY).game)) == (None, "d4")


def test_deleted_games_and_earlier_versions_are_kept_for_thirty_days(library, monkeypatch):
    origin = Origin("/games/a.pgn", 1, False, "", "")
    library.delete([library.save(played("d4"), {}).id])
    for _ in range(2):
        library.keep_earlier_version(version_of(played("e4 e5")), origin.to_state())
    day_29, day_31 = (time.time() + days * 24 * 3600 for days in (29, 31))
    monkeypatch.setattr(time, "time", lambda: day_29)
    earlier, deleted = recently_deleted(library)
    assert [(row.plies, row.is_earlier_version) for row in (earlier, deleted)] == [(2, True), (1, False)]
    assert (library.search(), library.last_open()) == ([], None)
    library.restore([earlier.id])
    assert library.load(earlier.id).state == {OPEN_IN: []}
    monkeypatch.setattr(time, "time", lambda: day_31)
    assert (recently_deleted(library), len(library.search())) == ([], 1)


def test_the_games_of_a_file_are_found_by_its_whole_path(library):
    path, game = Path("/games/Шах 'a'.pgn"), played("e4")
    for number, name, digest in ((1, path, version_of(game).digest), (2, path, "other"), (3, f"{path}2", "")):
        library.save(game, Origin(str(name), number, True, "", digest).to_state())
    assert [(each.origin.number, each.is_modified) for each in library.from_file(path)] == [
        (1, False),
        (2, True),
    ]


@pytest.mark.parametrize(
    ("name", "typed"),
    [
        ("Bjørn", "bjorn"),
        ("Michał", "michal"),
        ("Đorđe", "dorde"),
        ("Yılmaz", "YILMAZ"),
        ("Sæther", "saether"),
    ],
)
def test_search_finds_letters_with_no_accent_to_strip_also_in_older_rows(library, tmp_path, name, typed):
    library.import_games([played("e4", White=name), played("d4", White="Other")])
    for _ in range(2):
        assert [[row.white for row in library.search(text)] for text in (typed, name)] == [[name]] * 2
        with closing(sqlite3.connect(next(tmp_path.rglob("*.sqlite")))) as connection, connection:
            connection.execute("UPDATE games SET words = ? WHERE white = ?", (name.casefold(), name))
