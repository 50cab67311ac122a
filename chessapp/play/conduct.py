"""How a built-in opponent behaves at the board, apart from choosing its moves."""

from math import exp
from random import Random

from chessapp.engine.client_text import MATE
from chessapp.game.clock import Clock
from chessapp.rules.material import material_lead
from chessapp.rules.moves import Move
from chessapp.rules.position import Position

BEGINNER = 1000
"""Somebody below this rating learns more from giving mate than from a resignation."""
LEVEL_SCORE, LATE_MOVE = 25, 35
"""From this move on, a score no larger than this is reason for a draw."""

_USUAL_SECONDS, _LONGEST_SECONDS, _SHORTEST_SECONDS = 2.2, 12.0, 0.45
_MOVES_OF_A_GAME = 70
_SHARE_OF_CLOCK = 20
_SPREAD = 0.6
_OPENING_MOVES = 10
_ROOK = 5
_DECIDED, _HOPELESS = 600, -1000
_MOVES_TO_DESPAIR, _MOVES_TO_TIRE, _MOVES_BETWEEN_OFFERS = 3, 8, 20
_FIRST_MOVE_TO_RESIGN = 15
_SECONDS_WORTH_PLAYING_FOR = 30


class Conduct:
    """It goes by the scores of its own moves, in centipawns. Each position given has it to move."""

    def __init__(self, chance: Random) -> None:
        self._chance = chance
        self._scores: dict[int, int] = {}
        self._offered_at = 0

    @property
    def last_score(self) -> int | None:
        return self._scores[max(self._scores)] if self._scores else None

    def note_score(self, position: Position, score: int) -> None:
        self.forget_from(position.fullmove_number)
        self._scores[position.fullmove_number] = score

    def forget_from(self, move_number: int) -> None:
        """After a takeback the later scores are of moves that were never played."""
        self._scores = {number: score for number, score in self._scores.items() if number < move_number}

    def seconds_over(self, position: Position, move: Move, clock: Clock | None) -> float:
        """Like a person, it is quick when the move is plain and slow after a surprise."""
        usual, most = _USUAL_SECONDS, _LONGEST_SECONDS
        if clock is not None:
            control, left = clock.controls[position.turn], clock.remaining(position.turn)
            bonus = control.increment + control.delay
            usual = min(left / _MOVES_OF_A_GAME + bonus / 2, 2 * _USUAL_SECONDS)
            most = min(most, left / _SHARE_OF_CLOCK + min(bonus / 2, left / 4))
        seconds = usual * self._difficulty(position, move) * exp(self._chance.gauss(0, _SPREAD))
        return min(max(seconds, _SHORTEST_SECONDS), most)

    def resigns(self, position: Position, clock: Clock | None, opponents_rating: float) -> bool:
        scores = self._recent(position, _MOVES_TO_DESPAIR)
        if not scores or opponents_rating < BEGINNER or position.fullmove_number < _FIRST_MOVE_TO_RESIGN:
            return False
        # Somebody who is about to give mate would rather give it.
        is_about_to_be_mated = scores[-1] <= 2 - MATE
        may_win_on_time = (
            clock is not None
            and not clock.controls[position.turn.opponent].increment
            and clock.remaining(position.turn.opponent) < _SECONDS_WORTH_PLAYING_FOR
        )
        # The evaluation's scores crowd together once a game is won, so the material is counted too.
        is_a_rook_down = material_lead(position.setup().squares, position.turn.opponent) >= _ROOK
        is_hopeless = max(scores) <= (-_DECIDED if is_a_rook_down else _HOPELESS)
        return is_hopeless and not is_about_to_be_mated and not may_win_on_time

    def offers_draw(self, position: Position) -> bool:
        """Late in a game that has long been level and is going nowhere. Once it has, it waits."""
        number, scores = position.fullmove_number, self._recent(position, _MOVES_TO_TIRE)
        is_due = number >= max(LATE_MOVE, self._offered_at + _MOVES_BETWEEN_OFFERS)
        if (
            is_due
            and scores
            and max(map(abs, scores)) <= LEVEL_SCORE
            and position.halfmove_clock >= _MOVES_TO_TIRE
        ):
            self._offered_at = number
            return True
        return False

    def _recent(self, position: Position, count: int) -> list[int]:
        """Those of its last moves, up to this one; or none if any is unknown."""
        numbers = range(position.fullmove_number - count + 1, position.fullmove_number + 1)
        scores = [self._scores[number] for number in numbers if number in self._scores]
        return scores if len(scores) == count else []

    def _difficulty(self, position: Position, move: Move) -> float:
        last = position.history[-1].move if position.history else None
        if move.recaptures(last) or len(position.legal_moves()) <= 2:
            return 0.3
        if position.fullmove_number < _OPENING_MOVES:
            return 0.2 + 0.8 * position.fullmove_number / _OPENING_MOVES
        scores = self._recent(position, 2)
        if scores and min(map(abs, scores)) >= _DECIDED:
            return 0.5
        return 1.6 if scores and abs(scores[1] - scores[0]) >= 150 else 1
