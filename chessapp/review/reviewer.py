"""Reviews whole games for a caller that may wait, with an engine on each of two cores."""

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from threading import Lock

from chessapp.engine.conversation import Search
from chessapp.game.game import Game
from chessapp.review.appraisal import Appraisal
from chessapp.review.commentary import remarks_on
from chessapp.review.engine_pipe import EnginePipe
from chessapp.review.inquiry import Inquiry
from chessapp.review.question import ENGINE_COUNT, ENGINE_OPTIONS, Question, share_out
from chessapp.review.record import store_review, stored_review, survey_of
from chessapp.review.signature import Signature


class Reviewer:
    """The engines start with the first game that has a move, and run until `close`."""

    def __init__(
        self, command: Sequence[str], title: str, pace: int | None, tell_loading: Callable[[str], None]
    ) -> None:
        """`tell_loading` is given the title, once, if the engine is slow to start."""
        self._command, self._title, self._tell_loading = command, title, tell_loading
        self._pace = pace
        self._has_told_loading = False
        self._engines: list[EnginePipe] = []
        self._threads = ThreadPoolExecutor(ENGINE_COUNT)
        self._recording = Lock()

    def review(self, game: Game, show_progress: Callable[[float], None]) -> None:
        """Raises EngineError or UnknownVariantError, and then leaves the game as it was."""
        if not game.can_undo:
            return
        if not self._engines:
            self._start_engines()
        name, earlier = self._engines[0].conversation.name, stored_review(game)
        if earlier is not None and earlier.covers(game) and earlier.engine == Signature.by(name).engine:
            return
        survey = survey_of(game)

        def answer(engine: EnginePipe, questions: list[Question]) -> None:
            for question in questions:
                appraisal = _appraise(engine, question.search(self._pace))
                with self._recording:
                    survey.record(question, appraisal)
                    show_progress(survey.progress)

        list(self._threads.map(lambda engine: engine.begin_game(game.start.variant), self._engines))
        for questions in survey.rounds():
            shares = zip(self._engines, share_out(questions, ENGINE_COUNT), strict=True)
            for work in as_completed([self._threads.submit(answer, *share) for share in shares]):
                work.result()
        store_review(game, survey.findings, list(remarks_on(survey.findings)), name)

    def close(self) -> None:
        # The engines go first, which also ends any thread that is waiting for one.
        while self._engines:
            self._engines.pop().close()
        self._threads.shutdown()

    def _start_engines(self) -> None:
        for _ in range(ENGINE_COUNT):
            self._engines.append(EnginePipe(self._command, self._title, ENGINE_OPTIONS, self._on_loading))
        for engine in self._engines:
            engine.wait_for_name()

    def _on_loading(self) -> None:
        with self._recording:
            if not self._has_told_loading:
                self._has_told_loading = True
                self._tell_loading(self._title)


def _appraise(engine: EnginePipe, search: Search) -> Appraisal:
    inquiry, appraisal = Inquiry(search, engine.conversation.title), None
    while appraisal is None:
        appraisal = inquiry.conclude(engine.search(inquiry.search))
    return appraisal
