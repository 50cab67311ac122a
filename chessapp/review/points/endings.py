"""What decides endings."""

from collections.abc import Iterator
from itertools import pairwise
from typing import Self

from chessapp.review.features import (
    advance,
    distance,
    is_ending,
    is_pawn_ending,
    passed_pawns,
    pawns,
)
from chessapp.review.motifs import Motif
from chessapp.review.playout import Playout
from chessapp.review.points.asset import Asset
from chessapp.rules.squares import file_of, rank_of, square_name
from chessapp.translation import QT_TRANSLATE_NOOP, translate

WON, LEVEL = 280, 50
"""In centipawns."""
_STEPS = (
    QT_TRANSLATE_NOOP("review", "one step"),
    QT_TRANSLATE_NOOP("review", "two steps"),
    QT_TRANSLATE_NOOP("review", "three steps"),
)


class WonPawnEnding(Asset):
    motif = Motif.TRADE
    allowed = QT_TRANSLATE_NOOP(
        "review", "This goes into a lost pawn ending: {moves} trades the last pieces."
    )
    missed = QT_TRANSLATE_NOOP("review", "This misses a won pawn ending: {moves} trades the last pieces.")

    @classmethod
    def gained_in(cls, playout: Playout) -> Iterator[Self]:
        told = next((ply for ply, each in enumerate(playout.positions[:8]) if is_pawn_ending(each.board)), 0)
        taken = [move.captured for move in filter(None, [playout.previous, *playout.moves[:told]])]
        is_a_trade = len({piece.colour for piece in taken if piece is not None and not piece.promotes}) == 2
        if told and is_a_trade and cls._is_the_outcome(playout.score):
            yield cls(playout, told, 3.5)

    @staticmethod
    def _is_the_outcome(score: int) -> bool:
        return score >= WON // 2


class BetterPawnEnding(WonPawnEnding):
    allowed = QT_TRANSLATE_NOOP("review", "This goes into a bad pawn ending: {moves} trades the last pieces.")
    missed = QT_TRANSLATE_NOOP("review", "This misses a good pawn ending: {moves} trades the last pieces.")

    @staticmethod
    def _is_the_outcome(score: int) -> bool:
        return LEVEL < score < WON // 2


class DrawnPawnEnding(WonPawnEnding):
    allowed = QT_TRANSLATE_NOOP(
        "review", "This goes into a pawn ending that is only level: {moves} trades the last pieces."
    )
    missed = QT_TRANSLATE_NOOP(
        "review", "This misses a pawn ending that can be held: {moves} trades the last pieces."
    )

    @staticmethod
    def _is_the_outcome(score: int) -> bool:
        return abs(score) <= LEVEL


class SavingStalemate(Asset):
    motif = Motif.STALEMATE
    allowed = QT_TRANSLATE_NOOP("review", "This allows a draw by stalemate: {moves}.")
    missed = QT_TRANSLATE_NOOP("review", "This misses a draw by stalemate: {moves}.")
    found = QT_TRANSLATE_NOOP("review", "This holds the draw by stalemate: {moves}.")

    @classmethod
    def gained_in(cls, playout: Playout) -> Iterator[Self]:
        end = playout.positions[-1]
        if end.turn is playout.side and not end.is_check() and not end.legal_moves():
            yield cls(playout, len(playout.moves), 5, end.board.king_square(end.turn))


class Opposition(Asset):
    motif = Motif.ENDING
    allowed = QT_TRANSLATE_NOOP(
        "review",
        "This gives up the opposition: after {moves} the king on {square} must give way to the other.",
    )
    missed = QT_TRANSLATE_NOOP(
        "review",
        "This misses the opposition: after {moves} the king on {square} must give way to the other.",
    )

    @classmethod
    def gained_in(cls, playout: Playout) -> Iterator[Self]:
        for ply in playout.own_plies(4):
            board, moves = playout.positions[ply + 1].board, playout.moves[ply : ply + 2]
            own, other = board.king_square(playout.side), board.king_square(playout.side.opponent)
            is_in_line = file_of(own) == file_of(other) or rank_of(own) == rank_of(other)
            faces = is_in_line and distance(own, other) == 2
            gives_way = [move.piece.royal for move in moves] == [True, True]
            if faces and gives_way and is_pawn_ending(board) and playout.score >= -LEVEL:
                worth = 3.5 if playout.score >= WON else 2
                yield cls(playout, ply + 1, worth, own, other, square=square_name(other))


class KingMarch(Asset):
    motif = Motif.ENDING
    allowed = QT_TRANSLATE_NOOP(
        "review", "This lets the other king in: after {moves} it reaches the pawn on {square}."
    )
    missed = QT_TRANSLATE_NOOP(
        "review", "This misses a way in for the king: after {moves} it reaches the pawn on {square}."
    )

    @classmethod
    def gained_in(cls, playout: Playout) -> Iterator[Self]:
        steps = [ply for ply in playout.own_plies(5) if playout.moves[ply].piece.royal]
        for step, ply in pairwise(steps):
            move, board = playout.moves[ply], playout.positions[ply].board
            was_there = move.target in pawns(playout.positions[0].board, playout.side.opponent)
            wins_pawn = move.captured is not None and was_there and playout.lasting_gain() > 0
            if wins_pawn and steps[0] <= 2 and is_ending(board):
                yield cls(playout, step + 1, 2.8, move.target, square=square_name(move.target))


class ActiveKing(Asset):
    motif = Motif.ENDING
    allowed = QT_TRANSLATE_NOOP("review", "This lets the other king come forward, with {moves}.")
    missed = QT_TRANSLATE_NOOP("review", "This misses the chance to bring the king forward, with {moves}.")
    reach = 2.0

    @classmethod
    def gained_in(cls, playout: Playout) -> Iterator[Self]:
        for move in playout.moves[:1]:
            rank, start = advance(move.target, playout.side), playout.positions[0]
            goes_forward = move.piece.royal and rank > advance(move.origin, playout.side) and rank >= 3
            if goes_forward and is_ending(start.board) and not start.is_check():
                yield cls(playout, 1, 0.9, move.target)


class RunningPawn(Asset):
    motif = Motif.PASSED_PAWN
    allowed = QT_TRANSLATE_NOOP(
        "review", "This lets a passed pawn run: after {moves} it is {steps} from promoting."
    )
    missed = QT_TRANSLATE_NOOP(
        "review",
        "This misses the chance to run with a passed pawn: after {moves} it is {steps} from promoting.",
    )

    @classmethod
    def gained_in(cls, playout: Playout) -> Iterator[Self]:
        side = playout.side
        for ply in playout.own_plies(3):
            square, board = playout.moves[ply].target, playout.positions[ply + 1].board
            lost_at = playout.capture_of(square, ply + 1)
            survives = lost_at is None or playout.gain(lost_at + 2) > playout.gain(ply + 1)
            is_far = advance(square, side) >= (4 if is_ending(board) else 5)
            if square in passed_pawns(board, side) and is_far and survives and cls._is_the_plan(playout, ply):
                worth = 0.8 * (advance(square, side) - 3) - ply / 10
                steps = translate("review", _STEPS[6 - advance(square, side)])
                yield cls(playout, ply + 1, worth, square, steps=steps)

    @staticmethod
    def _is_the_plan(playout: Playout, ply: int) -> bool:
        """Before the ending, a pawn that goes forward among checks and captures is part of an attack."""
        is_calm = not any(playout.moves[each].captured or playout.checks_at(each) for each in range(ply + 1))
        return is_calm or is_ending(playout.positions[ply + 1].board)


class NewPassedPawn(Asset):
    motif = Motif.PASSED_PAWN
    allowed = QT_TRANSLATE_NOOP(
        "review", "This gives the other side a passed pawn on {square}, after {moves}."
    )
    missed = QT_TRANSLATE_NOOP(
        "review", "This misses the chance to get a passed pawn on {square}, after {moves}."
    )

    @classmethod
    def gained_in(cls, playout: Playout) -> Iterator[Self]:
        side = playout.side
        counts = [len(passed_pawns(each.board, side)) for each in playout.positions[:8]]
        for told in range(1, min(4, len(playout.moves) - 3)):
            earlier, now = (passed_pawns(each.board, side) for each in playout.positions[told - 1 : told + 1])
            for square in sorted(set(now) - set(earlier)):
                stays = min(counts[told : told + 4]) > counts[0] and playout.capture_of(square, told) is None
                if stays and playout.moves[told - 1].piece.promotes and advance(square, side) >= 3:
                    yield cls(playout, told, 1.1, square, square=square_name(square))


ASSETS: tuple[type[Asset], ...] = (
    WonPawnEnding,
    BetterPawnEnding,
    DrawnPawnEnding,
    SavingStalemate,
    Opposition,
    KingMarch,
    ActiveKing,
    RunningPawn,
    NewPassedPawn,
)
