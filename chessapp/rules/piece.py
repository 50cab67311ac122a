"""What every kind of piece has in common."""

from __future__ import annotations

from typing import TYPE_CHECKING, ClassVar, Final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from chessapp.rules.colour import WHITE, Colour
from chessapp.rules.moves import Move, NormalMove
from chessapp.rules.squares import Direction, Square, ray
from chessapp.rules.zobrist import square_keys

if TYPE_CHECKING:
    from chessapp.rules.position import Position


@mypyc_attr(allow_interpreted_subclasses=True)
class Piece:
    """A kind of piece in one colour: an immutable shared value, got with `Rook.of(WHITE)`.

    A subclass declares how it moves and whatever else others need to know about it.
    """

    letter: ClassVar[str] = ""
    name: ClassVar[str] = ""
    value: ClassVar[int] = 0
    """In pawns."""
    manner: ClassVar[str] = ""
    """How it moves, as told to a player who tried something else."""
    plain_manner: ClassVar[str] = ""
    """The same for someone who knows no chess terms, if `manner` uses any."""
    leaps: ClassVar[tuple[Direction, ...]] = ()
    """Single steps as (files, ranks), which nothing can block."""
    slides: ClassVar[tuple[Direction, ...]] = ()
    """Steps that repeat until something is in the way."""
    royal: ClassVar[bool] = False
    promotes: ClassVar[bool] = False
    """It also takes en passant, resets the fifty-move count and has no letter in SAN."""
    castles: ClassVar[bool] = False
    """It is the king's partner in castling."""
    colour_bound: ClassVar[bool] = False
    minor: ClassVar[bool] = False
    """One of it, with its king, cannot mate a bare king."""

    def __init__(self, colour: Colour, index: int) -> None:
        self.colour: Final = colour
        self.index: Final = index
        self.bit: Final = 1 << index
        self.symbol: Final = self.letter if colour is WHITE else self.letter.lower()
        self.keys: Final = vec[i64](square_keys(self.symbol))
        # Compiled code reads an instance attribute many times faster than a class attribute.
        self.is_royal: Final = self.royal
        self.is_pawn: Final = self.promotes
        # Moves are immutable, so those that capture nothing are made once and shared.
        self.quiet_moves: Final = [
            [[NormalMove(self, origin, target, None) for target in line] for line in self.move_lines(origin)]
            for origin in range(64)
        ]
        self._origins: list[list[Square]] = []

    @classmethod
    def of(cls, colour: Colour) -> Piece:
        if (cls, colour) not in _instances:
            _instances[cls, colour] = cls(colour, len(_instances))
        return _instances[cls, colour]

    def move_lines(self, origin: Square) -> list[list[Square]]:
        """The lines along which it moves on an empty board, nearest square first."""
        lines = [ray(origin, step, 1) for step in self.leaps] + [ray(origin, step) for step in self.slides]
        return [line for line in lines if line]

    def attack_lines(self, origin: Square) -> list[list[Square]]:
        """The lines along which it captures. All attack detection is derived from these."""
        return self.move_lines(origin)

    def origins(self, target: Square) -> list[Square]:
        """The squares from which it could move or take there, on an empty board."""
        if not self._origins:
            origins: list[list[Square]] = [[] for _ in range(64)]
            for origin in range(64):
                lines = self.move_lines(origin) + self.attack_lines(origin)
                for square in {square for line in lines for square in line}:
                    origins[square].append(origin)
            self._origins = origins
        return self._origins[target]

    def add_moves(self, position: Position, origin: Square, moves: list[Move], quiet: bool) -> None:
        """Add every move that it can reach, whatever that does to its king.

        Without `quiet`, add only captures and promotions.
        """
        squares = position.board.squares
        for line in self.quiet_moves[origin]:
            for move in line:
                occupant = squares[move.target]
                if occupant is not None:
                    if occupant.colour is not self.colour:
                        moves.append(NormalMove(self, origin, move.target, occupant))
                    break
                if quiet:
                    moves.append(move)

    def __repr__(self) -> str:
        return f"{self.colour.name.lower()} {self.name}"


_instances: Final[dict[tuple[type[Piece], Colour], Piece]] = {}
