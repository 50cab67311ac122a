"""What can be told about a move without making it."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from chessapp.engine.search.outline import Outline
from chessapp.engine.search.profiles import Profile
from chessapp.engine.search.reach import Reach
from chessapp.engine.search.square_sets import lowest, only, set_of
from chessapp.rules.board import Board
from chessapp.rules.moves import Move
from chessapp.rules.piece import Piece
from chessapp.rules.piece_set import PieceSet
from chessapp.rules.sightlines import Sightline
from chessapp.rules.squares import NO_SQUARE

_CAPTURE_MARGIN: Final = 150


def is_quiet(move: Move) -> bool:
    return move.captured is None and move.placed is move.piece


@final
class Approaches:
    """The lines along which any piece could attack a square."""

    def __init__(self, sightlines: list[Sightline]) -> None:
        lines = [list(line) for line in {tuple([post.square for post in line]) for line in sightlines}]
        self.reach: Final = Reach(lines)
        self.screens: i64 = set_of([square for line in lines for square in line[:-1]])
        """The squares from which a piece, by leaving, could open one of the lines."""


@final
class Tactics:
    def __init__(self, piece_set: PieceSet, profiles: list[Profile]) -> None:
        self._worths: Final = vec[i64]([profile.worth for profile in profiles])
        self._reaches: Final = [station.reach for profile in profiles for station in profile.stations]
        self._opposites: Final = [
            piece_set.sides[1 - piece.colour.index][piece_set.sides[piece.colour.index].index(piece)]
            for piece in [profile.piece for profile in profiles]
        ]
        white, black = piece_set.sightlines()
        self._approaches: Final = [Approaches(white[square] + black[square]) for square in range(64)]

    def worth(self, piece: Piece | None) -> i64:
        return i64(0) if piece is None else self._worths[piece.index]

    def gain(self, move: Move) -> i64:
        """What the move wins if there is no answer to it."""
        if move.placed is move.piece:
            return self.worth(move.captured)
        return self.worth(move.captured) + self.worth(move.placed) - self.worth(move.piece)

    def hope_of(self, move: Move) -> i64:
        """The most by which a capture is likely to raise the evaluation."""
        return self.gain(move) * 3 // 2 + _CAPTURE_MARGIN

    def may_uncover(self, move: Move, king: i64, attackers: i64) -> bool:
        """Whether the piece leaves a line that has the king at its end and one of `attackers` on it."""
        approaches, origin = self._approaches[king], only(move.origin)
        if not approaches.screens & origin:
            return False
        return approaches.reach.lines_through(origin) & attackers & ~origin != 0

    def attacks(self, piece: Piece, square: i64, occupied: i64) -> i64:
        return self._reach(piece, square).attacks(occupied)

    def checking_squares(self, piece: Piece, outline: Outline) -> i64:
        """From where the piece would attack the enemy king, if it moves alike to left and right."""
        return self.attacks(self._opposites[piece.index], outline.enemy_king, outline.own | outline.enemy)

    def attacked_by(self, board: Board, attackers: i64, occupied: i64) -> i64:
        attacked: i64 = 0
        while attackers:
            square = lowest(attackers)
            attackers &= attackers - 1
            piece = board.squares[square]
            if piece is not None:
                attacked |= self.attacks(piece, square, occupied)
        return attacked

    def answers_to_check(self, board: Board, outline: Outline) -> i64:
        """The squares of the pieces that give check, and the squares between them and the king."""
        king, occupied = outline.own_king, outline.own | outline.enemy
        reach = self._approaches[king].reach
        in_sight = reach.attacks(occupied)
        suspects = in_sight & outline.enemy
        checkers: i64 = 0
        while suspects:
            square = lowest(suspects)
            suspects &= suspects - 1
            piece = board.squares[square]
            if piece is not None and self._reach(piece, square).span & only(king):
                checkers |= only(square)
        return checkers | reach.lines_through(checkers) & in_sight

    def gives_direct_check(self, outline: Outline, move: Move) -> bool:
        reach, king = self._reach(move.placed, move.target), only(outline.enemy_king)
        if not reach.span & king:
            return False
        return reach.attacks((outline.own | outline.enemy) ^ only(move.origin)) & king != 0

    def wins_at_least(self, board: Board, outline: Outline, move: Move, threshold: i64) -> bool:
        """Static exchange: the sides capture on the target, cheapest piece first, for as long as it pays."""
        surplus = self.gain(move) - threshold
        if surplus < 0:
            return False
        surplus -= self.worth(move.placed)
        occupied = (outline.own | outline.enemy) ^ only(move.origin)
        our_turn = False
        # `surplus` supposes that the side whose turn it is captures. If that is not enough, it has lost.
        while (surplus >= 0) == our_turn:
            side = outline.own if our_turn else outline.enemy
            square = self._cheapest_attacker(board, move.target, side, occupied)
            if square == NO_SQUARE:
                break
            occupied ^= only(square)
            at_risk = self.worth(board.squares[square])
            surplus += -at_risk if our_turn else at_risk
            our_turn = not our_turn
        return not our_turn

    def _cheapest_attacker(self, board: Board, target: i64, side: i64, occupied: i64) -> i64:
        cheapest: i64 = NO_SQUARE
        price: i64 = 0
        in_sight = self._approaches[target].reach.attacks(occupied) & occupied & side
        while in_sight:
            square = lowest(in_sight)
            in_sight &= in_sight - 1
            piece = board.squares[square]
            if piece is None or not self._reach(piece, square).span & only(target):
                continue
            if cheapest == NO_SQUARE or self.worth(piece) < price:
                cheapest = square
                price = self.worth(piece)
        return cheapest

    def _reach(self, piece: Piece, square: i64) -> Reach:
        index: i64 = piece.index
        return self._reaches[index * 64 + square]
