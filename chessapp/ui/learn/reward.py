"""The stars that the exercise at hand has just earned."""

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from chessapp.training.lessons.course import MOST_STARS
from chessapp.ui.board.stars import draw_star
from chessapp.ui.common.appearance import current_look

_RADIUS = 30


class Reward(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.stars = 0
        self.setFixedHeight(2 * _RADIUS + 8)

    def show_stars(self, stars: int) -> None:
        self.stars = stars
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for number in range(MOST_STARS):
                offset = (number - (MOST_STARS - 1) / 2) * 2.3 * _RADIUS
                centre = QPointF(self.width() / 2 + offset, _RADIUS + 6)
                draw_star(painter, centre, _RADIUS, "" if number < self.stars else current_look().line)
