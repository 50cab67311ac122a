"""The engine's view of the position on the board."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QComboBox, QHBoxLayout, QVBoxLayout, QWidget

from chessapp.game.shapes import BLUE
from chessapp.models.speech import cause
from chessapp.play.study.analyst import LINE_COUNT, Analyst
from chessapp.review.appraisal import CHECKMATED, DRAWN, Appraisal
from chessapp.review.scale import standing
from chessapp.review.wording import arrow
from chessapp.rules.moves import Move
from chessapp.rules.refusals import RefusalError
from chessapp.rules.status import status_of
from chessapp.ui.common.widgets import ElidedLabel, emphasise, named
from chessapp.ui.engines.known import known_engines
from chessapp.ui.shell.main_window import MainWindow
from chessapp.ui.study.desk import Desk
from chessapp.ui.study.gauge import Gauge
from chessapp.ui.study.line_row import LineRow
from chessapp.ui.study.parts import Rule, close_button


class AnalysisPanel(QWidget):
    """Its engine runs only while it can be seen, so not while the window is minimised either.

    Signals:
        dismissed: the user has closed it, or the engine has failed.
    """

    dismissed = Signal()

    def __init__(self, window: MainWindow, desk: Desk) -> None:
        super().__init__()
        self.setObjectName("analysis")
        self._window, self._desk, self._model = window, desk, window.model
        self._scene = window.board.board_scene
        self._analyst: Analyst | None = None
        self._position = self._model.viewed_position()
        self.gauge = Gauge(self._scene, self)
        self.gauge.hide()
        self.standing = named(ElidedLabel(), "standing", self.tr("Who is ahead"))
        emphasise(self.standing)
        self.rows = [LineRow() for _ in range(LINE_COUNT)]
        self._engines = named(QComboBox(), "study_engine", self.tr("Engine for analysis and review"))
        self._engines.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._engines.setMaximumWidth(100)
        self._engines.activated.connect(self._choose_engine)
        self._lay_out()
        self._model.view_changed.connect(self._follow_view)

    def showEvent(self, event: QShowEvent) -> None:
        self._list_engines()
        self._window.stage.set_gauge(self.gauge)
        self._start_engine()

    def hideEvent(self, event: QHideEvent) -> None:
        self._end_engine()
        self._scene.shapes.set("analysis")
        self._window.stage.set_gauge(None)

    def _lay_out(self) -> None:
        heading = QHBoxLayout()
        heading.setContentsMargins(6, 0, 0, 0)
        heading.addWidget(self.standing, 1)
        heading.addWidget(self._engines)
        heading.addWidget(close_button("close_analysis", self.tr("Close the analysis"), self.dismissed, self))
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(1)
        column.addLayout(heading)
        for row in self.rows:
            row.chosen.connect(self._enter_line)
            column.addWidget(row)
        column.addWidget(Rule())

    def _list_engines(self) -> None:
        self._engines.clear()
        self._engines.addItem(self.tr("Built-in"), "")
        for engine in known_engines(self._window.settings):
            self._engines.addItem(engine.title, engine.path)
        self._engines.setCurrentIndex(self._engines.findData(self._desk.engine().path))
        self._engines.setVisible(self._engines.count() > 1)

    def _choose_engine(self) -> None:
        self._desk.choose_engine(self._engines.currentData())
        self._start_engine()

    def _start_engine(self) -> None:
        self._end_engine()
        self._analyst = Analyst(self._desk.engine(), self)
        self._analyst.found.connect(self._show_lines)
        self._analyst.failed.connect(self._on_failed)
        self._follow_view()

    def _end_engine(self) -> None:
        if self._analyst is not None:
            self._analyst.close()
            self._analyst = None

    def _follow_view(self) -> None:
        if self._analyst is None:
            return
        self._position = position = self._model.viewed_position()
        status = status_of(position)
        self._clear(cause(status) if status.is_over else self.tr("Thinking…"))
        if status.is_over:
            self.gauge.show_score((CHECKMATED if status.winner else DRAWN).score, position.turn)
        self._analyst.analyse(None if status.is_over else position)

    def _clear(self, heading: str) -> None:
        self.standing.setText(heading)
        self.standing.setToolTip("")
        self.gauge.wait()
        self._scene.shapes.set("analysis")
        for row in self.rows:
            row.show_line(self._position, None)

    def _show_lines(self, lines: list[Appraisal], depth: int) -> None:
        position, best = self._position, lines[0]
        self.standing.setText(standing(best.score, position.turn))
        self.standing.setToolTip(self.tr("Search depth: {depth}").format(depth=depth))
        self.gauge.show_score(best.score, position.turn)
        self._scene.shapes.set("analysis", [arrow(position, best.line[0], BLUE)])
        for rank, row in enumerate(self.rows):
            row.show_line(position, lines[rank] if rank < len(lines) else None)

    def _enter_line(self, moves: tuple[Move, ...]) -> None:
        model, hand = self._model, self._window.hand
        try:
            if model.is_at_head and model.viewed.parent is None:
                # With no move played there is nothing to branch from, so the line begins the game.
                for move in moves[: None if len(self._window.match.people) == 2 else 1]:
                    hand.play(move)
            else:
                for move in moves:
                    model.explore(move)
        except RefusalError as refusal:
            hand.refused.emit(refusal)

    def _on_failed(self, message: str) -> None:
        self._end_engine()
        if self._engines.count() > 1:
            # It stays open, or the failed engine could never be exchanged for another.
            self._clear(self.tr("Choose another engine"))
        else:
            self.dismissed.emit()
        self._window.panel.message.say(message, problem=True)
