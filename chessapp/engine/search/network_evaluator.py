"""Judges positions of the usual pieces by the network."""

from typing import Final, final

from mypy_extensions import i64

from chessapp.engine.search.evaluator import Evaluator
from chessapp.engine.search.network import Network, View
from chessapp.engine.search.scores import MAX_PLY, faded
from chessapp.rules.colour import BLACK, WHITE
from chessapp.rules.moves import Move
from chessapp.rules.position import Position

_FEWEST_MEN: Final = 6
_MOST_MEN_A_SIDE: Final = 16


@final
class NetworkEvaluator(Evaluator):
    def __init__(self, fallback: Evaluator) -> None:
        """`fallback` judges what the network has not learnt: the barest endings, and impossible armies."""
        self._fallback: Final = fallback
        network = Network()
        self._network: Final = network
        self._white: Final = [View(network, WHITE) for _ in range(MAX_PLY + 1)]
        self._black: Final = [View(network, BLACK) for _ in range(MAX_PLY + 1)]

    def begin(self, position: Position) -> None:
        self._white[0].survey(position.board)
        self._black[0].survey(position.board)

    def follow(self, position: Position, move: Move, ply: i64) -> None:
        self._white[ply].follow(self._white[ply - 1], move, position.board)
        self._black[ply].follow(self._black[ply - 1], move, position.board)

    def estimate(self, position: Position, ply: i64) -> i64:
        white, black = self._white[ply], self._black[ply]
        fewer, more = min(white.men, black.men), max(white.men, black.men)
        if fewer == 1 or fewer + more < _FEWEST_MEN or more > _MOST_MEN_A_SIDE:
            return self._fallback.estimate(position, ply)
        if position.turn is WHITE:
            return faded(self._network.score(white, black), position.halfmove_clock)
        return faded(self._network.score(black, white), position.halfmove_clock)
