"""Study's Engine tab: its view of the position on the board."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QComboBox, QHBoxLayout, QVBoxLayout

from chessapp.engine.client_errors import EngineError
from chessapp.game.shapes import BLUE
from chessapp.models.ending_words import cause
from chessapp.models.speech import side_names
from chessapp.play.modes.studying import Studying
from chessapp.play.study.analyst import LINE_COUNT, Analyst
from chessapp.review.appraisal import CHECKMATED, DRAWN, Appraisal
from chessapp.review.scale import standing
from chessapp.review.wording import arrow
from chessapp.rules.setup import is_diagram
from chessapp.rules.status import status_of
from chessapp.translation import translate
from chessapp.ui.common.actions import Actions
from chessapp.ui.common.banner import Choice, Notice
from chessapp.ui.common.icons import set_icon
from chessapp.ui.common.settings import Settings
from chessapp.ui.common.widgets import ElidedLabel, emphasise, named
from chessapp.ui.engines.known import choose_study_engine, known_engines, note_engine_use, study_engine
from chessapp.ui.engines.notices import FailureNotice, loading_words
from chessapp.ui.screen.game_screen import GameScreen
from chessapp.ui.study.gauge import Gauge
from chessapp.ui.study.line_row import LineRow
from chessapp.ui.study.parts import small_button
from chessapp.ui.study.tabs import Page


class EnginePage(Page):
    """The engine runs only while its board can be seen, so not while the window is minimised either."""

    def __init__(self, mode: Studying, screen: GameScreen, settings: Settings, actions: Actions) -> None:
        super().__init__("", {translate("study", "Start the Engine"): actions["analyse"]})
        self._mode, self._model, self._settings = mode, mode.model, settings
        self._screen, self._scene = screen, screen.scene
        self._is_in_sight = False
        self._analyst: Analyst | None = None
        self._failure = FailureNotice(screen.panel.banner)
        self._position = self._model.viewed_position()
        self.gauge = Gauge(self._scene, self)
        screen.add_gauge(self.gauge)
        self.gauge.hide()
        self.standing = named(ElidedLabel(), "standing", self.tr("Who is ahead"))
        emphasise(self.standing)
        self.rows = [LineRow() for _ in range(LINE_COUNT)]
        self._engines = named(QComboBox(), "study_engine", self.tr("Engine for analysis and review"))
        self._engines.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._engines.setMaximumWidth(100)
        self._engines.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self._engines.activated.connect(self._choose_engine)
        self._lay_out()
        self._model.view_changed.connect(self._follow_view)
        mode.changed.connect(self._show_promise)
        screen.visibility_changed.connect(self._set_in_sight)

    def start(self) -> None:
        if not self.is_filled:
            self.set_filled(True)
            self._list_engines()
            self.gauge.show()
            self._start_engine()

    def stop(self) -> None:
        if self.is_filled:
            self.set_filled(False)
            self._end_engine()
            self.gauge.hide()

    def _set_in_sight(self, is_in_sight: bool) -> None:
        self._is_in_sight = is_in_sight
        self._start_engine()

    def _show_promise(self) -> None:
        text = self.tr("The engine shows who is ahead, and the best moves.")
        if is_diagram(self._model.game.start):
            text = self.tr("This diagram lacks a king, so no engine can judge it.")
        elif not self._mode.allows_help:
            text = self.tr("No engine until your network game ends.")
        self.promise.setText(text)

    def _lay_out(self) -> None:
        stop = QAction(self.tr("Stop the engine"), self)
        set_icon(stop, "close")
        stop.triggered.connect(self.stop)
        heading = QHBoxLayout()
        heading.setContentsMargins(6, 0, 0, 0)
        heading.addWidget(self.standing, 1)
        heading.addWidget(self._engines)
        heading.addWidget(named(small_button(stop), "close_analysis", stop.text()))
        column = QVBoxLayout(self.content)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(1)
        column.addLayout(heading)
        for row in self.rows:
            row.chosen.connect(self._mode.add_variation)
            column.addWidget(row)
        column.addStretch()

    def _list_engines(self) -> None:
        self._engines.clear()
        self._engines.addItem(self.tr("Built-in"), "")
        for engine in known_engines(self._settings):
            self._engines.addItem(engine.title, engine.key)
        self._engines.setCurrentIndex(self._engines.findData(study_engine(self._settings).key))
        # The box is narrow, and two entries for one program may differ only at the end of their names.
        self._engines.view().setMinimumWidth(self._engines.sizeHint().width())
        self._engines.setVisible(self._engines.count() > 1)

    def _choose_engine(self) -> None:
        choose_study_engine(self._settings, self._engines.currentData())
        self._start_engine()

    def _start_engine(self) -> None:
        self._end_engine()
        if not (self.is_filled and self._is_in_sight):
            return
        self._analyst = Analyst(study_engine(self._settings), self)
        self._analyst.found.connect(self._show_lines)
        self._analyst.loading_changed.connect(self._show_loading)
        self._analyst.loading_changed.connect(self._show_activity)
        self._analyst.failed.connect(self._on_failed)
        self._follow_view()

    def _end_engine(self) -> None:
        self._failure.withdraw()
        if self._analyst is not None:
            self._analyst.close()
            self._analyst = None
            self._scene.shapes.set("analysis")
            self._show_loading(False)

    def _show_loading(self, is_loading: bool) -> None:
        notice = None
        if is_loading and self._analyst is not None:
            cancel = Choice("cancel_loading", self.tr("Cancel"), self.stop)
            notice = Notice(loading_words(self._analyst.title), "", [cancel])
        self._screen.panel.banner.post("loading", notice)

    def _follow_view(self) -> None:
        if self._analyst is None or not self._mode.allows_help:
            return
        self._position = position = self._model.viewed_position()
        status = status_of(position)
        self._clear(cause(status, side_names(self._model.game)) if status.is_over else self._activity())
        if status.is_over:
            self.gauge.show_score((CHECKMATED if status.winner else DRAWN).score, position.turn)
        note_engine_use(self._settings)
        self._analyst.analyse(None if status.is_over else position)

    def _activity(self) -> str:
        is_loading = self._analyst is not None and self._analyst.is_loading
        return self.tr("Loading…") if is_loading else self.tr("Thinking…")

    def _show_activity(self) -> None:
        if not status_of(self._position).is_over:
            self.standing.setText(self._activity())

    def _clear(self, heading: str) -> None:
        self.standing.setText(heading)
        self.standing.setToolTip("")
        self.gauge.wait()
        self._scene.shapes.set("analysis")
        for row in self.rows:
            row.show_line(self._position, None)

    def _show_lines(self, lines: list[Appraisal], depth: int) -> None:
        position, best = self._position, lines[0]
        self.standing.setText(standing(best.score, position.turn, side_names(self._model.game)))
        self.standing.setToolTip(self.tr("Search depth: {depth}").format(depth=depth))
        self.gauge.show_score(best.score, position.turn)
        self._scene.shapes.set("analysis", [arrow(position, best.line[0], BLUE)])
        for rank, row in enumerate(self.rows):
            row.show_line(position, lines[rank] if rank < len(lines) else None)

    def _on_failed(self, error: EngineError) -> None:
        self._end_engine()
        if self._engines.count() > 1:
            # It stays open, or the failed engine could never be exchanged for another.
            self._clear(self.tr("Choose another engine"))
        else:
            self.stop()
        self._failure.tell(error, self._screen.panel.message)
