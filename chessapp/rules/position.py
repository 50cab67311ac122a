"""A board with a side to move: the moves that are legal, and making and unmaking them."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import mypyc_attr

from chessapp.rules.board import Board
from chessapp.rules.colour import BLACK
from chessapp.rules.moves import Castle, EnPassant, Move, NullMove
from chessapp.rules.piece import Piece
from chessapp.rules.setup import Setup
from chessapp.rules.squares import NO_SQUARE, Square
from chessapp.rules.zobrist import BLACK_TO_MOVE_KEY, EN_PASSANT_KEYS


@final
@mypyc_attr(acyclic=True)
class Ply:
    """A move that was made, with what the position held before it that the move cannot give back."""

    def __init__(self, move: Move, before: Position) -> None:
        self.move: Final = move
        self.castles: Final = before.castles
        self.en_passant: Final = before.en_passant
        self.can_take_en_passant: Final = before.can_take_en_passant
        self.halfmove_clock: Final = before.halfmove_clock
        self.key: Final = before.key


@final
class Position:
    """Takes its setup on trust, so it works with no king; outside input goes through `validate` first."""

    def __init__(self, setup: Setup) -> None:
        self.variant: Final = setup.variant
        self.board: Final = Board(setup.variant.piece_set)
        self.turn = setup.turn
        self.halfmove_clock = setup.halfmove_clock
        self.fullmove_number = setup.fullmove_number
        self.history: Final[list[Ply]] = []
        self.key = BLACK_TO_MOVE_KEY if setup.turn is BLACK else 0
        self.castles: list[Castle] = []
        """The castling rights, each as the move that it allows. Replaced, never changed: plies share it."""
        self.en_passant = NO_SQUARE
        """The square that a pawn has just skipped, whether or not it can be taken."""
        self.can_take_en_passant = False
        for square, piece in enumerate(setup.squares):
            if piece is not None:
                self.board.put(square, piece)
                self.key ^= piece.keys[square]
        for square in sorted(setup.castling_rooks):
            self._grant_castling(square)
        if setup.en_passant != NO_SQUARE:
            self._open_en_passant(setup.en_passant)

    def setup(self) -> Setup:
        """An immutable snapshot. It shows an en passant square only when the capture is legal."""
        return Setup(
            self.variant,
            tuple(self.board.squares),
            self.turn,
            frozenset([castle.rook_origin for castle in self.castles]),
            self.en_passant if self.can_take_en_passant else NO_SQUARE,
            self.halfmove_clock,
            self.fullmove_number,
        )

    def copy(self) -> Position:
        """An independent position with the same history."""
        twin = Position(self.setup())
        twin.en_passant = self.en_passant
        twin.history.extend(self.history)
        return twin

    def push(self, move: Move) -> None:
        """Make a move that this position generated."""
        self.history.append(Ply(move, self))
        move.execute(self.board)
        self.key ^= move.key_change() ^ BLACK_TO_MOVE_KEY
        if self.can_take_en_passant:
            self.key ^= EN_PASSANT_KEYS[self.en_passant]
            self.can_take_en_passant = False
        self.en_passant = NO_SQUARE
        for castle in self.castles:
            if castle.is_forfeited_by(move):
                self._revoke_castling(castle)
        if self.turn is BLACK:
            self.fullmove_number += 1
        self.turn = self.turn.opponent
        pawn_moved = move.piece.is_pawn
        self.halfmove_clock = 0 if pawn_moved or move.captured is not None else self.halfmove_clock + 1
        if pawn_moved and abs(move.target - move.origin) == 16:
            self._open_en_passant((move.origin + move.target) >> 1)

    def pop(self) -> Move:
        """Take back the last move. Raises IndexError when there is none."""
        ply = self.history.pop()
        ply.move.undo(self.board)
        self.castles = ply.castles
        self.en_passant = ply.en_passant
        self.can_take_en_passant = ply.can_take_en_passant
        self.halfmove_clock = ply.halfmove_clock
        self.key = ply.key
        self.turn = self.turn.opponent
        if self.turn is BLACK:
            self.fullmove_number -= 1
        return ply.move

    def pseudo_legal_moves(self, quiet: bool = True) -> list[Move]:
        """Moves that may leave the king in check. Without `quiet`, only captures and promotions."""
        moves: list[Move] = []
        turn = self.turn
        for origin, piece in enumerate(self.board.squares):
            if piece is not None and piece.colour is turn:
                piece.add_moves(self, origin, moves, quiet)
        if quiet:
            self.add_castles(moves)
        return moves

    def is_safe(self, move: Move) -> bool:
        """Apply, test the king, revert: the one test of legality."""
        board = self.board
        move.execute(board)
        safe = not board.is_in_check(self.turn)
        move.undo(board)
        return safe

    def legal_moves(self) -> list[Move]:
        """The pseudo-legal moves that are safe. Those that cannot expose the king skip the test."""
        board, turn = self.board, self.turn
        king = board.king_square(turn)
        if king == NO_SQUARE:
            return self.pseudo_legal_moves()
        in_check = board.is_attacked(king, turn.opponent)
        shields = board.shields(king, turn.opponent)
        test_pawns = self.en_passant != NO_SQUARE and bool(self._en_passant_captures())
        moves: list[Move] = []
        doubtful: list[Move] = []
        for origin, piece in enumerate(board.squares):
            if piece is not None and piece.colour is turn:
                needs_test = (
                    in_check
                    or origin == king
                    or (test_pawns and piece.is_pawn)
                    or (len(shields) > 0 and origin in shields)
                )
                piece.add_moves(self, origin, doubtful if needs_test else moves, True)
        self.add_castles(doubtful)
        for move in doubtful:
            if self.is_safe(move):
                moves.append(move)
        return moves

    def legal_moves_to(self, piece: Piece, target: Square) -> list[Move]:
        """The legal moves, castling aside, that bring such a piece to `target`."""
        reachable: list[Move] = []
        squares = self.board.squares
        for origin in piece.origins(target):
            if squares[origin] is piece:
                piece.add_moves(self, origin, reachable, squares[target] is None)
        return [move for move in reachable if move.target == target and self.is_safe(move)]

    def null_move(self) -> Move:
        return NullMove(self.board.piece_set.kings[self.turn.index])

    def is_check(self) -> bool:
        return self.board.is_in_check(self.turn)

    def occurrences(self) -> int:
        """How often this position has stood on the board, counting now (FIDE 9.2.3)."""
        count = 1
        played = len(self.history)
        for plies_ago in range(2, min(self.halfmove_clock, played) + 1, 2):
            if self.history[played - plies_ago].key == self.key:
                count += 1
        return count

    def add_castles(self, moves: list[Move]) -> None:
        """The pseudo-legal moves that no piece's `add_moves` gives."""
        for castle in self.castles:
            if castle.piece.colour is self.turn and castle.has_free_path(self.board):
                moves.append(castle)

    def _grant_castling(self, rook_square: Square) -> None:
        rook = self.board.squares[rook_square]
        if rook is None or self.board.king_square(rook.colour) == NO_SQUARE:
            return
        king = self.board.piece_set.kings[rook.colour.index]
        castle = Castle(king, self.board.king_square(rook.colour), rook, rook_square)
        self.castles = [*self.castles, castle]
        self.key ^= castle.right_key

    def _revoke_castling(self, lost: Castle) -> None:
        self.castles = [castle for castle in self.castles if castle is not lost]
        self.key ^= lost.right_key

    def _open_en_passant(self, skipped: Square) -> None:
        self.en_passant = skipped
        for capture in self._en_passant_captures():
            # Only a legal capture makes this a different position for repetition (FIDE 9.2.3.1).
            if self.is_safe(capture):
                self.can_take_en_passant = True
                self.key ^= EN_PASSANT_KEYS[skipped]
                return

    def _en_passant_captures(self) -> list[Move]:
        pawn = self.board.piece_set.pawns[self.turn.index]
        passer = self.en_passant - 8 * self.turn.forward
        captures: list[Move] = []
        for origin in range(passer - 1, passer + 2, 2):
            if self.board.squares[origin] is pawn:
                pawn.add_moves(self, origin, captures, False)
        return [move for move in captures if isinstance(move, EnPassant)]
