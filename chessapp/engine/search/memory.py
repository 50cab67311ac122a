"""What is learnt in one think and helps the next."""

from typing import Final, final

from chessapp.engine.search.corrections import Corrections
from chessapp.engine.search.evaluator import Evaluator
from chessapp.engine.search.history import History
from chessapp.engine.search.network_evaluator import NetworkEvaluator
from chessapp.engine.search.table import Table
from chessapp.engine.search.tactics import Tactics
from chessapp.engine.search.term_evaluator import TermEvaluator
from chessapp.engine.weights import Weights
from chessapp.rules.piece_set import PieceSet
from chessapp.rules.variants import STANDARD

DEFAULT_MEGABYTES: Final = 32


@final
class Knowledge:
    """Slow to build, and the same for every game. It holds working state: only one think may run at once."""

    def __init__(self, piece_set: PieceSet) -> None:
        terms = TermEvaluator(piece_set, Weights())
        self.terms: Final = terms
        self.best_evaluator: Final[Evaluator] = (
            NetworkEvaluator(terms) if piece_set is STANDARD.piece_set else terms
        )
        self.tactics: Final = Tactics(piece_set, terms.profiles)


_knowledge: Final[dict[PieceSet, Knowledge]] = {}


@final
class Memory:
    def __init__(self, piece_set: PieceSet, megabytes: int = DEFAULT_MEGABYTES) -> None:
        if piece_set not in _knowledge:
            _knowledge[piece_set] = Knowledge(piece_set)
        knowledge = _knowledge[piece_set]
        self.evaluator: Final = knowledge.best_evaluator
        self.terms: Final = knowledge.terms
        self.tactics: Final = knowledge.tactics
        self.table: Final = Table(megabytes)
        self.corrections: Final = Corrections()
        self.history: Final = History(len(knowledge.terms.profiles))
