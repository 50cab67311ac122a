import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel
from support.network import Noticeboard
from support.pair import label, link_of

from chessapp.game.comments import command_of
from chessapp.rules.colour import BLACK, WHITE
from chessapp.rules.status import ONGOING, Reason, Status
from chessapp.rules.variants import CHESS960
from chessapp.ui.common.dialog import select_data


def host(pair, name="Player A", **choices):
    pair.open("host").trigger("host_game")
    dialog = pair.host.dialog()
    dialog.name.setText(name)
    boxes = {"colour": dialog.colour, "clock": dialog.clock.presets, "variant": dialog.variant}
    for box, choice in choices.items():
        select_data(boxes[box], choice)
    dialog.accept()
    return label(pair.host, "join_code")


def look(pair):
    pair.open("guest").trigger("join_game")
    dialog = pair.guest.dialog()
    pair.guest.wait_until(dialog.games.count)
    return dialog


def join(pair, code):
    dialog = look(pair)
    dialog.name.setText("Player B")
    QTest.keyClicks(dialog.code, code.lower() + "\r")
    pair.settle()


def test_a_game_is_hosted_found_and_joined(pair):
    code = host(pair, "<b>A</b>", colour="Black", clock="180+2", variant="Chess960")
    assert look(pair).games.item(0).text().startswith("<b>A</b>\nChess960  ·  3 min + 2 s  ·  127.0.0.1:")
    pair.guest.close()
    join(pair, code)
    assert (pair.guest.dialog(), Noticeboard.listings) == (None, {})
    assert not pair.host.window.findChild(QLabel, "join_code").isVisible()
    assert (pair.guest.match.people, pair.guest.model.game.start.variant) == ([WHITE], CHESS960)
    tags = pair.host.model.game.tags
    assert tags == pair.guest.model.game.tags
    assert (tags["White"], tags["Black"], tags["TimeControl"]) == ("Player B", "<b>A</b>", "180+2")


def test_a_wrong_code_can_be_put_right_and_costs_no_game(pair):
    code = host(pair)
    dialog = look(pair)
    pair.guest.drag("e2e4")
    QTest.keyClicks(dialog.code, "WRONG1\r")
    pair.guest.wait_until(lambda: dialog.progress.text() == "The join code is wrong")
    assert pair.guest.moves == ["e4"]
    QTest.keyClicks(dialog.code, code + "\r")
    assert pair.settle().guest.moves == []


@pytest.mark.parametrize(
    ("address", "code", "words"),
    [("", "ABCDEF", "Pick a game"), ("?", "ABCDEF", "not an address"), (None, "AB", "Enter the 6")],
)
def test_the_join_dialog_says_what_is_missing(pair, address, code, words):
    host(pair)
    dialog = look(pair)
    if address is not None:
        dialog.address.setText(address)
    dialog.code.setText(code)
    dialog.accept()
    assert words in dialog.progress.text()


def test_a_game_that_is_withdrawn_leaves_the_list(pair):
    code = host(pair)
    dialog = look(pair)
    pair.host.push("stop_hosting")
    pair.guest.wait_until(lambda: dialog.games.count() == 0)
    QTest.keyClicks(dialog.code, code + "\r")
    pair.guest.wait_until(lambda: dialog.progress.text() == "No game is hosted there")


def test_the_hosts_clock_rules_and_the_guest_never_flags_by_itself(pair):
    join(pair, host(pair, clock="60"))
    pair.play("e2e4")
    pair.wind(3)
    pair.play("e7e5 g1f3")
    for user in (pair.host, pair.guest):
        assert command_of(user.model.game.head.parent.comment, "clk") == "0:00:57"
        assert user.match.timekeeper.clock.running is BLACK
    pair.wind(57)
    pair.guest.wait(0.5)
    assert (pair.guest.match.timekeeper.clock.remaining(BLACK), pair.guest.model.status) == (0, ONGOING)
    pair.wind(1)
    assert pair.settle().guest.model.status == Status(Reason.TIME, WHITE)


def test_the_clocks_stop_while_the_other_side_is_away(pair):
    join(pair, host(pair, clock="60"))
    pair.play("e2e4 e7e5")
    pair.kill("guest")
    pair.host.wait_until(lambda: pair.host.banner)
    pair.host.wait(100)
    assert (pair.host.match.timekeeper.remaining[WHITE], pair.host.model.status) == (60, ONGOING)
    pair.open("guest")
    assert pair.settle().guest.match.timekeeper.clock.running is WHITE


def test_ones_own_game_cannot_be_joined(pair):
    code = host(pair)
    pair.host.trigger("join_game")
    dialog = pair.host.dialog()
    dialog.address.setText(str(link_of(pair.host).address))
    QTest.keyClicks(dialog.code, code + "\r")
    assert dialog.progress.text() == "That is the game that you are hosting"
