"""What the tactics that have names have in common."""

from collections.abc import Iterator
from typing import Self

from chessapp.review.motifs import Motif
from chessapp.review.points.blow import Blow
from chessapp.review.points.point import Point
from chessapp.review.wording import spoils_words, the_piece_on
from chessapp.rules.board import Board
from chessapp.rules.squares import Square
from chessapp.rules.wording import capitalised
from chessapp.translation import QT_TRANSLATE_NOOP, translate


class Tactic(Point):
    """It counts only when the line goes on to win material by it.

    `how` may name the `{move}`, the `{spoils}`, and the pieces on `squares` as `{0}` and `{1}`.
    """

    name: str
    how: str
    found = QT_TRANSLATE_NOOP("review", "This finds {name}: {how}.")
    may_take_the_prize = False
    """It can explain a capture that is itself the gain, and not only a threat."""

    def __init__(self, blow: Blow, *squares: Square, how: str = "", **details: str) -> None:
        super().__init__(playout := blow.playout, blow.ply + 1, blow.spoils.plies)
        self._blow = blow
        move = playout.sans(self.told, blow.ply)
        if blow.ply:
            lead_up = translate("review", "{moves} and then {move}")
            move = lead_up.format(moves=playout.sans(blow.ply), move=move)
        pieces = [the_piece_on(self._board_named(blow), square) for square in squares]
        how = translate("review", how or self.how).format(
            *pieces, move=move, spoils=spoils_words(blow.spoils), **details
        )
        self.details = {"name": translate("review", self.name), "how": how}

    @classmethod
    def made_by(cls, blow: Blow) -> Iterator[Self]:
        raise NotImplementedError

    def drawn(self, circles: list[Square], *arrows: tuple[Square, Square]) -> Self:
        self.circles, self.arrows = circles, list(arrows)
        return self

    def aside(self) -> str:
        """A reader will ask why the piece is not simply taken."""
        pin = self._blow.pinned_taker()
        if pin is None or self.motif is Motif.PIN or self._blow.is_answered_from(pin.pinned):
            return ""
        text = translate("review", "{piece} is pinned, so it cannot take.")
        return capitalised(text.format(piece=the_piece_on(self.board, pin.pinned)))

    @staticmethod
    def _board_named(blow: Blow) -> Board:
        return blow.board
