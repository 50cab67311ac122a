import os
import shutil
import sqlite3
import subprocess
import time
from contextlib import closing, suppress
from pathlib import Path

import pytest
from support.library import import_file, pgn
from support.pgn_games import main_line, played

from chessapp.pgn.problems import PgnError
from chessapp.pgn.writer import write_game
from chessapp.processes import cli_command
from chessapp.rules.position import Position
from chessapp.rules.setup import starting_setup
from chessapp.storage.catalogue.cataloguing import catalogue_saved_games
from chessapp.storage.catalogue.collection import MY_GAMES, Collections
from chessapp.storage.catalogue.explorer import explore
from chessapp.storage.catalogue.review_queue import ReviewQueue
from chessapp.storage.catalogue.selection import Selection
from chessapp.storage.library import Library
from chessapp.storage.steps import finished

SAMPLES = Path(__file__).parents[1] / "data/library"
TAGS = {"White": "Réti, Richard", "Black": "B", "Date": "1923.03.01"}
PLAIN = pgn("1. e4 e5", **TAGS)


def texts(library):
    return [write_game(library.load(row.id).game) for row in library.search()]


def sizes(library):
    collections = Collections(library.database)
    return {each.title: collections.count(each) for each in collections.all()}


@pytest.mark.parametrize(
    ("other", "is_same"),
    [
        (PLAIN, True),
        (pgn("1.e2e4 e7-e5", White="RETI,Richard", Black="B", Date="1923-03-01", Event="Other"), True),
        (pgn("1. e4 e5 2. Nf3", **TAGS), False),
        (pgn("1. e4 e5", **TAGS | {"Date": "1923.03.02"}), False),
        (pgn("1. e4 e5", White="B", Black="Réti, Richard", Date="1923.03.01"), False),
        (pgn("1. e4 e5", **TAGS, FEN="rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/R1BQKBNR w KQkq - 0 1"), False),
    ],
)
def test_a_game_is_known_by_players_date_start_and_main_line(library, tmp_path, other, is_same):
    tally = import_file(library, tmp_path / "a.pgn", PLAIN, other)
    assert (tally.added, tally.known) == ((1, 1) if is_same else (2, 0))
    assert import_file(library, tmp_path / "a.pgn").added == 0


def test_an_online_game_is_known_by_its_id(library, tmp_path):
    sites = ["https://lichess.org/abcdEFGH", "lichess.org/abcdEFGH1234/black", "https://lichess.org/ABCDefgh"]
    games = [pgn("1. e4", Site=site, White=white) for site, white in zip(sites, "ABA", strict=True)]
    tally = import_file(library, tmp_path / "a.pgn", *games)
    assert (tally.added, tally.known) == (2, 1)


def test_a_bare_copy_takes_notes_and_a_copy_with_notes_is_never_replaced(library, tmp_path):
    import_file(library, tmp_path / "a.pgn", PLAIN)
    assert import_file(library, tmp_path / "a.pgn", pgn("1. e4 {Mine} e5", **TAGS)).completed == 1
    tally = import_file(library, tmp_path / "a.pgn", PLAIN, pgn("1. e4 (1. d4) e5", **TAGS))
    assert (tally.added, tally.other_notes, ["Mine" in text for text in texts(library)]) == (0, 1, [True])


def test_taking_notes_costs_no_tag_and_no_result(library, tmp_path):
    import_file(library, tmp_path / "a.pgn", pgn("1. e4 e5", **TAGS, Event="Open", WhiteElo=2500))
    import_file(library, tmp_path / "a.pgn", pgn("1. e4 {Mine} e5", "*", **TAGS, Event="?", Annotator="C"))
    (text,) = texts(library)
    assert [part in text for part in ('"Open"', '"2500"', '"C"', "{ Mine } 1... e5 1-0")] == [True] * 4


@pytest.mark.parametrize(
    ("first", "second", "kept"),
    [
        ("1. e4 {[%clk 0:05:00]} *", "1. e4 e5 0-1", "1. e4 e5 0-1"),
        ("1. e4 e5 0-1", "1. e4 {Note} *", "1. e4 e5 0-1"),
        ("1. e4 e5 0-1", "1. e4 {Note} c5 2. c3 *", "1. e4 e5 0-1"),
        ("1. e4 {Mine} *", "1. e4 e5 0-1", "1. e4 { Mine } *"),
    ],
)
def test_an_online_game_may_grow_but_loses_no_move_and_no_note(library, tmp_path, first, second, kept):
    for moves in (first, second):
        import_file(
            library, tmp_path / "a.pgn", pgn(*moves.rsplit(" ", 1), Site="https://lichess.org/abcd1234")
        )
    assert [text.split("\n\n")[1] for text in texts(library)] == [kept]


def test_the_chapters_of_a_study_are_no_doubles(library, tmp_path):
    page = "https://lichess.org/analysis"
    chapters = [pgn(f"1. e4 e5 (1... {reply})", "*", Event=reply, Site=page) for reply in ("c5", "e6")]
    chapters += [pgn(f"{{{words}}}", "*", White="A") for words in ("Introduction", "Summary")]
    assert import_file(library, tmp_path / "a.pgn", *chapters).added == 4
    tally = import_file(library, tmp_path / "exported.pgn", *texts(library))
    assert (tally.added, tally.other_notes) == (0, 0)


def test_an_empty_file_is_said_to_be_so(library, tmp_path):
    with pytest.raises(PgnError, match="holds no games"):
        import_file(library, tmp_path / "a.pgn", "\n")


def test_a_game_that_was_edited_here_is_still_known(library, tmp_path):
    import_file(library, tmp_path / "a.pgn", PLAIN)
    key, game, state = library.load(library.search()[0].id)
    game.tags["White"], game.head.comment = "Corrected", "Mine"
    assert library.save(game, state, key).id == key.id
    before = texts(library)
    assert import_file(library, tmp_path / "a.pgn").added == 0
    assert import_file(library, tmp_path / "exported.pgn", *before).added == 0
    assert (texts(library), sizes(library)) == (before, {"My Games": 0, "a": 1})


def test_a_game_that_was_played_here_is_not_doubled_by_its_export(library, tmp_path):
    library.save(played("e4 e5", White="A"), {})
    assert import_file(library, tmp_path / "a.pgn", *texts(library)).known == 1


def test_removing_a_collection_keeps_what_was_worked_on_or_is_elsewhere(library, tmp_path):
    number = import_file(library, tmp_path / "a.pgn", *(pgn(move) for move in ("a3", "b3", "c3"))).collection
    import_file(library, tmp_path / "b.pgn", pgn("b3"), pgn("d3"))
    key, game, state = library.load(1)
    library.save(game, state, key)
    collections = Collections(library.database)
    list(collections.remove(next(each for each in collections.all() if each.id == number)))
    assert sorted(main_line(library.load(row.id).game) for row in library.search()) == ["a3", "b3", "d3"]
    assert sizes(library) == {"My Games": 1, "b": 2}


def test_a_kill_leaves_a_sound_library_and_the_next_import_completes_it(home, tmp_path):
    count, path = 9000, tmp_path / "many.pgn"
    path.write_text("".join(pgn("1. e4 e5", White=number) for number in range(count)))

    def stored():
        with (
            suppress(sqlite3.Error),
            closing(sqlite3.connect(f"file:{home}/library.sqlite?mode=ro", uri=True)) as db,
        ):
            return db.execute("SELECT count(*) FROM games").fetchone()[0]

    with subprocess.Popen([*cli_command(), "import", path], env=os.environ) as importing:
        while not stored() and importing.poll() is None:
            time.sleep(0.005)
        importing.kill()
    with Library(home / "library.sqlite") as library, library.database.reading() as connection:
        assert connection.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        kept = sizes(library)["many"]
        assert 0 < kept == len(library.search()) < count
        tally = import_file(library, path)
        assert (tally.added, tally.known) == (count - kept, kept)
        assert [library.load(number).game.tags["White"] for number in (1, count)] == ["0", str(count - 1)]


@pytest.mark.parametrize("version", [1, 2, 3, 4])
def test_the_games_of_an_older_library_are_my_games_and_can_be_searched_and_not_doubled(tmp_path, version):
    path = Path(shutil.copy(SAMPLES / f"version-{version}.sqlite", tmp_path))
    with closing(sqlite3.connect(path)) as old:
        records = old.execute("SELECT id, digest, state, record, deleted_at FROM games").fetchall()
    with Library(path) as library, library.database.reading() as connection:
        list(catalogue_saved_games(library))
        listed = [library.load(row.id).game for row in library.search()]
        found = finished(explore(library.database, Selection(MY_GAMES), Position(starting_setup())))
        assert sizes(library) == {"My Games": len(listed)}
        assert found.games == sum(game.start == starting_setup() for game in listed)
        assert import_file(library, tmp_path / "again.pgn", *texts(library), PLAIN).added == 1
        assert (
            connection.execute("SELECT id, digest, state, record, deleted_at FROM games").fetchall()[:-1]
            == records
        )


def test_the_sample_of_version_5_opens_whole(tmp_path):
    with Library(Path(shutil.copy(SAMPLES / "version-5.sqlite", tmp_path))) as library:
        account = Collections(library.database).find("lichess", "anna")
        assert (account.profile, account.bookmark) == (library.profiles.all()[0].id, "1700000001001")
        assert sizes(library) == {"My Games": 1, "Anna on lichess": 1, "club": 2}
        movetexts = sorted(" ".join(text.split("\n\n")[1].split()) for text in texts(library))
        assert movetexts == [
            "1. c4 *",
            "1. d4 { Solid } ( 1. f4 ) 1... d5 0-1",
            "1. e4 e5 2. Nf3 Nf6 3. Bc4 Bc5 4. O-O 1-0",
            "1. e4 { [%clk 0:05:00] } 1... e5 { [%clk 0:04:59] } 1-0",
        ]
        found = finished(explore(library.database, Selection(account.id + 1), played("e4 e5").position))
        assert ([move.san for move in found.moves], ReviewQueue(library.database).count()) == (["Nf3"], 1)
        assert import_file(library, tmp_path / "again.pgn", *texts(library)).added == 0
