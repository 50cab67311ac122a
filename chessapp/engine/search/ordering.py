"""Hands out a position's moves, likeliest first, generating each batch only when it is needed."""

from typing import Final, final

from mypy_extensions import i64

from chessapp.engine.search.history import LARGEST_MERIT, Circumstances, History
from chessapp.engine.search.outline import Outline
from chessapp.engine.search.shortlist import Shortlist
from chessapp.engine.search.square_sets import lowest, only, whole_file
from chessapp.engine.search.tactics import Tactics, is_quiet
from chessapp.rules.moves import EnPassant, Move
from chessapp.rules.piece import Piece
from chessapp.rules.position import Position

_HINT: Final = 0
_MAKE_CAPTURES: Final = 1
_CAPTURES: Final = 2
_QUIETS: Final = 3

_CHECK: Final = 8 * LARGEST_MERIT
"""Puts a check above any other quiet move, whatever their merits."""
_EVERYWHERE: Final = -1
_SECOND_RANK: Final = 0xFF << 8
_SEVENTH_RANK: Final = 0xFF << 48


@final
class MovePicker:
    """The order: the table's hint, sound captures, safe checks, other quiet moves, the rest."""

    def __init__(self, position: Position, outline: Outline, tactics: Tactics, history: History) -> None:
        self.circumstances: Final = Circumstances()
        self.in_check = False
        """When set, most moves that do not answer the check are left out."""
        self._position: Final = position
        self._outline: Final = outline
        self._tactics: Final = tactics
        self._history: Final = history
        self._waiting: Final = Shortlist()
        self._losing: Final = Shortlist()
        self._stage: i64 = _HINT
        self._hint: Move | None = None
        self._captures_only = False
        self._checks_only = False
        self._knows_attacks = False
        self._useful: i64 = _EVERYWHERE
        """Where a piece other than the king may go."""

    def start(self, hint: Move | None, captures_only: bool) -> None:
        self._stage = _HINT
        self._hint = None if hint is None or (captures_only and is_quiet(hint)) else hint
        self._captures_only = captures_only
        self._checks_only = self._knows_attacks = False

    def skip_plain_moves(self) -> None:
        """Of the quiet moves that are left, hand out only checks; if they are listed, only safe ones."""
        if not self._checks_only and self._stage == _QUIETS:
            self._waiting.drop_below(_CHECK // 2)
        self._checks_only = True

    def next(self) -> Move | None:
        if self._stage == _HINT:
            self._stage = _MAKE_CAPTURES
            if self._hint is not None:
                return self._hint
        if self._stage == _MAKE_CAPTURES:
            self._stage = _CAPTURES
            self._list_captures()
        if self._stage == _CAPTURES:
            capture = self._next_sound_capture()
            if capture is not None or self._captures_only:
                return capture
            self._stage = _QUIETS
            self._list_quiets()
        if self._waiting.count:
            return self._waiting.take_best()
        return self._losing.take_best() if self._losing.count else None

    def merit_of(self, move: Move) -> i64:
        if not is_quiet(move):
            return self._history.merit_of_capture(move)
        self._find_attacks()
        return self._history.merit_of(move, self.circumstances)

    def credit(self, move: Move, amount: i64) -> None:
        if is_quiet(move):
            self._find_attacks()
            self._history.credit(move, self.circumstances, amount)
        else:
            self._history.credit_capture(move, amount)

    def credit_made(self, move: Move, amount: i64) -> None:
        """For a quiet move that is on the board, where what the enemy attacked can no longer be seen."""
        if self._knows_attacks:
            self._history.credit(move, self.circumstances, amount)

    def _list_captures(self) -> None:
        position, outline, tactics, waiting = self._position, self._outline, self._tactics, self._waiting
        waiting.clear()
        self._losing.clear()
        moves, occupied = waiting.moves, outline.own | outline.enemy
        targets = outline.enemy | (only(position.en_passant) if position.can_take_en_passant else i64(0))
        self._useful = (
            tactics.answers_to_check(position.board, outline) if self.in_check else i64(_EVERYWHERE)
        )
        promoting = outline.pawns & (_SECOND_RANK if position.turn.index else _SEVENTH_RANK)
        remaining = outline.own
        while remaining:
            square = lowest(remaining)
            remaining &= remaining - 1
            piece = position.board.squares[square]
            # Most pieces have nothing to take, and need not be asked.
            if piece is not None and (
                tactics.attacks(piece, square, occupied) & targets or promoting & only(square)
            ):
                piece.add_moves(position, square, moves, False)
        for index, move in enumerate(moves):
            if self._may_be_legal(move) and not _is_same(move, self._hint):
                promise = 16 * tactics.gain(move) - min(tactics.worth(move.piece), 1000)
                waiting.promise(index, promise + self._history.merit_of_capture(move) // 2)

    def _may_be_legal(self, move: Move) -> bool:
        return self._useful & only(move.target) != 0 or move.piece.is_royal or isinstance(move, EnPassant)

    def _next_sound_capture(self) -> Move | None:
        while self._waiting.count:
            move = self._waiting.take_best()
            if self._loses_nothing(move):
                return move
            if not self._captures_only:
                self._losing.add(move, self._tactics.gain(move))
        return None

    def _list_quiets(self) -> None:
        position, outline, tactics, waiting = self._position, self._outline, self._tactics, self._waiting
        waiting.clear()
        moves, occupied = waiting.moves, outline.own | outline.enemy
        remaining = outline.own
        while remaining:
            square = lowest(remaining)
            remaining &= remaining - 1
            piece = position.board.squares[square]
            if piece is None:
                continue
            checks = i64(0) if piece.is_royal else tactics.checking_squares(piece, outline) & ~occupied
            wanted = checks if self._checks_only else self._open_to(piece)
            if wanted != _EVERYWHERE and not wanted & (
                whole_file(square) if piece.is_pawn else tactics.attacks(piece, square, occupied)
            ):
                continue
            first: i64 = len(moves)
            piece.add_moves(position, square, moves, True)
            self._promise_quiets(first, wanted, checks)
        if not self._checks_only:
            first = len(moves)
            position.add_castles(moves)
            self._promise_quiets(first, _EVERYWHERE, 0)

    def _open_to(self, piece: Piece) -> i64:
        """A move to any other square would leave the king in check."""
        if not piece.is_royal:
            return self._useful
        self._find_attacks()
        return ~self.circumstances.attacked

    def _promise_quiets(self, first: i64, wanted: i64, checks: i64) -> None:
        moves = self._waiting.moves
        for index in range(first, i64(len(moves))):
            move = moves[index]
            if wanted & only(move.target) and is_quiet(move) and not _is_same(move, self._hint):
                is_check = checks & only(move.target) != 0
                comes_early = is_check and (self._checks_only or self._loses_nothing(move))
                self._waiting.promise(index, self.merit_of(move) + (_CHECK if comes_early else 0))

    def _loses_nothing(self, move: Move) -> bool:
        return self._tactics.wins_at_least(self._position.board, self._outline, move, 0)

    def _find_attacks(self) -> None:
        if not self._knows_attacks:
            self._knows_attacks = True
            outline = self._outline
            self.circumstances.attacked = self._tactics.attacked_by(
                self._position.board, outline.enemy, outline.own | outline.enemy
            )


def _is_same(move: Move, other: Move | None) -> bool:
    if other is None or move.target != other.target:
        return False
    return move is other or (move.origin == other.origin and move == other)
