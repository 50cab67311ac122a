"""The UCI conversation by itself: the test plays the engine's part."""

import pytest
from support.positions import START, position

from chessapp.engine.client_errors import EngineError
from chessapp.engine.client_text import Line, Option, Score, parse_option
from chessapp.engine.conversation import Answer, Began, Conversation, Search
from chessapp.review.question import ENGINE_OPTIONS

SEARCH = Search(position(START), "movetime 1000", 1)


class Engine:
    def __init__(self, options=()):
        self.heard, self.events = [], []
        self.conversation = Conversation("Fake", dict(options), self.heard.append, self.events.append)
        self.conversation.greet()

    def say(self, text):
        self.conversation.receive(text.encode())
        while self.conversation.has_unread:
            self.conversation.read_some()


@pytest.fixture
def thinking():
    engine = Engine()
    engine.conversation.search(SEARCH)
    engine.say("uciok\nreadyok\n")
    engine.events.clear()
    return engine


def test_loading_has_no_time_limit_and_the_search_begins_only_after_it():
    engine = Engine()
    conversation = engine.conversation
    conversation.search(SEARCH)
    for answer in ("uciok\n", "readyok\n"):
        assert (conversation.is_loading, conversation.seconds_left) == (True, None)
        assert not any(isinstance(event, Began) for event in engine.events)
        engine.say(answer)
    assert isinstance(engine.events[-1], Began)
    assert not conversation.is_loading
    assert conversation.seconds_left is not None
    assert engine.heard == ["uci", "ucinewgame", "isready", "position startpos", "go movetime 1000"]


def test_a_review_turns_the_book_off_however_the_person_or_the_engine_spells_it():
    engine = Engine({"OWNBOOK": "true", "Hash": "64", "Gone": "1"} | ENGINE_OPTIONS)
    engine.say("option name ownbook type check default true\noption name Hash type spin\nuciok\n")
    assert engine.heard[1:] == ["setoption name ownbook value false", "setoption name Hash value 64"]


@pytest.mark.parametrize(("limits", "ends"), [("", (None, None)), ("min 1", (1, None)), ("max 0", (None, 0))])
def test_a_missing_end_of_a_range_is_not_zero(limits, ends):
    assert parse_option(f"option name Hash type spin default 16 {limits}") == Option(
        "Hash", "spin", "16", *ends
    )


def test_the_answer_carries_the_last_best_line_that_has_moves(thinking):
    thinking.say("info score cp 1 pv a2a3\ninfo score cp 5 pv e2e4\ninfo multipv 2 score cp -9 pv h2h4\n")
    thinking.say("info score cp 7\nbestmove e2e4\n")
    assert thinking.events[-1].best_line == Line(Score(5), ("e2e4",))


def test_nothing_of_a_replaced_search_is_reported(thinking):
    thinking.conversation.search(SEARCH._replace(limits="depth 1"))
    thinking.say("info score cp 1 pv a2a3\nbestmove (none)\nbestmove e2e4\n")
    began, answer = thinking.events
    assert (type(began), answer.search.limits, answer.best_line) == (Began, "depth 1", None)


def test_a_burst_is_read_a_little_at_a_time_and_is_no_flood(thinking):
    thinking.conversation.receive(b"info depth 1 score cp 1 pv e2e4\n" * 50_000 + b"bestmove e2e4\n")
    thinking.conversation.read_some()
    assert 0 < len(thinking.events) <= 100
    thinking.say("")
    assert isinstance(thinking.events[-1], Answer)


@pytest.mark.parametrize(("noise", "times"), [(b"x", 70_000), (b"\n", 33_000_000)])
def test_an_endless_line_or_answer_is_a_flood(thinking, noise, times):
    with pytest.raises(EngineError, match="Fake is flooding"):
        thinking.conversation.receive(noise * times)


def test_lines_may_come_in_pieces_and_end_in_any_way():
    engine = Engine()
    for piece in ("\ufeffid name Le", "ela\r\n50%\r100%\ruci", "ok\r", "\n"):
        engine.say(piece)
    assert (engine.conversation.name, engine.conversation.is_identified) == ("Leela", True)


def test_a_failure_carries_the_last_remarks_as_plain_lines(thinking):
    thinking.conversation.remarks.add(b"old\n" * 100_000 + b"\x1b[1;31mout of\x07 ")
    thinking.conversation.remarks.add(b"memory\x1b[0m")
    thinking.say("info depth 3 nodes 9\ninfo string ERROR: {no} network\nAborting\n")
    error = thinking.conversation.stopped(-1073741515)
    assert str(error) == "Fake stopped unexpectedly, with code C0000135"
    assert error.printed[-4:] == ["old", "out of memory", "ERROR: {no} network", "Aborting"]
    assert len(error.printed) < 3000
