import time

import pytest
from support.files import column, open_file, settle, stored_games
from support.library import my_games, open_from_my_games, push

DAY = 24 * 3600


def recently_deleted(user):
    user.trigger("recently_deleted")
    settle(user)
    return user.wiring.library.games_tab


def test_a_deleted_game_can_be_restored_after_a_restart(user, open_window, home):
    user.drag("e2e4 e7e5")
    my_games(user)
    push(user, "delete")
    user.close()
    again = open_window()
    tab = recently_deleted(again)
    assert (column(tab, "Kept as"), stored_games(home)) == (["Deleted game"], [])
    push(again, "open_game")
    assert (column(tab, "Kept as"), stored_games(home)) == ([], ["e4 e5"])
    assert again.message == "Brought back 1 game"
    assert my_games(again).games.rowCount() == 1


@pytest.mark.parametrize("source", ["played", "file"])
def test_the_version_before_delete_from_here_can_be_restored_after_a_restart(
    user, open_window, home, tmp_path, source
):
    if source == "file":
        open_file(user, tmp_path / "game.pgn", "1. f3 e5 2. g4 {Oh} Qh4# 0-1")
    else:
        user.drag("f2f3 e7e5 g2g4 d8h4")
    whole = user.pgn
    user.trigger("previous")
    user.trigger("delete_line")
    user.close()
    again = open_window()
    assert column(recently_deleted(again), "Kept as") == ["Earlier version"]
    push(again, "open_game")
    assert sorted(stored_games(home)) == ["f3 e5", "f3 e5 g4 Qh4#"]
    open_from_my_games(again, "0-1")
    assert again.pgn == whole


@pytest.mark.parametrize(("days", "count"), [(29, 1), (31, 0)])
def test_games_are_kept_for_thirty_days(user, monkeypatch, days, count):
    user.drag("e2e4")
    user.trigger("delete_line")
    real_time = time.time
    monkeypatch.setattr("chessapp.storage.library.time.time", lambda: real_time() + days * DAY)
    assert recently_deleted(user).games.rowCount() == count
