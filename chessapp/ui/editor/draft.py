"""A position while it is being set up."""

from PySide6.QtCore import QObject, Signal

from chessapp.rules.colour import Colour
from chessapp.rules.piece import Piece
from chessapp.rules.setup import Setup
from chessapp.rules.squares import NO_SQUARE, Square, square_at
from chessapp.rules.validation import IllegalPositionError, possible_castling_rooks, validate
from chessapp.rules.variants import Variant


class Draft(QObject):
    """It may be illegal. A right that is impossible for now is remembered, and returns with its pieces.

    Signals:
        changed
    """

    changed = Signal()

    def __init__(self, setup: Setup, parent: QObject) -> None:
        super().__init__(parent)
        self.setup = setup

    def become(self, setup: Setup) -> None:
        self.setup = setup
        self.changed.emit()

    def put(self, pieces: dict[Square, Piece | None]) -> None:
        """The moves that led to the old position did not lead to this one, so they are not counted."""
        squares = tuple(pieces.get(square, piece) for square, piece in enumerate(self.setup.squares))
        self.become(self.setup._replace(squares=squares, halfmove_clock=0, fullmove_number=1))

    def clear(self) -> None:
        self.become(Setup(self.setup.variant, (None,) * 64))

    def set_variant(self, variant: Variant) -> None:
        """Pieces that it does not have leave the board."""
        known = variant.piece_set.by_symbol
        squares = tuple(piece and known.get(piece.symbol) for piece in self.setup.squares)
        self.become(self.setup._replace(variant=variant, squares=squares))

    def castling_rooks(self, colour: Colour, kingside: bool) -> list[Square]:
        """Those that could have the right, the outermost first."""
        king, rooks = self.setup.variant.piece_set.kings[colour.index], list[Square]()
        for file in reversed(range(8)) if kingside else range(8):
            square = square_at(file, colour.home_rank)
            if self.setup.squares[square] is king:
                return rooks
            if possible_castling_rooks(self.setup._replace(castling_rooks=frozenset([square]))):
                rooks.append(square)
        return []

    def set_castling(self, colour: Colour, kingside: bool, allowed: bool) -> None:
        rooks = self.castling_rooks(colour, kingside)
        rights = self.setup.castling_rooks.difference(rooks).union(rooks[:1] if allowed else [])
        self.become(self.setup._replace(castling_rooks=rights))

    def en_passant_squares(self) -> list[Square]:
        """Where a pawn could now take en passant."""
        mover = self.setup.turn.opponent
        skipped = [square_at(file, mover.home_rank + 2 * mover.forward) for file in range(8)]
        try:
            return [s for s in skipped if validate(self.setup._replace(en_passant=s)).setup().en_passant == s]
        except IllegalPositionError:
            return []

    def checked(self) -> tuple[Setup, str]:
        """The position without its impossible rights, and why it is illegal, or ""."""
        try:
            return validate(self.setup).setup(), ""
        except IllegalPositionError as error:
            rooks = possible_castling_rooks(self.setup)
            return self.setup._replace(castling_rooks=rooks, en_passant=NO_SQUARE), str(error)
