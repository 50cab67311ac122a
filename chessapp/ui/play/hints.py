"""The arrow that suggests a move."""

from PySide6.QtCore import QObject, Signal

from chessapp.engine.client_errors import EngineError
from chessapp.engine.conversation import Answer, Search
from chessapp.game.shapes import BLUE, Shape
from chessapp.models.game_model import GameModel
from chessapp.notation.san import write_san
from chessapp.notation.signs import shown
from chessapp.notation.uci import named_target
from chessapp.play.engine_client import EngineClient
from chessapp.play.engine_program import BUILT_IN
from chessapp.rules.squares import square_name
from chessapp.rules.wording import piece_on
from chessapp.translation import translate
from chessapp.ui.board.arrows import ShapesLayer
from chessapp.ui.common.message import MessageLine

_HINT_SECONDS = 0.7


class Hints(QObject):
    """Signals:
    given: a hint is on the board.
    """

    given = Signal()

    def __init__(self, model: GameModel, shapes: ShapesLayer, message: MessageLine) -> None:
        super().__init__(model)
        self._model, self._shapes, self._message = model, shapes, message
        self._client: EngineClient | None = None
        model.view_changed.connect(self.withdraw)
        model.status_changed.connect(self.withdraw)

    def ask(self) -> None:
        self.withdraw()
        self._client = EngineClient(BUILT_IN, {"UCI_AnalyseMode": "true"}, self)
        self._client.finished.connect(self._show)
        self._client.failed.connect(self._on_failed)
        limits = f"movetime {round(1000 * _HINT_SECONDS)}"
        self._client.search(Search(self._model.game.position, limits, _HINT_SECONDS))
        self._message.say(self.tr("Looking for a good move…"))

    def withdraw(self) -> None:
        self._shapes.set("hint")
        if self._client is not None:
            self._client.close()
            self._client.deleteLater()
            self._client = None

    def _show(self, answer: Answer) -> None:
        search, move, _ = answer
        self.withdraw()
        target = named_target(move, search.position.variant)
        self._shapes.set("hint", [Shape(move.origin, target, BLUE)])
        words = translate("play", "Hint: move {piece} to {square} ({move})").format(
            piece=piece_on(search.position.board, move.origin),
            square=square_name(target),
            move=shown(write_san(search.position, move)),
        )
        self._message.say(words)
        self.given.emit()

    def _on_failed(self, error: EngineError) -> None:
        self.withdraw()
        self._message.say(str(error), problem=True)
