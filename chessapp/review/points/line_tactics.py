"""The tactics that work along a rank, a file or a diagonal."""

from collections.abc import Iterator
from typing import Self

from chessapp.review.geometry import is_threat, lined_up, outranks, piece_at, pins_by, stood_in_line, victims
from chessapp.review.motifs import Motif
from chessapp.review.points.blow import Blow
from chessapp.review.points.tactic import Tactic
from chessapp.rules.moves import Castle
from chessapp.rules.squares import Square
from chessapp.translation import QT_TRANSLATE_NOOP


class Pin(Tactic):
    """The move makes the pin, or attacks a piece that is pinned already."""

    motif = Motif.PIN
    name = QT_TRANSLATE_NOOP("review", "a pin")
    how = QT_TRANSLATE_NOOP("review", "{move} pins {0} to {1}, and wins {spoils}")
    _PILING_ON = QT_TRANSLATE_NOOP("review", "{move} attacks {0}, which is pinned to {1}, and wins {spoils}")

    @classmethod
    def made_by(cls, blow: Blow) -> Iterator[Self]:
        board, arrival = blow.board, blow.move.target
        if blow.gives_check:
            return
        before, side = blow.before.board, blow.playout.side
        for pin in pins_by(board, side):
            pinner, front, back = pin
            # A pawn that is lost where it stands was seldom free to run anyway.
            is_lost = not piece_at(board, front).promotes and (
                blow.wins(front, is_held=piece_at(board, back).royal) or blow.wins_after_a_step(front, pinner)
            )
            if not is_lost and not blow.wins(back, pinner):
                continue
            if not stood_in_line(before, pin, side):
                yield cls(blow, front, back).drawn([front, back], (pinner, back))
            elif front in victims(board, arrival) and pin in pins_by(before, side):
                piling_on = cls(blow, front, back, how=cls._PILING_ON)
                yield piling_on.drawn([front, back], (pinner, back), (arrival, front))


class PinnedGuard(Tactic):
    """A move that is safe because the piece that could answer it is pinned."""

    motif = Motif.PIN
    may_take_the_prize = True
    name = Pin.name
    how = QT_TRANSLATE_NOOP("review", "{move} wins {spoils}, because {0} is pinned to {1}")

    @classmethod
    def made_by(cls, blow: Blow) -> Iterator[Self]:
        move, pin = blow.move, blow.pinned_taker()
        if pin is None or (move.captured is not None and outranks(move.captured, move.piece)):
            return
        takes_back = blow.is_answered_from(pin.pinned)
        is_punished = any(
            (later.origin, later.target) == (pin.pinner, pin.behind) for later in blow.sequel[1:2]
        )
        if is_punished if takes_back else (blow.takes_prize(blow.ply) or blow.is_bought_off()):
            yield cls(blow, pin.pinned, pin.behind).drawn([pin.pinned, pin.behind], (pin.pinner, pin.behind))


class Skewer(Tactic):
    motif = Motif.SKEWER
    name = QT_TRANSLATE_NOOP("review", "a skewer")
    how = QT_TRANSLATE_NOOP("review", "{move} attacks {0} and wins {1} behind it")

    @classmethod
    def made_by(cls, blow: Blow) -> Iterator[Self]:
        board, attacker = blow.board, blow.move.target
        for front, back in lined_up(board, attacker):
            first, second = piece_at(board, front), piece_at(board, back)
            if outranks(second, first) or not is_threat(board, attacker, front):
                continue
            if blow.wins(back, attacker) and any(move.origin == front for move in blow.sequel[:3]):
                yield cls(blow, front, back).drawn([front, back], (attacker, back))
            elif (
                not second.promotes
                and is_threat(board, attacker, back)
                and (blow.wins(front, attacker) or blow.is_bought_off())
            ):
                how = QT_TRANSLATE_NOOP("review", "{move} attacks {0} with {1} behind it, and wins {spoils}")
                yield cls(blow, front, back, how=how).drawn([front, back], (attacker, back))


class Discovery(Tactic):
    motif = Motif.DISCOVERY
    may_take_the_prize = True
    name = QT_TRANSLATE_NOOP("review", "a discovered attack")
    how = QT_TRANSLATE_NOOP("review", "{move} uncovers {0} against {1}")
    _WITH_PRIZE = QT_TRANSLATE_NOOP("review", "{move} uncovers {0} against {1}, and wins {spoils}")

    @classmethod
    def made_by(cls, blow: Blow) -> Iterator[Self]:
        board, move = blow.board, blow.move
        if isinstance(move, Castle):
            return
        for attacker in sorted(board.pieces(move.piece.colour).keys() - {move.target}):
            for target in sorted(set(victims(board, attacker)) - set(victims(blow.before.board, attacker))):
                if blow.wins(target, attacker):
                    yield cls(blow, attacker, target).drawn([target], (attacker, target))
                elif cls._wins_meanwhile(blow, attacker, target):
                    yield cls(blow, attacker, target, how=cls._WITH_PRIZE).drawn([target], (attacker, target))

    @staticmethod
    def _wins_meanwhile(blow: Blow, attacker: Square, target: Square) -> bool:
        """The piece that moved takes the prize, while the other side must see to `target`."""
        board, arrival = blow.board, blow.move.target
        if blow.takes_prize(blow.ply) and board.is_attacked(arrival, blow.after.turn):
            return not piece_at(board, target).promotes and is_threat(board, attacker, target)
        return any(
            prize != target and blow.wins(prize, arrival) and blow.distracts(attacker, target, prize)
            for prize in victims(board, arrival)
        )
