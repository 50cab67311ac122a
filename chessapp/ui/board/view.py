"""The widget that shows the board."""

from PySide6.QtCore import QEvent, QPointF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QTransform, QWheelEvent
from PySide6.QtWidgets import QFrame, QGraphicsView, QWidget

from chessapp.ui.board.geometry import BOARD
from chessapp.ui.board.scene import BoardScene
from chessapp.ui.board.themes import THEMES, USUAL_THEME
from chessapp.ui.common.settings import Preferences


class ScaledBoardView(QGraphicsView):
    """Shows a board scene as large as it can."""

    def __init__(self) -> None:
        super().__init__()
        # Before PySide wraps a widget that Qt made, it builds every widget class: 20 ms.
        self.setViewport(QWidget())
        self.board_scene = BoardScene(self)
        self.setScene(self.board_scene)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)
        self.setRenderHint(QPainter.RenderHint.Antialiasing)
        self.setAcceptDrops(False)

    def scene_point(self, event: QMouseEvent) -> QPointF:
        return self.viewportTransform().inverted()[0].map(event.position())

    def viewportEvent(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.DevicePixelRatioChange):
            side = max(8, min(self.viewport().width(), self.viewport().height()))
            self.setTransform(QTransform.fromScale(side / BOARD.width(), side / BOARD.height()))
            self.board_scene.set_square_pixels(side * self.devicePixelRatioF() / 8)
        return super().viewportEvent(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()


class BoardView(ScaledBoardView):
    """A screen's board. A `BoardController` gives it a game to show and to play.

    Signals:
        first_painted: the moment for slow loading; connect it queued.
    """

    first_painted = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(self.tr("Chess board"))
        self.setAccessibleDescription(
            self.tr("Press Enter for a cursor; arrow keys move it, Enter picks and places")
        )
        self._has_painted = False

    def apply_preferences(self, chosen: Preferences) -> None:
        theme = THEMES.get(chosen.board_theme, USUAL_THEME)
        self.board_scene.set_appearance(theme, chosen.piece_folder, animated=not chosen.reduced_motion)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """What the controller leaves is for the window: a graphics view would scroll with it."""
        event.ignore()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self._has_painted:
            self._has_painted = True
            self.first_painted.emit()
