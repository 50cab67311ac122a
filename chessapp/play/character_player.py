"""A built-in opponent of a stated rating."""

from collections.abc import Callable
from random import Random

from PySide6.QtCore import QTimer

from chessapp.engine.conversation import Answer
from chessapp.engine.imitation.manners import HIGHEST_RATING
from chessapp.play.characters import Character
from chessapp.play.conduct import Conduct
from chessapp.play.engine_player import EnginePlayer
from chessapp.play.player import MoveRequest, Offer
from chessapp.play.seat import Seat
from chessapp.rules.colour import Colour
from chessapp.rules.moves import Move
from chessapp.rules.position import Position
from chessapp.rules.status import status_of

_MILLISECONDS_OVER_AN_OFFER = 600


class CharacterPlayer(EnginePlayer):
    def __init__(
        self,
        colour: Colour,
        seat: Seat,
        character: Character,
        is_instant: Callable[[], bool],
        opponents_rating: Callable[[], float | None],
    ) -> None:
        """An opponent who has no rating is taken to be its equal."""
        super().__init__(colour, seat, is_instant=is_instant)
        self._rating, self._opponents_rating = character.rating, opponents_rating
        self._conduct = Conduct(Random())
        self._offered_in: Position | None = None
        self._weighing = QTimer(self, singleShot=True, interval=_MILLISECONDS_OVER_AN_OFFER)
        self._weighing.timeout.connect(self._answer_offer)

    def request_move(self, request: MoveRequest) -> None:
        self._conduct.forget_from(request.position.fullmove_number)
        super().request_move(request)

    def cancel(self) -> None:
        self._weighing.stop()
        super().cancel()

    def consider(self, offer: Offer, position: Position) -> None:
        """Out of its turn it goes by its last move's score: a search would guess at the person's mistakes."""
        if self._request is None:
            # With Black to move, White's move of that number has been made.
            self._conduct.forget_from(position.fullmove_number + position.turn.index)
        if self._request is not None or self._conduct.last_score is None:
            super().consider(offer, position)
        else:
            # Still set if the person moves first, and it is then answered with the reply.
            self._draw_offered, self._offered_in = True, position.copy()
            self._weighing.start()

    @property
    def _options(self) -> dict[str, str]:
        return {"UCI_LimitStrength": "true", "UCI_Elo": str(self._rating)}

    @property
    def _stops_by_itself(self) -> bool:
        return self._rating < HIGHEST_RATING

    def _pause_before(self, reply: Move, request: MoveRequest) -> float:
        return self._conduct.seconds_over(request.position, reply, request.clock)

    def _on_finished(self, answer: Answer) -> None:
        super()._on_finished(answer)
        if self._request is not None and answer.best_line is not None:
            score, before = answer.best_line.score.value, self._conduct.last_score
            self._conduct.note_score(answer.search.position, score)
            # The reply may be a chosen mistake, which is no reason to take a draw before making it.
            self._advantage = score if before is None else max(score, before)

    def _play(self, reply: Move, request: MoveRequest) -> None:
        position = request.position
        if self._conduct.resigns(position, request.clock, self._opponents_rating() or self._rating):
            self.resigned.emit(request.token)
            return
        # A draw is claimed, like offered, before the move is made (FIDE 9.2.1).
        claims = self._welcomes_draw(position) and _can_claim(position, reply)
        if claims or self._conduct.offers_draw(position):
            self.draw_wanted.emit(request.token)
        if self._request is request:
            super()._play(reply, request)

    def _answer_offer(self) -> None:
        if self._offered_in is not None:
            self._draw_offered, self._advantage = False, self._conduct.last_score
            self.answered.emit(self._welcomes_draw(self._offered_in))


def _can_claim(position: Position, move: Move) -> bool:
    after = position.copy()
    after.push(move)
    return status_of(position).is_claimable or status_of(after).is_claimable
