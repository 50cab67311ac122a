"""The one UCI conversation, with the built-in engine and any other alike.

It neither starts a process nor waits. A transport does both: `play.engine_client` for the window, and
`review.engine_pipe` for the command line.
"""

import time
from collections.abc import Callable, Mapping
from typing import NamedTuple

from chessapp.engine.client_errors import EngineError, UnknownVariantError
from chessapp.engine.client_output import Remarks, UnreadLines
from chessapp.engine.client_text import (
    Line,
    Option,
    parse_info,
    parse_option,
    position_command,
    set_option_command,
    variant_options,
)
from chessapp.notation.errors import NotationError
from chessapp.notation.uci import parse_uci
from chessapp.rules.moves import Move
from chessapp.rules.position import Position
from chessapp.rules.refusals import RefusalError
from chessapp.rules.variants import Variant
from chessapp.rules.wording import variant_name
from chessapp.translation import translate

LONGEST_NAME = 60
_LINES_AT_A_TIME = 100


class Search(NamedTuple):
    """`position` must have a legal move. `limits` is what follows `go`."""

    position: Position
    limits: str
    seconds: float | None = None
    """The most that it should take; None when it runs until stopped."""


class Identified:
    """The engine's name and options are known."""


class Began:
    """The engine is ready, and has been told to go."""


class Answer(NamedTuple):
    """The legal move that ends a search. A move from a book often comes with no line."""

    search: Search
    move: Move
    best_line: Line | None


Event = Identified | Began | Line | Answer


class Conversation:
    """Runs one search at a time. Nothing from a replaced search is ever reported.

    Its state is the word that it awaits:

        uciok -> (idle) -> readyok -> (idle) <-> bestmove

    While it awaits one of the first two the engine is loading, which has no time limit here.
    `search`, `begin_game`, `receive` and `read_some` raise EngineError.
    """

    patience_seconds = 15.0
    """How long a move may be overdue."""

    def __init__(
        self,
        title: str,
        options: Mapping[str, str],
        send: Callable[[str], None],
        report: Callable[[Event], None],
        now: Callable[[], float] = time.monotonic,
    ) -> None:
        """Options that the engine does not offer are left out."""
        self.title = self.name = title
        self.offered_options: dict[str, Option] = {}
        """By their names in lower case, because UCI ignores case."""
        self.remarks = Remarks()
        self._unsent_options, self._send_line, self._report = dict(options), send, report
        self._now = now
        self._unread = UnreadLines()
        self._awaited: str | None = "uciok"
        self._deadline: float | None = None
        self._variant: Variant | None = None
        self._wanted: Search | None = None
        self._running: Search | None = None
        self._best_line: Line | None = None

    @property
    def is_identified(self) -> bool:
        return self._awaited != "uciok"

    @property
    def is_loading(self) -> bool:
        return self._awaited in ("uciok", "readyok")

    @property
    def has_unread(self) -> bool:
        return self._unread.has_line

    @property
    def seconds_left(self) -> float | None:
        """Until the engine is to be given up as `silent`; None while it may take as long as it likes."""
        return None if self._deadline is None else max(0.0, self._deadline - self._now())

    def greet(self) -> None:
        self._ask("uci", "uciok")

    def search(self, search: Search) -> None:
        self.stop()
        self._wanted = search
        self._proceed()

    def stop(self) -> None:
        self._wanted = None
        if self._running is not None:
            self._running = None
            self._ask("stop", "bestmove", 0)

    def change_options(self, options: Mapping[str, str]) -> None:
        """They are sent before the next search, since an engine must be idle to take them."""
        self._unsent_options |= options

    def begin_game(self, variant: Variant) -> None:
        """For an idle engine. A search does this by itself when its variant is not the last one's."""
        if (options := variant_options(variant, self.offered_options)) is None:
            reason = translate("engine", "{engine} does not play {variant}")
            raise UnknownVariantError(reason.format(engine=self.title, variant=variant_name(variant)))
        self._variant = variant
        self._set_options(options)
        # Lc0 loads its network on this command, so `readyok` must be awaited after it and not before.
        self._send_line("ucinewgame")
        self._ask("isready", "readyok")

    def close(self) -> None:
        self._wanted = self._running = self._deadline = None
        self._awaited, self._unread = "nothing more", UnreadLines()

    def receive(self, output: bytes) -> None:
        """It is only kept, until `read_some`."""
        self._unread.add(output)
        self._refuse_flood()

    def read_some(self) -> None:
        """Only a few lines, so that a burst of thousands does not hold up the caller."""
        for _ in range(_LINES_AT_A_TIME):
            if (text := self._unread.take_line()) is None:
                self._refuse_flood()
                return
            self._hear(text)

    def failure(self, reason: str, /, **details: object) -> EngineError:
        """`reason` may name the `{engine}` and the details."""
        return EngineError(reason.format(engine=self.title, **details), self.remarks.lines())

    def not_started(self, path: str) -> EngineError:
        reason = translate("engine", "{engine} could not be started: {path} is missing or is not a program")
        return self.failure(reason, path=path)

    def silent(self) -> EngineError:
        if self.is_identified:
            return self.failure(translate("engine", "{engine} has stopped answering"))
        return self.failure(translate("engine", "{engine} does not answer. It may not be a UCI chess engine"))

    def stopped(self, exit_code: int | None) -> EngineError:
        if not exit_code:
            return self.failure(translate("engine", "{engine} stopped unexpectedly"))
        # Windows' own codes, such as C0000135 for a missing DLL, are known by their hexadecimal form.
        code = abs(exit_code) if abs(exit_code) < 256 else f"{exit_code & 0xFFFF_FFFF:X}"
        return self.failure(translate("engine", "{engine} stopped unexpectedly, with code {code}"), code=code)

    def _refuse_flood(self) -> None:
        if self._unread.is_flooded:
            raise self.failure(translate("engine", "{engine} is flooding the program with output"))

    def _ask(self, command: str, answer: str, seconds: float | None = None) -> None:
        self._awaited = answer
        self._deadline = None if seconds is None else self._now() + seconds + self.patience_seconds
        self._unread.begin_answer()
        self._send_line(command)

    def _proceed(self) -> None:
        search = self._wanted
        if search is None or self._awaited is not None:
            return
        self._send_options()
        if search.position.variant is not self._variant:
            self.begin_game(search.position.variant)
            return
        self._wanted, self._running, self._best_line = None, search, None
        self._send_line(position_command(search.position))
        self._ask(f"go {search.limits}", "bestmove", search.seconds)
        self._report(Began())

    def _send_options(self) -> None:
        self._set_options(self._unsent_options)
        self._unsent_options = {}

    def _set_options(self, options: Mapping[str, str]) -> None:
        for key, value in {name.lower(): value for name, value in options.items()}.items():
            if (option := self.offered_options.get(key)) is not None:
                self._send_line(set_option_command(option.name, value))

    def _hear(self, text: str) -> None:
        match text.split(maxsplit=2):
            case [keyword, *words] if keyword == self._awaited:
                self._hear_awaited(keyword, words)
            case ["info", "string", remark]:
                self.remarks.add_line(remark)
            case ["info", *_]:
                self._hear_info(text)
            case ["id", "name", name]:
                self.name = name[:LONGEST_NAME]
            case ["option", *_]:
                if (option := parse_option(text)) is not None:
                    self.offered_options[option.name.lower()] = option
            case [keyword, *_] if keyword != "id":
                self.remarks.add_line(text)

    def _hear_info(self, text: str) -> None:
        if self._running is None or (line := parse_info(text)) is None:
            return
        if line.rank == 1 and (line.moves or self._best_line is None or not self._best_line.moves):
            self._best_line = line
        self._report(line)

    def _hear_awaited(self, keyword: str, words: list[str]) -> None:
        search = self._running
        self._awaited = self._deadline = self._running = None
        if keyword == "uciok":
            self._send_options()
            self._report(Identified())
        elif search is not None:
            move = self._legal_move(search.position, words[0] if words else "")
            self._report(Answer(search, move, self._best_line))
        self._proceed()

    def _legal_move(self, position: Position, text: str) -> Move:
        try:
            return parse_uci(position, text)
        except (NotationError, RefusalError) as error:
            reason = translate("engine", "{engine} played an illegal move, {move}. {reason}")
            raise self.failure(reason, move=text[:20], reason=error) from error
