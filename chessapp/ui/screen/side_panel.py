"""The players, the moves and the messages, beside or under the board."""

from PySide6.QtCore import QEvent, QMargins, Qt
from PySide6.QtWidgets import QFrame, QHBoxLayout, QVBoxLayout, QWidget

from chessapp.models.game_model import GameModel
from chessapp.ui.common.message import MessageLine
from chessapp.ui.common.tool_row import ToolRow
from chessapp.ui.common.widgets import named, set_flag
from chessapp.ui.screen.panel import Panel, tight_column
from chessapp.ui.screen.player_card import PlayerCard

COLUMN_GAP = 12
_LOWEST_TABS, _HIGHEST_TABS = 182, 300
_HIGHEST_PLAYERS_COLUMN = 600


class SidePanel(Panel):
    """One column or two. A place adds to `above_history`, `below_history` and `below_message`, or adds tabs.

    Whatever comes and goes takes its room from the moves, so that no button shifts.
    """

    most_columns = 2

    def __init__(self, model: GameModel, compact: bool) -> None:
        super().__init__(model, MessageLine(lines=1 if compact else 2))
        self.top_player, self.bottom_player = PlayerCard(compact), PlayerCard(compact)
        self.above_history = QVBoxLayout()
        style = Qt.ToolButtonStyle
        self.browse_tools = ToolRow(style.ToolButtonIconOnly)
        self.game_tools = ToolRow(
            style.ToolButtonTextBesideIcon if compact else style.ToolButtonTextUnderIcon
        )
        self.status_card = named(QFrame(), "status")
        self.below_message, status = QVBoxLayout(), tight_column(self.status_card)
        status.addStretch()
        status.addWidget(self.message)
        status.addLayout(self.below_message)
        status.addStretch()
        self._moves = named(QFrame(), "card")
        moves = tight_column(self._moves, margin=4, spacing=2)
        moves.addWidget(self.browse_tools)
        moves.addLayout(self.above_history)
        moves.addWidget(self.history, 1)
        moves.addLayout(self.below_history)
        self._tabs: QWidget | None = None
        self._is_split = self._is_under_board = False
        self._first, self._second = QVBoxLayout(), QVBoxLayout()
        for column in (self._first, self._second):
            column.setSpacing(6)
        self._columns = QHBoxLayout(self)
        self._columns.setContentsMargins(0, 0, 0, 0)
        self._columns.setSpacing(COLUMN_GAP)
        self._columns.addLayout(self._first, 1)
        self._columns.addLayout(self._second)
        self._fill_columns()

    def add_tabs(self, tabs: QWidget) -> None:
        """They go under the moves, or fill the second column."""
        self._tabs = named(QFrame(), "card")
        tight_column(self._tabs, margin=4).addWidget(tabs)
        self._fill_columns()

    def set_shape(self, is_split: bool, is_under_board: bool) -> None:
        if (is_split, is_under_board) != (self._is_split, self._is_under_board):
            self._is_split, self._is_under_board = is_split, is_under_board
            self._fill_columns()

    def event(self, event: QEvent) -> bool:
        handled = super().event(event)
        if event.type() in (QEvent.Type.LayoutRequest, QEvent.Type.Resize):
            self._make_room()
        return handled

    def _fill_columns(self) -> None:
        apart: list[QWidget] = [self._tabs or self._moves] if self._is_split else []
        has_large_status = self._moves in apart
        if has_large_status and self._is_under_board:
            # The end of a game needs all the height between the two players.
            apart += [self.banner, self.game_tools]
        stretched = (self._moves, self.status_card if has_large_status else None, *apart[:1])
        middle = (self._moves, self.banner, self.status_card, self._tabs)
        for widget in (self.top_player, *middle, self.game_tools, self.bottom_player):
            if widget is not None:
                # `takeAt` would leave the old layout item alive, and Qt tells only that one of a new height.
                self._first.removeWidget(widget)
                self._second.removeWidget(widget)
                (self._second if widget in apart else self._first).addWidget(widget, widget in stretched)
        self._columns.setStretch(1, self._is_split)
        self.status_card.setContentsMargins(QMargins(6, 0, 6, 0) if has_large_status else QMargins())
        set_flag(self.status_card, "large", has_large_status)
        self.message.set_large(has_large_status)

    def _make_room(self) -> None:
        if self._tabs is not None:
            shared = max(_LOWEST_TABS, min(_HIGHEST_TABS, (self.height() - 230) * 2 // 5))
            self._tabs.setFixedHeight(self.height() if self._is_split else shared)
        # Without the moves between them, the two clocks are brought closer to the middle of the board.
        spare = self.height() - _HIGHEST_PLAYERS_COLUMN if self._is_split and self._tabs is None else 0
        if (margin := max(spare // 2, 0)) != self._first.contentsMargins().top():
            self._first.setContentsMargins(0, margin, 0, margin)
        self._hide_what_does_not_fit(2 * margin)

    def _hide_what_does_not_fit(self, margins: int) -> None:
        """What the menus or the board also show gives way."""
        optional = (self.game_tools, self.top_player, self.bottom_player)
        heights = [
            (widget.minimumHeight() or widget.sizeHint().height()) + self._first.spacing()
            if self._first.indexOf(widget) >= 0
            else 0
            for widget in optional
        ]
        width = self.width() // 2 if self._is_split else self.width()
        needed = max(self._first.minimumHeightForWidth(width), self._first.minimumSize().height()) - margins
        needed += sum(height for widget, height in zip(optional, heights, strict=True) if widget.isHidden())
        self.game_tools.setVisible(needed <= self.height() or not heights[0])
        for card in (self.top_player, self.bottom_player):
            card.setVisible(needed - heights[0] <= self.height() or not card.clock.isHidden())
