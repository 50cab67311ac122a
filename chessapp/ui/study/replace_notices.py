"""What Study says before and after a move is replaced."""

from PySide6.QtCore import QObject

from chessapp.game.replacing import ReplaceMove
from chessapp.notation.signs import shown
from chessapp.play.modes.studying import Studying
from chessapp.translation import translate
from chessapp.ui.common.banner import Choice, Notice
from chessapp.ui.screen.side_panel import SidePanel


class ReplaceNotices(QObject):
    def __init__(self, mode: Studying, panel: SidePanel) -> None:
        super().__init__(panel)
        self._mode, self._banner, self._message = mode, panel.banner, panel.message
        mode.changed.connect(self._ask_for_move)
        mode.replaced.connect(self._tell_outcome)
        for outdating in (mode.model.view_changed, mode.model.edited):
            outdating.connect(self._withdraw_outcome)

    def _ask_for_move(self) -> None:
        notice = None
        if (node := self._mode.replacing) is not None:
            title = translate("study", "Replace {move}").format(move=shown(str(node)))
            cancel = Choice("cancel_replacing", self.tr("Cancel"), self._cancel)
            notice = Notice(title, self.tr("Make the right move on the board."), [cancel])
        self._banner.post("replacing", notice)

    def _cancel(self) -> None:
        if self._mode.replacing is not None:
            self._mode.model.view(self._mode.replacing)

    def _tell_outcome(self, edit: ReplaceMove) -> None:
        title, sentences = translate("study", "Replaced {move}").format(move=shown(str(edit.node))), []
        if edit.stop is not None:
            title = translate("study", "{move} can no longer be played").format(
                move=shown(str(edit.stop.node))
            )
            sentences.append(f"{edit.stop.cause}.")
        elif edit.keeps_old_line:
            sentences.append(self.tr("A variation no longer fits."))
        if edit.keeps_old_line:
            sentences.append(
                translate("study", "The old moves are in the variation {move}.").format(
                    move=shown(str(edit.node))
                )
            )
        if edit.loses_result:
            sentences.append(self.tr("The result was removed."))
        if sentences:
            noted = Choice("replacement_noted", self.tr("OK"), self._withdraw_outcome)
            undo = Choice("undo_replacement", self.tr("Undo"), self._mode.undo)
            self._banner.post("replaced", Notice(title, " ".join(sentences), [noted, undo]))
        elif len(edit.copies) > 1:
            self._message.say(
                translate("study", "Replaced {move}. The later moves are kept").format(
                    move=shown(str(edit.node))
                )
            )
        else:
            self._message.say(title)

    def _withdraw_outcome(self) -> None:
        self._banner.post("replaced", None)
