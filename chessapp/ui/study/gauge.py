"""The evaluation bar beside the board."""

from PySide6.QtCore import QEasingCurve, QRectF, Qt, QVariantAnimation
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPaintEvent
from PySide6.QtWidgets import QWidget

from chessapp.engine.client_text import Score
from chessapp.review.scale import standing, white_percent
from chessapp.rules.colour import Colour
from chessapp.ui.board.scene import BoardScene
from chessapp.ui.common.appearance import current_look
from chessapp.ui.common.widgets import named
from chessapp.ui.study.score_display import BLACK_FILL, WHITE_FILL, score_text

_GLIDE_MS = 250


class Gauge(QWidget):
    """Each side's colour fills its end of the board in proportion to its chances."""

    def __init__(self, scene: BoardScene, parent: QWidget) -> None:
        super().__init__(parent)
        named(self, "gauge", self.tr("Evaluation bar"))
        self.white_share = 0.5
        self.text = ""
        self._scene = scene
        self._glide = QVariantAnimation(self, startValue=0.5, endValue=0.5)
        self._glide.setEasingCurve(QEasingCurve.Type.OutCubic)
        self._glide.valueChanged.connect(self._repaint)
        scene.restyled.connect(self._repaint)

    def wait(self) -> None:
        """The number goes at once. The bar stays, so that it does not jump to the middle between moves."""
        self._describe("", "")

    def show_score(self, score: Score, turn: Colour) -> None:
        share = white_percent(score, turn) / 100
        self.white_share = share if score.mate is None else float(round(share))
        shown = self._glide.currentValue()
        self._glide.stop()
        self._glide.setStartValue(shown if self._scene.look.animated else self.white_share)
        self._glide.setEndValue(self.white_share)
        self._glide.setDuration(_GLIDE_MS)
        self._glide.start()
        # Which side is ahead shows in the end that the number stands at.
        text = score_text(score, turn).replace("−", "").removeprefix("+").removesuffix("#0")
        self._describe(text.partition(".")[0] if len(text) > 3 else text, standing(score, turn))

    def paintEvent(self, event: QPaintEvent) -> None:
        area, flipped = QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), self._scene.flipped
        height = area.height() * self._glide.currentValue()
        outline = QPainterPath()
        outline.addRoundedRect(area, 4, 4)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.fillPath(outline, BLACK_FILL)
            painter.setClipRect(QRectF(0, 0 if flipped else self.height() - height, self.width(), height))
            painter.fillPath(outline, WHITE_FILL)
            painter.setClipping(False)
            painter.fillRect(QRectF(0, area.center().y() - 1, self.width(), 2), QColor(current_look().accent))
            painter.strokePath(outline, QColor(current_look().line))
            white_leads = self.white_share >= 0.5
            font = painter.font()
            font.setPixelSize(10)
            painter.setFont(font)
            painter.setPen(BLACK_FILL if white_leads else WHITE_FILL)
            end = Qt.AlignmentFlag.AlignBottom if white_leads != flipped else Qt.AlignmentFlag.AlignTop
            painter.drawText(area.adjusted(0, 4, 0, -4), end | Qt.AlignmentFlag.AlignHCenter, self.text)

    def _describe(self, text: str, words: str) -> None:
        self.text = text
        self.setToolTip(words)
        self.setAccessibleDescription(words)
        self.update()

    def _repaint(self) -> None:
        self.update()
