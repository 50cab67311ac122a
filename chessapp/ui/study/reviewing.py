"""Running a review, and showing what it found."""

from PySide6.QtCore import Signal

from chessapp.game.node import Node
from chessapp.play.study.review_runner import ReviewRunner
from chessapp.review.notes import ReviewNote
from chessapp.review.record import Review, store_review, stored_review
from chessapp.review.scale import Verdict
from chessapp.review.survey import ENGINE_COUNT, Survey
from chessapp.rules.colour import COLOURS, Colour
from chessapp.ui.features.feature import Feature
from chessapp.ui.shell.main_window import MainWindow
from chessapp.ui.study.desk import Desk
from chessapp.ui.study.retrying import Retrying
from chessapp.ui.study.review_panel import ReviewPanel


class Reviewing(Feature):
    """Made when the first review is wanted. All that it shows is read from the game's notes.

    Signals:
        opened(bool)
    """

    opened = Signal(bool)

    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._desk = Desk.of(window)
        self._is_open = False
        self._review: Review | None = None
        self._runner: ReviewRunner | None = None
        self._surveyed: Node = self.model.game.head
        self._retrying = Retrying(window)
        self._view = ReviewPanel(self.model, self.panel.history)
        self._view.hide()
        self._view.cancelled.connect(self._cancel)
        self._view.retry_asked.connect(self.retry)
        self._view.play_asked.connect(self._desk.play_from_here.trigger)
        self.panel.below_history.addWidget(self._view)
        self._desk.cleared.connect(self.close)
        self._desk.covered.connect(self._refresh)
        self.model.changed.connect(self._follow_game)
        self.model.view_changed.connect(self._explain_viewed)

    def open(self) -> None:
        """Runs the engine only if the game has moves that no review has seen."""
        review = stored_review(self.model.game)
        if review is not None and review.covers(self.model.game):
            self.show_stored()
        else:
            self.run()

    def show_stored(self) -> None:
        if stored_review(self.model.game) is not None:
            self._set_open(True)

    def run(self) -> None:
        self._end_survey()
        self._surveyed = self.model.game.head
        self._runner = runner = ReviewRunner(self._desk.engine(), ENGINE_COUNT, self)
        runner.progressed.connect(self._on_progressed)
        runner.finished.connect(self._on_finished)
        runner.failed.connect(self._on_failed)
        self._view.show_progress(0)
        self._set_open(True)
        runner.run(Survey.of_game(self.model.game))

    def retry(self) -> None:
        if self._runner is not None:
            self.panel.message.say(self.tr("The review has not finished yet"))
            return
        self.show_stored()
        if mistakes := self._moves_to_retry():
            self._retrying.begin(mistakes)
        else:
            self.panel.message.say(self.tr("There are no mistakes to retry"))

    def close(self) -> None:
        self._end_survey()
        self._retrying.stop()
        self._set_open(False)

    def _set_open(self, is_open: bool) -> None:
        self._is_open = is_open
        if is_open:
            self._desk.open(self)
        else:
            self._desk.put_away(self)
        self.opened.emit(is_open)
        self._refresh()

    def _follow_game(self) -> None:
        if self._runner is not None and self._surveyed not in self.model.game.head.path():
            self._cancel()
            self.panel.message.say(self.tr("The review stopped, because the moves have changed"))
        elif self._is_open:
            self._read_review()

    def _refresh(self) -> None:
        self._read_review()
        self._explain_viewed()

    def _read_review(self) -> None:
        self._review = stored_review(self.model.game) if self._is_open and self._runner is None else None
        if self._review is not None:
            self._view.show_review(self._review)
        elif self._is_open and self._runner is None:
            self.close()
        self._view.setVisible(self._is_open and not self._desk.is_covered)

    def _explain_viewed(self) -> None:
        viewed, is_shown = self.model.viewed, self._review is not None and not self._desk.is_covered
        note = ReviewNote(self.model.game, viewed) if is_shown and viewed.parent is not None else None
        self.scene.shapes.set("review", [] if note is None else note.shapes)
        if is_shown:
            self._view.graph.mark(viewed)
        if note is not None and note.words:
            self.panel.message.say(note.words)

    def _on_progressed(self, survey: Survey) -> None:
        self._view.show_progress(survey.progress)

    def _on_finished(self, survey: Survey) -> None:
        assert self._runner is not None
        engine = self._runner.engine_name
        self._end_survey()
        with self.model.editing() as game:
            store_review(game, survey, engine)
        self.panel.message.say(self._invitation())
        self._explain_viewed()

    def _invitation(self) -> str:
        if self._review is not None and any(step.verdict for step in self._review.steps):
            return self.tr("Click a dot on the graph to see what went wrong there")
        return self.tr("The review found no mistakes")

    def _on_failed(self, message: str) -> None:
        self._cancel()
        self.panel.message.say(message, problem=True)

    def _cancel(self) -> None:
        """An earlier review shows again, if there is one."""
        self._end_survey()
        self._refresh()

    def _end_survey(self) -> None:
        if self._runner is not None:
            self._runner.close()
            self._runner = None

    def _moves_to_retry(self) -> dict[Colour, list[Node]]:
        """For each side that a person played, its mistakes and blunders, or else its inaccuracies."""
        review, found = self._review, {}
        for side in self.match.people or COLOURS:
            for verdicts in ((Verdict.INACCURACY,), (Verdict.MISTAKE, Verdict.BLUNDER)):
                marked = [] if review is None else review.marked(side, *verdicts)
                if noted := [node for node in marked if ReviewNote(self.model.game, node).exists]:
                    found[side] = noted
        return found
