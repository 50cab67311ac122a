"""The evaluation network: its weights, and one side's view of the board through its first layer.

The file holds a row for each piece on each square, two rows for each output, and the outputs' biases.
"""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from chessapp.engine.search.row import FULL, WEIGHT_UNIT, WIDTH, Row
from chessapp.engine.weight_files import read_weights
from chessapp.rules.board import Board
from chessapp.rules.colour import Colour
from chessapp.rules.moves import Castle, Move, NullMove
from chessapp.rules.piece import Piece
from chessapp.rules.variants import STANDARD

FEATURES: Final = 12 * 64
OUTPUTS: Final = 8
MEN_PER_OUTPUT: Final = 4
CENTIPAWNS: Final = 340
"""For one unit of an output."""


@final
class Network:
    def __init__(self) -> None:
        numbers = read_weights("evaluation.bin")
        rows = [Row(numbers[first : first + WIDTH]) for first in range(0, len(numbers) - OUTPUTS, WIDTH)]
        self.features: Final = rows[:FEATURES]
        self.zeros: Final = Row([0] * WIDTH)
        self._own_weights: Final = rows[FEATURES::2]
        self._enemy_weights: Final = rows[FEATURES + 1 :: 2]
        self._biases: Final = vec[i64](numbers[-OUTPUTS:])

    def score(self, own: "View", enemy: "View") -> i64:
        """Centipawns for `own`, which is to move."""
        output = (own.men + enemy.men - 1) // MEN_PER_OUTPUT
        total = own.sums.weighted(self._own_weights[output])
        total += enemy.sums.weighted(self._enemy_weights[output])
        return total * CENTIPAWNS // (FULL * FULL * WEIGHT_UNIT) + self._biases[output]


@final
class View:
    """The sum of all the pieces' rows as one side sees them: from its own end, with its king on the left."""

    def __init__(self, network: Network, colour: Colour) -> None:
        self.sums: Final = Row([0] * WIDTH)
        self.men: i64 = 0
        """This side's own."""
        self._colour: Final = colour
        self._features: Final = network.features
        self._zeros: Final = network.zeros
        self._flip: i64 = 0
        pieces = STANDARD.piece_set.sides[colour.index] + STANDARD.piece_set.sides[colour.opponent.index]
        first_rows = vec[i64]([0] * (max([piece.index for piece in pieces]) + 1))
        for number, piece in enumerate(pieces):
            first_rows[piece.index] = 64 * number
        self._first_rows: Final = first_rows

    def survey(self, board: Board) -> None:
        self._flip = 56 * self._colour.index + (7 if board.king_square(self._colour) & 4 else 0)
        self.men = 0
        self.sums.set_to(self._zeros, self._zeros, self._zeros)
        for square, piece in enumerate(board.squares):
            if piece is not None:
                self.sums.set_to(self.sums, self._row(piece, square), self._zeros)
                if piece.colour is self._colour:
                    self.men += 1

    def follow(self, before: "View", move: Move, board: Board) -> None:
        """The same as a survey of the board, on which the move has been made, but from the view before it."""
        self._flip, self.men = before._flip, before.men
        sums, zeros, captured = self.sums, self._zeros, move.captured
        if isinstance(move, NullMove):
            sums.set_to(before.sums, zeros, zeros)
            return
        if move.piece.is_royal and move.piece.colour is self._colour and (move.origin ^ move.target) & 4:
            # The king has changed wings, which mirrors the whole picture.
            self.survey(board)
            return
        sums.set_to(before.sums, self._row(move.placed, move.target), self._row(move.piece, move.origin))
        if captured is not None:
            sums.set_to(sums, zeros, self._row(captured, move.captured_on()))
            if captured.colour is self._colour:
                self.men -= 1
        elif isinstance(move, Castle):
            sums.set_to(sums, self._row(move.rook, move.rook_target), self._row(move.rook, move.rook_origin))

    def _row(self, piece: Piece, square: i64) -> Row:
        return self._features[self._first_rows[piece.index] + (square ^ self._flip)]
