"""Study's Engine tab: its view of the position on the board."""

from collections.abc import Sequence

from PySide6.QtGui import QAction, QGuiApplication
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout

from chessapp.engine.client_errors import EngineError
from chessapp.game.shapes import BLUE, RED
from chessapp.models.ending_words import cause
from chessapp.models.player_names import side_names
from chessapp.notation.fen import write_fen
from chessapp.notation.signs import shown
from chessapp.play.analysis.analyst import Analyst, BestLines
from chessapp.play.modes.studying import Studying
from chessapp.review.appraisal import CHECKMATED, DRAWN, numbered_sans
from chessapp.review.scale import standing
from chessapp.review.wording import arrow
from chessapp.rules.moves import Move
from chessapp.rules.setup import is_diagram
from chessapp.rules.status import status_of
from chessapp.translation import translate
from chessapp.ui.common.actions import Actions
from chessapp.ui.common.banner import Choice, Notice
from chessapp.ui.common.icons import set_icon
from chessapp.ui.common.settings import Settings
from chessapp.ui.common.widgets import ElidedLabel, emphasise, named, small_button
from chessapp.ui.engines.known import ENGINES_KEY, known_engines, note_engine_use, study_engine
from chessapp.ui.engines.notices import FailureNotice, loading_words
from chessapp.ui.screen.game_screen import GameScreen
from chessapp.ui.study.analysis_options import MOST_LINES, AnalysisOptions
from chessapp.ui.study.gauge import Gauge
from chessapp.ui.study.line_row import LineRow
from chessapp.ui.study.tabs import StudyTab


class EnginePage(StudyTab):
    """The engine runs only while its board can be seen, so not while the window is minimised either."""

    def __init__(self, mode: Studying, screen: GameScreen, settings: Settings, actions: Actions) -> None:
        super().__init__("", {translate("study", "Start the Engine"): actions["analyse"]})
        self._mode, self._model, self._settings = mode, mode.model, settings
        self._screen, self._scene, self._actions = screen, screen.scene, actions
        self._is_in_sight = False
        self._has_passed = False
        """Whether the other side is given the move, to show its threat."""
        self._findings: BestLines | None = None
        self._analyst: Analyst | None = None
        self._failure = FailureNotice(screen.panel.banner)
        self._position = self._model.viewed_position()
        self.gauge = Gauge(self._scene, self)
        screen.add_gauge(self.gauge)
        self.gauge.hide()
        self.standing = named(ElidedLabel(), "standing", self.tr("Who is ahead"))
        emphasise(self.standing)
        self.rows = [LineRow() for _ in range(MOST_LINES)]
        self.options = AnalysisOptions(settings)
        self.options.engine_chosen.connect(self._start_engine)
        self.options.line_count_chosen.connect(self._change_line_count)
        actions["show_threat"].setCheckable(True)
        settings.changed.connect(self._on_setting_changed)
        self._lay_out()
        self._model.view_changed.connect(self._follow_view)
        mode.changed.connect(self._show_promise)
        screen.visibility_changed.connect(self._set_in_sight)

    def start(self) -> None:
        if not self.is_filled:
            self.set_filled(True)
            self.gauge.show()
            self._start_engine()

    def stop(self) -> None:
        if self.is_filled:
            self.set_filled(False)
            self._end_engine()
            self.gauge.hide()

    def toggle_threat(self) -> None:
        position = self._model.viewed_position()
        is_check, is_over = position.is_check(), status_of(position).is_over
        position.push(position.null_move())
        if is_check or is_over or status_of(position).is_over:
            self._set_passed(False)
            text = (
                self.tr("The check is the threat")
                if is_check and not is_over
                else self.tr("There is no threat")
            )
            self._screen.panel.message.say(text)
        else:
            self._set_passed(not self._has_passed)
            self._analyse()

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
        for name in ("show_threat", "copy_evaluation"):
            heading.addWidget(small_button(self._actions[name]))
        heading.addWidget(named(small_button(stop), "close_analysis", stop.text()))
        column = QVBoxLayout(self.content)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        column.addLayout(heading)
        column.addWidget(self.options)
        for row in self.rows:
            row.chosen.connect(self._mode.add_variation)
            row.added.connect(self._add_line)
            column.addWidget(row, 1)
        column.addStretch()

    def _show_options(self) -> None:
        self.options.show_choices()
        for rank, row in enumerate(self.rows):
            row.setVisible(rank < self.options.line_count)

    def _change_line_count(self) -> None:
        self._show_options()
        if self._analyst is not None:
            self._analyst.set_line_count(self.options.line_count)
            self._analyse()

    def _on_setting_changed(self, key: str) -> None:
        """An entry may get another program or lose an option, and only a new start undoes either."""
        if key == ENGINES_KEY and (
            self._analyst is None or self._analyst.program != study_engine(self._settings)
        ):
            self._start_engine()

    def _start_engine(self) -> None:
        self._end_engine()
        if not (self.is_filled and self._is_in_sight):
            return
        self._show_options()
        self._analyst = Analyst(study_engine(self._settings), self.options.line_count, self)
        self._analyst.found.connect(self._show_lines)
        self._analyst.loading_changed.connect(self._show_loading)
        self._analyst.loading_changed.connect(self._show_activity)
        self._analyst.failed.connect(self._on_failed)
        self._actions.offer_if(True, "copy_evaluation", self._copy_evaluation)
        self._follow_view()

    def _end_engine(self) -> None:
        self._failure.withdraw()
        if self._analyst is not None:
            self._analyst.close()
            self._analyst = None
            self._set_passed(False)
            self._actions.offer_if(False, "copy_evaluation", self._copy_evaluation)
            self._scene.shapes.set("analysis")
            self._show_loading(False)

    def _show_loading(self, is_loading: bool) -> None:
        notice = None
        if is_loading and self._analyst is not None:
            cancel = Choice("cancel_loading", self.tr("Cancel"), self.stop)
            notice = Notice(loading_words(self._analyst.program.title), "", [cancel])
        self._screen.panel.banner.post("loading", notice)

    def _follow_view(self) -> None:
        self._set_passed(False)
        self.gauge.wait()
        self._analyse()

    def _set_passed(self, has_passed: bool) -> None:
        self._has_passed = has_passed
        self._actions["show_threat"].setChecked(has_passed)

    def _analyse(self) -> None:
        if self._analyst is None or not self._mode.allows_help:
            return
        self._position = position = self._model.viewed_position()
        if self._has_passed:
            position.push(position.null_move())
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
        self._findings = None
        self.standing.setText(heading)
        self.options.show_progress()
        self._scene.shapes.set("analysis")
        for row in self.rows:
            row.show_line(self._position, None)

    def _show_lines(self, findings: BestLines) -> None:
        position, lines, names = self._position, findings.lines, side_names(self._model.game)
        self._findings, best = findings, lines[0]
        if self._has_passed:
            self.standing.setText(
                translate("study", "If it were {side}'s move").format(side=names[position.turn])
            )
        else:
            self.standing.setText(standing(best.score, position.turn, names))
            self.gauge.show_score(best.score, position.turn)
        self.options.show_progress(findings.depth, findings.speed)
        self._scene.shapes.set("analysis", [arrow(position, best.line[0], RED if self._has_passed else BLUE)])
        for rank, row in enumerate(self.rows):
            row.show_line(position, lines[rank] if rank < len(lines) else None, not self._has_passed)

    def _add_line(self, moves: Sequence[Move]) -> None:
        first = shown(numbered_sans(self._position, moves[:1])[0])
        self._mode.add_variation(moves, stays=True)
        self._screen.panel.message.say(translate("study", "Added the line {move}").format(move=first))

    def _copy_evaluation(self) -> None:
        message = self._screen.panel.message
        if self._analyst is None or self._findings is None:
            message.say(self.tr("There is no evaluation to copy"))
            return
        source = translate("study", "{engine}, depth {depth}").format(
            engine=self._analyst.engine_name, depth=self._findings.depth
        )
        lines = [
            " ".join([row.score, *row.sans]).replace("−", "-").replace("…", "...")
            for row in self.rows
            if row.sans
        ]
        QGuiApplication.clipboard().setText("\n".join([write_fen(self._position.setup()), source, *lines]))
        message.say(self.tr("The evaluation is copied"))

    def _on_failed(self, error: EngineError) -> None:
        self._end_engine()
        if known_engines(self._settings):
            # It stays open, or the failed engine could never be exchanged for another.
            self.gauge.wait()
            self._clear(self.tr("Choose another engine"))
        else:
            self.stop()
        self._failure.tell(error, self._screen.panel.message)
