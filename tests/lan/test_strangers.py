"""Wrong codes, silence and bad messages."""

import json
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support.lan import Script, Table

from chessapp.game.time_control import TimeControl
from chessapp.lan.actions import Move, Resign
from chessapp.lan.admission import MOST_WAITING, TRIES
from chessapp.lan.causes import Cause
from chessapp.lan.channel import LONGEST_GREETING, LONGEST_MESSAGE
from chessapp.lan.codec import to_json
from chessapp.lan.messages import Hello, Ping, Request, Welcome, encode
from chessapp.lan.session import Presence

WRONG = Hello("WRONG1", "another ticket", "")
BAD_LINES = [
    (b"GET / HTTP/1.1\r\n", Cause.MALFORMED),
    (b"\xff\xfe\n", Cause.MALFORMED),
    (b"[" * 1500 + b"\n", Cause.MALFORMED),
    (b'{"type":["ping"]}\n', Cause.MALFORMED),
    (b'{"type":"ping","seen":true}\n', Cause.MALFORMED),
    (b'{"type":"ping","seen":-1}\n', Cause.MALFORMED),
    (b'{"type":"ping","seen":NaN}\n', Cause.MALFORMED),
    (b'{"type":"hello","version":2,"other":"fields"}\n', Cause.VERSION),
    (b"x" * (LONGEST_MESSAGE + 1), Cause.OVERSIZED),
]


@pytest.fixture
def table():
    return Table(joined=False)


def test_case_spaces_and_dashes_in_a_code_make_no_difference(table):
    code = table.hello.code.lower()
    (reply,) = Script(table.host).say(replace(table.hello, code=f" {code[:3]}-{code[3:]}"))
    assert isinstance(reply, Welcome)


def test_wrong_codes_lock_out_that_address_for_a_minute(table):
    assert [Script(table.host).dismissal(WRONG) for _ in range(TRIES)] == [Cause.WRONG_CODE] * TRIES
    assert Script(table.host).dismissal(table.hello) is Cause.TOO_MANY_TRIES
    table.wait(60)
    assert isinstance(Script(table.host).say(table.hello)[0], Welcome)


def test_a_lockout_stops_neither_another_address_nor_the_seated_guest(table):
    for _ in range(TRIES):
        Script(table.host).dismissal(WRONG)
    table.connect()
    assert table.guest.presence is Presence.PRESENT
    assert isinstance(Script(table.host).say(table.hello)[0], Welcome)


def test_many_addresses_do_not_bring_unlimited_tries(table):
    causes = [Script(table.host, str(address)).dismissal(WRONG) for address in range(400)]
    assert causes.count(Cause.WRONG_CODE) == 256 + TRIES


@pytest.mark.parametrize("guest_is_away", [False, True])
def test_the_right_code_does_not_take_a_taken_seat(table, guest_is_away):
    table.connect()
    if guest_is_away:
        table.cut()
    assert Script(table.host).dismissal(replace(table.hello, ticket="other")) is Cause.SEAT_TAKEN
    assert table.host.presence is (Presence.AWAY if guest_is_away else Presence.PRESENT)


def test_silent_callers_block_nobody_and_are_sent_away(table):
    table.dial()
    silent = [Script(table.host) for _ in range(3 * MOST_WAITING)]
    assert sum(not each.wire.is_closed for each in silent) == MOST_WAITING - 1
    table.deliver()
    for _ in range(4):
        silent[-1].say(b" ")
        table.wait(1)
    assert (silent[0].dismissal(), silent[-2].dismissal()) == (Cause.CROWDED, Cause.SILENT)
    assert all(each.wire.is_closed for each in silent)
    table.play("e2e4 e7e5")
    assert table.moves == "e2e4 e7e5"


def test_a_stranger_can_do_nothing_but_say_hello(table):
    table.connect()
    assert Script(table.host).dismissal(Request(1, table.sheet.token, Resign())) is Cause.MALFORMED
    assert Script(table.host).dismissal(b" " * (LONGEST_GREETING + 1)) is Cause.OVERSIZED
    assert (table.host.presence, table.sheet.ending) == (Presence.PRESENT, None)


@pytest.mark.parametrize("victim", ["host", "guest"])
@pytest.mark.parametrize(
    ("data", "cause"), [*BAD_LINES, (encode(Ping(0)) * 400, Cause.FLOODING)], ids=lambda each: repr(each)[:40]
)
def test_a_bad_message_ends_the_connection_with_its_cause_and_the_game_goes_on(table, victim, data, cause):
    table.connect()
    table.play("e2e4")
    table.wires["guest" if victim == "host" else "host"][0].send(data)
    table.deliver()
    assert (table.host.cause, table.guest.cause) == (cause, cause)
    table.connect()
    table.play("e7e5")
    assert table.moves == "e2e4 e7e5"


def test_a_name_is_one_short_line(table):
    Script(table.host).say(replace(table.hello, name="<b>A</b>\n\x1b\u202eB\ud800" + "x" * 100))
    assert table.host.sheet.guest.name == "<b>A</b> B" + "x" * 30


def places(value, path=()):
    yield path
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield from places(value[key], (*path, key))


@given(
    st.data(), st.sampled_from([None, True, -1, 0, 2**39, 2**70, 1.5, "", "black", "\ud800", [], [{}], {}])
)
def test_no_value_in_any_field_raises(data, value):
    table = Table(TimeControl(60), joined=False)
    table.host.act(Move("e2e4"))
    (welcome,) = Script(table.host).say(table.hello)
    request = Request(1, welcome.sheet.token, Move("e7e5"))
    session, messages = data.draw(st.sampled_from([("guest", [welcome]), ("host", [table.hello, request])]))
    fields = to_json(tuple(messages))
    *path, last = data.draw(st.sampled_from(list(places(fields))[1:]))
    holder = fields
    for key in path:
        holder = holder[key]
    holder[last] = value
    Script(getattr(table, session)).say(*(json.dumps(each).encode() + b"\n" for each in fields))
    table.wait(1)
    assert table.host.sheet.moves[0].uci == "e2e4"
