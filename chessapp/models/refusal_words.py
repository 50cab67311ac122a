"""A refusal as the window words it: what would happen first, and the chess term after."""

from chessapp.models.player_names import Names
from chessapp.rules.position import Position
from chessapp.rules.refusals import Fault, GameOverError, IllegalMoveError, RefusalError, WrongTurnError
from chessapp.rules.squares import square_name
from chessapp.rules.wording import capitalised, listed, piece_name, piece_on, plain_manner
from chessapp.translation import QT_TRANSLATE_NOOP, translate

_ATTACKS = {
    Fault.KING_INTO_ATTACK: QT_TRANSLATE_NOOP(
        "refusals", "On {square} your king would be attacked by {attacker}. It may not move into check."
    ),
    Fault.IN_CHECK: QT_TRANSLATE_NOOP(
        "refusals", "Your king is attacked by {attacker}, and that move does not save it. It is in check."
    ),
    Fault.CASTLING_OUT_OF_CHECK: QT_TRANSLATE_NOOP(
        "refusals", "Your king is attacked by {attacker}. You cannot castle out of check."
    ),
    Fault.CASTLING_THROUGH_CHECK: QT_TRANSLATE_NOOP(
        "refusals", "Your king would cross {square}, attacked by {attacker}. You cannot castle through check."
    ),
    Fault.CASTLING_INTO_CHECK: QT_TRANSLATE_NOOP(
        "refusals", "On {square} your king would be attacked by {attacker}. You cannot castle into check."
    ),
}


def refusal_in_plain_words(refusal: RefusalError, position: Position, names: Names) -> str:
    """`position` is the one in which the move was tried."""
    words = _plain_words(refusal, position, names)
    if isinstance(refusal, IllegalMoveError) and not position.legal_moves():
        return f"{GameOverError()}. {words}"
    return words


def _plain_words(refusal: RefusalError, position: Position, names: Names) -> str:
    """A message with no chess term is kept."""
    if isinstance(refusal, WrongTurnError):
        return translate("refusals", "It is {name}'s turn").format(name=names[refusal.turn])
    if not isinstance(refusal, IllegalMoveError):
        return str(refusal)
    if refusal.attacks:
        sentence = _ATTACKS.get(refusal.fault)
        return capitalised(
            (translate("refusals", sentence) if sentence else _pin(refusal, position)).format(
                attacker=listed([piece_on(position.board, attacker) for attacker, _ in refusal.attacks]),
                square=square_name(refusal.attacks[0][1]),
                piece=refusal.piece and piece_name(refusal.piece),
            )
        )
    if refusal.fault is Fault.CASTLING_RIGHT_LOST and not _has_rook(position):
        manner = plain_manner(position.board.piece_set.kings[position.turn.index])
        return translate("refusals", "{manner}. To castle it needs a rook").format(manner=manner)
    if refusal.fault is Fault.EN_PASSANT_EXPIRED:
        return translate(
            "refusals",
            "A pawn takes the pawn beside it only right after that one's two-square step. "
            "That is en passant.",
        )
    if refusal.fault is Fault.BLOCKED and refusal.piece is not None:
        return translate("refusals", "{refusal}. It captures diagonally").format(refusal=refusal)
    return (refusal.piece and plain_manner(refusal.piece)) or str(refusal)


def _has_rook(position: Position) -> bool:
    return any(piece.castles for piece in position.board.pieces(position.turn).values())


def _pin(refusal: IllegalMoveError, position: Position) -> str:
    if _is_en_passant(refusal, position):
        return translate("refusals", "If you took that pawn en passant, {attacker} would take your king.")
    return translate(
        "refusals", "If the {piece} moved there, {attacker} would take your king. The {piece} is pinned."
    )


def _is_en_passant(refusal: IllegalMoveError, position: Position) -> bool:
    """No other move of a pawn ends on an empty square just behind an enemy pawn."""
    pawn, board = refusal.piece, position.board
    if pawn is None or not pawn.promotes or board.squares[refusal.target] is not None:
        return False
    passer = board.squares[refusal.target - 8 * pawn.colour.forward]
    return passer is board.piece_set.pawns[pawn.colour.opponent.index]
