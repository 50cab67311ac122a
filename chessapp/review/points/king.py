"""What a line does to the other side's king, short of mate."""

from collections.abc import Iterator
from typing import Self

from chessapp.review.features import advance, can_attack_king, has_queen, shelter
from chessapp.review.motifs import Motif
from chessapp.review.playout import Playout
from chessapp.review.points.asset import Asset
from chessapp.review.threats import mate_by_checks, passed, sans
from chessapp.rules.moves import Castle
from chessapp.rules.squares import file_of, square_name
from chessapp.translation import QT_TRANSLATE_NOOP


class Perpetual(Asset):
    motif = Motif.PERPETUAL
    allowed = QT_TRANSLATE_NOOP("review", "This allows a draw by perpetual check: {moves}.")
    missed = QT_TRANSLATE_NOOP("review", "This misses a draw by perpetual check: {moves}.")
    found = QT_TRANSLATE_NOOP("review", "This holds the draw by perpetual check: {moves}.")

    @classmethod
    def gained_in(cls, playout: Playout) -> Iterator[Self]:
        """An engine ends its line at the first repetition, and scores it as level."""
        plies = playout.own_plies(len(playout.moves))
        checks = [ply for ply in plies if all(playout.checks_at(later) for later in plies if later >= ply)]
        keys = [position.key for position in playout.positions]
        repeats = len(set(keys)) < len(keys)
        if abs(playout.score) <= 2 and len(checks) >= (2 if repeats else 3) and checks[0] <= 2:
            told = checks[1] + 1
            yield cls(playout, told, 4, playout.positions[told].board.king_square(playout.side.opponent))


class LostCastling(Asset):
    motif = Motif.KING_SAFETY
    allowed = QT_TRANSLATE_NOOP(
        "review", "This leaves the king stuck in the middle: after {moves} it can no longer castle."
    )
    missed = QT_TRANSLATE_NOOP(
        "review",
        "This misses the chance to keep the other king in the middle: after {moves} it cannot castle.",
    )

    @classmethod
    def gained_in(cls, playout: Playout) -> Iterator[Self]:
        for ply in playout.own_plies(2):
            position = playout.positions[ply + 1]
            had_rights = any(castle.piece.colour is position.turn for castle in position.castles)
            if not (had_rights and can_attack_king(position.board, playout.side) and playout.is_forcing(ply)):
                continue
            for reply in playout.moves[ply + 1 : ply + 2]:
                if reply.piece.royal and not isinstance(reply, Castle):
                    yield cls(playout, ply + 2, 1.6 - ply / 10, reply.target)


class Castling(Asset):
    motif = Motif.KING_SAFETY
    allowed = QT_TRANSLATE_NOOP("review", "This lets the other king get to safety with {moves}.")
    missed = QT_TRANSLATE_NOOP("review", "This leaves the king in the middle, when it was time to castle.")

    @classmethod
    def gained_in(cls, playout: Playout) -> Iterator[Self]:
        is_needed = can_attack_king(playout.positions[0].board, playout.side.opponent)
        for move in playout.moves[:1]:
            if isinstance(move, Castle) and is_needed:
                yield cls(playout, 1, 0.68, move.target)

    def is_matched_in(self, other: Playout) -> bool:
        return any(isinstance(other.moves[ply], Castle) for ply in other.own_plies(4))


class KingHunt(Asset):
    motif = Motif.KING_SAFETY
    allowed = QT_TRANSLATE_NOOP("review", "This lets the king be driven into the open: {moves}.")
    missed = QT_TRANSLATE_NOOP("review", "This misses the chance to drive the king into the open: {moves}.")

    @classmethod
    def gained_in(cls, playout: Playout) -> Iterator[Self]:
        loser = playout.side.opponent
        checks = [
            ply
            for ply in playout.own_plies(4)
            if playout.checks_at(ply) and _threatens_king(playout, ply) and ply + 1 < len(playout.moves)
        ]
        flights = [ply + 1 for ply in checks if playout.moves[ply + 1].piece.royal]
        was_at_home = advance(playout.positions[0].board.king_square(loser), loser) <= 2
        for ply in flights if was_at_home else ():
            board, flight, is_first = playout.positions[ply + 1].board, playout.moves[ply], ply == flights[0]
            rank = advance(flight.target, loser)
            is_exposed = rank >= 2 or (rank == 1 and not shelter(board, loser))
            is_hunted = not is_first or rank > max(1, advance(flight.origin, loser))
            if checks[0] <= 2 and is_exposed and is_hunted and can_attack_king(board, playout.side):
                yield cls(playout, ply + 1, 1.5 if is_first else 2.2, flight.target)


class BrokenShelter(Asset):
    """A pawn in front of the king is taken, or has to take."""

    motif = Motif.KING_SAFETY
    allowed = QT_TRANSLATE_NOOP(
        "review", "This lets the king's shelter be broken open: after {moves} its pawn on {square} is gone."
    )
    missed = QT_TRANSLATE_NOOP(
        "review",
        "This misses the chance to open up the other king: after {moves} its pawn on {square} is gone.",
    )

    @classmethod
    def gained_in(cls, playout: Playout) -> Iterator[Self]:
        loser = playout.side.opponent
        cover = shelter(playout.positions[0].board, loser)
        for ply in playout.own_plies(2):
            move, answer = playout.moves[ply], playout.moves[ply + 1 : ply + 2]
            taken_back_from = [reply.origin for reply in answer if reply.recaptures(move)]
            told = ply + 1 + len(taken_back_from)
            board = playout.positions[told].board
            # A king that can still castle will not stay behind these pawns.
            may_leave = any(castle.piece.colour is loser for castle in playout.positions[told].castles)
            if move.captured is None or playout.score < 0 or may_leave or not has_queen(board, playout.side):
                continue
            for square in (each for each in (move.target, *taken_back_from) if each in cover):
                king = board.king_square(loser)
                is_open = all(file_of(pawn) != file_of(square) for pawn in shelter(board, loser))
                bares_the_king = square != move.target and file_of(square) == file_of(king) and ply == 0
                if is_open and (bares_the_king or _is_attacked(playout, ply)):
                    yield cls(playout, told, 2 - ply / 8, king, square, square=square_name(square))


class LoosenedShelter(Asset):
    """The move before the line was by a pawn that shielded its king, or kept attackers away from it."""

    motif = Motif.KING_SAFETY
    allowed = QT_TRANSLATE_NOOP(
        "review", "This weakens the king: with the pawn gone from {square}, the attack comes with {moves}."
    )

    @classmethod
    def gained_in(cls, playout: Playout) -> Iterator[Self]:
        pushed, loser = playout.previous, playout.side.opponent
        if pushed is None or not pushed.piece.promotes or pushed.captured is not None:
            return
        unguarded = [line[0] for line in pushed.piece.attack_lines(pushed.origin)]
        for ply in playout.own_plies(3):
            move, board = playout.moves[ply], playout.positions[ply + 1].board
            king = board.king_square(loser)
            passes_through = any(
                king in line and pushed.origin in line[: line.index(king)]
                for line in move.placed.attack_lines(move.target)
            )
            uses_the_gap = passes_through or move.target in unguarded
            if uses_the_gap and can_attack_king(board, playout.side) and _threatens_king(playout, ply):
                yield cls(
                    playout, ply + 1, 1.8 - ply / 8, king, pushed.origin, square=square_name(pushed.origin)
                )


class MatingAttack(Asset):
    motif = Motif.KING_SAFETY
    allowed = QT_TRANSLATE_NOOP(
        "review", "This allows an attack on the king: after {moves}, {mate} is threatened."
    )
    missed = QT_TRANSLATE_NOOP(
        "review", "This misses an attack on the king: after {moves}, {mate} is threatened."
    )

    @classmethod
    def gained_in(cls, playout: Playout) -> Iterator[Self]:
        for ply in playout.own_plies(2):
            if not playout.checks_at(ply) and not playout.positions[ply].is_check() and playout.score > 0:
                position = passed(playout.positions[ply + 1])
                if mate := mate_by_checks(position):
                    attack = cls(playout, ply + 1, 1.6 - ply / 8, mate=sans(position, mate))
                    attack.arrows = [(mate[0].origin, mate[0].target)]
                    yield attack


ASSETS: tuple[type[Asset], ...] = (
    Perpetual,
    LostCastling,
    Castling,
    KingHunt,
    BrokenShelter,
    LoosenedShelter,
    MatingAttack,
)


def _is_attacked(playout: Playout, first: int) -> bool:
    return any(_threatens_king(playout, ply) for ply in playout.own_plies(5) if ply >= first)


def _threatens_king(playout: Playout, ply: int) -> bool:
    """By a check that is not just part of a trade, or by a threat of mate."""
    if playout.checks_at(ply):
        move = playout.moves[ply]
        is_trade = move.captured is not None and move.captured.value == move.piece.value
        return not is_trade
    return bool(mate_by_checks(passed(playout.positions[ply + 1])))
