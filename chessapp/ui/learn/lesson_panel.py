"""The stage and its exercises, beside a lesson's board."""

from collections.abc import Mapping

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QBoxLayout, QFrame, QHBoxLayout, QScrollArea, QWidget

from chessapp.play.modes.solving import Solving
from chessapp.training.lessons.course import Stage
from chessapp.translation import translate
from chessapp.ui.board.artwork import Artwork
from chessapp.ui.common.actions import Actions
from chessapp.ui.common.tool_row import ToolRow
from chessapp.ui.common.widgets import SingleClickButton, emphasise, named, plain_label
from chessapp.ui.learn.caption import Caption
from chessapp.ui.learn.map_page import piece_of
from chessapp.ui.learn.reward import Reward
from chessapp.ui.screen.panel import Panel, set_across, tight_column
from chessapp.ui.screen.portrait import Portrait
from chessapp.ui.solving.choice_screen import scrolling
from chessapp.ui.solving.onward_button import OnwardButton
from chessapp.ui.solving.task_card import TaskCard
from chessapp.ui.solving.tiles import Tile, TileGrid


class LessonPanel(Panel):
    """Its message is in `caption`, which goes above the board. It shows no list of moves.

    Signals:
        lesson_chosen(int): its number in the stage, from 0.
    """

    lesson_chosen = Signal(int)

    shows_moves = False

    def __init__(self, mode: Solving, actions: Actions) -> None:
        super().__init__(mode.model, Caption())
        self.history.setParent(self)
        self.history.hide()
        self.caption = TaskCard(mode)
        tight_column(self.caption).addWidget(self.message)
        self.caption.setFixedHeight(self.message.minimumHeight() + 6)
        self.leave = named(SingleClickButton(self.tr("All Stages")), "all_stages")
        self.onward = OnwardButton(mode, actions["next_exercise"])
        self.tiles: list[Tile] = []
        self._picture, self._title, self._grid = Portrait(56), plain_label(wrap=True), TileGrid(24)
        self._stage: Stage | None = None
        emphasise(self._title, 1.6)
        self._title.setMinimumWidth(1)
        heading = QHBoxLayout()
        heading.setSpacing(12)
        heading.addWidget(self._picture)
        heading.addWidget(self._title, 1)
        self.reward, self.advice = Reward(), plain_label(wrap=True, quiet=True)
        self.advice.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.advice.setMinimumSize(1, self.fontMetrics().height())
        top = tight_column(card := named(QFrame(), "card"), margin=12, spacing=8)
        self._top_row = QBoxLayout(QBoxLayout.Direction.TopToBottom)
        self._top_row.addLayout(heading)
        self._top_row.addWidget(self.reward)
        top.addLayout(self._top_row)
        top.addWidget(self.advice)
        tools = ToolRow(Qt.ToolButtonStyle.ToolButtonTextUnderIcon)
        tools.add([actions["hint"], actions["restart_exercise"]])
        column = tight_column(self, spacing=8)
        column.addWidget(card)
        self._scroller = self._scrolling_grid()
        column.addWidget(self._scroller, 1)
        column.addLayout(self.below_history)
        for widget in (self.banner, tools, self.onward, self.leave):
            column.addWidget(widget)

    def show_stage(self, stage: Stage, current: int, stars: Mapping[str, int]) -> None:
        if stage is not self._stage:
            self._stage = stage
            self._picture.show_player("", piece_of(stage), Artwork())
            self._title.setText(stage.title[:60])
            numbers = range(1, len(stage.lessons) + 1)
            self.tiles = [
                Tile(f"lesson_{n}", translate("learn", "Exercise {number}").format(number=n)) for n in numbers
            ]
            self._grid.set_tiles(self.tiles)
            for tile in self.tiles:
                tile.clicked.connect(self._on_clicked)
        for number, (tile, lesson) in enumerate(zip(self.tiles, stage.lessons, strict=True)):
            tile.is_current = number == current
            tile.show_stars(stars.get(lesson.key, 0))
        self._scroller.ensureWidgetVisible(self.tiles[current], 0, 0)

    def set_shape(self, is_split: bool, is_under_board: bool) -> None:
        set_across(self._top_row, is_under_board)

    def show_reward(self, stars: int, advice: str) -> None:
        self.reward.show_stars(stars)
        self.advice.setText(advice)

    def _scrolling_grid(self) -> QScrollArea:
        column = tight_column(content := QWidget())
        column.addWidget(self._grid)
        column.addStretch()
        return scrolling(content)

    def _on_clicked(self) -> None:
        self.lesson_chosen.emit(next(n for n, tile in enumerate(self.tiles) if tile is self.sender()))
