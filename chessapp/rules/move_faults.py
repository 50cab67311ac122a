"""Why an ordinary move is illegal."""

from functools import reduce

from chessapp.rules.moves import EnPassant, Move
from chessapp.rules.piece import Piece
from chessapp.rules.position import Position
from chessapp.rules.refusals import Fault, IllegalMoveError
from chessapp.rules.squares import NO_SQUARE, Square, file_of, rank_of, square_at, square_name
from chessapp.rules.wording import listed, piece_name, piece_on
from chessapp.translation import translate


def explain_exposure(position: Position, move: Move) -> IllegalMoveError:
    """For a move that the piece can make, but that leaves its king attacked."""
    board = position.board
    checkers = board.checkers(position.turn)
    move.execute(board)
    king, attackers = board.king_square(position.turn), board.checkers(position.turn)
    move.undo(board)
    pinners = [square for square in attackers if square not in checkers]
    if move.piece.royal:
        fault, text = Fault.KING_INTO_ATTACK, translate("rules", "Your king would be attacked by {attacker}")
    elif len(pinners) < len(attackers):
        attackers = checkers
        fault, text = Fault.IN_CHECK, translate("rules", "Your king is in check from {attacker}")
    elif isinstance(move, EnPassant):
        fault, text = (
            Fault.PINNED,
            translate("rules", "Taking en passant would expose your king to {attacker}"),
        )
    else:
        fault, text = Fault.PINNED, translate("rules", "The {piece} is pinned by {attacker}")
    named = reduce(lambda others, last: listed([others, last]), [piece_on(board, each) for each in attackers])
    message = text.format(piece=piece_name(move.piece), attacker=named)
    attacks = [(square, king) for square in attackers]
    return IllegalMoveError(fault, message, attacks, piece=move.piece, target=move.target)


def explain_reach(position: Position, piece: Piece, origin: Square, target: Square) -> IllegalMoveError:
    """For a move that the piece could not make even with no king to protect."""
    squares = position.board.squares
    for line in piece.move_lines(origin) + piece.attack_lines(origin):
        if target not in line:
            continue
        for square in line[: line.index(target) + 1]:
            if (occupant := squares[square]) is not None:
                return _obstacle(piece, occupant, square, is_target=square == target)
        return _nothing_to_capture(position, piece, origin, target)
    manner = translate("pieces", piece.manner) or translate("rules", "That piece does not move that way")
    return IllegalMoveError(Fault.OUT_OF_REACH, manner, culprits=[target], piece=piece, target=target)


def _obstacle(piece: Piece, occupant: Piece, square: Square, is_target: bool) -> IllegalMoveError:
    if not is_target:
        text = translate("rules", "The {occupant} on {square} is in the way")
    elif occupant.colour is piece.colour:
        text = translate("rules", "Your own {occupant} is on {square}")
    else:
        text = translate("rules", "A {piece} cannot capture straight ahead").format(piece=piece_name(piece))
        return IllegalMoveError(Fault.BLOCKED, text, culprits=[square], piece=piece, target=square)
    message = text.format(occupant=piece_name(occupant), square=square_name(square))
    return IllegalMoveError(Fault.BLOCKED, message, culprits=[square])


def _nothing_to_capture(position: Position, piece: Piece, origin: Square, target: Square) -> IllegalMoveError:
    enemy = piece.colour.opponent
    beside = square_at(file_of(target), rank_of(origin))
    enemy_pawn_beside = position.board.squares[beside] is position.board.piece_set.pawns[enemy.index]
    if piece.promotes and enemy_pawn_beside and rank_of(beside) == enemy.home_rank + 3 * enemy.forward:
        capture = EnPassant(piece, origin, target, position.board.squares[beside], piece)
        if _may_have_just_advanced(position, target) and not position.is_safe(capture):
            return explain_exposure(position, capture)
        arrival = next((ply.move for ply in reversed(position.history) if ply.move.target == beside), None)
        if arrival is not None and abs(arrival.target - arrival.origin) == 16:
            text = translate(
                "rules", "En passant was possible only on the move right after that pawn's advance"
            )
        else:
            text = translate("rules", "En passant takes only a pawn that has just advanced two squares")
        return IllegalMoveError(Fault.EN_PASSANT_EXPIRED, text, culprits=[beside])
    text = translate("rules", "A {piece} moves diagonally only to capture").format(piece=piece_name(piece))
    return IllegalMoveError(Fault.OUT_OF_REACH, text, culprits=[target])


def _may_have_just_advanced(position: Position, skipped: Square) -> bool:
    """A game's start leaves out an en passant square where the capture is illegal, as FEN does."""
    is_untold = not position.history and position.en_passant == NO_SQUARE and position.halfmove_clock == 0
    return is_untold and position.board.squares[skipped + 8 * position.turn.forward] is None
