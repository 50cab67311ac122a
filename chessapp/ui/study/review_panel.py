"""A review under the moves: its progress while it runs, then the graph and the summary."""

from PySide6.QtCore import QEvent, QObject, Qt, QTimer, Signal
from PySide6.QtWidgets import QHBoxLayout, QProgressBar, QPushButton, QSizePolicy, QVBoxLayout, QWidget

from chessapp.game.node import Node
from chessapp.models.game_model import GameModel
from chessapp.review.record import Review
from chessapp.rules.colour import COLOURS
from chessapp.ui.common.widgets import named, plain_label
from chessapp.ui.study.graph import Graph
from chessapp.ui.study.parts import Rule
from chessapp.ui.study.summary import SideSummary

_LOWEST_GRAPH, _HIGHEST_GRAPH = 56, 130
_LEAST_HISTORY, _AMPLE_HISTORY = 36, 130
_SPACING = 5


class ReviewPanel(QWidget):
    """Signals:
    cancelled
    retry_asked
    play_asked
    """

    cancelled = Signal()
    retry_asked = Signal()
    play_asked = Signal()

    def __init__(self, model: GameModel, history: QWidget) -> None:
        """It shares its room with `history`."""
        super().__init__()
        self.setObjectName("review_panel")
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        self._model, self._history = model, history
        self._summary, self._buttons = QWidget(), QWidget()
        self.graph = Graph()
        self.graph.setFixedHeight(_LOWEST_GRAPH)
        self.graph.chosen.connect(model.view)
        self.sides = [SideSummary(side) for side in COLOURS]
        self.progress = named(QProgressBar(textVisible=False), "review_progress", self.tr("Review progress"))
        self._working, self._report = self._progress_part(), self._report_part()
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(2)
        for part in (Rule(), self._working, self._report):
            column.addWidget(part)
        self._fitter = QTimer(self, singleShot=True, interval=0)
        self._fitter.timeout.connect(self._fit)
        self.installEventFilter(self)
        history.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.Show):
            self._fitter.start()
        return False

    def show_progress(self, share: float) -> None:
        self.progress.setValue(round(100 * share))
        self._report.hide()
        self._working.show()

    def show_review(self, review: Review) -> None:
        self.graph.show_steps(review.steps)
        self.graph.mark(self._model.viewed)
        for side in self.sides:
            side.show_review(review)
        self._working.hide()
        self._report.show()

    def _fit(self) -> None:
        """In a low window the graph shrinks, then the buttons go (the menu has them), then the counts."""
        if not self._report.isVisible():
            return
        room = self._history.height() + self._report.height() - _SPACING
        for part in (self._summary, self._buttons):
            room -= part.sizeHint().height() + _SPACING
        for part in (self._buttons, self._summary):
            fits = room >= _LEAST_HISTORY + _LOWEST_GRAPH
            part.setVisible(fits)
            room += 0 if fits else part.sizeHint().height() + _SPACING
        self.graph.setFixedHeight(max(_LOWEST_GRAPH, min(_HIGHEST_GRAPH, room - _AMPLE_HISTORY)))

    def _progress_part(self) -> QWidget:
        cancel = _button("cancel_review", self.tr("Cancel"))
        cancel.clicked.connect(self.cancelled)
        self.progress.setFixedHeight(8)
        words = QVBoxLayout()
        words.addWidget(plain_label(self.tr("Looking at every move…")))
        words.addWidget(self.progress)
        row = QHBoxLayout(part := QWidget())
        row.setContentsMargins(8, 4, 4, 4)
        row.setSpacing(8)
        row.addLayout(words, 1)
        row.addWidget(cancel)
        return part

    def _report_part(self) -> QWidget:
        sides, buttons = QHBoxLayout(self._summary), QHBoxLayout(self._buttons)
        for row in (sides, buttons):
            row.setContentsMargins(0, 0, 0, 0)
        for side in self.sides:
            side.tour_asked.connect(self._view_next_of)
            sides.addWidget(side, 1)
        retry = _button("retry", self.tr("Retry My Mistakes"))
        play = _button("play_on_from_here", self.tr("Play from Here"))
        play.clicked.connect(self.play_asked)
        retry.clicked.connect(self.retry_asked)
        retry.setProperty("primary", True)
        buttons.addWidget(retry)
        buttons.addWidget(play)
        column = QVBoxLayout(part := QWidget())
        column.setContentsMargins(4, 2, 4, 0)
        column.setSpacing(_SPACING)
        column.addWidget(self.graph)
        column.addWidget(self._summary)
        column.addWidget(self._buttons)
        return part

    def _view_next_of(self, moves: list[Node]) -> None:
        self._model.view(next((node for node in moves if node.ply > self._model.viewed.ply), moves[0]))


def _button(name: str, text: str) -> QPushButton:
    button = named(QPushButton(text), name, text)
    button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    return button
