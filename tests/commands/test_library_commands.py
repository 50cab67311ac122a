import gzip
import json

import pytest
from support.library import pgn
from support.pgn_games import main_line

from chessapp.cli import main
from chessapp.pgn.reader import read_games

GAMES = pgn("1. e4 e5 2. Nf3") + pgn("1. Nf3 e5 2. e4 {Late} Nc6", "0-1")


@pytest.fixture
def run(capsys):
    def run(*words):
        status = main([str(word) for word in words])
        return status, *capsys.readouterr()

    return run


@pytest.fixture
def path(tmp_path):
    (folder := tmp_path / "mine").mkdir()
    (folder / "games.pgn").write_text(GAMES)
    return folder / "games.pgn"


def test_import_skips_what_it_has_and_export_gives_all(run, path):
    (packed := path.with_name("more.pgn.gz")).write_bytes(gzip.compress((GAMES + pgn("1. c4")).encode()))
    counts = "games.pgn: Games added: 2.\nmore.pgn.gz: Games added: 1. Already in the library: 2.\n"
    assert run("import", path, packed) == (0, counts, "")
    status, text, _ = run("export")
    assert [main_line(read.game) for read in read_games(text)] == ["e4 e5 Nf3", "Nf3 e5 e4 Nc6", "c4"]
    assert (status, "{ Late }" in text) == (0, True)


def test_a_file_that_is_missing_is_named_and_the_others_are_imported(run, path):
    status, counts, errors = run("import", path.with_name("gone.pgn"), path)
    assert (status, "gone.pgn" in errors, counts.endswith("games.pgn: Games added: 2.\n")) == (1, True, True)


def test_explore_follows_its_file_and_touches_neither_its_folder_nor_the_library(run, path, home):
    moves = [{"san": "Nc6", "games": 1, "white": 0, "draws": 0, "black": 1}]
    assert json.loads(run("explore", path, "e4", "e7e5", "Nf3")[1]) == {"games": 2, "moves": moves}
    path.write_text(GAMES * 2)
    fen = "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq e3 0 1"
    assert json.loads(run("explore", path, "e5", "Nf3", "--fen", fen)[1])["games"] == 4
    assert (list(path.parent.iterdir()), len(list(home.rglob("*.sqlite")))) == ([path], 1)
    assert run("export")[1] == ""


def test_explore_refuses_an_illegal_move(run, path):
    status, text, errors = run("explore", path, "e5")
    assert (status, text, "e5" in errors) == (1, "", True)
