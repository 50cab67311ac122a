"""Even trades that favour one side."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple, Self

from chessapp.review.features import (
    QUEENS_VALUE,
    advance,
    is_isolated,
    is_officer,
    material_lead,
    officers,
    pawns,
)
from chessapp.review.motifs import Motif
from chessapp.review.playout import Playout
from chessapp.review.points.asset import Asset
from chessapp.rules.board import Board
from chessapp.rules.colour import Colour
from chessapp.rules.moves import Move
from chessapp.rules.piece import Piece
from chessapp.rules.squares import FILES, file_of
from chessapp.rules.wording import piece_name, the_piece
from chessapp.translation import QT_TRANSLATE_NOOP, translate


class _Trade(NamedTuple):
    told: int
    recapture: Move
    taken: Piece
    given: Piece


class Simplification(Asset):
    motif = Motif.TRADE
    allowed = QT_TRANSLATE_NOOP(
        "review", "This allows a trade of {piece}s, which suits the side with more material: {moves}."
    )
    missed = QT_TRANSLATE_NOOP(
        "review", "This misses the chance to trade {piece}s while ahead in material: {moves}."
    )

    @classmethod
    def gained_in(cls, playout: Playout) -> Iterator[Self]:
        for trade in _trades(playout):
            board = playout.positions[trade.told].board
            left = officers(board, playout.side.opponent)
            was_the_best = all(piece.value < trade.taken.value for piece in left)
            is_ahead = material_lead(board, playout.side) > 0 and playout.score > 0
            if (was_the_best or len(left) <= 2) and is_ahead and playout.lasting_gain() >= 0:
                kind = (
                    translate("pieces", "piece", "a bishop or a knight")
                    if trade.taken.minor
                    else piece_name(trade.taken)
                )
                yield cls(playout, trade.told, 1.3, piece=kind)


class BishopPair(Asset):
    motif = Motif.TRADE
    allowed = QT_TRANSLATE_NOOP(
        "review", "This gives up the pair of bishops: after {moves} one of them is gone for a knight."
    )
    missed = QT_TRANSLATE_NOOP(
        "review",
        "This misses the chance to win the pair of bishops: after {moves} one of them is gone for a knight.",
    )

    @classmethod
    def gained_in(cls, playout: Playout) -> Iterator[Self]:
        for trade in _trades(playout):
            board = playout.positions[min(trade.told + 2, len(playout.moves))].board
            own, other = (_bishops(board, side) for side in (playout.side, playout.side.opponent))
            is_imposed = trade.told == 1 or trade.recapture.piece.colour is not playout.side
            is_for_knight = trade.taken.colour_bound and not trade.given.colour_bound
            if is_imposed and is_for_knight and own > 0 and other == 1:
                yield cls(playout, trade.told, 0.8 if trade.told == 1 else 0.7)


class DoubledPawns(Asset):
    motif = Motif.PAWN_WEAKNESS
    allowed = QT_TRANSLATE_NOOP(
        "review", "This spoils the pawns: after {moves} the {file}-pawns are doubled and isolated."
    )
    missed = QT_TRANSLATE_NOOP(
        "review",
        "This misses {moves}, which leaves the other side doubled, isolated {file}-pawns.",
    )

    @classmethod
    def gained_in(cls, playout: Playout) -> Iterator[Self]:
        loser = playout.side.opponent
        for trade in _trades(playout):
            board, square = playout.positions[trade.told].board, trade.recapture.target
            on_file = [pawn for pawn in pawns(board, loser) if file_of(pawn) == file_of(square)]
            if square in on_file and len(on_file) > 1 and is_isolated(board, square, loser):
                yield cls(playout, trade.told, 1.2, *on_file, file=FILES[file_of(square)])


class HelpfulTrade(Asset):
    """The move before the line began a trade, and taking back brings a piece out or to the centre."""

    motif = Motif.TRADE
    allowed = QT_TRANSLATE_NOOP(
        "review", "This trade helps the other side: {moves} brings {piece} into play."
    )

    reach = 1.1

    @classmethod
    def gained_in(cls, playout: Playout) -> Iterator[Self]:
        for told, move, *_ in _trades(playout):
            gain = advance(move.target, playout.side) - advance(move.origin, playout.side)
            if told == 1 and is_officer(move.piece) and gain > 0 and playout.keeps(0, 2):
                yield cls(playout, 1, 0.78, move.target, piece=the_piece(move.piece))


class QueenTrade(Asset):
    """It changes the whole game, so when the best answer is to trade at once, that is the point."""

    motif = Motif.TRADE
    allowed = QT_TRANSLATE_NOOP("review", "This allows an unwelcome trade of {piece}s: {moves}.")
    missed = QT_TRANSLATE_NOOP("review", "This misses a welcome trade of {piece}s: {moves}.")
    reach = 1.0

    @classmethod
    def gained_in(cls, playout: Playout) -> Iterator[Self]:
        for trade in _trades(playout):
            if trade.told <= 2 and trade.taken.value >= QUEENS_VALUE:
                yield cls(playout, trade.told, 0.6, piece=piece_name(trade.taken))

    def is_matched_in(self, other: Playout) -> bool:
        return any(trade.taken.value >= QUEENS_VALUE for trade in _trades(other, 5))


ASSETS: tuple[type[Asset], ...] = (Simplification, BishopPair, DoubledPawns, HelpfulTrade, QueenTrade)


def _trades(playout: Playout, plies: int = 3) -> Iterator[_Trade]:
    """Of pieces for their like, one begun by the move before included. A later one is seldom forced."""
    for told, (first, second) in enumerate(pairwise([playout.previous, *playout.moves[:plies]]), 1):
        if first and second and first.captured and second.captured and first.target == second.target:
            taken, given = sorted(
                (first.captured, second.captured), key=lambda each: each.colour is playout.side
            )
            if taken.value == given.value and not taken.promotes:
                yield _Trade(told, second, taken, given)


def _bishops(board: Board, side: Colour) -> int:
    return sum(piece.colour_bound for piece in officers(board, side))
