import sqlite3
from contextlib import closing

import pytest
from support.files import choose_file, stored_games
from support.pgn_games import main_line, played

from chessapp.game.time_control import TimeControl
from chessapp.pgn.reader import read_games
from chessapp.play.new_game import new_game
from chessapp.play.player import HumanPlayer
from chessapp.play.seat import COMPUTER, TWO_PEOPLE, Seat
from chessapp.rules.colour import BLACK, COLOURS, WHITE
from chessapp.storage.errors import DiskFullError, ReadOnlyError
from chessapp.storage.library import Library

TIMED = {colour: Seat(control=TimeControl(300, 0)) for colour in COLOURS}
ENDING = "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1"


def start(user, seats=TWO_PEOPLE):
    user.match.start(new_game(seats), seats)


@pytest.fixture(params=[(DiskFullError, "is full"), (ReadOnlyError, "read-only")])
def broken_disk(request, monkeypatch):
    """Refuses every save until `mend` is called. The library's own tests meet the real faults."""

    class Disk:
        error, words = request.param
        is_broken = True

        def mend(self):
            self.is_broken = False

    disk, real_save = Disk(), Library.save

    def save(library, *arguments):
        if disk.is_broken:
            raise disk.error(library.path)
        return real_save(library, *arguments)

    monkeypatch.setattr(Library, "save", save)
    return disk


def test_every_move_is_stored_at_once_in_one_entry(user, home):
    user.drag("e2e4")
    assert stored_games(home) == ["e4"]
    user.drag("e7e5")
    assert stored_games(home) == ["e4 e5"]


def test_a_restart_reopens_the_game_with_no_dialog_and_can_redo(user, open_window, home):
    user.drag("e2e4 e7e5 g1f3")
    user.trigger("undo")
    user.close()
    again = open_window()
    assert (again.moves, again.dialog(), again.banner) == (["e4", "e5"], None, None)
    again.trigger("redo")
    assert stored_games(home) == ["e4 e5 Nf3"]


def test_clocks_come_back_paused_with_the_time_they_had_on_closing(user, open_window):
    start(user, TIMED)
    user.drag("e2e4")
    user.wait(42)
    user.close()
    again = open_window()
    again.wait(100)
    assert again.match.paused
    assert again.match.timekeeper.clock.remaining(BLACK) == 258


def test_a_replaced_game_keeps_its_own_clocks(user, home):
    start(user, TIMED)
    user.drag("e2e4")
    user.wait(42)
    start(user)
    with Library(home / "library.sqlite") as library:
        assert library.load(library.search()[0].id).state["clocks"]["Black"] == 258


def test_new_games_and_rematches_are_entries_of_their_own_but_untouched_ones_are_not(user, home):
    user.drag("e2e4")
    for seats in (TWO_PEOPLE, TIMED, TWO_PEOPLE):
        start(user, seats)
    user.drag("d2d4")
    user.match.resign(BLACK)
    user.push("rematch")
    user.drag("c2c4")
    assert stored_games(home) == ["c4", "d4", "e4"]


@pytest.mark.parametrize("seats", [TWO_PEOPLE, TIMED, {WHITE: Seat(), BLACK: Seat(COMPUTER, "Computer")}])
def test_a_restart_comes_back_to_a_game_that_was_only_set_up(user, open_window, home, seats):
    user.drag("e2e4")
    start(user, seats)
    seats = user.match.seats
    user.close()
    again = open_window()
    assert (again.moves, again.match.seats, stored_games(home)) == ([], seats, ["e4"])
    again.drag("d2d4")
    assert stored_games(home) == ["d4", "e4"]


def test_a_network_game_is_stored_before_its_first_move(user, home):
    class Remote(HumanPlayer):
        needs_consent = True

    user.match.player_kinds["stand-in"] = Remote
    start(user, {WHITE: Seat(), BLACK: Seat("stand-in")})
    start(user)
    assert stored_games(home) == [""]


def test_a_fen_comes_up_instead_of_the_last_game_unless_it_is_bad(user, open_window):
    user.drag("e2e4")
    user.close()
    refused = open_window("--fen", "8/8/8 w")
    assert refused.moves == ["e4"]
    assert "8 ranks" in refused.message
    refused.close()
    assert open_window("--fen", ENDING).fen == ENDING


def test_damaged_players_do_not_cost_the_moves(open_window, home):
    with Library(home / "library.sqlite") as library:
        library.save(played("e4 e5"), {"seats": {"White": {"control": {"unknown": 1}}}})
    assert open_window().moves == ["e4", "e5"]


def test_two_copies_that_play_on_the_same_game_keep_both_versions(user, open_window, home):
    user.drag("e2e4")
    other = open_window()
    other.drag("c7c5")
    user.activate()
    user.drag("e7e5")
    assert "keeps both" in (user.banner or other.banner)
    assert sorted(stored_games(home)) == ["e4 c5", "e4 e5"]


@pytest.mark.parametrize("fault", ["damaged", "newer version"])
def test_an_unusable_library_is_left_alone_and_games_go_beside_it(open_window, home, fault):
    path = home / "library.sqlite"
    Library(path).close()
    if fault == "damaged":
        path.write_bytes(b"not a database" * 100)
    else:
        with closing(sqlite3.connect(path)) as connection:
            connection.execute("PRAGMA user_version = 999")
    before = path.read_bytes()
    user = open_window()
    assert fault in user.banner
    user.drag("e2e4")
    user.close()
    assert open_window().moves == ["e4"]
    assert path.read_bytes() == before


def test_games_that_could_not_be_stored_are_stored_once_the_disk_allows(broken_disk, user, home):
    user.drag("e2e4")
    assert broken_disk.words in user.banner
    user.push("rescue_later")
    user.drag("e7e5")
    assert user.banner is None
    start(user)
    user.drag("d2d4")
    assert "2 games" in user.banner
    broken_disk.mend()
    user.wiring.unstored.retry_timer.timeout.emit()
    assert user.banner is None
    assert stored_games(home) == ["d4", "e4 e5"]


def test_closing_with_unstored_games_offers_to_save_them_elsewhere(broken_disk, user, tmp_path):
    user.drag("e2e4")
    start(user)
    user.drag("d2d4")
    assert not user.window.close()
    user.push("save_elsewhere")
    choose_file(user, tmp_path / "kept.pgn")
    assert [main_line(read.game) for read in read_games((tmp_path / "kept.pgn").read_bytes())] == ["e4", "d4"]
    assert not user.window.isVisible()


def test_a_reopened_game_that_has_not_changed_does_not_hold_up_closing(broken_disk, open_window):
    broken_disk.mend()
    user = open_window()
    user.drag("e2e4")
    user.close()
    broken_disk.is_broken = True
    again = open_window()
    assert (again.moves, again.banner) == (["e4"], None)
    assert again.window.close()


def test_the_user_may_quit_anyway(broken_disk, user):
    user.drag("e2e4")
    user.window.close()
    user.push("quit_anyway")
    assert not user.window.isVisible()


def test_a_library_that_another_program_holds_is_named_and_caught_up_on_closing(user, home):
    user.drag("e2e4")
    with closing(sqlite3.connect(home / "library.sqlite", isolation_level=None)) as holder:
        holder.execute("BEGIN IMMEDIATE")
        user.drag("e7e5")
        assert "Another program" in user.banner
    assert user.window.close()
    assert stored_games(home) == ["e4 e5"]
