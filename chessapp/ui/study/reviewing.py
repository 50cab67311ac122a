"""Running a review, and showing what it found."""

from functools import partial

from PySide6.QtCore import QObject, Signal

from chessapp.engine.client_errors import EngineError
from chessapp.game.edits import Rewrite
from chessapp.game.node import Node
from chessapp.models.player_names import side_names
from chessapp.play.analysis.review_runner import ReviewRunner
from chessapp.play.modes.studying import Studying
from chessapp.play.practice.mistake_collecting import MistakeCollector
from chessapp.review.notes import ReviewNote
from chessapp.review.question import ENGINE_COUNT
from chessapp.review.record import Review, store_review, stored_review, survey_of
from chessapp.review.remark import Remark
from chessapp.review.scale import GRAVE_FAULTS, Verdict
from chessapp.review.survey import Survey
from chessapp.rules.colour import Colour
from chessapp.translation import QT_TRANSLATE_NOOP
from chessapp.ui.common.banner import Choice, Notice
from chessapp.ui.common.settings import Settings
from chessapp.ui.engines.known import note_engine_use, study_engine
from chessapp.ui.engines.notices import FailureNotice
from chessapp.ui.screen.game_screen import GameScreen
from chessapp.ui.study.review_page import ReviewPage

_TITLE = QT_TRANSLATE_NOOP("edits", "the review")


class Reviewing(QObject):
    """All that it shows is read from the game's notes. A review is written into them as one edit.

    Signals:
        wanted: its page should be seen.
        retry_asked(list[Node]): the mistakes to retry.
    """

    wanted = Signal()
    retry_asked = Signal(object)

    def __init__(
        self,
        mode: Studying,
        screen: GameScreen,
        page: ReviewPage,
        settings: Settings,
        collector: MistakeCollector,
    ) -> None:
        super().__init__(page)
        self._mode, self._model, self._page, self._settings = mode, mode.model, page, settings
        self._panel, self._shapes = screen.panel, screen.scene.shapes
        self._collector = collector
        self._review: Review | None = None
        self._runner: ReviewRunner | None = None
        self._failure = FailureNotice(screen.panel.banner)
        self._surveyed = self._model.game.head
        self._is_explaining = self._was_cut_short = False
        page.cancelled.connect(self.cancel)
        self._model.loaded.connect(self._follow_game)
        self._model.loaded.connect(self._collect)
        self._model.edited.connect(self._follow_game)
        self._model.changed.connect(self._tell_if_cut_short)
        self._model.view_changed.connect(self._explain_viewed)

    def open(self) -> None:
        """Runs the engine only if the game has moves that no review has seen."""
        if self._runner is not None or (self._review is not None and self._review.covers(self._model.game)):
            self.wanted.emit()
        else:
            self.run()

    def run(self) -> None:
        self._end_survey()
        self._surveyed = self._model.game.head
        self._runner = runner = ReviewRunner(study_engine(self._settings), ENGINE_COUNT, self)
        runner.loading_changed.connect(self._show_progress)
        runner.progressed.connect(self._show_progress)
        runner.finished.connect(self._on_finished)
        runner.failed.connect(self._on_failed)
        self._show_progress()
        self._refresh()
        self.wanted.emit()
        note_engine_use(self._settings)
        runner.run(survey_of(self._model.game))

    def retry(self) -> None:
        mistakes = self._moves_to_retry()
        if self._runner is not None:
            self._panel.message.say(self.tr("The review has not finished yet"))
        elif not mistakes:
            self._panel.message.say(self.tr("There are no mistakes to retry"))
        elif len(mistakes) == 1:
            self._begin_retry(*mistakes.values())
        else:
            names = side_names(self._model.game)
            choices = [
                Choice(f"retry_{side.name.lower()}", names[side], partial(self._begin_retry, moves))
                for side, moves in mistakes.items()
            ]
            choices.append(Choice("cancel_retry", self.tr("Cancel"), self._withdraw_question))
            question = Notice(
                self.tr("Whose mistakes?"), self.tr("Choose the side that you played."), choices
            )
            self._panel.banner.post("retry", question)

    def cancel(self) -> None:
        """An earlier review shows again, if there is one."""
        self._withdraw_question()
        if self._runner is not None:
            self._end_survey()
            self._refresh()

    def set_explaining(self, is_explaining: bool) -> None:
        """Whether the board draws what the review found at the viewed move. The words are in the moves."""
        self._is_explaining = is_explaining
        self._explain_viewed()

    def _follow_game(self) -> None:
        if self._runner is not None and self._surveyed not in self._model.game.head.path():
            self._end_survey()
            self._was_cut_short = True
        self._refresh()

    def _tell_if_cut_short(self) -> None:
        """Last of all, because a change of the game clears the message line."""
        if self._was_cut_short:
            self._was_cut_short = False
            self._panel.message.say(
                self.tr("The review stopped, because its moves are no longer on the board")
            )

    def _refresh(self) -> None:
        self._withdraw_question()
        self._failure.withdraw()
        self._review = None if self._runner is not None else stored_review(self._model.game)
        if self._review is not None:
            self._page.show_review(self._review, self._own_sides())
        self._page.set_filled(self._review is not None or self._runner is not None)
        self._draw_note()

    def _draw_note(self) -> None:
        viewed = self._model.viewed
        is_shown = self._review is not None and self._is_explaining and viewed.parent is not None
        self._shapes.set("review", ReviewNote(self._model.game, viewed).shapes if is_shown else [])

    def _explain_viewed(self) -> None:
        if self._review is not None:
            self._page.mark_viewed()
        self._draw_note()

    def _show_progress(self) -> None:
        if (runner := self._runner) is not None:
            self._page.show_progress(runner.progress, runner.title)
            if runner.is_loading:
                self._page.show_loading(runner.title)

    def _on_finished(self, survey: Survey, remarks: list[Remark | None]) -> None:
        assert self._runner is not None
        write = partial(
            store_review, findings=survey.findings, remarks=remarks, engine=self._runner.engine_name
        )
        self._end_survey()
        self._mode.apply(Rewrite(self._model.game, self._model.viewed, write, _TITLE))
        self._refresh()
        if self._collect(is_fresh=True):
            self._panel.message.say(self.tr("Press W on a mistake to see why. Puzzles will drill you on it"))
        elif self._review is not None and any(step.verdict for step in self._review.steps):
            self._panel.message.say(self.tr("Click a moment, then press W to see it played out"))
        else:
            self._panel.message.say(self.tr("The review found no mistakes"))

    def _collect(self, is_fresh: bool = False) -> int:
        """A review that came with the game counts too. Returns how many cards it gave."""
        review = self._review
        return (
            0
            if review is None
            else self._collector.collect(self._model.game, self._mode.seats, review, is_fresh)
        )

    def _on_failed(self, error: EngineError) -> None:
        self.cancel()
        self._failure.tell(error, self._panel.message)

    def _end_survey(self) -> None:
        if self._runner is not None:
            self._runner.close()
            self._runner = None

    def _begin_retry(self, mistakes: list[Node]) -> None:
        self._withdraw_question()
        self.retry_asked.emit(mistakes)

    def _withdraw_question(self) -> None:
        self._panel.banner.post("retry", None)

    def _own_sides(self) -> list[Colour]:
        """An opponent from an imported game needs no advice."""
        return self._collector.known_sides(self._model.game, self._mode.seats) or self._mode.people

    def _moves_to_retry(self) -> dict[Colour, list[Node]]:
        """For each of the person's sides, its mistakes and blunders, or else its inaccuracies."""
        review, found = self._review, {}
        for side in self._own_sides():
            for verdicts in ((Verdict.INACCURACY,), GRAVE_FAULTS):
                marked = [] if review is None else review.marked(side, *verdicts)
                if noted := [node for node in marked if ReviewNote(self._model.game, node).better]:
                    found[side] = noted
        return found
