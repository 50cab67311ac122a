"""The selected game at a glance."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QFrame,
    QGridLayout,
    QHBoxLayout,
    QSizePolicy,
    QSlider,
    QVBoxLayout,
    QWidget,
)

from chessapp.game.game import Game
from chessapp.game.node import Node
from chessapp.game.results import game_result
from chessapp.models.game_model import GameModel
from chessapp.models.player_names import player_name
from chessapp.notation.signs import number_text, shown
from chessapp.review.opening_words import shown_opening
from chessapp.rules.colour import COLOURS
from chessapp.storage.catalogue.listing import Listed
from chessapp.translation import translate
from chessapp.ui.board.geometry import Geometry
from chessapp.ui.board.layer import BoardStyle
from chessapp.ui.board.picture import Picture
from chessapp.ui.common.settings import Settings
from chessapp.ui.common.widgets import ElidedLabel, emphasise, named, plain_label
from chessapp.ui.library.columns import day_text, result_text

_MARGIN, _LONGEST_LINE, _HEIGHT_FOR_DETAILS = 10, 120, 264


class Preview(QFrame):
    """A board that a slider moves through the game, the game's details, and room for `buttons`."""

    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self.setObjectName("card")
        self.model, self._nodes = GameModel(self), list[Node]()
        self._diagram = _Diagram(self.model, settings)
        self._slider = named(
            QSlider(Qt.Orientation.Horizontal), "preview_move", self.tr("Move in the preview")
        )
        self._names = [ElidedLabel() for _ in COLOURS]
        self.details = plain_label(wrap=True, quiet=True)
        self.details.setAlignment(Qt.AlignmentFlag.AlignTop)
        # The board and the buttons alone decide the width.
        self.details.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.buttons, words = QGridLayout(), QVBoxLayout()
        words.setSpacing(4)
        self._move, stepping = plain_label(quiet=True), QHBoxLayout()
        self._move.setFixedWidth(self.fontMetrics().horizontalAdvance("000… Nbxd7+"))
        self._move.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        stepping.addWidget(self._slider)
        stepping.addWidget(self._move)
        words.addLayout(stepping)
        for label in self._names:
            emphasise(label)
            words.addWidget(label)
        words.addWidget(self.details, 1)
        words.addLayout(self.buttons)
        self._box = QBoxLayout(QBoxLayout.Direction.TopToBottom, self)
        self._box.setContentsMargins(_MARGIN, _MARGIN, _MARGIN, _MARGIN)
        self._box.addWidget(self._diagram, alignment=Qt.AlignmentFlag.AlignHCenter)
        self._box.addLayout(words, 1)
        self._slider.valueChanged.connect(self._view)

    def set_shape(self, side: int, is_across: bool) -> None:
        """`side` is the board's. The words stand beside it if `is_across`, or else under it."""
        self._diagram.setFixedSize(side, side)
        self.details.setVisible(not is_across or side >= _HEIGHT_FOR_DETAILS)
        direction = QBoxLayout.Direction
        self._box.setDirection(direction.LeftToRight if is_across else direction.TopToBottom)
        self.setMaximumHeight(side + 2 * _MARGIN if is_across else 2**20)

    def show_game(self, game: Game, row: Listed, is_flipped: bool, moment: Node | None = None) -> None:
        self._nodes = [game.root, *game.head.path()]
        self._diagram.look.geometry = Geometry(flipped=is_flipped)
        self.model.load(game)
        self._slider.setMaximum(len(self._nodes) - 1)
        self._slider.setValue(self._nodes.index(moment or game.head))
        self._view()
        for label, side, rating in zip(
            self._names, COLOURS, (row.white_rating, row.black_rating), strict=True
        ):
            label.setText(f"{player_name(game, side)} {f'({rating})' if rating else ''}")
        moves = translate("library", "{count} moves", None, (row.plies + 1) // 2) if row.plies > 2 else ""
        facts = " · ".join(filter(None, (result_text(game_result(game)), moves, day_text(row.day))))
        lines = (facts, shown_opening(row.opening or ""), row.event.strip("?"))
        self.details.setText("\n".join(line[:_LONGEST_LINE] for line in lines if line))

    def show_nothing(self, why: str = "") -> None:
        self.show_game(Game(), Listed(0), is_flipped=False)
        for label in self._names:
            label.setText("")
        self.details.setText(why)

    def _view(self) -> None:
        self.model.view(node := self._nodes[self._slider.value()])
        self._move.setText(
            f"{number_text(node.move_number, node.is_white_move)} {shown(node.san)}" if node.move else ""
        )
        self._diagram.update()


class _Diagram(QWidget):
    def __init__(self, model: GameModel, settings: Settings) -> None:
        super().__init__()
        self.setAccessibleName(self.tr("Preview of the game"))
        self._model, self._settings, self.look = model, settings, BoardStyle()
        self.look.has_coordinates = False
        settings.preferences_changed.connect(self._follow_preferences)
        self._follow_preferences()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            Picture(self._model, self.look).paint(painter)

    def _follow_preferences(self) -> None:
        self.look.follow(self._settings.preferences)
        self.update()
