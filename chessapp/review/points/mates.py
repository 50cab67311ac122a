"""Lines that end the game."""

from chessapp.game.shapes import Shape
from chessapp.review.motifs import Motif
from chessapp.review.playout import Playout
from chessapp.review.points.point import Point
from chessapp.rules.board import Board
from chessapp.rules.colour import Colour
from chessapp.rules.squares import file_of, rank_of
from chessapp.translation import QT_TRANSLATE_NOOP, translate

_LONGEST_MATE_TOLD = 3


class Mate(Point):
    found = QT_TRANSLATE_NOOP("review", "This forces {name}: {how}.")

    def __init__(self, playout: Playout) -> None:
        super().__init__(playout, len(playout.moves))
        loser = playout.side.opponent
        self.motif = Motif.BACK_RANK if is_back_rank_mate(self.board, loser) else Motif.MATE
        king = self.board.king_square(loser)
        self.circles, self.arrows = [king], [(checker, king) for checker in self.board.checkers(loser)]
        self.details = self._words()

    def preview(self, colour: str) -> list[Shape]:
        king = self.playout.positions[0].board.king_square(self.playout.side.opponent)
        return [*super().preview(colour)[:1], Shape(king, king, colour)]

    def _words(self) -> dict[str, str]:
        count, how = len(self.playout.moves[::2]), self.playout.sans(self.told)
        if self.motif is Motif.BACK_RANK:
            names = (
                translate("review", "a back-rank mate in one"),
                translate("review", "a back-rank mate in {count}", None, count),
            )
        else:
            names = translate("review", "mate in one"), translate("review", "mate in {count}", None, count)
        if count > _LONGEST_MATE_TOLD:
            how = translate("review", "{moves} and so on").format(moves=self.playout.sans(3))
        return {"name": names[count > 1], "how": how}


class Stalemate(Point):
    """The move before the line has left no legal move."""

    motif = Motif.STALEMATE
    allowed = QT_TRANSLATE_NOOP("review", "This is stalemate, so the game is drawn.")

    def __init__(self, playout: Playout) -> None:
        super().__init__(playout, 0)
        self.circles = [self.board.king_square(playout.side)]


def is_back_rank_mate(board: Board, loser: Colour) -> bool:
    """The check comes along the king's first rank, and its own men fill most of the squares before it."""
    king = board.king_square(loser)
    if rank_of(king) != loser.home_rank:
        return False
    ahead = [king + 8 * loser.forward + step for step in (-1, 0, 1) if 0 <= file_of(king) + step < 8]
    own = [square for square in ahead if square in board.pieces(loser)]
    return len(own) >= 2 and any(rank_of(checker) == loser.home_rank for checker in board.checkers(loser))
