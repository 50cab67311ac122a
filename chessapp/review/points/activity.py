"""Time and ground that a line gains."""

from collections.abc import Iterator
from typing import Self

from chessapp.review.features import advance, is_ending, is_officer, pawns_ahead
from chessapp.review.geometry import guards, is_threat, piece_at, pins_by, stood_in_line, victims
from chessapp.review.motifs import Motif
from chessapp.review.playout import Playout
from chessapp.review.points.asset import Asset
from chessapp.review.threats import net_worth
from chessapp.review.wording import the_piece_on
from chessapp.rules.squares import file_of, square_name
from chessapp.rules.wording import listed, piece_name, the_piece
from chessapp.translation import QT_TRANSLATE_NOOP


class Chase(Asset):
    """A piece is attacked, and has nothing better than to give way."""

    motif = Motif.ACTIVITY
    allowed = QT_TRANSLATE_NOOP("review", "This lets {pieces} be driven away, with gain of time: {moves}.")
    missed = QT_TRANSLATE_NOOP(
        "review", "This misses the chance to drive {pieces} away, with gain of time: {moves}."
    )

    @classmethod
    def gained_in(cls, playout: Playout) -> Iterator[Self]:
        chased, worth = dict[str, None](), 0.3
        for ply in playout.own_plies(3):
            if (
                ply + 1 == len(playout.moves)
                or (ply == 4 and not chased)
                or playout.positions[ply].is_check()
            ):
                return
            move, reply = playout.moves[ply : ply + 2]
            retreat = advance(reply.origin, reply.piece.colour) - advance(reply.target, reply.piece.colour)
            is_invited = not chased and any(each.target == reply.origin for each in playout.moves[:ply])
            if retreat >= 0 and not is_invited and cls._is_a_flight(playout, ply + 1):
                chased[the_piece(reply.piece)] = None
                worth += 0.25 + 0.2 * move.piece.promotes + 0.2 * (retreat > 0) + 0.1 * (ply == 0)
                if worth >= 0.75:
                    yield cls(playout, ply + 2, worth, reply.target, pieces=listed(list(chased)))

    @staticmethod
    def _is_a_flight(playout: Playout, ply: int) -> bool:
        (attack, flight), board = playout.moves[ply - 1 : ply + 1], playout.positions[ply].board
        if attack.captured or flight.captured or playout.checks_at(ply) or not is_officer(flight.piece):
            return False
        return flight.origin in victims(board, attack.target) and is_threat(
            board, attack.target, flight.origin
        )


class Retreat(Asset):
    """The piece that moved before the line has nothing better than to go back."""

    motif = Motif.ACTIVITY
    allowed = QT_TRANSLATE_NOOP("review", "This only loses time: after {moves} {piece} is back where it was.")

    @classmethod
    def gained_in(cls, playout: Playout) -> Iterator[Self]:
        move = playout.previous
        if move is None or move.captured is not None or move.piece.royal:
            return
        for ply, later in enumerate(playout.moves[:4]):
            goes_back = (later.origin, later.target) == (move.target, move.origin)
            if goes_back and later.piece is move.piece and later.captured is None:
                yield cls(playout, ply + 1, 1.15 - ply / 20, move.origin, piece=the_piece(move.piece))


class Invasion(Asset):
    """A piece settles in the other side's camp, among men that cannot simply step away."""

    motif = Motif.ACTIVITY
    allowed = QT_TRANSLATE_NOOP("review", "This lets a {piece} in: after {moves} it attacks {targets}.")
    missed = QT_TRANSLATE_NOOP(
        "review", "This misses the chance to get a {piece} in: after {moves} it attacks {targets}."
    )

    @classmethod
    def gained_in(cls, playout: Playout) -> Iterator[Self]:
        side = playout.side
        for ply in playout.own_plies(2):
            move, board = playout.moves[ply], playout.positions[ply + 1].board
            square = move.target
            goes_in = advance(square, side) >= 5 > advance(move.origin, side) and move.captured is None
            stays = all(each.origin != square or each.captured for each in playout.moves[ply + 2 : ply + 5])
            targets = [each for each in victims(board, square) if not piece_at(board, each).royal]
            hits_pawn = any(piece_at(board, each).promotes for each in targets)
            is_felt = hits_pawn and any(is_threat(board, square, each) for each in targets)
            if goes_in and stays and playout.keeps(ply, 4) and is_felt and not move.piece.promotes:
                targets = sorted(targets, key=lambda each: not is_threat(board, square, each))[:2]
                names = listed([the_piece_on(board, each) for each in targets])
                invasion = cls(
                    playout, ply + 1, 1.2 - ply / 10, square, piece=piece_name(move.piece), targets=names
                )
                invasion.arrows = [(square, each) for each in targets]
                yield invasion


class LastingPin(Asset):
    motif = Motif.PIN
    allowed = QT_TRANSLATE_NOOP("review", "This allows an awkward pin: {moves} ties {pinned} to {behind}.")
    missed = QT_TRANSLATE_NOOP("review", "This misses a strong pin: {moves} ties {pinned} to {behind}.")

    @classmethod
    def gained_in(cls, playout: Playout) -> Iterator[Self]:
        # After a check, a pin stands only because there was no time to see to it.
        if len(playout.moves) < 3 or playout.checks_at(0):
            return
        start, board, answered = (position.board for position in playout.positions[:3])
        for pin in pins_by(board, playout.side):
            is_new = not stood_in_line(start, pin, playout.side)
            if is_new and pin in pins_by(answered, playout.side) and not piece_at(board, pin.pinned).promotes:
                names = {"pinned": the_piece_on(board, pin.pinned), "behind": the_piece_on(board, pin.behind)}
                asset = cls(playout, 1, 0.95, pin.pinned, pin.behind, **names)
                asset.arrows = [(pin.pinner, pin.behind)]
                # A piece that is tied to its king is often lost only beyond the end of the line.
                asset.reach = 2.0 if piece_at(board, pin.behind).royal else 0.0
                yield asset


class CentreAdvance(Asset):
    motif = Motif.ACTIVITY
    allowed = QT_TRANSLATE_NOOP("review", "This gives up ground in the centre: {moves} plants a pawn there.")
    missed = QT_TRANSLATE_NOOP("review", "This misses the chance to gain ground in the centre with {moves}.")

    @classmethod
    def gained_in(cls, playout: Playout) -> Iterator[Self]:
        for move in playout.moves[:1]:
            is_central = file_of(move.target) in (3, 4) and advance(move.target, playout.side) in (3, 4)
            is_middlegame = not is_ending(playout.positions[0].board)
            if (
                move.piece.promotes
                and not move.captured
                and is_central
                and is_middlegame
                and playout.keeps(0)
            ):
                yield cls(playout, 1, 0.7, move.target)


class Outpost(Asset):
    motif = Motif.ACTIVITY
    allowed = QT_TRANSLATE_NOOP(
        "review", "This lets a {piece} settle on {square}, where no pawn can drive it away: {moves}."
    )
    missed = QT_TRANSLATE_NOOP(
        "review", "This misses the outpost on {square}, where no pawn could drive a {piece} away: {moves}."
    )

    @classmethod
    def gained_in(cls, playout: Playout) -> Iterator[Self]:
        for ply in playout.own_plies(2):
            move, board, side = playout.moves[ply], playout.positions[ply + 1].board, playout.side
            square = move.target
            is_short_ranged = move.piece.minor and not move.piece.slides
            is_backed = any(piece_at(board, each).promotes for each in guards(board, square))
            is_safe = all(file_of(pawn) == file_of(square) for pawn in pawns_ahead(board, square, side))
            stays = playout.keeps(ply) and all(
                later.origin != square for later in playout.moves[ply + 1 : ply + 5]
            )
            if is_short_ranged and advance(square, side) in (4, 5) and is_backed and is_safe and stays:
                yield cls(
                    playout,
                    ply + 1,
                    1 - ply / 10,
                    square,
                    piece=piece_name(move.piece),
                    square=square_name(square),
                )


class PawnBreak(Asset):
    motif = Motif.ACTIVITY
    allowed = QT_TRANSLATE_NOOP("review", "This allows a pawn break: {moves} strikes at {target}.")
    missed = QT_TRANSLATE_NOOP("review", "This misses a pawn break: {moves} strikes at {target}.")
    reach = 0.9

    @classmethod
    def gained_in(cls, playout: Playout) -> Iterator[Self]:
        for move in playout.moves[:1]:
            board = playout.positions[1].board
            if move.piece.promotes and move.captured is None:
                for target in victims(board, move.target):
                    if piece_at(board, target).promotes:
                        yield cls(playout, 1, 0.65, target, target=the_piece_on(board, target))

    def is_matched_in(self, other: Playout) -> bool:
        return self.playout.moves[:1] == other.moves[:1]


class Preventable(Asset):
    """The first move of the line, which the better move would have ruled out."""

    motif = Motif.ACTIVITY
    allowed = QT_TRANSLATE_NOOP("review", "This allows {moves}, which {better} would have prevented.")

    @classmethod
    def beside(cls, refutation: Playout, better: Playout) -> Iterator[Self]:
        position = better.positions[1]
        for move in refutation.moves[:1]:
            is_in_place = position.board.squares[move.origin] is move.piece and not position.is_check()
            is_sound = move.captured is None and net_worth(refutation.positions[0], move) == 0
            is_ruled_out = move not in position.legal_moves() or net_worth(position, move) < 0
            # "This allows d5, which d5 would have prevented" explains nothing.
            is_telling = move.target != better.moves[0].target and not refutation.positions[0].is_check()
            if is_in_place and is_sound and is_ruled_out and is_telling:
                yield cls(refutation, 1, 0.8, move.target, better=better.sans(1))


ASSETS: tuple[type[Asset], ...] = (Chase, Retreat, Invasion, LastingPin, CentreAdvance, Outpost, PawnBreak)
