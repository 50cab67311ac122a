"""One move in a line that wins material, and what follows from it."""

from chessapp.review.geometry import Pinning, is_threat, outranks, piece_at, pins_by, rank
from chessapp.review.playout import Playout, Spoils
from chessapp.review.threats import captures_on, worth
from chessapp.rules.squares import Square


class Blow:
    """Unless a method says otherwise, squares are those of the board after the move."""

    def __init__(self, playout: Playout, ply: int, spoils: Spoils) -> None:
        self.playout, self.ply, self.spoils = playout, ply, spoils
        self.move, self.gives_check = playout.moves[ply], playout.checks_at(ply)
        self.before, self.after = playout.positions[ply : ply + 2]
        self.board = self.after.board
        self.sequel = playout.moves[ply + 1 : spoils.plies]

    def takes_prize(self, ply: int) -> bool:
        """That move takes the best of what is won, rather than something that is traded or thrown in."""
        capture = self.playout.moves[ply]
        if capture.captured is None or not self.spoils.taken:
            return False
        value, best = capture.captured.value, self.spoils.taken[0].value
        if value > best and not self.spoils.is_pawns:
            return outranks(capture.captured, capture.piece) or self._is_free(ply)
        return value == best

    @property
    def is_the_win(self) -> bool:
        """What the move takes is most of what the line wins, so nothing that it threatens is the point."""
        return self.move.captured is not None and 3 * self.playout.gain(self.ply + 2) >= 2 * self.spoils.gain

    def pinned_taker(self) -> Pinning | None:
        """The pin on the piece that would otherwise gain by taking the one that moved."""
        board, square = self.board, self.move.target
        takers = board.attackers(square, self.after.turn)
        cheapest = min(takers, key=lambda each: rank(piece_at(board, each)), default=None)
        if cheapest is None or not is_threat(board, cheapest, square):
            return None
        pins = pins_by(board, self.playout.side)
        return next((pin for pin in pins if pin.pinned == cheapest and pin.pinner != square), None)

    def wins(self, square: Square, taker: Square | None = None, is_held: bool = False) -> bool:
        """The piece is lost to `taker` where it stands, or soon to any if it sells itself.

        One that `is_held` there can be taken at leisure, by whatever piece.
        """
        ply = self.playout.capture_of(square, self.ply + 1)
        if ply is None or ply >= self.spoils.plies or not self.takes_prize(ply):
            return False
        capture = self.playout.moves[ply]
        if capture.captured_on() == square and self._is_even_trade(ply):
            return False
        if (capture.origin, capture.captured_on()) == (taker, square):
            return all(later.origin != taker for later in self.playout.moves[self.ply + 1 : ply])
        if not is_held and not all(self.playout.checks_at(each) for each in range(self.ply + 4, ply, 2)):
            return False
        if capture.captured_on() == square:
            return taker is None or self._opens_exchange(taker, square)
        sale = self.playout.moves[ply - 1]
        return sale.origin == square and sale.captured is not None and outranks(sale.piece, sale.captured)

    def wins_after_a_step(self, square: Square, taker: Square) -> bool:
        """The piece moves, as a pinned one can along its line, and `taker` takes it all the same."""
        if len(self.sequel) < 2:
            return False
        step, capture = self.sequel[:2]
        is_caught = (step.origin, capture.origin, capture.target) == (square, taker, step.target)
        return is_caught and outranks(step.piece, capture.piece) and self.takes_prize(self.ply + 2)

    def is_answered_from(self, square: Square) -> bool:
        """The piece there takes the one that moved."""
        return any((reply.origin, reply.target) == (square, self.move.target) for reply in self.sequel[:1])

    def is_bought_off(self) -> bool:
        """The piece that moved is taken at once, by a dearer one that is lost in turn."""
        if len(self.sequel) < 2:
            return False
        capture, recapture = self.sequel[:2]
        is_dearer = outranks(capture.piece, self.move.placed)
        is_exchange = capture.target == recapture.target == self.move.target
        return is_exchange and is_dearer and self.takes_prize(self.ply + 2)

    def distracts(self, attacker: Square, victim: Square, prize: Square) -> bool:
        """Whether the attack on `victim` is serious enough to explain why `prize` was not saved."""
        piece = piece_at(self.board, victim)
        is_trifle = piece.promotes and outranks(piece_at(self.board, prize), piece)
        is_beside_the_point = self.gives_check and not piece.royal
        return not is_trifle and not is_beside_the_point and is_threat(self.board, attacker, victim)

    def _is_free(self, ply: int) -> bool:
        """The capture at `ply` completes the gain, and cannot be taken back."""
        is_ahead = self.playout.gain(ply + 1) >= self.spoils.gain
        return is_ahead and not captures_on(self.playout.positions[ply + 1], self.playout.moves[ply].target)

    def _is_even_trade(self, ply: int) -> bool:
        """The capture at `ply` is taken back, and that is the end of it."""
        capture, *later = self.playout.moves[ply : ply + 3]
        on_its_square = [move.target == capture.target for move in later]
        return on_its_square == [True, False] and worth(capture) <= capture.piece.value

    def _opens_exchange(self, taker: Square | None, square: Square) -> bool:
        """The attack by `taker` is the one too many, though another piece takes first."""
        return sum(move.target == square for move in self.sequel) > 2 and any(
            (move.origin, move.target) == (taker, square) for move in self.sequel
        )
