"""Profiles in the library, and the scores that are counted from their games."""

import os
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from support.pgn_games import main_line, played

from chessapp.storage.library import Library
from chessapp.storage.profiles import BadNameError, Profile
from chessapp.storage.scores import Score
from chessapp.storage.state import Origin

DATA = Path(__file__).parents[1] / "data"
ANNA, BEN, CARA = Profile("a", "Anna", "fox"), Profile("b", "Ben", "owl"), Profile("c", "Cara", "cat")
BLACK_WINS, WHITE_WINS = "f3 e5 g4 Qh4#", "e4 f6 d4 g5 Qh5#"


def store(library, white, black, moves, series="first", **more):
    """A player is a profile or, as in library version 1, only a name."""
    seats = {
        side: {"kind": "person"}
        | ({"name": who} if isinstance(who, str) else {"name": who.name, "player": who.id})
        for side, who in (("White", white), ("Black", black))
    }
    state = {"seats": seats, **more} | ({"series": {"id": series}} if series else {})
    return library.save(played(moves, **{side: seat["name"] for side, seat in seats.items()}), state).id


def names(library, game_id):
    tags = library.load(game_id).game.tags
    return tags["White"], tags["Black"]


def test_a_score_counts_the_finished_games_of_that_pair_with_either_colour(library):
    first = store(library, ANNA, BEN, WHITE_WINS)
    store(library, BEN, ANNA, BLACK_WINS)
    store(library, ANNA, BEN, BLACK_WINS, "second")
    store(library, ANNA, BEN, "e4")
    store(library, ANNA, CARA, WHITE_WINS)
    between = library.scores.between
    assert (between("a", "b"), between("b", "a")) == (Score(2, 1), Score(1, 2))
    assert (between("a", "b", "first"), between("a", "b", "first", without=first)) == (
        Score(2, 0),
        Score(1, 0),
    )
    library.delete([first])
    assert between("a", "b") == Score(1, 1)


def test_a_new_profile_takes_over_the_games_played_under_its_name_but_no_imported_one(library):
    own = store(library, "Anna", "Ben", WHITE_WINS, series=None)
    library.import_games([played(WHITE_WINS, White="Anna", Black="Ben")])
    for profile in (ANNA, BEN, ANNA._replace(name="Anne")):
        library.profiles.save(profile)
    assert (library.scores.between("a", "b"), names(library, own)) == (Score(1, 0), ("Anne", "Ben"))
    assert [len(library.search(name)) for name in ("anne", "anna")] == [1, 1]


def test_renaming_changes_neither_the_order_of_games_nor_a_game_that_is_in_a_file(library):
    library.profiles.save(ANNA)
    kept = store(library, ANNA, BEN, "e4", **Origin("/games/a.pgn", 1, False, "", "").to_state())
    renamed = store(library, ANNA, BEN, "d4")
    store(library, BEN, CARA, "c4")
    order = [summary.id for summary in library.search()]
    library.profiles.save(ANNA._replace(name='Zoë "Z"'))
    assert (names(library, kept)[0], names(library, renamed)[0]) == ("Anna", 'Zoë "Z"')
    assert [summary.id for summary in library.search()] == order


def test_a_damaged_game_does_not_hinder_renaming(library, tmp_path):
    library.profiles.save(ANNA)
    bad, good = (store(library, ANNA, BEN, moves) for moves in ("e4", "d4"))
    with closing(sqlite3.connect(tmp_path / "library.sqlite")) as database, database:
        database.execute("UPDATE games SET record = '[' WHERE id = ?", [bad])
    library.profiles.save(ANNA._replace(name="Anne"))
    assert names(library, good) == ("Anne", "Ben")


def test_a_removed_profile_gets_its_games_back_when_it_is_made_again(library):
    library.profiles.save(ANNA)
    store(library, ANNA, BEN, WHITE_WINS)
    library.profiles.remove(ANNA.id)
    assert (library.profiles.all(), len(library.search())) == ([], 1)
    library.profiles.save(ANNA._replace(id="again"))
    assert library.scores.between("again", "b") == Score(1, 0)


@pytest.mark.parametrize("name", ["", "?", "ANNA", "x" * 41])
def test_a_bad_name_changes_nothing(library, name):
    library.profiles.save(ANNA)
    with pytest.raises(BadNameError):
        library.profiles.save(BEN._replace(name=name))
    assert library.profiles.all() == [ANNA]


def test_a_version_1_library_that_cannot_be_written_is_read_as_it_is(tmp_path, monkeypatch):
    path = Path(shutil.copy(DATA / "library/version-1.sqlite", tmp_path))
    # Permissions do not bind an administrator, so the answer is staged.
    monkeypatch.setattr(os, "access", lambda *_: False)
    with Library(path) as library:
        assert (main_line(library.last_open().game), len(library.search())) == ("e4 e5", 2)
        assert (library.profiles.all(), library.scores.between("a", "b")) == ([], Score())
    assert path.read_bytes() == (DATA / "library/version-1.sqlite").read_bytes()
