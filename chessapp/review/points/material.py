"""Why a line wins material."""

from collections.abc import Iterator

from chessapp.review.geometry import guards, outranks
from chessapp.review.motifs import Motif
from chessapp.review.playout import Playout, Spoils
from chessapp.review.points.blow import Blow
from chessapp.review.points.line_tactics import Discovery, Pin, PinnedGuard, Skewer
from chessapp.review.points.point import Point
from chessapp.review.points.tactics import Fork, GuardRemoval, MateThreat, Trap
from chessapp.review.threats import captures_on, worth
from chessapp.review.wording import pieces_words, spoils_words, the_piece_on
from chessapp.translation import QT_TRANSLATE_NOOP

_TACTICS = (Pin, Fork, Skewer, Trap, Discovery, PinnedGuard, GuardRemoval, MateThreat)
"""Where a move is several at once, the first is its point."""
_LAST_BLOW = 4
_PLIES_TO_WIN_A_PAWN, _PLIES_TO_WIN_A_PIECE = 7, 9
"""What takes longer to fall is often saved by a move that the search did not reach."""


class Hanging(Point):
    """Taken where nothing can take back, or by something cheaper."""

    motif = Motif.HANGING
    allowed = QT_TRANSLATE_NOOP("review", "This leaves {target} hanging: {moves} takes it.")
    missed = QT_TRANSLATE_NOOP("review", "This misses the chance to take {target}.")
    threat_allowed = QT_TRANSLATE_NOOP("review", "This allows {first}, which threatens to take {target}.")
    threat_missed = QT_TRANSLATE_NOOP("review", "This misses {first}, which threatens to take {target}.")
    _AT_A_PRICE = QT_TRANSLATE_NOOP(
        "review", "This takes {price}, but leaves {target} hanging: {moves} takes it."
    )

    def __init__(self, blow: Blow) -> None:
        super().__init__(blow.playout, 1, blow.spoils.plies)
        self.drawn_at, self.circles = 0, [blow.move.captured_on()]
        self.arrows = [(blow.move.origin, blow.move.target)]
        self.details["target"] = the_piece_on(blow.before.board, blow.move.captured_on())
        if (answered := blow.playout.answering) is not None and answered.captured is not None:
            self.allowed, self.details["price"] = self._AT_A_PRICE, pieces_words([answered.captured])

    @staticmethod
    def is_made_by(blow: Blow) -> bool:
        move, loser = blow.move, blow.after.turn
        is_even_trade = move.recaptures(blow.playout.previous) and blow.playout.gain(1) <= 0
        if move.captured is None or not blow.takes_prize(blow.ply) or is_even_trade:
            return False
        if outranks(move.captured, move.piece) or not blow.board.is_attacked(move.target, loser):
            return True
        uncovers_check = blow.gives_check and blow.board.checkers(loser) != [move.target]
        return not uncovers_check and not captures_on(blow.after, move.target)


class Gain(Point):
    """By no tactic that has a name, so the moves are given."""

    motif = Motif.MATERIAL
    allowed = QT_TRANSLATE_NOOP("review", "This loses {spoils} after {moves}.")
    missed = QT_TRANSLATE_NOOP("review", "This misses the chance to win {spoils}: {moves}.")
    threat_allowed = QT_TRANSLATE_NOOP(
        "review", "This allows {first}, which threatens to win {spoils} with {moves}."
    )
    threat_missed = QT_TRANSLATE_NOOP(
        "review", "This misses {first}, which threatens to win {spoils} with {moves}."
    )

    def __init__(self, playout: Playout, spoils: Spoils) -> None:
        super().__init__(playout, 1 + max(ply for ply in range(spoils.plies) if worth(playout.moves[ply])))
        self.details["spoils"] = spoils_words(spoils)
        start = playout.positions[0].board
        prizes = [
            square
            for square, piece in start.pieces(playout.side.opponent).items()
            if [piece] == spoils.taken
            and any(move.captured is piece and move.target == square for move in playout.moves[: self.told])
        ]
        if len(prizes) == 1 and not spoils.given:
            self.drawn_at, self.circles, self.details["spoils"] = 0, prizes, the_piece_on(start, prizes[0])


class Outnumbering(Gain):
    """The first move takes a man that is attacked more often than it is guarded."""

    motif = Motif.HANGING
    allowed = QT_TRANSLATE_NOOP(
        "review", "This leaves {spoils} with more attackers than protectors, and {moves} wins it."
    )
    missed = QT_TRANSLATE_NOOP(
        "review", "This misses the chance to win {spoils}, which has more attackers than protectors: {moves}."
    )

    @property
    def applies(self) -> bool:
        board, square = self.playout.positions[0].board, self.playout.moves[0].target
        attackers = board.attackers(square, self.playout.side)
        return self.circles == [square] and len(attackers) > len(guards(board, square))


class Promoting(Gain):
    motif = Motif.PROMOTION
    allowed = QT_TRANSLATE_NOOP("review", "This lets a pawn promote: {moves}.")
    missed = QT_TRANSLATE_NOOP("review", "This misses the chance to promote a pawn: {moves}.")
    threat_allowed = QT_TRANSLATE_NOOP(
        "review", "This allows {first}, which threatens to promote a pawn with {moves}."
    )
    threat_missed = QT_TRANSLATE_NOOP(
        "review", "This misses {first}, which threatens to promote a pawn with {moves}."
    )


def material_point(playout: Playout, spoils: Spoils) -> Point | None:
    if any(playout.is_sacrifice(ply) for ply in range(1, spoils.plies - 1, 2)):
        return None
    if promoters := playout.promoters(spoils.plies):
        # When the loser promotes, a list of the pieces taken would not be the whole story.
        return Promoting(playout, spoils) if promoters == {playout.side} else None
    if (tactic := next(_tactics(playout, spoils), None)) is not None:
        return tactic
    gain = count if (count := Outnumbering(playout, spoils)).applies else Gain(playout, spoils)
    return gain if _is_forced(playout, spoils, gain.told) else None


def _tactics(playout: Playout, spoils: Spoils) -> Iterator[Point]:
    quiet_moves = 0
    for ply in range(0, min(spoils.plies, _LAST_BLOW + 1), 2):
        blow = Blow(playout, ply, spoils)
        if ply == 0 and Hanging.is_made_by(blow):
            yield from PinnedGuard.made_by(blow)
            yield Hanging(blow)
        for kind in _TACTICS:
            if kind.may_take_the_prize or not blow.is_the_win:
                yield from kind.made_by(blow)
        quiet_moves += not playout.is_forcing(ply)
        if blow.is_the_win or quiet_moves > (0 if spoils.is_pawns else 1):
            return


def _is_forced(playout: Playout, spoils: Spoils, plies: int) -> bool:
    """What is won only after quiet moves may just as well have been given up for something else."""
    quiet_moves = sum(not playout.is_forcing(ply) for ply in range(0, plies, 2))
    return quiet_moves <= 1 and plies <= (_PLIES_TO_WIN_A_PAWN if spoils.is_pawns else _PLIES_TO_WIN_A_PIECE)
