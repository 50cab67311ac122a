"""How a game ended, and why that ends it."""

from chessapp.game.game import Game
from chessapp.game.results import game_result, is_arbiters_result, printed_result
from chessapp.models.player_names import Names
from chessapp.rules.board import Board
from chessapp.rules.colour import COLOURS
from chessapp.rules.dead_position import is_locked
from chessapp.rules.material import can_mate
from chessapp.rules.no_escape import NoEscape, Obstacle, no_escape
from chessapp.rules.position import Position
from chessapp.rules.squares import Square, square_name
from chessapp.rules.status import Reason, Status
from chessapp.rules.wording import capitalised, listed, piece_on, the_piece
from chessapp.translation import QT_TRANSLATE_NOOP, translate

Explanation = dict[Obstacle | None, str]
"""Lines of text, each under the obstacle that the board marks for it, if any."""

_WINS = {
    Reason.CHECKMATE: QT_TRANSLATE_NOOP("endings", "Checkmate"),
    Reason.RESIGNATION: QT_TRANSLATE_NOOP("endings", "{loser} resigned"),
    Reason.TIME: QT_TRANSLATE_NOOP("endings", "{loser} ran out of time"),
    Reason.FORFEIT: QT_TRANSLATE_NOOP("endings", "{loser} forfeited the game"),
}
_THREEFOLD = (
    QT_TRANSLATE_NOOP("endings", "Threefold repetition"),
    QT_TRANSLATE_NOOP("endings", "The same position has come up three times."),
)
_FIFTY = (
    QT_TRANSLATE_NOOP("endings", "Fifty-move rule"),
    QT_TRANSLATE_NOOP("endings", "For fifty moves nothing was taken, and no pawn moved."),
)
_NO_WINNER = QT_TRANSLATE_NOOP("endings", "The other side's pieces could never mate, so it cannot win.")
_DRAWS = {
    Reason.STALEMATE: (QT_TRANSLATE_NOOP("endings", "Stalemate"), ""),
    Reason.INSUFFICIENT: (
        QT_TRANSLATE_NOOP("endings", "Insufficient material"),
        QT_TRANSLATE_NOOP("endings", "Neither side has the pieces left to give checkmate."),
    ),
    Reason.DEAD: (QT_TRANSLATE_NOOP("endings", "Dead position"), ""),
    Reason.FIVEFOLD: (
        QT_TRANSLATE_NOOP("endings", "Fivefold repetition"),
        QT_TRANSLATE_NOOP("endings", "The same position has come up five times."),
    ),
    Reason.SEVENTYFIVE: (
        QT_TRANSLATE_NOOP("endings", "Seventy-five-move rule"),
        QT_TRANSLATE_NOOP("endings", "For seventy-five moves nothing was taken, and no pawn moved."),
    ),
    Reason.THREEFOLD: _THREEFOLD,
    Reason.THREEFOLD_CLAIMED: _THREEFOLD,
    Reason.FIFTY: _FIFTY,
    Reason.FIFTY_CLAIMED: _FIFTY,
    Reason.AGREEMENT: (QT_TRANSLATE_NOOP("endings", "Both players agreed"), ""),
    Reason.TIME: (QT_TRANSLATE_NOOP("endings", "Time ran out"), _NO_WINNER),
    Reason.RESIGNATION: (QT_TRANSLATE_NOOP("endings", "One side resigned"), _NO_WINNER),
}
"""Each has its name, and what that means."""


def result_sentence(game: Game, names: Names) -> str:
    status, result = game.status, game_result(game)
    if is_arbiters_result(result):
        return translate("endings", "The arbiter's result: {result}").format(result=printed_result(result))
    if status.winner is None:
        outcome = translate("endings", "Draw")
    else:
        outcome = translate("endings", "{name} wins").format(name=names[status.winner])
    return ". ".join(filter(None, (cause(status, names), outcome)))


def cause(status: Status, names: Names) -> str:
    """Empty for a result that came with no cause."""
    if status.winner is None:
        return translate("endings", _DRAWS.get(status.reason, ("", ""))[0])
    return translate("endings", _WINS.get(status.reason, "")).format(loser=names[status.winner.opponent])


def why_it_ended(status: Status, position: Position, names: Names) -> Explanation:
    """Empty where `result_sentence` says it all."""
    if status.reason in (Reason.CHECKMATE, Reason.STALEMATE) and (trap := no_escape(position)) is not None:
        board = position.board
        lines: Explanation = {
            Obstacle.CHECK if trap.checkers else None: _the_check(trap, board, names[position.turn]),
            Obstacle.ATTACKED: _the_attacks(trap, board),
            Obstacle.OCCUPIED: _the_own_pieces(trap),
            Obstacle.PINNED: _the_pins(trap, board),
        }
    else:
        lines = {None: "" if status.winner else _why_drawn(status.reason, position, names)}
    return {obstacle: text for obstacle, text in lines.items() if text}


def _why_drawn(reason: Reason, position: Position, names: Names) -> str:
    if reason is Reason.DEAD:
        return _why_dead(position, names[position.turn])
    meaning = _DRAWS.get(reason, ("", ""))[1]
    if meaning == _NO_WINNER and all(can_mate(position.board, colour) for colour in COLOURS):
        return translate("endings", "No moves from here let the other side give checkmate, so it cannot win.")
    return translate("endings", meaning)


def _why_dead(position: Position, name: str) -> str:
    if is_locked(position):
        return translate("endings", "The pawns block the way for good. Neither side can ever give checkmate.")
    moves = position.legal_moves()
    victims = {move.captured_on() for move in moves}
    if len(victims) == 1 and moves[0].captured is not None:
        text = translate("endings", "{name} must take {piece}. Then neither side can ever give checkmate.")
        return text.format(name=name, piece=piece_on(position.board, victims.pop()))
    return translate("endings", "Whatever is played from here, neither side can ever give checkmate.")


def _the_check(trap: NoEscape, board: Board, name: str) -> str:
    if not trap.checkers:
        return translate("endings", "{name} has no move, but the king is not in check.").format(name=name)
    one = translate(
        "endings", "The king cannot escape. {checkers:Nom} attacks it, and cannot be taken or blocked."
    )
    two = translate(
        "endings", "The king cannot escape. {checkers:Nom} both attack it, so it would have to move."
    )
    checkers = listed([piece_on(board, square) for square in trap.checkers])
    return (one if len(trap.checkers) == 1 else two).format(checkers=checkers)


def _the_attacks(trap: NoEscape, board: Board) -> str:
    """A piece's square is given only if its kind would not tell it from another that is named."""
    attackers = {square: board.squares[square] for square in trap.attacked.values()}
    kinds, sentences = list(attackers.values()), []
    for attacker, piece in attackers.items():
        assert piece is not None
        if piece.royal:
            name = translate("endings", "the other king")
        elif kinds.count(piece) == 1:
            name = the_piece(piece)
        else:
            name = piece_on(board, attacker)
        squares = _squares([square for square, by in trap.attacked.items() if by == attacker])
        text = translate("endings", "On {squares} {piece} would take it.")
        sentences.append(text.format(squares=squares, piece=name))
    return " ".join(sentences)


def _the_own_pieces(trap: NoEscape) -> str:
    one = translate("endings", "Its own piece is in the way on {squares}.")
    many = translate("endings", "Its own pieces are in the way on {squares}.")
    text = one if len(trap.occupied) == 1 else many
    return text.format(squares=_squares(trap.occupied)) if trap.occupied else ""


def _the_pins(trap: NoEscape, board: Board) -> str:
    text = translate("endings", "{piece} must shield the king from {pinner}: it is pinned.")
    return " ".join(
        capitalised(text.format(piece=piece_on(board, square), pinner=piece_on(board, pinner)))
        for square, pinner in trap.pinned.items()
    )


def _squares(squares: list[Square]) -> str:
    return listed(sorted(map(square_name, squares)))
