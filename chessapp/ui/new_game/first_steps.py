"""What somebody who has never played needs for a first game."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QGridLayout, QWidget

from chessapp.models.profiles import Profiles
from chessapp.play.opponents import opponents
from chessapp.play.seat import PERSON, Seat
from chessapp.rules.colour import BLACK, WHITE
from chessapp.rules.piece import Piece
from chessapp.rules.setup import starting_setup
from chessapp.rules.variants import STANDARD
from chessapp.rules.wording import plain_manner
from chessapp.ui.board.artwork import Artwork
from chessapp.ui.common.dialog import Button, Dialog
from chessapp.ui.common.settings import Settings
from chessapp.ui.common.widgets import emphasise, plain_label
from chessapp.ui.new_game.page import Plan
from chessapp.ui.screen.portrait import Portrait


class FirstStepsDialog(Dialog):
    """Signals:
    chosen(Plan): a game as White against the gentlest opponent.
    """

    chosen = Signal(object)

    def __init__(self, settings: Settings, profiles: Profiles, parent: QWidget) -> None:
        super().__init__(self.tr("The Rules in Short"), Button.Ok | Button.Close, parent)
        self._settings, self._profiles = settings, profiles
        self.buttons.button(Button.Ok).setText(self.tr("Play a Gentle Game"))
        heading = plain_label(self.tr("Trap the other king, and you win"))
        emphasise(heading, 1.4)
        goal = self.tr(
            "White begins, and then you take turns. Land on an enemy piece to take it. "
            "A king that is attacked is in check, and must be saved at once. "
            "If it cannot be, that is checkmate."
        )
        help_given = self.tr(
            "You need not remember it all. Click a piece to see where it can go. "
            "Your pieces that can be taken are marked, and Undo takes a move back."
        )
        self.body.setSpacing(10)
        self.body.addWidget(heading)
        self.body.addWidget(plain_label(goal, wrap=True))
        self.body.addLayout(self._pieces())
        self.body.addWidget(plain_label(help_given, wrap=True))
        self.setFixedWidth(600)

    def accept(self) -> None:
        profile = self._profiles.current
        person = Seat() if profile is None else Seat(PERSON, profile.name, player=profile.id)
        self._settings.set_preferences(self._settings.preferences._replace(mark_loose_pieces=True))
        super().accept()
        self.chosen.emit(Plan({WHITE: person, BLACK: opponents()[0].seat}, starting_setup()))

    def _pieces(self) -> QGridLayout:
        grid, artwork = QGridLayout(), Artwork()
        grid.setHorizontalSpacing(12)
        grid.setVerticalSpacing(6)
        for row, piece in enumerate(sorted(STANDARD.piece_set.sides[WHITE.index], key=lambda p: p.value)):
            portrait = Portrait(44)
            portrait.show_player("", piece, artwork)
            grid.addWidget(portrait, row, 0)
            grid.addWidget(plain_label(self._how_it_moves(piece), wrap=True), row, 1)
        return grid

    def _how_it_moves(self, piece: Piece) -> str:
        if piece.promotes:
            return self.tr(
                "A pawn steps one square forward, or two from its start, and takes diagonally. "
                "At the far side it becomes a queen, or another piece."
            )
        return f"{plain_manner(piece)}."
