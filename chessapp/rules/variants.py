"""The games that can be played: which pieces, starting where."""

from typing import Final, final

from chessapp.rules.piece import Piece
from chessapp.rules.piece_set import PieceSet
from chessapp.rules.pieces import Bishop, Chancellor, King, Knight, Pawn, Queen, Rook
from chessapp.translation import QT_TRANSLATE_NOOP

_piece_sets: Final[dict[tuple[type[Piece], ...], PieceSet]] = {}


@final
class Variant:
    """`name` is the PGN Variant tag. The order of `kinds` is the order in which promotions are offered."""

    def __init__(
        self, name: str, kinds: tuple[type[Piece], ...], back_rank: str, shuffled: bool = False
    ) -> None:
        self.name: Final = name
        self.kinds: Final = kinds
        self.back_rank: Final = back_rank
        self.shuffled: Final = shuffled
        """Chess960: the back rank is drawn by lot, and king and rooks may castle from any file."""

    @property
    def piece_set(self) -> PieceSet:
        # Built on first use, so that a variant costs nothing until it is played.
        if self.kinds not in _piece_sets:
            _piece_sets[self.kinds] = PieceSet(self.kinds)
        return _piece_sets[self.kinds]

    def __repr__(self) -> str:
        return self.name


STANDARD: Final = Variant(
    QT_TRANSLATE_NOOP("rules", "Standard"), (King, Queen, Knight, Rook, Bishop, Pawn), "RNBQKBNR"
)
CHESS960: Final = Variant(
    QT_TRANSLATE_NOOP("rules", "Chess960"), STANDARD.kinds, STANDARD.back_rank, shuffled=True
)

VARIANTS: Final = [
    STANDARD,
    CHESS960,
    Variant(
        QT_TRANSLATE_NOOP("rules", "Almost Chess"), (King, Chancellor, Knight, Rook, Bishop, Pawn), "RNBCKBNR"
    ),
]


def variant_named(name: str) -> Variant | None:
    """Case, spaces, punctuation and a closing "chess" make no difference."""
    wanted = _essence(name)
    for variant in VARIANTS:
        if _essence(variant.name) == wanted:
            return variant
    return None


def _essence(name: str) -> str:
    return "".join([character for character in name.lower() if character.isalnum()]).removesuffix("chess")
