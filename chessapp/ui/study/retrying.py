"""Retry My Mistakes."""

from collections.abc import Sequence

from PySide6.QtCore import QObject, Signal

from chessapp.engine.client_errors import EngineError
from chessapp.game.game import Game
from chessapp.game.glyphs import with_glyphs
from chessapp.game.node import Node
from chessapp.game.shapes import GREEN, RED, Shape
from chessapp.models.speech import side_names
from chessapp.play.engine_program import EngineProgram
from chessapp.play.modes.solving import Solving
from chessapp.play.study.move_judge import MoveJudge
from chessapp.review.notes import ReviewNote
from chessapp.review.remark import Remark
from chessapp.review.wording import arrow
from chessapp.rules.moves import Move
from chessapp.rules.wording import piece_on
from chessapp.ui.common.banner import Choice, Notice
from chessapp.ui.engines.notices import loading_words
from chessapp.ui.screen.game_screen import GameScreen
from chessapp.ui.screen.services import Services


class _Exercise:
    """One mistake. It only reads the game that it is in."""

    def __init__(self, game: Game, mistake: Node) -> None:
        assert mistake.parent is not None
        assert mistake.move is not None
        note = ReviewNote(game, mistake)
        self.game, self.mistake, self.start, self.played = game, mistake, mistake.parent, mistake.move
        self.position, self.better, self.lesson = game.position_at(self.start), note.better, note.words
        self.is_hinted = self.is_revealed = self.is_solved = False


class Retrying(QObject):
    """It has a screen and a scratch game of its own, so the reviewed game is neither changed nor shown.

    Signals:
        ended(str): what is to be said, if anything.
        failed(EngineError): it has ended because of its engine.
    """

    ended = Signal(str)
    failed = Signal(object)

    def __init__(self, services: Services, parent: QObject) -> None:
        super().__init__(parent)
        self._mode = Solving(self._try, self)
        self.screen = GameScreen(self._mode, services, [])
        self._exercises: list[_Exercise] = []
        self._judge: MoveJudge | None = None
        self._is_checking = False
        self._shapes: Sequence[Shape] = ()
        self._mode.model.undone.connect(self._ask)
        self._mode.model.view_changed.connect(self._draw)

    def begin(self, game: Game, mistakes: list[Node], engine: EngineProgram) -> None:
        self._exercises = [_Exercise(game, mistake) for mistake in mistakes]
        self._judge = MoveJudge(engine, self)
        self._judge.judged.connect(self._on_judged)
        self._judge.loading_changed.connect(self._on_loading_changed)
        self._judge.failed.connect(self._on_failed)
        self._set_exercise(self._exercises[0])

    def stop(self, remark: str = "") -> None:
        if self._judge is not None:
            self._judge.close()
            self._judge = None
            self.ended.emit(remark)

    @property
    def _tried(self) -> str:
        return self._mode.model.game.head.san

    def _set_exercise(self, exercise: _Exercise) -> None:
        self._exercise = exercise
        self._mode.begin(exercise.game, exercise.start)
        self._ask()

    def _ask(self) -> None:
        exercise, mistake = self._exercise, self._exercise.mistake
        if self._judge is not None:
            self._judge.stop()
        self._shapes = shapes = [arrow(exercise.position, exercise.played, RED)]
        text = self.tr("{side} played {move} here. Make a better move on the board.").format(
            side=side_names(exercise.game)[exercise.position.turn],
            move=with_glyphs(mistake.san, mistake.nags),
        )
        if exercise.is_hinted and (better := exercise.better) is not None:
            shapes.append(Shape(better.origin, better.origin, GREEN))
            piece = piece_on(exercise.position.board, better.origin)
            text += " " + self.tr("Look at {piece}.").format(piece=piece)
        title = self.tr("Mistake {number} of {count}").format(
            number=self._exercises.index(exercise) + 1, count=len(self._exercises)
        )
        self._post(title, text, self._help(), Choice("retry_skip", self.tr("Skip"), self._go_on))

    def _help(self) -> Choice:
        if self._exercise.is_hinted:
            return Choice("retry_answer", self.tr("Answer"), self._show_answer)
        return Choice("retry_hint", self.tr("Hint"), self._give_hint)

    def _give_hint(self) -> None:
        self._exercise.is_hinted = True
        self._mode.undo()
        self._ask()

    def _show_answer(self) -> None:
        exercise = self._exercise
        exercise.is_revealed = True
        if exercise.better is not None:
            self._mode.show_move(exercise.better)
            self._shapes = [arrow(exercise.position, exercise.better, GREEN)]
        self._conclude(self.tr("The answer is {move}"))

    def _try(self, move: Move) -> None:
        self._shapes = ()
        if move == self._exercise.better:
            self._praise(self.tr("Yes, {move} is the best move"))
        elif move == self._exercise.played:
            self._refuse(self.tr("That is the move from the game."))
        elif self._judge is not None:
            self._show_checking(self._judge)
            self._judge.judge(self._exercise.position, move)

    def _show_checking(self, judge: MoveJudge) -> None:
        title = self.tr("Checking {move}…").format(move=self._tried)
        if judge.is_loading:
            self._post(
                title,
                loading_words(judge.title),
                Choice("cancel_loading", self.tr("Cancel"), self._mode.undo),
            )
        else:
            self._post(title, "")
        self._is_checking = True

    def _on_loading_changed(self) -> None:
        if self._is_checking and self._judge is not None:
            self._show_checking(self._judge)

    def _on_judged(self, remark: Remark | None) -> None:
        if remark is None:
            self._praise(self.tr("Yes, {move} is good too"))
        elif remark.reason and not remark.is_missed:
            self._shapes = [shape for shape in remark.shapes if shape.colour == RED]
            self._refuse(remark.reason)
        else:
            self._refuse(self.tr("There is a better move."))

    def _praise(self, title: str) -> None:
        self._exercise.is_solved |= not self._exercise.is_revealed
        self._conclude(title)

    def _conclude(self, title: str) -> None:
        exercise = self._exercise
        text = self.tr("The game went {move}. {words}").format(
            move=exercise.mistake.san, words=exercise.lesson
        )
        self._post(
            title.format(move=self._tried), text.strip(), Choice("retry_next", self.tr("Next"), self._go_on)
        )

    def _refuse(self, reason: str) -> None:
        again = Choice("retry_again", self.tr("Try Again"), self._mode.undo)
        self._post(self.tr("Not {move}").format(move=self._tried), reason, again, self._help(), problem=True)

    def _go_on(self) -> None:
        if later := self._exercises[self._exercises.index(self._exercise) + 1 :]:
            self._set_exercise(later[0])
        else:
            solved = sum(exercise.is_solved for exercise in self._exercises)
            text = self.tr("Done. You found a better move in {solved} of {count} positions")
            self.stop(text.format(solved=solved, count=len(self._exercises)))

    def _post(self, title: str, text: str, *choices: Choice, problem: bool = False) -> None:
        self._is_checking = False
        stop = Choice("stop_retrying", self.tr("Stop"), self.stop)
        self.screen.panel.banner.post("retry", Notice(title, text, (*choices, stop), problem))
        self._draw()

    def _draw(self) -> None:
        self.screen.scene.shapes.set("retry", self._shapes if self._mode.model.is_at_head else ())

    def _on_failed(self, error: EngineError) -> None:
        self.stop()
        self.failed.emit(error)
