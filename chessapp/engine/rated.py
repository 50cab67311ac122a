"""The strategy for each rating, on the scale of lichess's blitz games."""

from random import Random

from chessapp.engine.imitation.book import BookStrategy
from chessapp.engine.imitation.imitator import Imitator
from chessapp.engine.imitation.manners import HIGHEST_IMITATED, HIGHEST_RATING, manner_of
from chessapp.engine.levels import LEVELS
from chessapp.engine.minimax import MinimaxStrategy
from chessapp.engine.search.memory import Memory
from chessapp.engine.strategy import MoveStrategy

_NODES_TO_SCORE = 200
_EQUAL_NODES = 400
"""With these the plain search is as strong as the strongest manner."""
_RATING_TO_DOUBLE = 150


def rated_strategy(memory: Memory, rating: int, chance: Random) -> MoveStrategy:
    manner = manner_of(rating)
    strategy: MoveStrategy = Imitator(memory, manner, chance)
    if rating > HIGHEST_IMITATED:
        nodes = round(_EQUAL_NODES * 2 ** ((rating - HIGHEST_IMITATED) / _RATING_TO_DOUBLE))
        level = LEVELS[-1] if rating == HIGHEST_RATING else LEVELS[-1]._replace(nodes=nodes)
        strategy = MinimaxStrategy(memory, level, chance)
    scorer = MinimaxStrategy(memory, LEVELS[-1]._replace(nodes=_NODES_TO_SCORE))
    return BookStrategy(rating, manner.book_plies, chance, scorer, strategy)
