"""Typing moves."""

from PySide6.QtCore import QEvent, QStringListModel, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QCompleter, QLineEdit, QWidget

from chessapp.notation.errors import NotationError
from chessapp.notation.signs import in_own_letters
from chessapp.notation.typed import completions, parse_typed
from chessapp.play.modes.mode import Mode
from chessapp.rules.refusals import RefusalError, WrongTurnError
from chessapp.translation import translate
from chessapp.ui.common.keys import character_of
from chessapp.ui.common.message import MessageLine
from chessapp.ui.common.widgets import named

_COMMAND_KEY = Qt.KeyboardModifier.ControlModifier


class _Completer(QCompleter):
    def splitPath(self, path: str) -> list[str]:
        # The list already holds just what fits, and "g1" is no prefix of "Nf3".
        return [""]


class MoveBox(QLineEdit):
    """It stays open from move to move, until Esc."""

    def __init__(self, mode: Mode, board: QWidget, message: MessageLine) -> None:
        super().__init__()
        named(self, "move_box", self.tr("Type a move"))
        self.setPlaceholderText(
            translate("moves", "Type a move, such as {move} or g1f3").format(move=in_own_letters("Nf3"))
        )
        self.setMaxLength(16)
        self._model, self._board, self._message = mode.model, board, message
        self._mode = mode
        self.suggestions = QStringListModel(self)
        self.setCompleter(_Completer(self.suggestions, self))
        self.textEdited.connect(self._suggest)
        # Queued, because the completer writes its choice into the box after Enter has been seen.
        self.returnPressed.connect(self._play, Qt.ConnectionType.QueuedConnection)

    def event(self, event: QEvent) -> bool:
        # With nothing typed, Undo and the arrow keys are for the game.
        if event.type() == QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent) and not self.text():
            is_typing = character_of(event) and not event.modifiers() & _COMMAND_KEY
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
        self.suggestions.setStringList(completions(self._model.viewed_position(), typed))

    def _play(self) -> None:
        if not self.text().strip():
            return
        self.selectAll()
        try:
            self._mode.require_playable()
            if self._mode.is_premoving:
                raise WrongTurnError(self._model.game.turn)
            self._mode.play(parse_typed(self._model.viewed_position(), self.text()))
        except RefusalError as refusal:
            self._mode.refused.emit(refusal)
        except NotationError as error:
            self._message.say(str(error), problem=True)
        else:
            self.clear()
