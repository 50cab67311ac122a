"""A computer opponent."""

import random
import time
from collections.abc import Callable, Sequence

from PySide6.QtCore import QCoreApplication, QTimer

from chessapp.engine.client_errors import EngineError
from chessapp.engine.conversation import Answer, Search
from chessapp.engine.levels import LEVELS
from chessapp.game.clock import Clock
from chessapp.play.conduct import LATE_MOVE, LEVEL_SCORE
from chessapp.play.engine_client import EngineClient
from chessapp.play.engine_program import EngineProgram
from chessapp.play.player import MoveRequest, Offer, Player
from chessapp.play.seat import Seat
from chessapp.rules.colour import BLACK, WHITE, Colour
from chessapp.rules.dead_position import can_never_mate
from chessapp.rules.moves import Move
from chessapp.rules.position import Position
from chessapp.translation import translate

_UNTIMED_SECONDS = 2.0
# The lower levels and ratings stop at their node limit, which must come first even on a slow computer.
_UNTIMED_LEVEL_SECONDS = 15.0
_INSTANT_SECONDS = 0.3
_TIME_TROUBLE = 20
_DRAW_THOUGHT_SECONDS = 0.4
_WORSE = -100


class EnginePlayer(Player):
    """The seat's details hold `level` for the built-in engine, or `engine` for another."""

    pause_seconds = (0.5, 1.1)
    """An instant reply feels like being slapped, and is easy to miss."""

    def __init__(
        self,
        colour: Colour,
        seat: Seat,
        listed: Callable[[], Sequence[EngineProgram]] = tuple,
        is_instant: Callable[[], bool] = lambda: False,
    ) -> None:
        """`listed` gives the person's engines as they are now, whose options may be newer than the seat's."""
        super().__init__(colour, seat)
        self._seated, self._listed = EngineProgram.from_json(seat.details.get("engine", {})), listed
        self._level: int | None = None if self._seated.path else seat.details.get("level", 1)
        self._client: EngineClient | None = None
        self._request: MoveRequest | None = None
        self._reply: Move | None = None
        self._is_instant, self._began_at = is_instant, 0.0
        self._advantage: int | None = None
        self._draw_offered = False
        self._pause = QTimer(self, singleShot=True)
        self._pause.timeout.connect(self._send_reply)

    @property
    def seat_for_rematch(self) -> Seat:
        if (program := self._program()) == self._seated:
            return self.seat
        return self.seat._replace(name=program.title, details={"engine": program.to_json()})

    @property
    def is_loading(self) -> bool:
        return self._client is not None and self._client.is_loading

    def request_move(self, request: MoveRequest) -> None:
        self._request, self._advantage = request, None
        seconds, clock = self._seconds_for_a_move(), request.clock
        # Engines differ over which wins of a clock and a time for the move, so only one is sent.
        if clock is None or (self._is_hurried and clock.remaining(self.colour) > _TIME_TROUBLE):
            limits = f"movetime {round(1000 * seconds)}"
        else:
            # Its flag would end a silence, but the first move is made before the clocks start.
            limits, seconds = self._clock_limits(clock), clock.until_flag(self.colour)
        self._engine().search(Search(request.position, limits, seconds))

    def cancel(self) -> None:
        self._request = self._reply = None
        self._pause.stop()
        if self._client is not None:
            self._client.stop()

    def cancel_loading(self) -> None:
        if self._client is not None:
            self._on_failed(
                self._client.conversation.failure(
                    translate("play", "{engine} was stopped while it was loading")
                )
            )

    def consider(self, offer: Offer, position: Position) -> None:
        self._draw_offered = True
        if self._request is None:
            self._advantage = None
            limits = f"movetime {round(1000 * _DRAW_THOUGHT_SECONDS)}"
            self._engine().search(Search(position, limits, _DRAW_THOUGHT_SECONDS))

    def game_over(self) -> None:
        self.close()

    def close(self) -> None:
        self.cancel()
        self._draw_offered = False
        if self._client is not None:
            self._client.close()
            self._client.deleteLater()
            self._client = None

    @property
    def _options(self) -> dict[str, str]:
        return {} if self._level is None else {"Skill Level": str(self._level)}

    @property
    def _stops_by_itself(self) -> bool:
        return self._level not in (None, LEVELS[-1].number)

    @property
    def _is_hurried(self) -> bool:
        return self._is_instant() and not self._stops_by_itself

    def _seconds_for_a_move(self) -> float:
        if self._is_hurried:
            return _INSTANT_SECONDS
        return _UNTIMED_LEVEL_SECONDS if self._stops_by_itself else _UNTIMED_SECONDS

    def _pause_before(self, reply: Move, request: MoveRequest) -> float:
        """The least time from the start of its search to its move."""
        pause = random.uniform(*self.pause_seconds)
        return pause if request.clock is None else min(pause, request.clock.remaining(self.colour) / 100)

    def _play(self, reply: Move, request: MoveRequest) -> None:
        self.moved.emit(request.token, reply)

    def _program(self) -> EngineProgram:
        """The seat's own copy serves for an engine that is no longer listed."""
        listed = self._listed() if self._seated.path else ()
        return next((each for each in listed if each.key == self._seated.key), self._seated)

    def _engine(self) -> EngineClient:
        if self._client is None:
            # Not this player's child: a player may be dropped from inside one of the client's own signals.
            self._client = EngineClient(self._program(), self._options, QCoreApplication.instance())
            self._client.began.connect(self._on_began)
            self._client.loading_changed.connect(self.loading_changed)
            self._client.finished.connect(self._on_finished)
            self._client.failed.connect(self._on_failed)
        return self._client

    def _clock_limits(self, clock: Clock) -> str:
        limits = []
        for letter, colour in (("w", WHITE), ("b", BLACK)):
            # UCI has no delay; to a search, it is as good as an increment.
            bonus = clock.controls[colour].increment + clock.controls[colour].delay
            limits.append(
                f"{letter}time {max(1, int(1000 * clock.remaining(colour)))} {letter}inc {1000 * bonus}"
            )
        if moves := clock.moves_to_go(self.colour):
            limits.append(f"movestogo {moves}")
        return " ".join(limits)

    def _on_began(self) -> None:
        if (request := self._request) is not None:
            self._began_at = time.monotonic()
            self.began.emit(request.token)

    def _on_finished(self, answer: Answer) -> None:
        search, move, line = answer
        if line is not None:
            self._advantage = line.score.value if search.position.turn is self.colour else -line.score.value
        if self._request is None:
            self._draw_offered = False
            self.answered.emit(self._welcomes_draw(search.position))
        else:
            self._reply = move
            pause = 0 if self._is_instant() else self._pause_before(move, self._request)
            self._pause.start(max(0, round(1000 * (self._began_at + pause - time.monotonic()))))

    def _send_reply(self) -> None:
        request, reply, offered, self._draw_offered = self._request, self._reply, self._draw_offered, False
        if request is None or reply is None:
            return
        if offered and self._welcomes_draw(request.position):
            self.answered.emit(True)
        # Unless that ended the game; moving declines the offer.
        if self._request is request:
            self._play(reply, request)

    def _welcomes_draw(self, position: Position) -> bool:
        """When it cannot win, when it is worse, and in a level position that is late or going round."""
        late = (
            position.fullmove_number >= LATE_MOVE
            or position.halfmove_clock >= 30
            or position.occurrences() > 1
        )
        content = self._advantage is not None and self._advantage <= (LEVEL_SCORE if late else _WORSE)
        return content or can_never_mate(position, self.colour)

    def _on_failed(self, error: EngineError) -> None:
        self.close()
        self.failed.emit(error)
