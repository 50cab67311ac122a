"""What an engine makes of one position."""

from collections.abc import Sequence
from typing import NamedTuple

from chessapp.engine.client_text import Line, Score
from chessapp.notation.errors import NotationError
from chessapp.notation.san import push_san
from chessapp.notation.uci import parse_uci
from chessapp.rules.colour import WHITE
from chessapp.rules.moves import Move
from chessapp.rules.position import Position
from chessapp.rules.refusals import RefusalError

_LONGEST_LINE = 24


class Appraisal(NamedTuple):
    """The score for the side to move, and the legal moves that are expected to follow."""

    score: Score
    line: tuple[Move, ...] = ()
    threat: "Appraisal | None" = None
    """What would follow if the line's first move were answered by a pass."""

    def preceded_by(self, move: Move) -> "Appraisal":
        """The same future, seen by the side that makes `move` to reach it."""
        centipawns, mate = self.score
        score = Score(-centipawns) if mate is None else Score(0, -mate if mate > 0 else 1 - mate)
        return Appraisal(score, (move, *self.line[: _LONGEST_LINE - 1]))

    def following(self) -> "Appraisal":
        """The same future, seen by the other side after the line's first move."""
        centipawns, mate = self.score
        score = Score(-centipawns) if mate is None else Score(0, 1 - mate if mate > 0 else -mate)
        return Appraisal(score, self.line[1:])


CHECKMATED = Appraisal(Score(0, 0))
DRAWN = Appraisal(Score(0))


def read_line(position: Position, line: Line) -> Appraisal:
    return Appraisal(line.score, legal_start(position, line.moves))


def legal_start(position: Position, texts: Sequence[str]) -> tuple[Move, ...]:
    """A line of UCI moves, as far as it is legal."""
    position = position.copy()
    moves: list[Move] = []
    for text in texts[:_LONGEST_LINE]:
        try:
            moves.append(parse_uci(position, text))
        except (NotationError, RefusalError):
            break
        position.push(moves[-1])
    return tuple(moves)


def numbered_sans(position: Position, moves: Sequence[Move]) -> list[str]:
    """For example "12…Nf6", "13.e5", "Nd5"."""
    position = position.copy()
    texts: list[str] = []
    for move in moves:
        number = position.fullmove_number
        prefix = f"{number}." if position.turn is WHITE else "" if texts else f"{number}…"
        texts.append(prefix + push_san(position, move))
    return texts
