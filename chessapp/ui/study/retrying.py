"""Retry my mistakes."""

from functools import partial

from PySide6.QtWidgets import QVBoxLayout, QWidget

from chessapp.game.glyphs import with_glyphs
from chessapp.game.node import Node
from chessapp.game.shapes import GREEN, RED, Shape
from chessapp.play.study.exercise import Exercise
from chessapp.play.study.move_judge import MoveJudge
from chessapp.review.criticism import Criticism
from chessapp.review.notes import ReviewNote
from chessapp.review.wording import arrow
from chessapp.rules.colour import BLACK, Colour
from chessapp.rules.moves import Move
from chessapp.rules.wording import colour_name, piece_on
from chessapp.ui.common.banner import Banner, Choice, Notice
from chessapp.ui.features.feature import Feature
from chessapp.ui.shell.main_window import MainWindow
from chessapp.ui.study.desk import Desk


class Retrying(Feature):
    """Takes the place of the list of moves, which would give the answers away."""

    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._desk = Desk.of(window)
        self._mistakes: list[Node] = []
        self._solved: set[Node] = set()
        self._exercise: Exercise | None = None
        self._judge: MoveJudge | None = None
        self._head = self.model.game.head
        self.card = Banner()
        self.card.shown.connect(self.panel.banner.shown)
        self._holder = QWidget()
        column = QVBoxLayout(self._holder)
        column.setContentsMargins(2, 2, 2, 2)
        column.addWidget(self.card)
        column.addStretch()
        self._holder.hide()
        self.panel.above_history.addWidget(self._holder, 1)
        self._stop = Choice("stop_retrying", self.tr("Stop"), self._finish)
        self.model.changed.connect(self._follow_game)
        self.model.view_changed.connect(self._erase)

    def begin(self, mistakes: dict[Colour, list[Node]]) -> None:
        self._head = self.model.game.head
        self._set_active(True)
        if len(mistakes) == 1:
            self._begin_with(*mistakes.values())
            return
        choices = [
            Choice(f"retry_{side.name.lower()}", colour_name(side), partial(self._begin_with, moves))
            for side, moves in mistakes.items()
        ]
        self._post(self.tr("Whose mistakes?"), self.tr("Choose the side that you played."), *choices)

    def stop(self) -> None:
        if self._desk.is_covered:
            self._end_exercise()
            if self._judge is not None:
                self._judge.close()
                self._judge = None
            self._set_active(False)

    def _finish(self) -> None:
        """Back in the game as it was played, at the mistake last tried."""
        exercise = self._exercise
        self.stop()
        if exercise is not None:
            self.model.view(exercise.mistake)

    def _set_active(self, active: bool) -> None:
        self.window.hand.interceptor = self._try if active else None
        self._erase()
        self.panel.message.dismiss()
        self.panel.history.setVisible(not active)
        self._holder.setVisible(active)
        self._desk.cover(active)
        if not active:
            self.card.post("retry", None)

    def _erase(self) -> None:
        self.scene.shapes.set("retry")

    def _follow_game(self) -> None:
        if self.model.game.head is not self._head:
            self.stop()

    def _begin_with(self, mistakes: list[Node]) -> None:
        self._mistakes, self._solved = mistakes, set()
        if self._judge is None:
            self._judge = MoveJudge(self._desk.engine(), self)
            self._judge.judged.connect(self._on_judged)
            self._judge.failed.connect(self._on_failed)
        self._set_exercise(mistakes[0])

    def _set_exercise(self, mistake: Node) -> None:
        self._end_exercise()
        self._exercise = Exercise(self.model, mistake)
        self.scene.set_flipped(self._exercise.position.turn is BLACK)
        self._ask()

    def _end_exercise(self) -> None:
        exercise, self._exercise = self._exercise, None
        if self._judge is not None:
            self._judge.stop()
        if exercise is not None:
            exercise.take_back()

    @property
    def _current(self) -> Exercise:
        assert self._exercise is not None
        return self._exercise

    def _ask(self) -> None:
        exercise, mistake = self._current, self._current.mistake
        exercise.return_to_start()
        shapes = [arrow(exercise.position, exercise.played, RED)]
        text = self.tr("{side} played {move} here. Make a better move on the board.").format(
            side=colour_name(exercise.position.turn), move=with_glyphs(mistake.san, mistake.nags)
        )
        if exercise.hinted and (better := exercise.better) is not None:
            shapes.append(Shape(better.origin, better.origin, GREEN))
            text += " " + self.tr("Look at {piece}.").format(
                piece=piece_on(exercise.position.board, better.origin)
            )
        title = self.tr("Mistake {number} of {count}").format(
            number=self._mistakes.index(mistake) + 1, count=len(self._mistakes)
        )
        self.scene.shapes.set("retry", shapes)
        self._post(title, text, self._help(), Choice("retry_skip", self.tr("Skip"), self._go_on))

    def _help(self) -> Choice:
        if self._current.hinted:
            return Choice("retry_answer", self.tr("Answer"), self._show_answer)
        return Choice("retry_hint", self.tr("Hint"), self._give_hint)

    def _give_hint(self) -> None:
        self._current.hinted = True
        self._ask()

    def _show_answer(self) -> None:
        exercise = self._current
        exercise.revealed = True
        if (better := exercise.better) is not None:
            exercise.attempt(better)
            self.scene.shapes.set("retry", [arrow(exercise.position, better, GREEN)])
        self._post(self.tr("The answer is {move}").format(move=exercise.tried), self._lesson(), self._next())

    def _try(self, move: Move) -> None:
        exercise = self._exercise
        if exercise is None or self._judge is None:
            return
        self._judge.stop()
        if self.model.viewed is not exercise.start:
            self._ask()
            return
        exercise.attempt(move)
        if move == exercise.better:
            self._praise(self.tr("Yes, {move} is the best move"))
        elif move == exercise.played:
            self._refuse(self.tr("That is the move from the game."))
        else:
            self._post(self.tr("Checking {move}…").format(move=exercise.tried), "")
            self._judge.judge(exercise.position, move)

    def _on_judged(self, criticism: Criticism | None) -> None:
        if criticism is None:
            self._praise(self.tr("Yes, {move} is good too"))
        elif criticism.reason and not criticism.gives_answer_away:
            self.scene.shapes.set("retry", [shape for shape in criticism.shapes if shape.colour == RED])
            self._refuse(criticism.reason)
        else:
            self._refuse(self.tr("There is a better move."))

    def _praise(self, title: str) -> None:
        if not self._current.revealed:
            self._solved.add(self._current.mistake)
        self._post(title.format(move=self._current.tried), self._lesson(), self._next())

    def _refuse(self, reason: str) -> None:
        again = Choice("retry_again", self.tr("Try Again"), self._ask)
        self._post(
            self.tr("Not {move}").format(move=self._current.tried), reason, again, self._help(), problem=True
        )

    def _lesson(self) -> str:
        mistake = self._current.mistake
        words = ReviewNote(self.model.game, mistake).words
        return self.tr("The game went {move}. {words}").format(move=mistake.san, words=words).strip()

    def _next(self) -> Choice:
        return Choice("retry_next", self.tr("Next"), self._go_on)

    def _go_on(self) -> None:
        later = self._mistakes[self._mistakes.index(self._current.mistake) + 1 :]
        if later:
            self._set_exercise(later[0])
            return
        self._finish()
        text = self.tr("Done. You found a better move in {solved} of {count} positions")
        self.panel.message.say(text.format(solved=len(self._solved), count=len(self._mistakes)))

    def _post(self, title: str, text: str, *choices: Choice, problem: bool = False) -> None:
        self.card.post("retry", Notice(title, text, (*choices, self._stop), problem))

    def _on_failed(self, message: str) -> None:
        self.stop()
        self.panel.message.say(message, problem=True)
