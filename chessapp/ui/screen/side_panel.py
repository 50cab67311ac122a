"""The column beside the board."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtWidgets import QFrame, QVBoxLayout, QWidget

from chessapp.models.game_model import GameModel
from chessapp.ui.common.banner import Banner
from chessapp.ui.common.message import MessageLine
from chessapp.ui.common.tool_row import ToolRow
from chessapp.ui.common.widgets import named
from chessapp.ui.moves.history_view import HistoryView
from chessapp.ui.screen.player_card import PlayerCard


class SidePanel(QWidget):
    """A place puts its own widgets into `above_history` and `below_history`."""

    def __init__(self, model: GameModel, compact: bool) -> None:
        super().__init__()
        self.top_player, self.bottom_player = PlayerCard(compact), PlayerCard(compact)
        self.history = HistoryView(model)
        self.above_history, self.below_history = QVBoxLayout(), QVBoxLayout()
        style = Qt.ToolButtonStyle
        self.browse_tools = ToolRow(style.ToolButtonIconOnly)
        self.game_tools = ToolRow(
            style.ToolButtonTextBesideIcon if compact else style.ToolButtonTextUnderIcon
        )
        self.banner = Banner()
        self.message = MessageLine()

        card = named(QFrame(), "card")
        moves = QVBoxLayout(card)
        moves.setContentsMargins(4, 4, 4, 4)
        moves.setSpacing(2)
        moves.addLayout(self.above_history)
        moves.addWidget(self.history, 1)
        moves.addWidget(self.browse_tools)
        moves.addLayout(self.below_history)

        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(6)
        for widget in (self.top_player, card, self.banner, self.message, self.game_tools, self.bottom_player):
            column.addWidget(widget, 1 if widget is card else 0)
        self._column = column

    def event(self, event: QEvent) -> bool:
        handled = super().event(event)
        if event.type() in (QEvent.Type.LayoutRequest, QEvent.Type.Resize):
            self._make_room()
        return handled

    def _make_room(self) -> None:
        """When not everything fits, what the menus or the board also show gives way."""
        optional = (self.game_tools, self.top_player, self.bottom_player)
        heights = [
            (widget.minimumHeight() or widget.sizeHint().height()) + self._column.spacing()
            for widget in optional
        ]
        needed = max(self._column.minimumHeightForWidth(self.width()), self._column.minimumSize().height())
        needed += sum(height for widget, height in zip(optional, heights, strict=True) if widget.isHidden())
        self.game_tools.setVisible(needed <= self.height())
        for card in (self.top_player, self.bottom_player):
            card.setVisible(needed - heights[0] <= self.height() or not card.clock.isHidden())
