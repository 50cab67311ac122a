"""The Demonstration Board: any pieces anywhere, and where each can go."""

from collections.abc import Collection

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import (
    QAccessible,
    QAccessibleAnnouncementEvent,
    QKeySequence,
    QResizeEvent,
    QShortcut,
)
from PySide6.QtWidgets import QDialog, QGridLayout, QHBoxLayout, QVBoxLayout, QWidget

from chessapp.models.speech import spoken_square
from chessapp.rules.setup import Setup, starting_setup
from chessapp.rules.squares import NO_SQUARE, Square, square_name
from chessapp.rules.wording import plain_manner
from chessapp.translation import translate
from chessapp.ui.board.layer import BoardStyle
from chessapp.ui.common.dialog import side_button
from chessapp.ui.common.widgets import named, plain_label
from chessapp.ui.editor.draft import Draft
from chessapp.ui.editor.palette import Palette
from chessapp.ui.teaching.fitted_text import FittedText
from chessapp.ui.teaching.reach_board import ReachBoard

_MARGIN, _LEAST_CONTROLS, _MOST_CONTROLS = 16, 340, 560


class DemonstrationDialog(QDialog):
    """`draft` outlives it, so the pieces are still there when it is next opened."""

    def __init__(self, draft: Draft, in_view: Setup | None, look: BoardStyle, parent: QWidget) -> None:
        super().__init__(parent, Qt.WindowType.Window, modal=True)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(self.tr("Demonstration Board"))
        self.draft, self._in_view = draft, in_view
        self.tools = Palette(look, self)
        self._offer_pieces()
        self.board = ReachBoard(draft, self.tools, look)
        self.words = named(FittedText(Qt.AlignmentFlag.AlignTop), "reach")
        self._full_screen = side_button(
            "demonstration_full_screen", self.tr("F&ull Screen"), self._toggle_full
        )
        self._full_screen.setCheckable(True)
        keys = {*QKeySequence.keyBindings(QKeySequence.StandardKey.FullScreen), QKeySequence("F11")}
        shortcut = QShortcut(self)
        shortcut.setKeys(list(keys))
        shortcut.activated.connect(self._toggle_full)
        self._history = [draft.setup]
        QShortcut(QKeySequence.StandardKey.Undo, self).activated.connect(self._undo)
        draft.changed.connect(self._remember)
        self._lay_out()
        draft.changed.connect(self._offer_pieces)
        self.board.marked.connect(self._describe)
        self._describe(NO_SQUARE)
        self.setMinimumSize(760, 520)
        self.resize(parent.size().boundedTo(parent.screen().availableSize()) * 0.94)
        self.board.setFocus()

    def reject(self) -> None:
        """Esc leaves full screen first."""
        self._toggle_full() if self.isFullScreen() else super().reject()

    def closeEvent(self, event: QEvent) -> None:
        super().reject()

    def setVisible(self, visible: bool) -> None:
        """A dialog hands over the keyboard as if by Tab, which would show the cursor to the class."""
        super().setVisible(visible)
        self.board.board_scene.cursor.hide()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.WindowStateChange:
            self._full_screen.setChecked(self.isFullScreen())
        super().changeEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        width = self.width() - 3 * _MARGIN
        side = min(self.height() - 2 * _MARGIN, width - _LEAST_CONTROLS) // 8 * 8
        self.board.setFixedSize(side, side)
        self._controls.setFixedSize(min(width - side, _MOST_CONTROLS), max(side, 480))
        self.words.largest_pixels = side // 28

    def _lay_out(self) -> None:
        in_view = side_button("position_in_view", self.tr("Position in &View"), self._copy_position)
        in_view.setEnabled(self._in_view is not None)
        buttons = QGridLayout()
        for place, button in enumerate(
            (
                side_button("clear_board", self.tr("C&lear"), self.draft.clear),
                side_button("flip_demonstration", self.tr("&Flip"), self.board.flip),
                side_button("start_position", self.tr("&Starting Position"), self._restart),
                in_view,
                self._full_screen,
                side_button("close_demonstration", self.tr("Close"), self.close),
            )
        ):
            buttons.addWidget(button, *divmod(place, 2))
        advice = self.tr(
            "Drag pieces on and off the board. By keyboard: the arrows move the cursor, Space uses "
            "the chosen piece or tool, and Delete removes."
        )
        self.board.setAccessibleDescription(advice)
        self._controls = QWidget()
        column = QVBoxLayout(self._controls)
        column.setSpacing(12)
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(self.tools.widget)
        column.addWidget(self.words, 1)
        column.addWidget(plain_label(advice, wrap=True, quiet=True))
        column.addLayout(buttons)
        row = QHBoxLayout(self)
        row.setSpacing(0)
        row.setSizeConstraint(QHBoxLayout.SizeConstraint.SetNoConstraint)
        row.setContentsMargins(0, 0, 0, 0)
        row.addStretch()
        row.addWidget(self.board)
        row.addSpacing(_MARGIN)
        row.addWidget(self._controls)
        row.addStretch()

    def _toggle_full(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def _remember(self) -> None:
        if self.draft.setup != self._history[-1]:
            self._history.append(self.draft.setup)

    def _undo(self) -> None:
        if len(self._history) > 1:
            self._history.pop()
            self.draft.become(self._history[-1])

    def _offer_pieces(self) -> None:
        self.tools.offer(self.draft.setup.variant.piece_set)

    def _restart(self) -> None:
        self.draft.become(starting_setup(self.draft.setup.variant))

    def _copy_position(self) -> None:
        self.draft.become(self._in_view or self.draft.setup)

    def _describe(self, square: Square) -> None:
        if square == NO_SQUARE or (piece := self.draft.setup.squares[square]) is None:
            if any(self.draft.setup.squares):
                self.words.setText(self.tr("Point at a piece, or click it, to see where it can go."))
            else:
                self.words.setText(self.tr("Put any pieces on the board. No kings are needed."))
            return
        lines = []
        if targets := self.board.markers.quiet_targets:
            lines.append(translate("teaching", "Can go to: {squares}").format(squares=_names(targets)))
        if targets := self.board.markers.capture_targets:
            lines.append(translate("teaching", "Can take on: {squares}").format(squares=_names(targets)))
        reach = "\n".join(lines) or self.tr("This piece cannot move.")
        if (text := f"{plain_manner(piece)}\n\n{reach}") != self.words.text():
            self.words.setText(text)
            spoken = f"{spoken_square(self.draft.setup, square)}. {reach}"
            QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self.board, spoken))


def _names(squares: Collection[Square]) -> str:
    return ", ".join(sorted(map(square_name, squares)))
