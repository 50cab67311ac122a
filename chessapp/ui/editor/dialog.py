"""The Set Up Position dialog."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDialogButtonBox,
    QFormLayout,
    QHBoxLayout,
    QLineEdit,
    QVBoxLayout,
    QWidget,
)

from chessapp.notation.errors import FenError
from chessapp.notation.fen import guess_variant, parse_fen, write_fen
from chessapp.rules.colour import BLACK, COLOURS, WHITE, Colour
from chessapp.rules.setup import Setup, starting_setup
from chessapp.rules.squares import NO_SQUARE, square_name
from chessapp.rules.variants import STANDARD, VARIANTS
from chessapp.rules.wording import colour_name, variant_name
from chessapp.translation import translate
from chessapp.ui.board.layer import BoardStyle
from chessapp.ui.common.dialog import Button, Dialog, select_data, side_button
from chessapp.ui.common.widgets import error_label, named, plain_label
from chessapp.ui.editor.board import EditorBoard
from chessapp.ui.editor.draft import Draft
from chessapp.ui.editor.palette import Palette

_CONTROLS_WIDTH = 290
_SMALLEST_BOARD, _LARGEST_BOARD = 320, 560


class PositionDialog(Dialog):
    """Works on a copy. Only a legal position leaves it.

    Signals:
        chosen(Setup): to be played at once.
        chosen_for_new_game(Setup): players and clocks are still to be chosen.
    """

    chosen = Signal(object)
    chosen_for_new_game = Signal(object)

    def __init__(self, setup: Setup, look: BoardStyle, parent: QWidget) -> None:
        super().__init__(self.tr("Set Up Position"), Button.Ok | Button.Cancel, parent)
        self.draft = Draft(setup, self)
        self.tools = Palette(look, self)
        self.tools.offer(setup.variant.piece_set)
        self.board = EditorBoard(self.draft, self.tools, look)
        self.variant, self.turn = named(QComboBox(), "variant"), named(QComboBox(), "turn")
        self.variant.addItems([variant_name(variant) for variant in VARIANTS])
        self.turn.addItems([colour_name(colour) for colour in COLOURS])
        self.en_passant = named(QComboBox(), "en_passant")
        for box in (self.variant, self.turn, self.en_passant):
            box.activated.connect(self._take_choices)
        self.castling = {
            (c, kingside): self._right(c, kingside) for c in COLOURS for kingside in (True, False)
        }
        self.fen = named(QLineEdit(), "fen", self.tr("FEN"))
        self.fen.textEdited.connect(self._take_fen)
        self.problem = named(error_label(), "problem")
        self.buttons.button(Button.Ok).setText(self.tr("Use Position"))
        self.buttons.button(Button.Ok).setDefault(True)
        self._new_game = side_button("with_players", self.tr("Choose &Players…"), self._choose_players)
        self.buttons.addButton(self._new_game, QDialogButtonBox.ButtonRole.ActionRole)
        room = parent.size().boundedTo(parent.screen().availableSize())
        self._lay_out(min(room.height() - 220, room.width() - _CONTROLS_WIDTH - 80))
        self.draft.changed.connect(self._refresh)
        self._refresh()

    def accept(self) -> None:
        if not self.problem.text():
            super().accept()
            self.chosen.emit(self.draft.checked()[0])

    def _choose_players(self) -> None:
        super().accept()
        self.chosen_for_new_game.emit(self.draft.checked()[0])

    def _right(self, colour: Colour, kingside: bool) -> QCheckBox:
        spoken = (
            translate("editor", "{side} may castle kingside")
            if kingside
            else translate("editor", "{side} may castle queenside")
        )
        box = named(QCheckBox("O-O" if kingside else "O-O-O"), "", spoken.format(side=colour_name(colour)))
        box.setToolTip(box.accessibleName())
        box.clicked.connect(self._take_right)
        return box

    def _lay_out(self, room: int) -> None:
        side = max(_SMALLEST_BOARD, min(room, _LARGEST_BOARD)) // 16 * 16
        self.board.setFixedSize(side, side)
        form = QFormLayout()
        form.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        form.addRow(self.tr("&To move"), self.turn)
        for colour, title in ((WHITE, self.tr("White castles")), (BLACK, self.tr("Black castles"))):
            form.addRow(title, _row(self.castling[colour, True], self.castling[colour, False]))
        form.addRow(self.tr("&En passant"), self.en_passant)
        form.addRow(self.tr("&Game"), self.variant)
        restart = side_button("start_position", self.tr("&Start"), self._restart)
        clear = side_button("clear_board", self.tr("C&lear"), self.draft.clear)
        flip = side_button("flip_editor", self.tr("&Flip"), self.board.flip)
        advice = self.tr(
            "Drag pieces on and off the board. By keyboard: arrows, then K for a white king, "
            "k for a black one, and so on; Delete removes."
        )
        self.board.setAccessibleDescription(advice)
        controls = QWidget()
        column = QVBoxLayout(controls)
        column.setContentsMargins(6, 0, 0, 0)
        column.addWidget(self.tools.widget)
        column.addLayout(_row(restart, clear, flip))
        column.addLayout(form)
        column.addWidget(plain_label(advice, wrap=True, quiet=True), 1, Qt.AlignmentFlag.AlignBottom)
        self.problem.setFixedHeight(2 * self.fontMetrics().lineSpacing())
        self.body.addLayout(_row(self.board, controls))
        # Long words or a wide font need more than the usual width.
        controls.setFixedWidth(max(_CONTROLS_WIDTH, column.minimumSize().width()))
        self.body.addWidget(self.fen)
        self.body.addWidget(self.problem)
        self.fit_to_contents()
        self.board.setFocus()

    def _restart(self) -> None:
        self.draft.become(starting_setup(self.draft.setup.variant))

    def _take_choices(self) -> None:
        variant, turn = VARIANTS[self.variant.currentIndex()], COLOURS[self.turn.currentIndex()]
        self.draft.become(self.draft.setup._replace(turn=turn, en_passant=self.en_passant.currentData()))
        self.draft.set_variant(variant)

    def _take_right(self) -> None:
        for (colour, kingside), box in self.castling.items():
            if box is self.sender():
                self.draft.set_castling(colour, kingside, box.isChecked())

    def _take_fen(self, text: str) -> None:
        variant, cursor = self.draft.setup.variant, self.fen.cursorPosition()
        try:
            self.draft.become(parse_fen(text, guess_variant(text) if variant is STANDARD else variant))
        except FenError as error:
            self._show_problem(str(error))
        else:
            # What is being typed is not tidied up under the user's fingers.
            self.fen.setText(text)
            self.fen.setCursorPosition(cursor)

    def _refresh(self) -> None:
        setup, problem = self.draft.checked()
        self.tools.offer(setup.variant.piece_set)
        self.variant.setCurrentIndex(VARIANTS.index(setup.variant))
        self.turn.setCurrentIndex(setup.turn.index)
        for (colour, kingside), box in self.castling.items():
            rooks = self.draft.castling_rooks(colour, kingside)
            box.setEnabled(bool(rooks))
            box.setChecked(not setup.castling_rooks.isdisjoint(rooks))
        self.en_passant.clear()
        self.en_passant.addItem(self.tr("None"), NO_SQUARE)
        for square in self.draft.en_passant_squares():
            self.en_passant.addItem(square_name(square), square)
        select_data(self.en_passant, setup.en_passant)
        self.en_passant.setEnabled(self.en_passant.count() > 1)
        self.fen.setText(write_fen(setup))
        self._show_problem(problem)

    def _show_problem(self, text: str) -> None:
        self.problem.setText(text)
        self.buttons.button(Button.Ok).setEnabled(not text)
        self._new_game.setEnabled(not text)


def _row(*widgets: QWidget) -> QHBoxLayout:
    row = QHBoxLayout()
    for widget in widgets:
        row.addWidget(widget)
    return row
