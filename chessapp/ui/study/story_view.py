"""The moments that decided a game, and the one thing to work on."""

from collections.abc import Mapping

from PySide6.QtCore import QRect, QSize, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractButton, QGridLayout, QSizePolicy, QWidget

from chessapp.game.glyphs import MOVE_GLYPHS
from chessapp.game.node import Node
from chessapp.notation.signs import number_text, shown
from chessapp.review.record import Step
from chessapp.review.scale import Verdict
from chessapp.review.story import MOST_MOMENTS, Advice
from chessapp.rules.colour import Colour
from chessapp.translation import translate
from chessapp.ui.common.appearance import current_look, judgement_colour
from chessapp.ui.common.widgets import draw_fitted, emphasise, named

_PADDING = 6


class StoryView(QWidget):
    """Signals:
    tour_asked(list[Node]): a card was clicked, and these are the moves behind it.
    """

    tour_asked = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.moments = [named(_Card(), f"moment_{number + 1}") for number in range(MOST_MOMENTS)]
        self.advice = named(_Card(), "advice")
        self._grid = grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(3)
        for column, card in enumerate(self.moments):
            grid.addWidget(card, 0, column)
        grid.addWidget(self.advice, 1, 0, 1, MOST_MOMENTS)
        for card in (*self.moments, self.advice):
            card.clicked.connect(self._on_clicked)

    def show_story(self, moments: list[Step], advice: Advice | None, names: Mapping[Colour, str]) -> None:
        """With `names`, the advice says whom it is for."""
        for column, card in enumerate(self.moments):
            card.setVisible(column < len(moments))
            self._grid.setColumnStretch(column, column < len(moments))
        for card, step in zip(self.moments, moments, strict=False):
            assert step.verdict is not None
            card.nag = step.verdict.nag
            node = step.node
            number = number_text(node.move_number, node.is_white_move)
            move = number + shown(node.san) + MOVE_GLYPHS[card.nag]
            card.show_moves([node], move, *self._event(step))
        self.advice.setVisible(advice is not None)
        if advice is not None:
            title = (
                translate("study", "For {name} to work on: {topic}.")
                if names
                else translate("study", "To work on: {topic}.")
            )
            topic, habit = (translate("review", text) for text in advice.habit)
            moves = [step.node for step in advice.steps]
            self.advice.show_moves(moves, "", title.format(name=names.get(advice.side), topic=topic), habit)

    def mark(self, viewed: Node) -> None:
        for card in self.moments:
            card.is_current = viewed in card.moves
            card.update()

    def _event(self, step: Step) -> tuple[str, str]:
        """In two parts, for a card's two lines."""
        if step.motif is None:
            return "", step.verdict.title if step.verdict else ""
        if step.verdict is Verdict.GOOD_FIND:
            text = translate("study", "found\n{motif}")
        elif step.is_missed:
            text = translate("study", "missed\n{motif}")
        else:
            text = translate("study", "allowed\n{motif}")
        first, _, second = text.format(motif=step.motif.title).partition("\n")
        return first, second

    def _on_clicked(self) -> None:
        card = self.sender()
        assert isinstance(card, _Card)
        self.tour_asked.emit(card.moves)


class _Card(QAbstractButton):
    """Two lines: a move in its verdict's colour with some words after it, and more words under them."""

    def __init__(self) -> None:
        super().__init__()
        self.moves: list[Node] = []
        self.nag, self.is_current = 0, False
        self._move = self._first = self._second = ""
        emphasise(self, 0.95, bold=False)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def show_moves(self, moves: list[Node], move: str, first: str, second: str) -> None:
        self.moves, self._move, self._first, self._second = moves, move, first, second
        self.setText(" ".join(f"{move} {first} {second}".replace("&", "&&").split()))
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(100, 2 * self.fontMetrics().height() + 2)

    def paintEvent(self, event: QPaintEvent) -> None:
        look = current_look()
        top = QRect(_PADDING, 1, self.width() - 2 * _PADDING, self.fontMetrics().height())
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            is_outlined = self.is_current or self.hasFocus()
            painter.setPen(QPen(QColor(look.accent if is_outlined else look.line), 1))
            painter.setBrush(
                QColor(look.accent_wash if self.underMouse() or self.is_current else look.control)
            )
            painter.drawRoundedRect(self.rect().toRectF().adjusted(0.5, 0.5, -0.5, -0.5), 5, 5)
            self._paint_text(painter, top.translated(0, top.height()), self._second, look.text, False)
            if self._move:
                colour = judgement_colour(self.nag) or look.text
                top.setLeft(top.left() + self._paint_text(painter, top, f"{self._move} ", colour, True))
            self._paint_text(painter, top, self._first, look.text, not self._move)

    def _paint_text(self, painter: QPainter, area: QRect, text: str, colour: str, bold: bool) -> int:
        """Returns its width."""
        font = self.font()
        font.setBold(bold)
        painter.setFont(font)
        painter.setPen(QColor(colour))
        return draw_fitted(painter, area, text, Qt.AlignmentFlag.AlignVCenter)
