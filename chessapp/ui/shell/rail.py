"""The column of places at the window's left."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QSize, Qt
from PySide6.QtGui import QAction, QActionGroup, QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QToolButton, QVBoxLayout, QWidget

from chessapp.ui.common.appearance import current_look
from chessapp.ui.common.icons import ICON_SIZE
from chessapp.ui.common.widgets import emphasise

_WIDE, _NARROW = 76, 46


class RailButton(QToolButton):
    def __init__(self, action: QAction) -> None:
        super().__init__(toolButtonStyle=Qt.ToolButtonStyle.ToolButtonTextUnderIcon)
        self.news = ""
        self.setProperty("flat", True)
        self.setDefaultAction(action)
        self.setIconSize(QSize(ICON_SIZE, ICON_SIZE))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        emphasise(self, 0.9, bold=False)

    def show_news(self, news: str) -> None:
        """A dot, and a word or two in place of the label. An empty text takes them away."""
        if news != self.news:
            self.news = news
            self.defaultAction().setIconText(news)
            self.setAccessibleName(self.defaultAction().text().replace("&", ""))
            self.setAccessibleDescription(news)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self.news:
            with QPainter(self) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(QColor(current_look().accent))
                painter.drawEllipse(QPointF(self.width() / 2 + 13, 11), 5, 5)


class Rail(QWidget):
    def __init__(self, actions: Sequence[QAction]) -> None:
        super().__init__()
        self.setAccessibleName(self.tr("Places"))
        self.buttons: dict[str, RailButton] = {}
        group, self._column = QActionGroup(self), QVBoxLayout(self)
        for action in actions:
            action.setCheckable(True)
            group.addAction(action)
            self.buttons[action.objectName()] = button = RailButton(action)
            self._column.addWidget(button)
        self._column.addStretch()
        self._widest_label = max(button.sizeHint().width() for button in self.buttons.values())
        self._widest_text = max(
            each.fontMetrics().horizontalAdvance(each.text()) for each in self.buttons.values()
        )
        self.set_narrow(True)

    def add_foot(self, widget: QWidget) -> None:
        self._column.addWidget(widget)

    def set_narrow(self, is_narrow: bool) -> None:
        margin = 1 if is_narrow else 6
        self._column.setContentsMargins(margin, 12, margin, 12)
        least, label = (_NARROW, self._widest_text + 6) if is_narrow else (_WIDE, self._widest_label)
        self.setFixedWidth(max(least, label + 2 * margin))
