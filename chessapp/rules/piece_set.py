"""The kinds of piece that a game is played with."""

from typing import Final, final

from chessapp.rules.colour import COLOURS, Colour
from chessapp.rules.piece import Piece
from chessapp.rules.sightlines import Sightline, derive_sightlines


@final
class PieceSet:
    """Looks pieces up by letter or by role. The lists are indexed by `Colour.index`."""

    def __init__(self, kinds: tuple[type[Piece], ...]) -> None:
        sides = [[kind.of(colour) for kind in kinds] for colour in COLOURS]
        self.sides: Final = sides
        self.by_symbol: Final = {piece.symbol: piece for side in sides for piece in side}
        if len(self.by_symbol) != 2 * len(kinds):
            raise ValueError("Each kind of piece needs a letter of its own")
        self.kings: Final = [piece for side in sides for piece in side if piece.royal]
        self.pawns: Final = [piece for side in sides for piece in side if piece.promotes]
        self.promotions: Final = [[p for p in side if not p.royal and not p.promotes] for side in sides]
        self._sightlines: list[list[list[Sightline]]] = []

    def sightlines(self) -> list[list[list[Sightline]]]:
        """Derived on first use, since a position that is only shown needs none."""
        if not self._sightlines:
            self._sightlines = [derive_sightlines(side) for side in self.sides]
        return self._sightlines

    def find(self, letter: str, colour: Colour) -> Piece | None:
        return self.by_symbol.get(letter.lower() if colour.index else letter.upper())
