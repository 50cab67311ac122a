"""Study's Review tab: its progress while it runs, then the story, the graph and the summary."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QGridLayout,
    QHBoxLayout,
    QProgressBar,
    QPushButton,
    QStackedLayout,
    QVBoxLayout,
    QWidget,
)

from chessapp.game.node import Node
from chessapp.models.player_names import side_names
from chessapp.play.modes.mode import Mode
from chessapp.review.record import Review
from chessapp.review.story import advice_for, deciding_moments
from chessapp.rules.colour import COLOURS, Colour
from chessapp.translation import translate
from chessapp.ui.common.actions import Actions
from chessapp.ui.common.widgets import named, plain_label
from chessapp.ui.engines.notices import loading_words
from chessapp.ui.study.graph import Graph
from chessapp.ui.study.story_view import StoryView
from chessapp.ui.study.summary import SideSummary
from chessapp.ui.study.tabs import StudyTab, action_button

_LOWEST_GRAPH = 40
_GOOD_GRAPH = 64
_WIDE = 390


class ReviewPage(StudyTab):
    cancelled = Signal()

    def __init__(self, mode: Mode, actions: Actions) -> None:
        promise = translate("study", "A review finds the game's mistakes, and says why they are mistakes.")
        super().__init__(promise, {translate("study", "Review the Game"): actions["review"]})
        self._model, self._show_why = mode.model, actions["show_why"]
        self._summary, self._buttons = QWidget(), QWidget()
        self._lower, self._button_box = QGridLayout(), QHBoxLayout(self._buttons)
        self._why = action_button(self.tr("Show Why"), actions["show_why"])
        self._play_on = action_button(self.tr("Play from Here"), actions["play_from_here"])
        self.graph, self.story = Graph(), StoryView()
        self.graph.chosen.connect(self._model.view)
        self.story.tour_asked.connect(self._view_next_of)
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
        self.activity.setText(translate("study", "{engine} is looking at every move…").format(engine=engine))
        self.progress.setValue(round(100 * share))
        self._parts.setCurrentIndex(0)

    def show_review(self, review: Review, people: list[Colour]) -> None:
        """The advice is for one of the `people`."""
        names = side_names(self._model.game)
        self.graph.show_review(review)
        advice = advice_for(review, people)
        self.story.show_story(deciding_moments(review), advice, names if len(people) > 1 else {})
        for side, name in zip(self.sides, names.values(), strict=True):
            side.show_review(review, name)
        self.mark_viewed()
        self._parts.setCurrentIndex(1)
        self._fit()

    def mark_viewed(self) -> None:
        self.graph.mark(self._model.viewed)
        self.story.mark(self._model.viewed)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        """The buttons stand under the graph, or beside it. In a narrow panel only Retry fits there."""
        way, (heading, counts) = QBoxLayout.Direction, self.sides[0].heights()
        room = self.height() - self.story.sizeHint().height() - heading
        spare = room - _GOOD_GRAPH - self._play_on.sizeHint().height()
        is_narrow = spare < 0 and self.width() < _WIDE
        self._lower.addWidget(self._summary, 1, 0, 1, 2 if is_narrow else 1)
        row, column, rows = (2, 0, 1) if spare >= 0 else (0, 1, 1 if is_narrow else 2)
        self._lower.addWidget(self._buttons, row, column, rows, 1)
        self._button_box.setDirection(way.LeftToRight if spare >= 0 else way.TopToBottom)
        self._buttons.setVisible(room >= _LOWEST_GRAPH)
        self._why.setVisible(not is_narrow)
        self._play_on.setVisible(spare >= 0)
        self._summary.setVisible(room >= _LOWEST_GRAPH)
        for side in self.sides:
            side.set_counting(spare >= counts)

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
        buttons.addWidget(self._why)
        buttons.addWidget(self._play_on)
        self._lower.addWidget(self.graph, 0, 0)
        self._lower.addWidget(self._summary, 1, 0)
        self._lower.addWidget(self._buttons, 2, 0)
        self._lower.setRowStretch(0, 1)
        self._lower.setColumnStretch(0, 1)
        column = QVBoxLayout(part := QWidget())
        column.setContentsMargins(4, 0, 4, 0)
        column.setSpacing(3)
        column.addWidget(self.story)
        column.addLayout(self._lower, 1)
        return part

    def _view_next_of(self, moves: list[Node]) -> None:
        """A second click on one move plays its note out."""
        if moves == [self._model.viewed]:
            self._show_why.trigger()
        else:
            self._model.view(next((node for node in moves if node.ply > self._model.viewed.ply), moves[0]))
