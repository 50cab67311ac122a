"""Lessons in which only the learner moves."""

from collections import deque

from chessapp.game.game import Game
from chessapp.review.threats import after, passed
from chessapp.rules.moves import Move
from chessapp.rules.position import Position
from chessapp.rules.squares import Square
from chessapp.training.exercise import Exercise, Outcome, Ruling, first_of, right
from chessapp.training.lessons.conditions import loses_nothing, objection
from chessapp.translation import QT_TRANSLATE_NOOP

_MOST_POSITIONS = 20_000


class Collecting(Exercise):
    """Land on every star or, where there are none, take every piece. A piece that is left loose is taken."""

    def __init__(self, game: Game, task: str, stars: frozenset[Square]) -> None:
        super().__init__(game, game.head, task)
        self._stars = stars
        self._targets = stars or frozenset(self.position.board.pieces(self.side.opponent))

    def rule(self, position: Position, move: Move) -> Ruling:
        if (loss := self._loss(position, move)) is not None:
            return loss
        reached = after(position, move)
        if not self._targets_left(reached):
            return Ruling(Outcome.SOLVED)
        # Any other move can be made back again.
        if (move.piece.promotes or move.captured is not None) and not self._route(passed(reached)):
            if move.piece.promotes:
                return objection(
                    QT_TRANSLATE_NOOP("lessons", "Pawns never go back, so now you cannot finish.")
                )
            return objection(QT_TRANSLATE_NOOP("lessons", "From there you cannot finish safely."))
        return right(reached.null_move())

    def answer(self, position: Position) -> Move:
        return first_of(self._route(position))

    def stars_left(self, position: Position) -> frozenset[Square]:
        return self._stars & self._targets_left(position)

    def par(self) -> int:
        return len(self._route(self.position))

    def _targets_left(self, position: Position) -> frozenset[Square]:
        return self._targets - {move.target for move in self.moves_made(position)[::2]}

    def _loss(self, position: Position, move: Move) -> Ruling | None:
        return loses_nothing(position, move) if position.board.pieces(self.side.opponent) else None

    def _route(self, start: Position) -> tuple[Move, ...]:
        """The shortest way to finish. Empty if there is none among the first so many positions."""
        waiting = deque([(start, self._targets_left(start), tuple[Move, ...]())])
        seen: set[tuple[int, frozenset[Square]]] = set()
        while waiting and len(seen) < _MOST_POSITIONS:
            position, targets, route = waiting.popleft()
            for move in position.legal_moves():
                state = (position.key ^ move.key_change(), left := targets - {move.target})
                if state not in seen and self._loss(position, move) is None:
                    if not left:
                        return (*route, move)
                    seen.add(state)
                    waiting.append((after(position, move, position.null_move()), left, (*route, move)))
        return ()
