"""Solving an exercise: a puzzle, a lesson, a card or a retry."""

from collections.abc import Callable
from enum import Enum, auto

from PySide6.QtCore import QObject, QTimer, Signal

from chessapp.engine.client_errors import EngineError
from chessapp.game.editing import bare_copy
from chessapp.game.game import Game
from chessapp.game.node import Node
from chessapp.game.shapes import Shape
from chessapp.notation.san import write_san
from chessapp.play.analysis.move_weigher import MoveWeigher
from chessapp.play.engine_program import EngineProgram
from chessapp.play.modes.mode import Mode
from chessapp.play.modes.permissions import Can, granted
from chessapp.rules.colour import Colour
from chessapp.rules.moves import Move, NullMove
from chessapp.rules.position import Position
from chessapp.rules.refusals import RefusalError
from chessapp.training.excerpt import move_of
from chessapp.training.exercise import Exercise, Outcome, Replies, Ruling
from chessapp.training.hints import Hint, hints_for
from chessapp.training.schedule import Result
from chessapp.translation import translate

_NO_RULING = Ruling(Outcome.RIGHT)


class Phase(Enum):
    NO_EXERCISE = auto()
    REPLYING = auto()
    ASKING = auto()
    CHECKING = auto()
    WRONG = auto()
    SOLVED = auto()


_PHASES = {
    Outcome.RIGHT: Phase.REPLYING,
    Outcome.UNSURE: Phase.CHECKING,
    Outcome.WRONG: Phase.WRONG,
    Outcome.SOLVED: Phase.SOLVED,
}


class Solving(Mode):
    """Works on a scratch game that is kept nowhere, and holds nothing beyond the moves made so far.

        REPLYING -> ASKING -> (CHECKING) -> REPLYING, WRONG or SOLVED

    A wrong move stays on the board, with its refutation, until Undo takes it away.

    Signals:
        graded(Result): `result` has become worse, or the exercise was solved cleanly.
        solved
        failed(EngineError): a move could not be weighed.
    """

    graded = Signal(object)
    solved = Signal()
    failed = Signal(object)

    pause_ms = 550
    """Before each move that the person does not make."""

    exercise: Exercise

    def __init__(self, engine: Callable[[], EngineProgram], parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.phase, self.ruling, self.result = Phase.NO_EXERCISE, _NO_RULING, Result.CLEAN
        self.is_revealed = self._is_hint_new = False
        self.hint: Hint | None = None
        self._engine, self._prompt = engine, ""
        self._weigher: MoveWeigher | None = None
        self._base = self.tried = self.model.game.head
        """Where the next try starts, and the last try."""
        self._to_come: list[Move] = []
        self._ticker = QTimer(self, singleShot=True)
        self._ticker.timeout.connect(self._step)

    def begin(self, exercise: Exercise) -> None:
        self.stop()
        start, self.exercise = exercise.start, exercise
        self.result, self.is_revealed, self._prompt = Result.CLEAN, False, exercise.task
        while start.parent is not None and len(self._to_come) < exercise.lead_in:
            start, self._to_come = start.parent, [move_of(start), *self._to_come]
        game = bare_copy(exercise.game, start)
        self._base = self.tried = game.head
        self.phase = Phase.REPLYING
        self.model.load(game)
        self._go_on()

    def stop(self) -> None:
        self._drop_what_is_to_come()
        self.phase, self.ruling, self.hint = Phase.NO_EXERCISE, _NO_RULING, None
        self.changed.emit()

    def clear(self) -> None:
        """There is no exercise, so the board shows the usual start."""
        self.stop()
        self.model.load(Game())

    def close_engine(self) -> None:
        if self._weigher is not None:
            self._weigher.close()
            self._weigher = None

    def weigh_try(self) -> None:
        """If the ruling on it waits for the engine, as it does again after `close_engine`."""
        if self.ruling.to_weigh:
            self._started_weigher().weigh(self._position, self.ruling.to_weigh)

    @property
    def moves_made(self) -> int:
        return (self.tried.ply - self.exercise.start.ply + 1) // 2

    @property
    def has_begun(self) -> bool:
        """Whether a right move has been made."""
        return self.model.game.head.ply > self.exercise.start.ply and not self._has_try

    def shapes(self) -> list[Shape]:
        """What goes with the viewed position."""
        viewed, sequel = self.model.viewed, self.ruling.sequel
        if self.phase is Phase.ASKING and viewed is self._base:
            is_first = viewed.ply == self.exercise.start.ply
            return [*(self.exercise.shapes if is_first else ()), *(self.hint.shapes if self.hint else ())]
        is_at_the_point = self.phase is Phase.WRONG and viewed.ply == self.tried.ply + sequel.key
        return list(sequel.shapes) if is_at_the_point else []

    @property
    def people(self) -> list[Colour]:
        return super().people if self.phase is Phase.NO_EXERCISE else [self.exercise.side]

    @property
    def shows_result(self) -> bool:
        return False

    def status_line(self) -> str:
        """The one thing that there is to say now."""
        if self.phase is Phase.NO_EXERCISE:
            return ""
        if self.phase is Phase.SOLVED:
            return self.ruling.words or self.exercise.praise
        if not self._has_try:
            return self.hint.words if self.hint and self._is_hint_new else self._prompt
        if not self.ruling.to_weigh:
            return self.ruling.words or self.tr("There is a better move.")
        if self._weigher is not None and (client := self._weigher.client).is_loading:
            return translate("play", "{engine} is loading…").format(engine=client.conversation.title)
        return self.tr("Let's see why…") if self.phase is Phase.WRONG else ""

    def permissions(self) -> set[Can]:
        is_open = self.phase in (Phase.ASKING, Phase.CHECKING, Phase.WRONG) and not self.is_revealed
        return super().permissions() | granted(
            {
                Can.UNDO: self._has_try,
                Can.HINT: is_open and not (self.hint and self.hint.is_last),
                Can.SEE_SOLUTION: is_open,
                Can.GO_ON: self.phase is not Phase.NO_EXERCISE,
            }
        )

    def require_playable(self) -> None:
        if self._has_try:
            raise RefusalError(self.tr("To try another move, take this one back with Undo"))
        if self.phase in (Phase.SOLVED, Phase.NO_EXERCISE):
            raise RefusalError(self.tr("There is no move left to find here"))
        if self.phase is Phase.REPLYING or self.is_revealed:
            raise RefusalError(self.tr("Wait for the other side's move"))
        if not self.model.is_at_head:
            raise RefusalError(self.tr("This is an earlier position. Go to the last move to try one"))

    def play(self, move: Move) -> None:
        self.require_playable()
        self._try(move)

    def undo(self) -> None:
        if self._has_try:
            self._drop_what_is_to_come()
            self.phase, self.ruling = Phase.ASKING, _NO_RULING
            self.model.undo(self.model.game.head.ply - self._base.ply)
            self._base.children.clear()
        self.model.view_last()

    def give_hint(self) -> None:
        """Each is plainer than the one before."""
        self.undo()
        hints = hints_for(self.exercise, self._position)
        self.hint = hints[0] if self.hint is None else hints[min(hints.index(self.hint) + 1, len(hints) - 1)]
        self._is_hint_new = True
        self._grade(Result.HINTED)
        self.changed.emit()

    def show_solution(self) -> None:
        self.undo()
        self.is_revealed = True
        self._grade(Result.MISSED)
        self._try(self.exercise.answer(self._position))

    def note_help(self) -> None:
        """The person has had help elsewhere."""
        if self.phase is not Phase.SOLVED:
            self._grade(Result.HINTED)

    @property
    def _has_try(self) -> bool:
        return self.phase in (Phase.CHECKING, Phase.WRONG)

    @property
    def _position(self) -> Position:
        return self.model.game.position_at(self._base)

    def _try(self, move: Move) -> None:
        ruling = self.exercise.rule(self._position, move)
        self.phase, self.ruling = _PHASES[ruling.outcome], ruling
        self._is_hint_new = False
        self.tried = self._add(move)
        self._follow(ruling)

    def _follow(self, ruling: Ruling) -> None:
        self.phase, self.ruling, self._to_come = _PHASES[ruling.outcome], ruling, list(ruling.sequel.line)
        if self.phase is Phase.WRONG:
            self._grade(Result.MISSED)
        elif self.phase is not Phase.CHECKING:
            self.hint, self._prompt = None, ruling.words or self._prompt
        if self.phase is Phase.SOLVED:
            if self.result is Result.CLEAN:
                self.graded.emit(self.result)
            self.solved.emit()
        self._go_on()
        self.weigh_try()

    def _grade(self, result: Result) -> None:
        if self.result not in (result, Result.MISSED):
            self.result = result
            self.graded.emit(result)

    def _go_on(self) -> None:
        if self._to_come and isinstance(self._to_come[0], NullMove):
            self._add(self._to_come.pop(0))
        if self.phase is Phase.REPLYING and not self._to_come:
            self._base = self.model.game.head
            self.phase = Phase.REPLYING if self.is_revealed else Phase.ASKING
        if self._to_come or self.phase is Phase.REPLYING:
            self._ticker.start(self.pause_ms)
        self.changed.emit()

    def _step(self) -> None:
        if self._to_come:
            self._add(self._to_come.pop(0))
            self._go_on()
        else:
            self._try(self.exercise.answer(self._position))

    def _add(self, move: Move) -> Node:
        with self.model.editing() as game:
            # Not `Game.play`: an exercise may run on past an automatic draw, and its other side may pass.
            game.head = game.head.add_child(move, write_san(game.position, move))
        self.model.view_last()
        return game.head

    def _drop_what_is_to_come(self) -> None:
        self._ticker.stop()
        self._to_come = []
        if self._weigher is not None:
            self._weigher.stop()

    def _started_weigher(self) -> MoveWeigher:
        if self._weigher is None:
            self._weigher = MoveWeigher(self._engine(), self)
            self._weigher.weighed.connect(self._on_weighed)
            self._weigher.failed.connect(self._on_failed)
            self._weigher.client.loading_changed.connect(self.changed)
        return self._weigher

    def _on_weighed(self, replies: Replies) -> None:
        self._follow(self.exercise.conclude(self._position, move_of(self.tried), replies))

    def _on_failed(self, error: EngineError) -> None:
        self.close_engine()
        self.ruling = self.ruling._replace(to_weigh=())
        if self.phase is Phase.CHECKING:
            self.undo()
        self.changed.emit()
        self.failed.emit(error)
