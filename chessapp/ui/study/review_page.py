"""Study's Review tab: its progress while it runs, then the graph and the summary."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QHBoxLayout,
    QProgressBar,
    QPushButton,
    QStackedLayout,
    QVBoxLayout,
    QWidget,
)

from chessapp.game.node import Node
from chessapp.models.game_model import GameModel
from chessapp.models.speech import side_names
from chessapp.review.record import Review
from chessapp.rules.colour import COLOURS
from chessapp.translation import translate
from chessapp.ui.common.actions import Actions
from chessapp.ui.common.widgets import named, plain_label
from chessapp.ui.engines.notices import loading_words
from chessapp.ui.study.graph import Graph
from chessapp.ui.study.summary import SideSummary
from chessapp.ui.study.tabs import Page, action_button

_LOWEST_GRAPH = 40
_WIDE = 470


class ReviewPage(Page):
    cancelled = Signal()

    def __init__(self, model: GameModel, actions: Actions) -> None:
        promise = translate("study", "A review finds the game's mistakes, and says why they are mistakes.")
        super().__init__(promise, {translate("study", "Review the Game"): actions["review"]})
        self._model = model
        self._summary, self._buttons = QWidget(), QWidget()
        self._lower, self._button_box = QVBoxLayout(), QHBoxLayout(self._buttons)
        self.graph = Graph()
        self.graph.chosen.connect(model.view)
        self.sides = [SideSummary(side) for side in COLOURS]
        self.progress = named(QProgressBar(textVisible=False), "review_progress", self.tr("Review progress"))
        self.activity = plain_label(wrap=True)
        self.activity.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._parts = QStackedLayout(self.content)
        self._parts.addWidget(self._progress_part())
        self._parts.addWidget(self._report_part(actions))

    def show_loading(self, engine: str) -> None:
        self.activity.setText(loading_words(engine))

    def show_progress(self, share: float, engine: str) -> None:
        self.activity.setText(self.tr("{engine} is looking at every move…").format(engine=engine))
        self.progress.setValue(round(100 * share))
        self._parts.setCurrentIndex(0)

    def show_review(self, review: Review) -> None:
        self.graph.show_steps(review.steps)
        self.graph.mark(self._model.viewed)
        for side, name in zip(self.sides, side_names(self._model.game).values(), strict=True):
            side.show_review(review, name)
        self._parts.setCurrentIndex(1)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """The buttons stand beside the counts, or under them, or else are left to the menu."""
        is_wide, way = self.width() >= _WIDE, QBoxLayout.Direction
        room = self.height() - _LOWEST_GRAPH - self._summary.sizeHint().height()
        self._lower.setDirection(way.LeftToRight if is_wide else way.TopToBottom)
        self._button_box.setDirection(way.TopToBottom if is_wide and room >= 0 else way.LeftToRight)
        self._summary.setVisible(room >= 0)
        self._buttons.setVisible(is_wide or not 0 <= room < self._button_box.sizeHint().height())

    def _progress_part(self) -> QWidget:
        cancel = named(QPushButton(self.tr("Cancel")), "cancel_review", self.tr("Cancel"))
        cancel.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        cancel.clicked.connect(self.cancelled)
        self.progress.setFixedHeight(8)
        column = QVBoxLayout(part := QWidget())
        column.addStretch()
        column.addWidget(self.activity)
        column.addWidget(self.progress)
        column.addWidget(cancel, 0, Qt.AlignmentFlag.AlignHCenter)
        column.addStretch()
        return part

    def _report_part(self, actions: Actions) -> QWidget:
        sides, buttons = QHBoxLayout(self._summary), self._button_box
        for row in (sides, buttons):
            row.setContentsMargins(0, 0, 0, 0)
        for side in self.sides:
            side.tour_asked.connect(self._view_next_of)
            sides.addWidget(side, 1)
        buttons.addWidget(action_button(self.tr("Retry My Mistakes"), actions["retry_mistakes"], True))
        buttons.addWidget(action_button(self.tr("Play from Here"), actions["play_from_here"]))
        column = QVBoxLayout(part := QWidget())
        column.setContentsMargins(4, 0, 4, 0)
        column.setSpacing(3)
        column.addWidget(self.graph, 1)
        column.addLayout(self._lower)
        self._lower.addWidget(self._summary, 1)
        self._lower.addWidget(self._buttons)
        return part

    def _view_next_of(self, moves: list[Node]) -> None:
        self._model.view(next((node for node in moves if node.ply > self._model.viewed.ply), moves[0]))
