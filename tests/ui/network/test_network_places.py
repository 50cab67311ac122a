"""A network game goes on while its player is elsewhere, and is never left without a question."""

import pytest
from support.files import ONE_GAME, open_file, paste, stored_games
from support.library import my_games, push
from support.pair import link_of

HELP = ("analyse", "review", "play_from_here")


@pytest.fixture
def host(pair):
    pair.start().play("d2d4")
    return pair.host


@pytest.mark.parametrize("way", ["open", "paste a game", "paste a position"])
def test_opening_and_pasting_go_to_study_with_the_engine_barred_until_the_end(pair, host, tmp_path, way):
    if way == "open":
        open_file(host, tmp_path / "game.pgn", ONE_GAME)
    else:
        paste(host, ONE_GAME if way == "paste a game" else "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1")
        host.drag("e2e4" * (not host.moves))
    assert (host.place, host.moves[0], host.banner) == ("study", "e4", None)
    assert not any(host.action(name).isEnabled() for name in HELP)
    button = host.window.rail.buttons["play"]
    assert button.text() == "Play"
    pair.guest.drag("d7d5")
    host.wait_until(lambda: button.text() == "Your move")
    host.trigger("play")
    assert (host.moves, button.text()) == (["d4", "d5"], "Play")
    host.trigger("study")
    pair.guest.match.resign(pair.guest.match.only_person)
    host.wait_until(lambda: all(host.action(name).isEnabled() for name in HELP))
    assert button.text() == "Game over"


def test_the_rail_shows_that_an_offer_is_waiting(pair, host):
    host.trigger("study")
    pair.guest.trigger("draw")
    host.wait_until(lambda: host.window.rail.buttons["play"].text() == "News")


@pytest.mark.parametrize("action", ["new_game", "host_game", "join_game", "continue_in_play"])
def test_whatever_would_leave_the_game_asks_first(pair, host, action):
    if action == "continue_in_play":
        paste(host, ONE_GAME)
    host.trigger(action)
    assert (host.banner.startswith("Leave the network game?"), host.dialog()) == (True, None)
    host.push("stay_in_game")
    host.trigger("play")
    pair.play("d7d5")
    assert (host.moves, host.banner) == (["d4", "d5"], None)


def test_setting_up_a_position_in_play_asks_first(host):
    host.trigger("edit_position")
    host.dialog().accept()
    assert (host.banner.startswith("Leave the network game?"), host.moves) == (True, ["d4"])


def test_a_yes_counts_only_if_the_new_game_is_then_started(host):
    for answer in ("reject", "accept"):
        host.trigger("new_game")
        host.push("leave_game")
        assert link_of(host) is not None
        getattr(host.dialog(), answer)()
    assert (host.moves, link_of(host), host.banner) == ([], None, None)


def test_a_guest_who_joins_behind_the_new_game_dialog_is_not_dropped_unasked(pair):
    pair.open("host", "--host", "127.0.0.1:0").trigger("new_game")
    dialog = pair.host.dialog()
    pair.join()
    dialog.accept()
    assert pair.host.banner.startswith("Leave the network game?")


def test_my_games_gives_study_only_a_copy_and_will_not_delete_the_game(pair, host, tmp_path):
    my_games(host)
    push(host, "delete")
    assert "cannot be deleted" in host.message
    push(host, "open_game")
    host.drag("a7a6")
    host.trigger("play")
    pair.play("d7d5")
    assert stored_games(tmp_path / "host") == ["d4 d5", "d4 a6"]
