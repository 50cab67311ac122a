"""The coach, who offers a takeback after a blunder against the computer."""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QAction

from chessapp.engine.client_errors import EngineError
from chessapp.game.node import Node
from chessapp.notation.signs import shown
from chessapp.play.engine_program import BUILT_IN
from chessapp.play.match import Match
from chessapp.play.seat import COMPUTER, PERSON
from chessapp.review.scale import Verdict
from chessapp.translation import translate
from chessapp.ui.board.arrows import ShapesLayer
from chessapp.ui.common.banner import Choice, Notice
from chessapp.ui.common.settings import Settings
from chessapp.ui.screen.side_panel import SidePanel

if TYPE_CHECKING:
    from chessapp.play.analysis.move_judge import MoveJudge
    from chessapp.review.remark import Remark

_KEY = "study/coach"


class Coach(QObject):
    """Play does not wait for it: its offer stands until the person's next move.

    Signals:
        spoke: it has pointed out a blunder.
    """

    spoke = Signal()

    def __init__(
        self, match: Match, shapes: ShapesLayer, panel: SidePanel, settings: Settings, action: QAction
    ) -> None:
        super().__init__(match)
        self._match, self._model, self._shapes, self._panel = match, match.model, shapes, panel
        self._settings, self._action = settings, action
        self._judge: MoveJudge | None = None
        self._watched: Node | None = None
        self._blunder: Remark | None = None
        self._action.setCheckable(True)
        self._action.setChecked(self._settings.get(_KEY, False))
        self._action.setToolTip(self.tr("Offer a takeback after a blunder against the computer"))
        self._model.moved.connect(self._on_moved)
        self._model.changed.connect(self._follow_game)
        self._model.view_changed.connect(self._draw)
        self._match.about_to_start.connect(self.leave)

    def toggle(self) -> None:
        self._settings.set(_KEY, self._action.isChecked())
        if self._action.isChecked():
            self._panel.message.say(self.tr("The coach will speak up if you blunder against the computer"))
        else:
            self.leave()

    def _on_moved(self, node: Node) -> None:
        if not self._action.isChecked() or node.move is None or node.parent is None:
            return
        side, seats = node.move.piece.colour, self._match.seats
        if (seats[side].kind, seats[side.opponent].kind) == (PERSON, COMPUTER):
            self._withdraw()
            self._watched = node
            self._ready_judge().judge(self._model.game.position_at(node.parent), node.move)

    def _ready_judge(self) -> MoveJudge:
        if self._judge is None:
            from chessapp.play.analysis.move_judge import MoveJudge

            self._judge = MoveJudge(BUILT_IN, self)
            self._judge.judged.connect(self._on_judged)
            self._judge.failed.connect(self._on_failed)
        return self._judge

    def _on_judged(self, remark: Remark | None) -> None:
        if remark is not None and remark.verdict is Verdict.BLUNDER:
            self._blunder = remark
            self._offer()
            self.spoke.emit()

    def _follow_game(self) -> None:
        game = self._model.game
        if self._watched not in (game.head, game.head.parent) or game.ending is not None:
            self._withdraw()

    def _offer(self) -> None:
        if self._blunder is None or self._watched is None:
            return
        choices = [
            Choice("coach_take_back", self.tr("Take It Back"), self._take_back),
            Choice("coach_play_on", self.tr("Play On"), self._withdraw),
        ]
        title = translate("play", "{move} was a blunder").format(move=shown(self._watched.san))
        why = shown(self._blunder.reason or self._blunder.advice)
        self._panel.banner.post("coach", Notice(title, why, choices))
        self._draw()

    def _draw(self) -> None:
        blunder, viewed = self._blunder, self._model.viewed
        is_in_view = self._watched in (viewed, viewed.parent)
        self._shapes.set("coach", blunder.shapes if blunder is not None and is_in_view else ())

    def _take_back(self) -> None:
        if self._watched is not None:
            self._model.undo(self._model.game.head.ply - self._watched.ply + 1)

    def _on_failed(self, error: EngineError) -> None:
        self.leave()
        self._panel.message.say(
            translate("play", "The coach missed that move. {reason}").format(reason=error), problem=True
        )

    def _withdraw(self) -> None:
        if self._watched is not None:
            self._watched = self._blunder = None
            self._panel.banner.post("coach", None)
            self._draw()
            if self._judge is not None:
                self._judge.stop()

    def leave(self) -> None:
        self._withdraw()
        if self._judge is not None:
            self._judge.close()
            self._judge = None
