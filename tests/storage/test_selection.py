import pytest
from support.library import import_file, pgn

from chessapp.storage.catalogue.listing import Order, list_ids, listed_games
from chessapp.storage.catalogue.selection import Selection
from chessapp.storage.steps import finished


def whites(library, **filters):
    ids = finished(list_ids(library.database, Selection(**filters), Order()))
    return {game.white for game in listed_games(library.database, ids)}


@pytest.mark.parametrize("typed", ["Magnus Carlsen", "carlsen, magnus", "Carlsen Magnus"])
def test_a_full_name_finds_one_that_was_cut_short(library, tmp_path, typed):
    same = {"Carlsen,M", "Carlsen, M.", "Carlsen,Ma", "Carlsen, Magnus"}
    others = {"Carlsen,H", "Carlsen, Mats", "Carl", "Carlsen, "}
    games = (pgn("1. e4", White=name, Black=f"B{number}") for number, name in enumerate(same | others))
    import_file(library, tmp_path / "a.pgn", *games)
    assert whites(library, player=typed) == same


def test_an_openings_whole_name_finds_no_other_that_has_its_words(library, tmp_path):
    games = pgn("1. e4 e6", White="A"), pgn("1. e4 c5 2. Nf3 e6", White="B")
    import_file(library, tmp_path / "a.pgn", *games)
    assert whites(library, opening="French") == {"A", "B"}
    assert whites(library, opening="French Defence") == {"A"}
