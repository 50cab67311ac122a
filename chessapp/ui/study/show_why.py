"""Show Why: a review's note, played out on the board."""

from PySide6.QtCore import QObject, Qt, QTimer, Signal
from PySide6.QtGui import QShortcut

from chessapp.game.game import Game
from chessapp.game.glyphs import with_glyphs
from chessapp.game.node import Node
from chessapp.notation.signs import shown
from chessapp.play.modes.watching import Watching
from chessapp.review.notes import ReviewNote
from chessapp.review.remark import Demonstration
from chessapp.translation import translate
from chessapp.ui.common.banner import Choice, Notice
from chessapp.ui.screen.game_screen import GameScreen
from chessapp.ui.screen.services import Services

_MOVE_MS, _LOOK_MS = 900, 2000


class ShowWhy(QObject):
    """It has a screen and a scratch game of its own, so the reviewed game is not changed.

    Signals:
        ended
    """

    ended = Signal()

    def __init__(self, services: Services, parent: QObject) -> None:
        super().__init__(parent)
        self._mode = Watching(self)
        self.screen = GameScreen(self._mode, services, [], compact=True)
        self.screen.commands["show_why"] = self.stop
        self._shown = Demonstration()
        self._nodes: list[Node] = []
        self.ticker = QTimer(self, singleShot=True)
        self.ticker.timeout.connect(self._step)
        self._mode.model.view_changed.connect(self._follow_view)
        QShortcut(Qt.Key.Key_Escape, self.screen).activated.connect(self.stop)

    def begin(self, game: Game, node: Node, flipped: bool) -> None:
        assert node.parent is not None
        note = ReviewNote(game, node)
        self._shown = note.demonstration
        self._nodes = self._mode.begin(game, node.parent, self._shown.line)
        self.screen.scene.set_flipped(flipped)
        is_as_played = self._shown.line[:1] in ((), (node.move,))
        title = (
            translate("study", "What follows {move}")
            if is_as_played
            else translate("study", "Instead of {move}")
        )
        choices = [
            Choice("back_to_game", self.tr("Back to the Game"), self.stop),
            Choice("show_again", self.tr("Again"), self._start),
        ]
        move = shown(with_glyphs(str(node), node.nags))
        self.screen.panel.banner.post("why", Notice(title.format(move=move), shown(note.words), choices))
        self._start()

    def stop(self) -> None:
        if self._nodes:
            self._nodes = []
            self.ticker.stop()
            self.ended.emit()

    @property
    def _is_at_the_point(self) -> bool:
        return self._mode.model.viewed in self._nodes[self._shown.key :][:1]

    def _start(self) -> None:
        self._mode.model.view(self._nodes[0])
        self._follow_view()
        self._go_on()

    def _step(self) -> None:
        self._mode.model.view_next()
        self._go_on()

    def _go_on(self) -> None:
        if not self._mode.model.is_at_head:
            self.ticker.start(_LOOK_MS if self._is_at_the_point and self._shown.shapes else _MOVE_MS)

    def _follow_view(self) -> None:
        """Someone who steps through the moves has taken over."""
        self.ticker.stop()
        self.screen.scene.shapes.set("why", self._shown.shapes if self._is_at_the_point else ())
