"""What every kind of point has in common."""

from chessapp.game.shapes import Shape
from chessapp.review.motifs import Motif
from chessapp.review.playout import Playout
from chessapp.review.remark import Demonstration
from chessapp.review.wording import arrow
from chessapp.rules.moves import Move
from chessapp.rules.squares import Square
from chessapp.translation import QT_TRANSLATE_NOOP, translate


class Point:
    """What a line achieves for the side that begins it.

    A subclass words it twice: as `allowed` to the opponent, and as `missed` by the player.
    """

    motif: Motif
    allowed = QT_TRANSLATE_NOOP("review", "This allows {name}: {how}.")
    missed = QT_TRANSLATE_NOOP("review", "This misses {name}: {how}.")
    threat_allowed = QT_TRANSLATE_NOOP("review", "This allows {first}, which threatens {name}: {how}.")
    threat_missed = QT_TRANSLATE_NOOP("review", "This misses {first}, which threatens {name}: {how}.")
    """For one that the `{first}` move of another line only threatens."""
    found = ""
    """For one that deserves praise when a player finds it."""

    def __init__(self, playout: Playout, told: int, shown: int = 0) -> None:
        """It is on the board after the `told` first plies, and has borne fruit after the `shown` first."""
        self.playout, self.told, self.shown = playout, told, max(told, shown)
        self.drawn_at = told
        self.board = playout.positions[told].board
        self.details: dict[str, str] = {}
        """What its sentences may name, beside the `{moves}`."""
        self.circles: list[Square] = []
        self.arrows: list[tuple[Square, Square]] = []

    def sentence(self, pattern: str) -> str:
        """`pattern` is one of its own. Its `aside` follows."""
        return f"{translate('review', pattern).format(**self.named())} {self.aside()}".strip()

    def aside(self) -> str:
        return ""

    def named(self) -> dict[str, str]:
        return {"moves": self.playout.sans(self.told)} | self.details

    def sketch(self, colour: str) -> list[Shape]:
        """On the board as it stands after the first `drawn_at` plies."""
        ends = [*((square, square) for square in self.circles), *self.arrows]
        return [Shape(origin, target, colour) for origin, target in ends]

    def demonstration(self, colour: str, lead: tuple[Move, ...] = ()) -> Demonstration:
        line = (*lead, *self.playout.moves[: self.shown])
        return Demonstration(line, len(lead) + self.drawn_at, tuple(self.sketch(colour)))

    def preview(self, colour: str) -> list[Shape]:
        """On the board as it stands before them. Beyond two moves, arrows would only confuse."""
        playout = self.playout
        moves = [arrow(playout.positions[ply], playout.moves[ply], colour) for ply in range(0, self.told, 2)]
        return [*moves, *self.sketch(colour)] if len(moves) <= 2 else moves[:1]
