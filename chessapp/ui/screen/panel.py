"""What stands beside or under a board."""

from PySide6.QtWidgets import QBoxLayout, QVBoxLayout, QWidget

from chessapp.models.game_model import GameModel
from chessapp.ui.common.banner import Banner
from chessapp.ui.common.message import MessageLine
from chessapp.ui.moves.history_view import HistoryView


class Panel(QWidget):
    """The parts that every board needs. A subclass arranges them."""

    most_columns = 1
    shows_moves = True
    """If not, there is no looking back at earlier positions."""

    def __init__(self, model: GameModel, message: MessageLine) -> None:
        super().__init__()
        self.history, self.below_history = HistoryView(model), QVBoxLayout()
        self.banner, self.message = Banner(), message

    def set_shape(self, is_split: bool, is_under_board: bool) -> None:
        """Only a panel that can have two columns is ever split."""


def tight_column(parent: QWidget, margin: int = 0, spacing: int = 0) -> QVBoxLayout:
    column = QVBoxLayout(parent)
    column.setContentsMargins(margin, margin, margin, margin)
    column.setSpacing(spacing)
    return column


def set_across(box: QBoxLayout, is_across: bool) -> None:
    """Its parts stand side by side in equal shares, or else one above the other."""
    box.setDirection(QBoxLayout.Direction.LeftToRight if is_across else QBoxLayout.Direction.TopToBottom)
    for index in range(box.count()):
        box.setStretch(index, is_across)
