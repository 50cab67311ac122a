"""Small pieces that many panels and dialogs share."""

from collections.abc import Callable
from typing import TypeVar

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QAction, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QPushButton, QSizePolicy, QToolButton, QWidget

from chessapp.ui.common.icons import ICON_SIZE

W = TypeVar("W", bound=QWidget)

_SMALLER_SCALES = (0.94, 0.88, 0.82)


def named(widget: W, object_name: str = "", spoken: str = "") -> W:
    """Give a widget its name for style sheets and tests, and its name for screen readers."""
    widget.setObjectName(object_name)
    widget.setAccessibleName(spoken)
    return widget


def plain_label(text: str = "", *, wrap: bool = False, quiet: bool = False) -> QLabel:
    """A label that never takes its text for HTML."""
    label = QLabel(text, textFormat=Qt.TextFormat.PlainText, wordWrap=wrap)
    label.setProperty("quiet", quiet)
    return label


def error_label() -> QLabel:
    label = plain_label(wrap=True)
    label.setProperty("error", True)
    return label


def emphasise(widget: QWidget, scale: float = 1.0, bold: bool = True) -> None:
    font = widget.font()
    font.setPointSizeF(font.pointSizeF() * scale)
    font.setBold(bold)
    widget.setFont(font)


def set_flag(widget: QWidget, name: str, value: bool) -> None:
    """Set a property that the style sheet selects on."""
    if bool(widget.property(name)) != value:
        widget.setProperty(name, value)
        # This applies the rules again. So would `style().polish`, but PySide takes 30 ms to build QStyle.
        widget.setStyleSheet(f"/* {name}: {value} */")


def tool_button(
    action: QAction, style: Qt.ToolButtonStyle = Qt.ToolButtonStyle.ToolButtonIconOnly
) -> QToolButton:
    button = QToolButton(toolButtonStyle=style)
    button.setProperty("flat", True)
    button.setDefaultAction(action)
    button.setIconSize(QSize(ICON_SIZE, ICON_SIZE))
    button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
    emphasise(button, 0.9, bold=False)
    return button


def small_button(action: QAction) -> QToolButton:
    button = tool_button(action)
    button.setIconSize(QSize(16, 16))
    button.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
    button.setFixedSize(28, 26)
    return button


def tab_button(name: str, title: str) -> QToolButton:
    button = named(QToolButton(), name, title)
    button.setText(title)
    button.setCheckable(True)
    button.setProperty("tab", True)
    button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    return button


def push_button(name: str, text: str, slot: Callable[[], object], is_primary: bool = False) -> QPushButton:
    button = named(SingleClickButton(text), name)
    button.setProperty("primary", is_primary)
    button.clicked.connect(slot)
    return button


class SingleClickButton(QPushButton):
    """One that comes and goes beside the board, and leaves the keyboard to the board."""

    def __init__(self, text: str = "") -> None:
        super().__init__(text)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        # A long name must not widen the panel.
        self.setMinimumWidth(1)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """The first click may have been for another button, which stood here."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Outside a dialog, Qt lets only Space press a button."""
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and not event.isAutoRepeat():
            self.click()
        else:
            super().keyPressEvent(event)


def draw_fitted(painter: QPainter, area: QRect, text: str, alignment: Qt.AlignmentFlag) -> int:
    """Returns its width. Some languages run long, so it gets a slightly smaller type before it is cut."""
    painter.save()
    font, points = painter.font(), painter.font().pointSizeF()
    # Tried in turn, since a hinted font does not narrow in proportion to its size.
    for scale in _SMALLER_SCALES:
        if painter.fontMetrics().horizontalAdvance(text) >= area.width():
            font.setPointSizeF(points * scale)
            painter.setFont(font)
    cut = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, area.width())
    painter.drawText(area, alignment, cut)
    width = painter.fontMetrics().horizontalAdvance(cut)
    painter.restore()
    return width


class ElidedLabel(QLabel):
    """One line of plain text that is cut, with an ellipsis, instead of widening the window."""

    def __init__(self, cut: Qt.TextElideMode = Qt.TextElideMode.ElideRight) -> None:
        super().__init__(textFormat=Qt.TextFormat.PlainText)
        self._cut = cut
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def setText(self, text: str) -> None:
        super().setText(" ".join(text.split()))

    def paintEvent(self, event: QPaintEvent) -> None:
        area = self.contentsRect()
        text = self.fontMetrics().elidedText(self.text(), self._cut, area.width())
        with QPainter(self) as painter:
            painter.drawText(area, self.alignment(), text)
