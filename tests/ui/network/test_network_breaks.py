"""Kills, restarts, leaving, and callers that are not the guest."""

import json
import socket
from pathlib import Path

import pytest
from support.network import LOOPBACK, Noticeboard
from support.pair import label, link_of

from chessapp.game.game import Game
from chessapp.lan.session import FORFEIT_SECONDS
from chessapp.rules.colour import BLACK, WHITE
from chessapp.rules.status import Reason, Status

EITHER = pytest.mark.parametrize(("one", "other"), [("host", "guest"), ("guest", "host")])


def call(address):
    return socket.create_connection((LOOPBACK, int(address.split(":")[1])), timeout=5)


def is_listening(address):
    try:
        call(address).close()
    except ConnectionRefusedError:
        return False
    return True


def same_options(pair, name):
    return ("--host", f"{LOOPBACK}:0") if name == "host" else ("--join", pair.address, "--code", pair.code)


def shows(user, words):
    user.wait_until(lambda: words in (user.banner or ""), 10)


@EITHER
@pytest.mark.parametrize("with_options", [False, True], ids=["plain launch", "same options"])
def test_a_killed_program_resumes_the_same_game(pair, one, other, with_options):
    pair.start().play("e2e4 e7e5" if one == "guest" else "e2e4")
    key = getattr(pair, one).mode.open_game.entry.key.id
    pair.kill(one)
    shows(getattr(pair, other), "Connection to")
    getattr(pair, other).drag("g1f3" if one == "guest" else "e7e5")
    again = pair.open(one, *(same_options(pair, one) if with_options else ()))
    pair.settle()
    assert (len(again.moves), again.banner) == (3 if one == "guest" else 2, None)
    assert (again.mode.open_game.entry.key.id, again.scene.flipped) == (key, one == "guest")
    pair.play("b8c6" if one == "guest" else "b1c3")


def test_hosting_from_a_position_is_picked_up_only_with_that_position(pair):
    options = ["--host", f"{LOOPBACK}:0", "--fen", "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1"]
    pair.start(*options[2:]).play("e2e4")
    pair.kill("host")
    assert pair.open("host", *options).moves == ["e4"]
    pair.kill("host")
    assert label(pair.open("host", *options[:3], "4k3/8/8/8/8/8/3P4/4K3 w"), "join_code") != pair.code


def test_a_guest_that_has_put_the_game_away_is_sent_all_of_it_again(pair):
    pair.start().play("e2e4 e7e5 g1f3")
    pair.guest.set_up("4k3/8/8/8/8/8/4P3/4K3 w")
    pair.guest.drag("e2e4")
    pair.guest.close()
    assert pair.join().guest.history == ["1 e4 e5", "2 Nf3"]
    assert pair.guest.pieces_shown() == pair.host.pieces_shown()


def test_a_mate_that_was_stored_but_never_sent_arrives_after_the_restart(pair):
    pair.start().play("f2f3 e7e5 g2g4")
    pair.kill("host")
    pair.guest.drag("d8h4")
    pair.kill("guest")
    pair.open("guest")
    pair.open("host")
    assert pair.settle().host.model.status == Status(Reason.CHECKMATE, BLACK)


@EITHER
def test_the_one_who_stayed_claims_a_forfeit_and_the_other_hears_of_it(pair, one, other):
    pair.start().play("e2e4")
    getattr(pair, one).close()
    stayer = getattr(pair, other)
    shows(stayer, f"After {FORFEIT_SECONDS} seconds")
    assert "closed chessapp" in stayer.banner
    stayer.trigger("draw")
    stayer.wait(FORFEIT_SECONDS)
    shows(stayer, "go on waiting")
    stayer.push("claim_forfeit")
    returned = pair.open(one)
    pair.settle()
    assert returned.model.status == Status(Reason.FORFEIT, stayer.match.people[0])


@EITHER
def test_starting_another_game_tells_the_other_side(pair, one, other):
    pair.start().play("e2e4")
    getattr(pair, one).set_up("4k3/8/8/8/8/8/4P3/4K3 w - - 0 1")
    shows(getattr(pair, other), "has left the game")
    assert (link_of(getattr(pair, one)), is_listening(pair.address)) == (None, one == "guest")
    getattr(pair, other).push("claim_forfeit")
    assert getattr(pair, other).model.status.reason is Reason.FORFEIT


def test_a_finished_game_neither_listens_nor_calls_when_it_is_reopened(pair):
    pair.start().play("f2f3 e7e5 g2g4 d8h4")
    pair.host.wait_until(lambda: not pair.host.match.seats[BLACK].details)
    pair.guest.close()
    pair.host.wait_until(lambda: pair.host.message == "Black has left")
    assert not is_listening(pair.address)
    pair.host.close()
    for name in ("host", "guest"):
        user = pair.open(name)
        assert (len(user.moves), link_of(user), user.scene.flipped) == (4, None, name == "guest")
        user.push("rematch")
        user.wait_until(lambda user=user: "no longer connected" in user.message)
        assert (len(user.moves), user.match.offer) == (4, None)


def test_a_game_that_nobody_joined_is_hosted_again_only_on_request(pair):
    code = label(pair.open("host", "--host", f"{LOOPBACK}:0"), "join_code")
    pair.host.close()
    assert (link_of(pair.open("host")), Noticeboard.listings) == (None, {})
    pair.host.close()
    assert label(pair.open("host", "--host", f"{LOOPBACK}:0"), "join_code") == code
    address = label(pair.host, "host_address").split()[-1]
    pair.host.push("stop_hosting")
    assert (is_listening(address), Noticeboard.listings, pair.host.match.people) == (
        False,
        {},
        [WHITE, BLACK],
    )


def test_a_resumed_host_waits_for_its_port(pair):
    pair.start().play("e2e4")
    pair.kill("guest")
    pair.kill("host")
    pair.host.qtbot.wait(350)
    with socket.create_server((LOOPBACK, int(pair.address.split(":")[1]))):
        shows(pair.open("host"), "Hosting is held up")
    pair.open("guest")
    assert pair.settle().host.banner is None


def test_silent_and_flooding_callers_get_a_reason_and_disturb_nothing(pair):
    address = label(pair.open("host", "--host", f"{LOOPBACK}:0"), "host_address").split()[-1]
    with call(address) as silent, call(address) as noisy:
        noisy.sendall(b"x" * 30_000)
        pair.join().play("e2e4")
        pair.wind(4)
        causes = [json.loads(each.recv(1000))["cause"] for each in (silent, noisy)]
    assert causes == ["silent", "oversized"]
    pair.play("e7e5")


@pytest.mark.parametrize(
    ("options", "words"),
    [
        (["--host", "127.0.0.1:99999"], "is not an address"),
        (["--host", "somewhere:1"], "in numbers"),
        (["--host", "127.0.0.1:0", "--fen", "8/8"], "8 ranks"),
        (["--join", "a b", "--code", "X"], "is not an address"),
    ],
)
def test_bad_options_say_why(pair, options, words):
    user = pair.open("host", *options)
    assert words in user.message
    assert link_of(user) is None


def test_a_wrong_code_on_the_command_line_is_tried_once(pair):
    address = label(pair.open("host", "--host", f"{LOOPBACK}:0"), "host_address").split()[-1]
    guest = pair.open("guest", "--join", address, "--code", "WRONG1")
    guest.wait_until(lambda: "The join code is wrong" in guest.message)
    assert (guest.banner, guest.match.people) == (None, [WHITE, BLACK])


def test_games_stored_by_the_first_release_resume(pair):
    sample = json.loads((Path(__file__).parent / "stored-1.json").read_text())
    sample["host"]["seats"]["Black"]["details"]["address"] = f"{LOOPBACK}:0"
    pair.open("host").match.resume(Game(), sample["host"])
    sample["guest"]["seats"]["White"]["details"]["address"] = str(link_of(pair.host).address)
    pair.open("guest").match.resume(Game(), sample["guest"])
    assert pair.settle().host.moves == ["e4", "e5"]
