"""Judges positions of any pieces by a sum of terms, whose middlegame and endgame values are blended."""

from typing import Final, final

from mypy_extensions import i64

from chessapp.engine.search.army import Army
from chessapp.engine.search.endings import CERTAIN, hunt_score, is_hunt, winning_chances
from chessapp.engine.search.evaluator import Evaluator
from chessapp.engine.search.officer_terms import OfficerTerms
from chessapp.engine.search.pawn_terms import PawnTerms
from chessapp.engine.search.profiles import profiles_of
from chessapp.engine.search.scores import LARGEST_ESTIMATE, endgame_of, faded, middlegame_of
from chessapp.engine.weights import Weights
from chessapp.rules.board import Board
from chessapp.rules.colour import BLACK, WHITE
from chessapp.rules.moves import Move
from chessapp.rules.piece_set import PieceSet
from chessapp.rules.position import Position

FULL_FORCE: Final = 62
"""The value of both sides' officers when a game begins."""


@final
class TermEvaluator(Evaluator):
    def __init__(self, piece_set: PieceSet, weights: Weights) -> None:
        self.profiles: Final = profiles_of(piece_set, weights)
        self.white: Final = Army(WHITE, self.profiles[piece_set.kings[0].index].stations[0])
        self.black: Final = Army(BLACK, self.profiles[piece_set.kings[1].index].stations[0])
        self._pawn_terms: Final = PawnTerms(weights)
        self._officer_terms: Final = OfficerTerms(weights)
        self._tempo: i64 = weights.single("tempo", (15, 10))

    def begin(self, position: Position) -> None:
        """Each position is surveyed afresh."""

    def follow(self, position: Position, move: Move, ply: i64) -> None:
        pass

    def estimate(self, position: Position, ply: i64) -> i64:
        self.survey(position.board)
        own = self.white if position.turn is WHITE else self.black
        enemy = self.black if position.turn is WHITE else self.white
        if is_hunt(own, enemy):
            return min(hunt_score(own, enemy), LARGEST_ESTIMATE)
        if is_hunt(enemy, own):
            return -min(hunt_score(enemy, own), LARGEST_ESTIMATE)
        terms, phase = self.terms(own, enemy), self.phase()
        blend = middlegame_of(terms) * phase + endgame_of(terms) * (FULL_FORCE - phase)
        lead = blend * winning_chances(own, enemy) if blend > 0 else -blend * winning_chances(enemy, own)
        lead = faded(lead // (CERTAIN * FULL_FORCE), position.halfmove_clock)
        return lead if blend > 0 else -lead

    def survey(self, board: Board) -> None:
        white, black = self.white, self.black
        white.clear()
        black.clear()
        for square, piece in enumerate(board.squares):
            if piece is not None:
                station = self.profiles[piece.index].stations[square]
                army = white if piece.colour is WHITE else black
                if piece.is_pawn:
                    army.enlist_pawn(station)
                elif piece.is_royal:
                    army.enlist_king(station)
                else:
                    army.enlist_officer(station)
        white.take_aim(white.occupied | black.occupied)
        black.take_aim(white.occupied | black.occupied)

    def terms(self, own: Army, enemy: Army) -> i64:
        """The sum of every weight that applies to the surveyed board, as a pair, for the side to move."""
        pawns = self._pawn_terms.score(self.white, self.black)
        total = own.placement - enemy.placement + (pawns if own is self.white else -pawns)
        total += self._officer_terms.score(own, enemy) - self._officer_terms.score(enemy, own)
        return total + self._tempo

    def phase(self) -> i64:
        return min(self.white.force + self.black.force, FULL_FORCE)
