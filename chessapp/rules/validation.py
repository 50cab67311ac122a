"""From an unchecked setup to a position that can be played."""

from chessapp.rules.colour import COLOURS, Colour
from chessapp.rules.position import Position
from chessapp.rules.setup import Setup
from chessapp.rules.squares import NO_SQUARE, Square, file_of, rank_of, square_name
from chessapp.rules.wording import colour_name, piece_on
from chessapp.translation import translate


class IllegalPositionError(ValueError):
    """The message names the cause."""


def validate(setup: Setup, needs_kings: bool = True) -> Position:
    """Castling and en passant rights that cannot exist are dropped; any other fault is an error."""
    for colour in COLOURS:
        if needs_kings or _king_squares(setup, colour):
            _require_one_king(setup, colour)
    for square, piece in enumerate(setup.squares):
        if piece is not None and piece.promotes and rank_of(square) in (0, 7):
            text = translate(
                "rules", "A pawn cannot stand on the first or last rank, but there is one on {square}"
            )
            raise IllegalPositionError(text.format(square=square_name(square)))
    position = Position(
        setup._replace(castling_rooks=possible_castling_rooks(setup), en_passant=_possible_en_passant(setup))
    )
    waiting = setup.turn.opponent
    if checkers := position.board.checkers(waiting):
        text = translate("rules", "{waiting} is in check from {attacker}, but it is {moving}'s turn")
        raise IllegalPositionError(
            text.format(
                waiting=colour_name(waiting),
                attacker=piece_on(position.board, checkers[0]),
                moving=colour_name(setup.turn),
            )
        )
    return position


def possible_castling_rooks(setup: Setup) -> frozenset[Square]:
    """Those of the setup's rights whose king and rook could both be unmoved: one a side at most."""
    by_side: dict[tuple[Colour, bool], Square] = {}
    for square in sorted(setup.castling_rooks):
        rook = setup.squares[square]
        if rook is None or not rook.castles or rank_of(square) != rook.colour.home_rank:
            continue
        for king in _king_squares(setup, rook.colour):
            usual_files = file_of(king) == 4 and file_of(square) in (0, 7)
            if rank_of(king) == rank_of(square) and (usual_files or setup.variant.shuffled):
                by_side[rook.colour, square > king] = square
    return frozenset(by_side.values())


def _king_squares(setup: Setup, colour: Colour) -> list[Square]:
    king = setup.variant.piece_set.kings[colour.index]
    return [square for square, piece in enumerate(setup.squares) if piece is king]


def _require_one_king(setup: Setup, colour: Colour) -> None:
    count = len(_king_squares(setup, colour))
    if count == 0:
        raise IllegalPositionError(translate("rules", "{side} has no king").format(side=colour_name(colour)))
    if count > 1:
        text = translate("rules", "{side} has {count} kings", None, count)
        raise IllegalPositionError(text.format(side=colour_name(colour)))


def _possible_en_passant(setup: Setup) -> Square:
    skipped, mover = setup.en_passant, setup.turn.opponent
    if skipped == NO_SQUARE or rank_of(skipped) != mover.home_rank + 2 * mover.forward:
        return NO_SQUARE
    step = 8 * mover.forward
    left_behind = (setup.squares[skipped - step], setup.squares[skipped], setup.squares[skipped + step])
    return skipped if left_behind == (None, None, setup.variant.piece_set.pawns[mover.index]) else NO_SQUARE
