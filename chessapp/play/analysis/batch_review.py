"""Reviews the games of the library's queue, one after another."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from chessapp.engine.client_errors import EngineError
from chessapp.game.edits import Rewrite
from chessapp.game.game import Game
from chessapp.models.open_games import OpenGames
from chessapp.play.analysis.review_runner import ReviewRunner
from chessapp.play.engine_program import EngineProgram
from chessapp.play.practice.mistake_collecting import MistakeCollector
from chessapp.play.seat import DAMAGED_STATE, TWO_PEOPLE, seats_in
from chessapp.review.record import store_review, stored_review, survey_of
from chessapp.review.remark import Remark
from chessapp.review.survey import Survey
from chessapp.rules.setup import is_diagram
from chessapp.rules.variants import CHESS960, STANDARD
from chessapp.storage.catalogue.review_queue import ReviewQueue
from chessapp.storage.errors import LibraryBusyError, StorageError, UnreadableGameError
from chessapp.storage.library import StoredGame
from chessapp.storage.state import COPY_OF
from chessapp.translation import QT_TRANSLATE_NOOP, translate

_TITLE = QT_TRANSLATE_NOOP("edits", "the review")
_BUSY_WAIT_MS = 1000


class BatchReview(QObject):
    """It uses one engine, at low priority. A game leaves the queue only once its review is stored.

    Signals:
        changed: `waiting`, `done`, `progress` or `is_running` has.
        reviewed: a game has its review.
        finished: the queue is empty.
        running_changed(bool)
        said(str, bool): that it is done, or why it has paused, which is a problem.
    """

    changed = Signal()
    reviewed = Signal()
    finished = Signal()
    running_changed = Signal(bool)
    said = Signal(str, bool)

    def __init__(
        self, games: OpenGames, collector: MistakeCollector, engine: Callable[[], EngineProgram]
    ) -> None:
        super().__init__(games)
        self._games, self._collector, self._engine = games, collector, engine
        self.is_running = False
        self.waiting = self.done = self.skipped = 0
        self._runner: ReviewRunner | None = None
        self._in_hand: StoredGame | None = None
        self._next = QTimer(self, singleShot=True)
        self._next.timeout.connect(self._begin_next)
        self.recount()

    @property
    def progress(self) -> float:
        begun = 0 if self._runner is None else self._runner.progress
        return (self.done + begun) / max(self.done + self.waiting, 1)

    def recount(self) -> None:
        with suppress(StorageError):
            count = self._games.queue.look_up(lambda library: ReviewQueue(library.database).count())
            self.waiting = count or 0
        self.changed.emit()

    def resume(self) -> None:
        if not self.waiting:
            self.done = self.skipped = 0
        if not self.is_running:
            self.is_running = True
            self.running_changed.emit(True)
            self._next.start(0)
        self.recount()

    def pause(self) -> None:
        self.close()
        self.is_running = False
        self.running_changed.emit(False)
        self.changed.emit()

    def cancel(self) -> None:
        """The reviews that are done stay."""
        self.pause()
        try:
            self._games.queue.change(lambda library: ReviewQueue(library.database).clear())
        except StorageError as error:
            self.said.emit(str(error), True)
        self.recount()

    def close(self) -> None:
        """For the end of the program: it still counts as running."""
        self._next.stop()
        if self._runner is not None:
            self._runner.close()
        self._runner = self._in_hand = None

    def _begin_next(self) -> None:
        self._attempt(self._take_next)

    def _take_next(self) -> None:
        game_id = self._games.queue.change(lambda library: ReviewQueue(library.database).first())
        if game_id is None:
            self.waiting = 0
            self.pause()
            self.finished.emit()
            if self.done:
                self._tell_finished()
        elif (stored := self._load(game_id)) is None:
            self._leave_queue(game_id)
            self.skipped += 1
        elif (review := stored_review(stored.game)) is not None and review.covers(stored.game):
            self._conclude(stored, is_fresh=False)
        else:
            self._in_hand = stored
            self._ready_runner().run(survey_of(stored.game))

    def _tell_finished(self) -> None:
        text = translate("study", "Games reviewed: {count:,}.").format(count=self.done - self.skipped)
        skipped = translate("study", "Left out, as still in play or not reviewable: {count:,}.").format(
            count=self.skipped
        )
        self.said.emit(f"{text} {skipped}" if self.skipped else text, False)

    def _load(self, game_id: int) -> StoredGame | None:
        """None for a game that cannot be reviewed, or where a review would help somebody to play it."""
        try:
            stored = self._games.queue.change(lambda library: library.load(game_id))
        except UnreadableGameError:
            return None
        ids = [each for each in (game_id, stored.state.get(COPY_OF)) if isinstance(each, int)]
        is_in_play = any(held.is_being_played for held in filter(None, map(self._games.holding, ids)))
        start = stored.game.start
        is_chess = start.variant in (STANDARD, CHESS960) and not is_diagram(start)
        return stored if is_chess and stored.game.can_undo and not is_in_play else None

    def _ready_runner(self) -> ReviewRunner:
        if self._runner is None:
            self._runner = ReviewRunner(self._engine(), 1, self)
            self._runner.lower_priority()
            self._runner.progressed.connect(self.changed)
            self._runner.finished.connect(self._on_surveyed)
            self._runner.failed.connect(self._on_engine_failed)
        return self._runner

    def _on_surveyed(self, survey: Survey, remarks: list[Remark | None]) -> None:
        assert self._runner is not None
        name = self._runner.engine_name
        write = partial(store_review, findings=survey.findings, remarks=remarks, engine=name)
        self._attempt(partial(self._store, write))

    def _store(self, write: Callable[[Game], None]) -> None:
        """A game that has changed meanwhile stays in the queue, and is taken up again."""
        assert self._in_hand is not None
        surveyed, self._in_hand = self._in_hand, None
        self._next.start(0)
        if (stored := self._load(surveyed.key.id)) is None or stored.key != surveyed.key:
            return
        if (held := self._games.holding(stored.key.id)) is None:
            write(stored.game)
            if self._games.queue.change(lambda library: library.save_in_passing(stored)):
                self._conclude(stored)
        elif held.game.moves() == stored.game.moves():
            held.apply(Rewrite(held.game, held.game.head, write, _TITLE), self)
            self._conclude(stored._replace(game=held.game))
        else:
            self._leave_queue(stored.key.id)
            self.skipped += 1

    def _conclude(self, stored: StoredGame, is_fresh: bool = True) -> None:
        seats = TWO_PEOPLE
        with suppress(*DAMAGED_STATE):
            seats = seats_in(stored.state)
        if (review := stored_review(stored.game)) is not None:
            self._collector.collect(stored.game, seats, review, is_fresh)
        self._leave_queue(stored.key.id)
        self.reviewed.emit()

    def _leave_queue(self, game_id: int) -> None:
        self._games.queue.change(lambda library: ReviewQueue(library.database).remove(game_id))
        self.done += 1
        self.recount()
        self._next.start(0)

    def _attempt(self, step: Callable[[], None]) -> None:
        try:
            step()
        except LibraryBusyError:
            self._next.start(_BUSY_WAIT_MS)
        except StorageError as error:
            self._fail(error)

    def _on_engine_failed(self, error: EngineError) -> None:
        self._runner = None
        self._fail(error)

    def _fail(self, error: Exception) -> None:
        self.pause()
        self.said.emit(translate("study", "The reviews have paused. {cause}").format(cause=error), True)
