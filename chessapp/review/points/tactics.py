"""The tactics that leave the other side more to do than one move can."""

from collections.abc import Iterator
from typing import Self

from chessapp.review.features import is_officer
from chessapp.review.geometry import guards, is_threat, piece_at, pins_by, rank, victims
from chessapp.review.motifs import Motif
from chessapp.review.points.blow import Blow
from chessapp.review.points.mates import is_back_rank_mate
from chessapp.review.points.tactic import Tactic
from chessapp.review.threats import (
    after,
    captures_on,
    exchange_on,
    mate_by_checks,
    net_worth,
    passed,
    sans,
    worth,
)
from chessapp.rules.board import Board
from chessapp.rules.moves import Move
from chessapp.rules.squares import Square
from chessapp.translation import QT_TRANSLATE_NOOP, translate


class Fork(Tactic):
    motif = Motif.FORK
    name = QT_TRANSLATE_NOOP("review", "a fork")
    how = QT_TRANSLATE_NOOP("review", "{move} attacks {0} and {1}")

    @classmethod
    def made_by(cls, blow: Blow) -> Iterator[Self]:
        board, forker = blow.board, blow.move.target
        targets = sorted(victims(board, forker), key=lambda square: rank(piece_at(board, square)))[::-1]
        for prize in targets:
            is_serious = is_officer(piece_at(board, prize)) and is_threat(board, forker, prize)
            if blow.wins(prize, forker) or (is_serious and blow.is_bought_off()):
                for other in targets:
                    if other != prize and blow.distracts(forker, other, prize):
                        pair = sorted((other, prize), key=targets.index)
                        yield cls(blow, *pair).drawn(pair, (forker, other), (forker, prize))


class Trap(Tactic):
    motif = Motif.TRAP
    name = QT_TRANSLATE_NOOP("review", "a trap")
    how = QT_TRANSLATE_NOOP("review", "after {move}, {0} is attacked and has no safe square")
    allowed = QT_TRANSLATE_NOOP("review", "This lets a piece be trapped: {how}.")
    missed = QT_TRANSLATE_NOOP("review", "This misses the chance to trap a piece: {how}.")
    threat_allowed = QT_TRANSLATE_NOOP(
        "review", "This allows {first}, which threatens to trap a piece: {how}."
    )
    threat_missed = QT_TRANSLATE_NOOP(
        "review", "This misses {first}, which threatens to trap a piece: {how}."
    )
    found = QT_TRANSLATE_NOOP("review", "This traps a piece: {how}.")

    @classmethod
    def made_by(cls, blow: Blow) -> Iterator[Self]:
        board, side = blow.board, blow.playout.side
        if blow.gives_check:
            return
        pinned, threats = {pin.pinned for pin in pins_by(board, side)}, passed(blow.after)
        for square, piece in board.pieces(side.opponent).items():
            if not is_officer(piece) or square in pinned or not exchange_on(threats, square):
                continue
            flights = [move for move in blow.after.legal_moves() if move.origin == square]
            if all(net_worth(blow.after, move) < 0 for move in flights) and cls._costs(blow, square):
                yield cls(blow, square).drawn(
                    [square], *((each, square) for each in board.attackers(square, side))
                )

    @staticmethod
    def _costs(blow: Blow, square: Square) -> bool:
        """The piece is lost, or another is given for the one that attacks it."""
        ply = blow.playout.capture_of(square, blow.ply + 1)
        if ply is not None and ply < blow.spoils.plies:
            return blow.takes_prize(ply)
        return square in victims(blow.board, blow.move.target) and blow.is_bought_off()


class GuardRemoval(Tactic):
    """A piece is safe until its defender is taken, or has to leave."""

    motif = Motif.DEFENDER
    may_take_the_prize = True
    name = QT_TRANSLATE_NOOP("review", "the removal of a defender")
    how = QT_TRANSLATE_NOOP("review", "{move} takes {0}, which guards {1}")
    _DRAWN_AWAY = QT_TRANSLATE_NOOP("review", "{move} draws {0} away from guarding {1}")
    _DRIVEN_AWAY = QT_TRANSLATE_NOOP("review", "{move} drives {0} away from guarding {1}")

    @classmethod
    def made_by(cls, blow: Blow) -> Iterator[Self]:
        move, before = blow.move, blow.before
        for reply, capture in cls._continuations(blow):
            prize = capture.target
            if prize in (move.target, reply.target) or before.board.squares[prize] is None:
                continue
            if capture.origin == move.target or exchange_on(before, prize) >= blow.spoils.gain:
                continue
            defenders = guards(before.board, prize)
            if move.target in defenders:
                yield cls(blow, move.target, prize).drawn([prize], (capture.origin, prize))
            elif reply.origin in defenders and (how := cls._how_it_leaves(blow, reply, prize)):
                tactic = cls(blow, reply.origin, prize, how=how)
                yield tactic.drawn([reply.origin, prize], (capture.origin, prize))

    @classmethod
    def _how_it_leaves(cls, blow: Blow, reply: Move, prize: Square) -> str:
        """Empty if it still guards the prize, or left of its own accord."""
        if reply.target in guards(after(blow.after, reply).board, prize):
            return ""
        if reply.target == blow.move.target:
            return cls._DRAWN_AWAY
        return cls._DRIVEN_AWAY if reply.origin in victims(blow.board, blow.move.target) else ""

    @staticmethod
    def _continuations(blow: Blow) -> Iterator[tuple[Move, Move]]:
        """The reply and the capture that follows. An engine often avoids the natural reply, to no avail."""
        if len(blow.sequel) > 1 and not blow.is_the_win:
            reply, capture = blow.sequel[:2]
            ply = blow.ply + 2
            if blow.takes_prize(ply) or net_worth(blow.playout.positions[ply], capture) >= 3:
                yield reply, capture
        for reply in captures_on(blow.after, blow.move.target)[:1]:
            position, owed = after(blow.after, reply), worth(reply) - worth(blow.move)
            if reply not in blow.sequel[:1] and owed >= 0:
                for capture in position.legal_moves():
                    if capture.captured and net_worth(position, capture) - owed >= blow.spoils.gain:
                        yield reply, capture

    @staticmethod
    def _board_named(blow: Blow) -> Board:
        return blow.before.board


class MateThreat(Tactic):
    """The move threatens mate, or its piece cannot be taken because of one."""

    motif = Motif.MATE_THREAT
    may_take_the_prize = True
    name = QT_TRANSLATE_NOOP("review", "a threat of mate")
    how = QT_TRANSLATE_NOOP("review", "{move} threatens {mate}, and wins {spoils}")
    _IMMUNE = QT_TRANSLATE_NOOP("review", "{move} wins {spoils}, because {reply} would allow {mate}")

    @classmethod
    def made_by(cls, blow: Blow) -> Iterator[Self]:
        for reply in captures_on(blow.after, blow.move.target)[:1]:
            if reply not in blow.sequel[:1] and net_worth(blow.after, reply) > 0:
                yield from cls._after(blow, reply, cls._IMMUNE)
        is_taken = blow.sequel[:1] and blow.sequel[0].target == blow.move.target
        if not blow.gives_check and not blow.is_the_win and not (is_taken and blow.move.captured):
            yield from cls._after(blow, blow.after.null_move(), cls.how)

    @classmethod
    def _after(cls, blow: Blow, reply: Move, how: str) -> Iterator[Self]:
        position = after(blow.after, reply)
        if moves := mate_by_checks(position):
            tactic = cls(blow, how=how, mate=sans(position, moves), reply=sans(blow.after, [reply]))
            if is_back_rank_mate(after(position, *moves).board, blow.after.turn):
                tactic.motif = Motif.BACK_RANK
                tactic.details["name"] = translate("review", "a back-rank tactic")
            yield tactic.drawn([blow.board.king_square(blow.after.turn)], (moves[0].origin, moves[0].target))
