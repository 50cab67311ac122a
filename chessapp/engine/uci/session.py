"""A conversation with a chess program: commands in, answers out."""

from collections.abc import Callable, Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from random import Random
from threading import Lock

from chessapp import __version__
from chessapp.engine.budget import Budget
from chessapp.engine.levels import LEVELS
from chessapp.engine.minimax import MinimaxStrategy
from chessapp.engine.rated import rated_strategy
from chessapp.engine.search.memory import Memory
from chessapp.engine.strategy import MoveStrategy, Progress
from chessapp.engine.uci.go_command import Go, read_go
from chessapp.engine.uci.info import progress_lines
from chessapp.engine.uci.options import Options
from chessapp.engine.uci.position_command import PositionReader
from chessapp.engine.uci.words import CommandError
from chessapp.notation.uci import NULL_MOVE, write_uci
from chessapp.rules.position import Position

_LONGEST_COMPLAINT = 200


class Session:
    """Searches run one after another on a second thread, so that commands are always heard."""

    def __init__(self, write_line: Callable[[str], None]) -> None:
        self._write_line = write_line
        self._writing = Lock()
        self._options = Options()
        self._reader = PositionReader(self._options.variant)
        self._memory: Memory | None = None
        self._thinker = ThreadPoolExecutor(max_workers=1)
        self._thinks: list[tuple[Future[None], Go, Budget]] = []
        self._commands: dict[str, Callable[[list[str]], None]] = {
            "uci": self._introduce,
            "isready": self._get_ready,
            "setoption": self._set_option,
            "ucinewgame": self._new_game,
            "position": self._set_position,
            "go": self._go,
            "stop": self._stop,
            "ponderhit": self._ponder_hit,
            "debug": _ignore,
            "register": _ignore,
        }

    def serve(self, lines: Iterable[str]) -> None:
        """Until `quit` or the end of the input, either of which also ends a search."""
        try:
            for line in lines:
                if not self._obey(line.split()):
                    break
        finally:
            self._stop([])
            self._thinker.shutdown()

    def _obey(self, words: list[str]) -> bool:
        # The protocol says to skip unknown words and try the rest of the line.
        for index, word in enumerate(words):
            if word == "quit":
                return False
            if word in self._commands:
                try:
                    self._commands[word](words[index + 1 :])
                except CommandError as error:
                    self._complain(str(error))
                return True
        if words:
            self._complain(f"There is no command {words[0]!r}")
        return True

    def _introduce(self, _: list[str]) -> None:
        self._say(f"id name chessapp {__version__}", "id author the chessapp project")
        self._say(*(option.declaration for option in self._options.all), "uciok")

    def _get_ready(self, _: list[str]) -> None:
        self._ready_memory()
        self._say("readyok")

    def _set_option(self, words: list[str]) -> None:
        megabytes = self._options.hash.value
        self._options.set(words)
        if self._options.variant is not self._reader.variant:
            self._reader = PositionReader(self._options.variant)
            self._memory = None
        if self._options.hash.value != megabytes:
            self._memory = None

    def _new_game(self, _: list[str]) -> None:
        self._memory = None

    def _set_position(self, words: list[str]) -> None:
        self._reader.read(words)

    def _go(self, words: list[str]) -> None:
        if self._reader.position is None:
            self._complain("There is no position to search")
            self._thinker.submit(self._say, f"bestmove {NULL_MOVE}")
            return
        position = self._reader.position.copy()
        go = read_go(words, position, self._complain)
        budget = Budget(go.limits, held=go.infinite or go.ponder)
        think = self._thinker.submit(self._think, self._strategy_for(go), position, go, budget)
        think.add_done_callback(self._report_failure)
        self._thinks = [earlier for earlier in self._thinks if not earlier[0].done()] + [(think, go, budget)]

    def _stop(self, _: list[str]) -> None:
        for _think, _go, budget in self._thinks:
            budget.stop()

    def _ponder_hit(self, _: list[str]) -> None:
        for _think, go, budget in self._thinks:
            if not go.infinite:
                budget.release()

    def _ready_memory(self) -> Memory:
        if self._memory is None:
            self._memory = Memory(self._options.variant.piece_set, self._options.hash.value)
        return self._memory

    def _strategy_for(self, go: Go) -> MoveStrategy:
        options, line_count = self._options, self._options.multi_pv.value
        analysing = go.infinite or options.analyse_mode.value
        if options.limit_strength.value and not analysing and line_count == 1:
            return rated_strategy(self._ready_memory(), options.rating.value, Random())
        level = LEVELS[-1 if analysing or options.limit_strength.value else options.skill_level.value - 1]
        chance = None if analysing or line_count > 1 else Random()
        return MinimaxStrategy(self._ready_memory(), level, chance, line_count)

    def _think(self, strategy: MoveStrategy, position: Position, go: Go, budget: Budget) -> None:
        answer = NULL_MOVE
        if go.moves:
            move = strategy.choose(position, go.moves, budget, partial(self._report, position, budget))
            answer = write_uci(move, position.variant)
        else:
            self._say(f"info depth 0 score {'mate' if position.is_check() else 'cp'} 0")
        budget.wait_for_release()
        self._say(f"bestmove {answer}")

    def _report(self, position: Position, budget: Budget, progress: Progress) -> None:
        self._say(*progress_lines(progress, budget.elapsed, position.variant))

    def _report_failure(self, think: Future[None]) -> None:
        """Otherwise the other program would wait for ever, and never learn why."""
        error = think.exception()
        if error is not None and not isinstance(error, OSError):
            self._complain(f"The search failed: {error!r}")
            self._say(f"bestmove {NULL_MOVE}")

    def _complain(self, message: str) -> None:
        self._say(f"info string {message[:_LONGEST_COMPLAINT]}")

    def _say(self, *lines: str) -> None:
        with self._writing:
            for line in lines:
                self._write_line(line)


def _ignore(_: list[str]) -> None:
    pass
