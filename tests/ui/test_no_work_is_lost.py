"""A state machine drives the real window, and checks after each step that nothing stored has vanished.

WINDOW_RUNS sets the number of runs, for a longer search.
"""

import os
import sqlite3
import tempfile
from contextlib import closing, contextmanager
from functools import cache
from pathlib import Path
from weakref import WeakKeyDictionary

import pytest
from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)
from support.files import open_file, paste, pick, save, settle
from support.library import open_from_my_games
from support.scripted_review import SCHOLARS_FINDINGS, SCHOLARS_MATE, game_of, reviewed
from support.user import RIGHT

from chessapp.game.comments import words_of
from chessapp.game.shapes import shapes_of
from chessapp.pgn.reader import read_games
from chessapp.pgn.writer import write_game
from chessapp.rules.squares import square_name
from chessapp.storage.game_record import from_record

GAMES = [
    write_game(reviewed(game_of(SCHOLARS_MATE), SCHOLARS_FINDINGS)),
    '[White "Resigned"]\n\n{A} 1. d4 $1 d5 (1... Nf6 {[%cal Gc2c4]} 2. c4 (2. Bg5)) 2. c4 {B} 1-0\n\n',
    '[White "Unfinished"]\n\n1. f3 e5 (1... d5) 2. g4 {Mate follows} *\n\n',
]
CHOICE = st.integers(0, 99)


def facts_of(game):
    """Each is a line of moves, a kind and a value. Moves that Undo has taken back count, as Redo has them."""
    facts = {((), "result", game.status.result)} - {((), "result", "*")}
    for node in (game.root, *game.root.descendants()):
        line = line_to(node)
        facts |= {(line, "move", None)}
        facts |= {(line, "words", words) for words in (words_of(node.comment), node.comment_before) if words}
        facts |= {(line, "glyph", nag) for nag in node.nags}
        facts |= {(line, "shape", shape) for shape in shapes_of(node.comment)}
    return facts


@cache
def facts_in(record):
    """Every row is read after every step, and few have changed."""
    return frozenset(facts_of(from_record(record)))


def line_to(node):
    return tuple(step.san for step in node.path())


def when_enabled(action):
    return precondition(lambda self: self.user.action(action).isEnabled())


class Window(RuleBasedStateMachine):
    def __init__(self, open_window, monkeypatch, parent):
        super().__init__()
        self.home = Path(tempfile.mkdtemp(dir=parent))
        monkeypatch.setenv("CHESSAPP_HOME", str(self.home))
        self.open_window, self.path = open_window, self.home / "games.pgn"
        self.path.write_text("".join(GAMES))
        self.on_disk = self.path.read_bytes()
        self.in_file = {number: write_game(game_of(text)) for number, text in enumerate(GAMES, 1)}
        """How each of the file's games last stood, saved or not."""
        self.histories = WeakKeyDictionary()
        """For each open game, the PGNs that Undo and Redo should lead to."""
        self.stored, self.may_lose = {}, {}
        self.user = open_window()

    def teardown(self):
        self.user.close()

    @property
    def open_game(self):
        return self.user.window.place.mode.open_game

    @property
    def history(self):
        return self.histories.setdefault(self.open_game, ([], []))

    @property
    def is_retrying(self):
        return self.user.screen is not self.user.window.place.main_screen

    def rows(self, condition="deleted_at IS NULL AND saved_at != 0"):
        with closing(sqlite3.connect(self.home / "library.sqlite")) as database:
            rows = database.execute(f"SELECT id, record FROM games WHERE {condition}").fetchall()
        return {number: facts_in(record) for number, record in rows}

    def allow(self, is_asked_for):
        """The step may take those facts from the game in use, and from no other."""
        if self.open_game.entry.key is not None:
            self.may_lose = {self.open_game.entry.key.id: is_asked_for}

    @contextmanager
    def editing(self, is_asked_for=lambda line, kind: False):
        self.allow(is_asked_for)
        (undoable, redoable), before, facts = self.history, self.user.pgn, facts_of(self.user.model.game)
        digest = self.open_game.entry.version.digest
        yield
        assert all(is_asked_for(line, kind) for line, kind, _ in facts - facts_of(self.user.model.game))
        if self.open_game.entry.version.digest != digest:
            undoable.append(before)
            redoable.clear()

    @contextmanager
    def bringing_copy_up_to_date(self):
        """An edited copy of the game in Play gains its moves, and loses a result given to its old end."""
        held = self.user.study.mode.open_game
        version, pgn = held.entry.version, write_game(held.game)
        if held.copy_of and held.entry.key:
            self.may_lose = {held.entry.key.id: lambda line, kind: kind == "result"}
        yield held
        if held.entry.version != version:
            self.histories[held] = ([*self.histories.get(held, [[]])[0], pgn], [])

    def at_viewed(self, asked_kind):
        viewed = line_to(self.user.model.viewed)
        return lambda line, kind: (line, kind) == (viewed, asked_kind)

    def drag_a_move(self, choice):
        """A mate if there is one, so that games end."""
        position = self.user.model.viewed_position()
        moves = [move for move in position.legal_moves() if type(move).__name__ == "NormalMove"]
        mates = [move for move in moves if is_mate(position, move)]
        if moves:
            move = mates[0] if mates else moves[choice % len(moves)]
            self.user.drag(square_name(move.origin) + square_name(move.target))

    @rule(choice=CHOICE)
    def move(self, choice):
        if self.is_retrying:
            self.drag_a_move(choice)
        elif self.user.place == "study" or self.user.model.status.is_over:
            with self.editing():
                self.drag_a_move(choice)
        else:
            self.user.model.view_last()
            # In a game in progress, arrows are an aid to thinking that the next move wipes.
            self.allow(self.at_viewed("shape"))
            self.drag_a_move(choice)
            self.histories.pop(self.open_game, None)

    @rule(steps=st.lists(st.sampled_from(["previous", "previous", "next", "other_line", "last"]), max_size=3))
    def browse(self, steps):
        for step in steps:
            self.user.action(step).trigger()

    @when_enabled("comment")
    @rule(choice=CHOICE)
    def comment(self, choice):
        with self.editing(self.at_viewed("words")):
            self.user.comment(f"Note {choice}")

    @precondition(lambda self: not self.is_retrying and self.user.model.viewed.move)
    @rule(glyph=st.sampled_from(["Good", "Blunder", "Equal"]))
    def mark(self, glyph):
        with self.editing(self.at_viewed("glyph")):
            self.user.choose_from("glyph", glyph)

    @precondition(lambda self: self.user.mode.shapes_are_notes)
    @rule(arrow=st.sampled_from(["a3a4", "c2c4"]))
    def draw(self, arrow):
        with self.editing(self.at_viewed("shape")):
            self.user.drag(arrow, button=RIGHT)

    @when_enabled("promote")
    @rule()
    def promote(self):
        """A resignation stays, unless a mate takes its place."""
        game, last = self.user.model.game, self.user.model.game.head
        with self.editing(lambda line, kind: kind == "result" and "#" in last.san + game.head.san):
            self.user.trigger("promote")

    @when_enabled("delete_line")
    @rule()
    def delete(self):
        game, cut = self.user.model.game, line_to(self.user.model.viewed)
        facts, cuts_game = facts_of(game), self.user.model.viewed in game.head.path()
        with self.editing(lambda line, kind: line[: len(cut)] == cut or (kind == "result" and cuts_game)):
            self.user.trigger("delete_line")
        assert facts in self.rows("deleted_at IS NOT NULL").values()

    @when_enabled("undo")
    @rule()
    def undo(self):
        self.step_through_history("undo", *self.history)

    @when_enabled("redo")
    @rule()
    def redo(self):
        self.step_through_history("redo", *reversed(self.history))

    def step_through_history(self, action, source, target):
        if self.is_retrying:
            self.user.trigger(action)
        elif source:
            self.allow(lambda line, kind: True)
            target.append(self.user.pgn)
            self.user.trigger(action)
            assert self.user.pgn == source.pop()
        else:
            assert self.user.place == "play"
            moves, was_resigned = self.user.moves, self.user.match.can_reopen
            self.allow(lambda line, kind: kind == "result")
            self.user.trigger(action)
            assert self.user.moves == moves or not was_resigned
            self.histories.pop(self.open_game, None)

    @precondition(lambda self: self.user.place == "study" and not self.is_retrying and self.history[0])
    @rule()
    def undo_all_and_redo_all(self):
        edited, count = self.user.pgn, len(self.history[0])
        for _ in range(count):
            self.user.trigger("undo")
        assert (self.user.pgn, self.user.action("undo").isEnabled()) == (self.history[0][0], False)
        for _ in range(count):
            self.user.trigger("redo")
        assert self.user.pgn == edited

    @when_enabled("resign")
    @rule()
    def resign(self):
        self.user.trigger("resign")
        self.user.push("white_resigns" if len(self.user.mode.people) == 2 else "confirm_resign")
        self.histories.pop(self.open_game, None)

    @rule()
    def new_game(self):
        self.user.trigger("new_game")
        self.user.dialog().accept()
        self.user.activate()
        self.user.drag("f2f3 e7e5 g2g4")

    @rule(number=st.integers(1, len(GAMES)), is_anew=st.booleans())
    def open(self, number, is_anew):
        if is_anew or not self.user.action("file_games").isEnabled():
            open_file(self.user, self.path)
        pick(self.user, number)
        assert (self.user.place, self.user.pgn) == ("study", self.in_file[number])

    @rule(choice=CHOICE)
    def annotate_two_games_of_the_file(self, choice):
        for number in (choice, choice + 1):
            self.open(number % len(GAMES) + 1, is_anew=False)
            self.comment(choice)
            self.nothing_has_vanished_unasked()
            self.what_is_shown_is_stored()

    @rule(text=st.sampled_from(GAMES))
    def paste(self, text):
        paste(self.user, text)

    @precondition(lambda self: self.rows())
    @rule(choice=CHOICE)
    def open_from_my_games(self, choice):
        rows = self.rows()
        number = sorted(rows)[choice % len(rows)]
        with self.bringing_copy_up_to_date() as held:
            open_from_my_games(self.user, game_id=number)
        shown = facts_of(self.user.model.game)
        original = held.copy_of and held.copy_of.entry.key
        if self.open_game is held and original and original.id == number:
            assert (line_to(held.copy_of.game.head), "move", None) in shown
        else:
            assert shown == rows[number]

    @rule()
    def switch_place(self):
        self.user.trigger("study" if self.user.place == "play" else "play")

    @precondition(lambda self: self.user.place == "play")
    @rule()
    def study_the_played_game(self):
        fen = self.user.fen
        with self.bringing_copy_up_to_date() as held:
            self.user.trigger("analyse")
            self.user.trigger("analyse")
        assert (self.user.place, self.user.fen) == ("study", fen) or held is self.open_game

    @when_enabled("continue_in_play")
    @rule(answer=st.sampled_from(["continue_game", "continue_copy"]))
    def continue_in_play(self, answer):
        before = self.user.wiring.play.mode.open_game
        self.user.trigger("continue_in_play")
        if self.user.place == "study":
            self.user.push(answer)
        if self.open_game is not before:
            self.histories.pop(self.open_game, None)

    @when_enabled("retry_mistakes")
    @rule(choice=CHOICE)
    def retry(self, choice):
        self.user.trigger("retry_mistakes")
        if self.is_retrying:
            self.drag_a_move(choice)

    @precondition(lambda self: self.is_retrying)
    @rule()
    def stop_retrying(self):
        self.user.push("stop_retrying")

    @precondition(lambda self: self.user.action("save").isEnabled() and self.open_game.origin)
    @rule(quits_at_once=st.booleans())
    def save(self, quits_at_once):
        if quits_at_once:
            self.user.trigger("save")
            self.restart()
        else:
            save(self.user)
        assert not self.user.window.isWindowModified()
        self.on_disk = self.path.read_bytes()
        assert [write_game(read.game) for read in read_games(self.on_disk)] == list(self.in_file.values())

    @rule()
    def restart(self):
        place, shown = self.user.place, self.games_of_the_places()
        self.user.trigger("quit")
        self.user.wait_until(self.user.window.isHidden)
        self.user.close()
        self.user = self.open_window()
        settle(self.user)
        assert (self.user.place, self.games_of_the_places()) == (place, shown)

    def games_of_the_places(self):
        wiring = self.user.wiring
        wiring.study.come_back()
        return [write_game(place.mode.model.game) for place in (wiring.play, wiring.study)]

    @invariant()
    def nothing_has_vanished_unasked(self):
        before, self.stored = self.stored, self.rows()
        for number, facts in before.items():
            is_asked_for = self.may_lose.get(number, lambda line, kind: False)
            assert [fact for fact in facts - self.stored[number] if not is_asked_for(*fact[:2])] == []
        self.may_lose = {}
        assert self.path.read_bytes() == self.on_disk

    @invariant()
    def what_is_shown_is_stored(self):
        open_game = self.open_game
        if not open_game.is_draft:
            assert self.rows()[open_game.entry.key.id] == facts_of(open_game.game)
        if open_game.origin is not None:
            self.in_file[open_game.origin.number] = write_game(open_game.game)
        if self.user.place == "study" and not self.is_retrying:
            assert [self.user.action(name).isEnabled() for name in ("undo", "redo")] == list(
                map(bool, self.history)
            )

    @invariant()
    def study_cannot_touch_a_game_in_progress(self):
        played = self.user.wiring.play.mode.model.game
        assert self.user.place == "play" or self.open_game.game is not played or played.status.is_over

    @invariant()
    def no_game_of_the_file_is_stored_twice(self):
        numbers = [each.origin.number for each in self.user.wiring.games.from_file(self.path)]
        assert len(numbers) == len(set(numbers))


def is_mate(position, move):
    position = position.copy()
    position.push(move)
    return position.is_check() and not position.legal_moves()


@pytest.mark.long
def test_no_step_loses_work_and_undoing_all_edits_gives_the_game_as_it_was_opened(
    open_window, monkeypatch, tmp_path
):
    # Shrinking a failure would take many minutes.
    runs = settings(
        max_examples=int(os.environ.get("WINDOW_RUNS", "15")), stateful_step_count=40, phases=[Phase.generate]
    )
    run_state_machine_as_test(lambda: Window(open_window, monkeypatch, tmp_path), settings=runs)
