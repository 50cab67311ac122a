"""What the engine knows of each piece, all of it derived from what the piece declares."""

from typing import Final, final

from mypy_extensions import i64

from chessapp.engine.search.reach import Reach
from chessapp.engine.search.square_sets import only, size
from chessapp.engine.weights import Weights, model_of
from chessapp.rules.piece import Piece
from chessapp.rules.piece_set import PieceSet

_PRICELESS: Final = 10000


@final
class Profile:
    """One piece's geometry and weights. The defaults serve a piece that has never been tuned."""

    def __init__(self, piece: Piece, weights: Weights) -> None:
        self.piece: Final = piece
        self.value: i64 = piece.value
        self.worth: i64 = _PRICELESS if piece.royal else 100 * piece.value
        """In an exchange."""
        self.is_minor: Final = piece.minor
        self.is_colour_bound: Final = piece.colour_bound
        reaches = [Reach(piece.attack_lines(square)) for square in range(64)]
        spans = [int(size(reach.span)) for reach in reaches]
        placement = _placement(piece, spans, weights)
        self.stations: Final = [
            Station(self, square, reaches[square], placement[square]) for square in range(64)
        ]
        usual = sum(spans) // 64 // (3 if piece.slides else 2)
        self.mobility: Final = weights.table(
            f"{piece.name} mobility", [_mobility(count, usual) for count in range(max(spans) + 1)]
        )
        name = model_of(piece).name
        self.king_pressure: Final = weights.table(f"{name} king pressure", [(0, 0), (8, 0), (16, 0), (24, 0)])
        self.open_line_to_king: i64 = weights.single(f"{name} per square it could check from", (0, 0))
        self.per_step_from_king: i64 = weights.single(f"{name} per step from enemy king", (0, 0))
        self.per_step_from_home: i64 = weights.single(f"{name} per step from own king", (0, 0))
        self.safe_check: i64 = weights.single(f"{name} safe check", (25, 5))
        self.outpost: i64 = weights.single(f"{name} outpost", (10, 5))
        self.open_file: i64 = weights.single(f"{name} on open file", (0, 0))
        self.half_open_file: i64 = weights.single(f"{name} on half-open file", (0, 0))
        self.attacked_by_pawn: i64 = weights.single(f"{name} attacked by pawn", (-30, -20))
        self.attacked_by_minor: i64 = weights.single(f"{name} attacked by minor", (-20, -15))
        self.attacked_by_major: i64 = weights.single(f"{name} attacked by major", (-10, -10))
        self.hanging: i64 = weights.single(f"{name} hanging", (-10, -10))


@final
class Station:
    """A piece on a square."""

    def __init__(self, profile: Profile, square: int, reach: Reach, placement: int) -> None:
        self.profile: Final = profile
        self.square: i64 = square
        self.bit: i64 = only(square)
        self.reach: Final = reach
        self.placement: i64 = placement
        self.attacks: i64 = 0
        """In the position that is being evaluated."""


def profiles_of(piece_set: PieceSet, weights: Weights) -> list[Profile]:
    """Indexed by `Piece.index`. Places that belong to other sets' pieces hold a filler."""
    known = {piece.index: Profile(piece, weights) for side in piece_set.sides for piece in side}
    filler = known[piece_set.pawns[0].index]
    return [known.get(index, filler) for index in range(max(known) + 1)]


def _placement(piece: Piece, spans: list[int], weights: Weights) -> list[int]:
    """Material plus a bonus for the square. The table holds files a to d, from the piece's own side."""
    mean = sum(spans) // 64
    flip = 56 * piece.colour.index
    gains = [2 * (spans[(place // 4 * 8 + place % 4) ^ flip] - mean) for place in range(32)]
    table = weights.table(f"{piece.name} placement", [(gain, gain) for gain in gains])
    material = weights.material(piece)
    return [
        material + table[((square ^ flip) >> 3) * 4 + min(square & 7, ~square & 7)] for square in range(64)
    ]


def _mobility(count: int, usual: int) -> tuple[int, int]:
    """Being shut in costs more than extra room gains."""
    bonus = 30 * (count - usual) // (count + usual + 1)
    return bonus, bonus
