"""Typing moves."""

from PySide6.QtCore import QEvent, QStringListModel, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QCompleter, QLineEdit

from chessapp.notation.errors import NotationError
from chessapp.rules.refusals import RefusalError, WrongTurnError
from chessapp.ui.common.widgets import named
from chessapp.ui.features.feature import Feature
from chessapp.ui.shell.main_window import MainWindow
from chessapp.ui.shell.menus import Menu

_COMMAND_KEY = Qt.KeyboardModifier.ControlModifier


class _Completer(QCompleter):
    def splitPath(self, path: str) -> list[str]:
        # The list already holds just what fits, and "g1" is no prefix of "Nf3".
        return [""]


class MoveBox(QLineEdit):
    """It stays open from move to move, until Esc."""

    def __init__(self, window: MainWindow) -> None:
        super().__init__()
        named(self, "move_box", self.tr("Type a move"))
        self.setPlaceholderText(self.tr("Type a move, such as Nf3 or g1f3"))
        self.setMaxLength(16)
        self._model, self._board, self._message = window.model, window.board, window.panel.message
        self._hand = window.hand
        self.suggestions = QStringListModel(self)
        self.setCompleter(_Completer(self.suggestions, self))
        self.textEdited.connect(self._suggest)
        # Queued, because the completer writes its choice into the box after Enter has been seen.
        self.returnPressed.connect(self._play, Qt.ConnectionType.QueuedConnection)

    def event(self, event: QEvent) -> bool:
        # With nothing typed, Undo and the arrow keys are for the game.
        if event.type() == QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent) and not self.text():
            is_typing = event.text().isprintable() and event.text() and not event.modifiers() & _COMMAND_KEY
            if not is_typing:
                return False
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.clear()
            self._board.setFocus()
            self.hide()
        else:
            super().keyPressEvent(event)

    def _suggest(self, typed: str) -> None:
        from chessapp.notation.typed import completions

        self.suggestions.setStringList(completions(self._model.viewed_position(), typed))

    def _play(self) -> None:
        from chessapp.notation.typed import parse_typed

        if not self.text().strip():
            return
        self.selectAll()
        try:
            self._hand.require_playable()
            if self._hand.is_premoving:
                raise WrongTurnError(self._model.game.turn)
            self._hand.play(parse_typed(self._model.viewed_position(), self.text()))
        except RefusalError as refusal:
            self._hand.refused.emit(refusal)
        except NotationError as error:
            self._message.say(str(error), problem=True)
        else:
            self.clear()


class Typing(Feature):
    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self.box: MoveBox | None = None
        self.menus.add((Menu.GAME, 20), "type_move", self.tr("&Type a Move"), self._open, ["M", "/"])

    def _open(self) -> None:
        if self.box is None:
            self.box = MoveBox(self.window)
            self.panel.below_history.addWidget(self.box)
        self.box.show()
        self.box.setFocus()
