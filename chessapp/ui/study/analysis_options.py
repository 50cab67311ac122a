"""The row under the Engine tab's heading: which engine, how many lines, and how far it has looked."""

from functools import partial

from PySide6.QtCore import QLocale, Qt, Signal
from PySide6.QtGui import QActionGroup
from PySide6.QtWidgets import QHBoxLayout, QMenu, QToolButton, QWidget

from chessapp.play.engine_program import BUILT_IN, EngineProgram
from chessapp.translation import translate
from chessapp.ui.common.settings import Settings
from chessapp.ui.common.widgets import ElidedLabel, emphasise, named
from chessapp.ui.engines.known import choose_study_engine, known_engines, study_engine

MOST_LINES = 5
_USUAL_LINES = 3
_LINES_KEY = "study/lines"
_WIDEST_NAME = 96


class AnalysisOptions(QWidget):
    """Signals:
    engine_chosen
    line_count_chosen
    """

    engine_chosen = Signal()
    line_count_chosen = Signal()

    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self._settings = settings
        row = QHBoxLayout(self)
        row.setContentsMargins(2, 0, 6, 0)
        row.setSpacing(0)
        self.engine = self._add_chooser(row, "study_engine", self.tr("Engine for analysis and review"))
        self.lines = self._add_chooser(row, "line_count", self.tr("Number of lines"))
        self.engine.menu().aboutToShow.connect(self._list_engines)
        self.lines.menu().aboutToShow.connect(self._list_counts)
        self.progress = named(ElidedLabel(), "search_progress", self.tr("Depth and speed"))
        self.progress.setProperty("quiet", True)
        self.progress.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self.progress.setToolTip(self.tr("Half-moves looked ahead, and positions a second"))
        emphasise(self.progress, 0.9, bold=False)
        row.addWidget(self.progress, 1)

    @property
    def line_count(self) -> int:
        count = self._settings.get(_LINES_KEY, _USUAL_LINES)
        return int(count) if 1 <= count <= MOST_LINES else _USUAL_LINES

    def show_choices(self) -> None:
        title = self._title_of(study_engine(self._settings))
        # Two entries for one program may differ only at the end of their names.
        shown = self.engine.fontMetrics().elidedText(title, Qt.TextElideMode.ElideMiddle, _WIDEST_NAME)
        self.engine.setText(shown.replace("&", "&&"))
        self.lines.setText(self._count_text(self.line_count))

    def show_progress(self, depth: int = 0, speed: int = 0) -> None:
        parts = []
        if depth:
            parts.append(translate("study", "Depth {depth}").format(depth=depth))
        if speed >= 1_000_000:
            parts.append(
                translate("study", "{speed}M/s").format(speed=QLocale().toString(speed / 1e6, "f", 1))
            )
        elif speed >= 1000:
            parts.append(translate("study", "{speed}k/s").format(speed=speed // 1000))
        elif speed > 0:
            parts.append(translate("study", "{speed}/s").format(speed=speed))
        self.progress.setText(" · ".join(parts))

    def _add_chooser(self, row: QHBoxLayout, name: str, spoken: str) -> QToolButton:
        button = named(QToolButton(popupMode=QToolButton.ToolButtonPopupMode.InstantPopup), name, spoken)
        button.setProperty("flat", True)
        button.setProperty("chooser", True)
        button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        button.setToolTip(spoken)
        button.setMenu(QMenu(button))
        emphasise(button, 0.9, bold=False)
        row.addWidget(button)
        return button

    def _list_engines(self) -> None:
        engines = [BUILT_IN, *known_engines(self._settings)]
        chosen = [engine.key for engine in engines].index(study_engine(self._settings).key)
        choices = [(self._title_of(each), partial(self._choose_engine, each.key)) for each in engines]
        _fill(self.engine.menu(), choices, chosen)

    def _list_counts(self) -> None:
        counts = range(1, MOST_LINES + 1)
        choices = [(self._count_text(count), partial(self._choose_count, count)) for count in counts]
        _fill(self.lines.menu(), choices, self.line_count - 1)

    def _choose_engine(self, key: str) -> None:
        choose_study_engine(self._settings, key)
        self.engine_chosen.emit()

    def _choose_count(self, count: int) -> None:
        self._settings.set(_LINES_KEY, count)
        self.line_count_chosen.emit()

    def _title_of(self, engine: EngineProgram) -> str:
        return engine.title if engine.path else self.tr("Built-in")

    def _count_text(self, count: int) -> str:
        return translate("study", "1 line | {count} lines", None, count)


def _fill(menu: QMenu, choices: list[tuple[str, partial[None]]], chosen: int) -> None:
    menu.clear()
    group = menu.findChild(QActionGroup) or QActionGroup(menu)
    for number, (text, choose) in enumerate(choices):
        action = group.addAction(menu.addAction(text.replace("&", "&&"), choose))
        action.setCheckable(True)
        action.setChecked(number == chosen)
