"""What a lesson can ask of one move. Each condition gives its objection, or None when the move meets it."""

from collections.abc import Callable
from functools import partial

from chessapp.game.shapes import RED, Shape
from chessapp.review.geometry import lined_up, outranks, piece_at, pins_by, rank, victims
from chessapp.review.remark import Demonstration
from chessapp.review.threats import after, mate_by_checks, net_worth, worth
from chessapp.review.wording import the_piece_on
from chessapp.rules.moves import Castle, EnPassant, Move, Promotion
from chessapp.rules.position import Position
from chessapp.rules.squares import file_of, rank_of, square_name
from chessapp.rules.wording import capitalised, piece_name
from chessapp.training.exercise import Outcome, Ruling
from chessapp.translation import QT_TRANSLATE_NOOP, translate

Condition = Callable[[Position, Move], Ruling | None]


def objection(
    text: str, reached: Position | None = None, reply: Move | None = None, **details: object
) -> Ruling:
    """A `reply` is played and drawn, and the text may name its `{piece}`, `{victim}` and `{square}`."""
    sequel = Demonstration()
    if reached is not None and reply is not None:
        sequel = Demonstration((reply,), 1, (Shape(reply.origin, reply.target, RED),))
        details |= {
            "piece": the_piece_on(reached.board, reply.origin),
            "victim": reply.captured and piece_name(reply.captured),
            "square": square_name(reply.target),
        }
    return Ruling(Outcome.WRONG, capitalised(translate("lessons", text).format(**details)), sequel)


def loses_nothing(position: Position, move: Move, allowance: int = 0) -> Ruling | None:
    reached = after(position, move)
    if mate := mate_by_checks(reached, 1):
        return objection(QT_TRANSLATE_NOOP("lessons", "Now {piece} gives checkmate."), reached, mate[0])
    captures = [reply for reply in reached.legal_moves() if reply.captured is not None]
    capture = max(captures, key=partial(net_worth, reached), default=None)
    if capture is None or net_worth(reached, capture) <= allowance:
        return None
    return objection(QT_TRANSLATE_NOOP("lessons", "Now {piece} takes your {victim}."), reached, capture)


def _safe(position: Position, move: Move) -> Ruling | None:
    """A fair trade loses nothing."""
    return loses_nothing(position, move, worth(move) if move.captured else 0)


def _mate(position: Position, move: Move) -> Ruling | None:
    reached = after(position, move)
    replies = sorted(reached.legal_moves(), key=lambda reply: (-worth(reply), not reply.piece.royal))
    if not reached.is_check():
        stalemate = QT_TRANSLATE_NOOP(
            "lessons", "No check, and no move left: that is stalemate, only a draw."
        )
        return _check(position, move) if replies else objection(stalemate)
    if not replies:
        return None
    if replies[0].captured is not None and replies[0].captured_on() in reached.board.checkers(reached.turn):
        text = QT_TRANSLATE_NOOP("lessons", "It is check, but {piece} takes your {victim}.")
    elif replies[0].piece.royal:
        text = QT_TRANSLATE_NOOP("lessons", "It is check, but the king escapes to {square}.")
    else:
        text = QT_TRANSLATE_NOOP("lessons", "It is check, but {piece} steps in between.")
    return objection(text, reached, replies[0])


def _stalemate(position: Position, move: Move) -> Ruling | None:
    reached = after(position, move)
    if reached.is_check():
        return objection(
            QT_TRANSLATE_NOOP("lessons", "That is check. In stalemate the king is not attacked.")
        )
    text = QT_TRANSLATE_NOOP("lessons", "{piece} can still move, to {square}.")
    return next((objection(text, reached, reply) for reply in reached.legal_moves()), None)


def _take_most(position: Position, move: Move) -> Ruling | None:
    most = max(net_worth(position, each) for each in position.legal_moves())
    if move.captured is None:
        return _take(position, move)
    if net_worth(position, move) == most:
        return None
    text = QT_TRANSLATE_NOOP("lessons", "A {taken} is worth {points}. You can win more than that.")
    less = objection(text, taken=piece_name(move.captured), points=move.captured.value)
    return (net_worth(position, move) < worth(move) and loses_nothing(position, move)) or less


def _that(test: Callable[[Position, Move], object], text: str) -> Condition:
    return lambda position, move: None if test(position, move) else objection(text)


def _is_to_the_centre(position: Position, move: Move) -> bool:
    return move.piece.promotes and {file_of(move.target), rank_of(move.target)} <= {3, 4}


def _develops(position: Position, move: Move) -> bool:
    return move.piece.minor and rank_of(move.origin) == move.piece.colour.home_rank


def _forks(position: Position, move: Move) -> bool:
    return len(victims(after(position, move).board, move.target)) > 1


def _pins(position: Position, move: Move) -> bool:
    """It makes a pin, or attacks a piece that is pinned."""
    board = after(position, move).board
    return any(pin.pinned in victims(board, move.target) for pin in pins_by(board, position.turn))


def _skewers(position: Position, move: Move) -> bool:
    board = after(position, move).board
    pairs = [[piece_at(board, square) for square in pair] for pair in lined_up(board, move.target)]
    return any(not outranks(back, front) and rank(front) > (False, 1) for front, back in pairs)


def _discovers(position: Position, move: Move) -> bool:
    board = after(position, move).board
    others = board.pieces(position.turn).keys() & position.board.pieces(position.turn).keys()
    return any({*victims(board, each)} - {*victims(position.board, each)} for each in others)


_check = _that(
    lambda position, move: after(position, move).is_check(),
    QT_TRANSLATE_NOOP("lessons", "That does not attack the king."),
)
_take = _that(lambda _, move: move.captured, QT_TRANSLATE_NOOP("lessons", "That move takes nothing."))

CONDITIONS: dict[str, Condition] = {
    "move": lambda position, move: None,
    "safe": _safe,
    "check": _check,
    "mate": _mate,
    "stalemate": _stalemate,
    "take": _take,
    "take most": _take_most,
    "castle": _that(
        lambda _, move: isinstance(move, Castle),
        QT_TRANSLATE_NOOP("lessons", "To castle, move the king two squares towards a rook."),
    ),
    "en passant": _that(
        lambda _, move: isinstance(move, EnPassant),
        QT_TRANSLATE_NOOP("lessons", "Move your pawn to the square that the other pawn skipped."),
    ),
    "promote": _that(
        lambda _, move: isinstance(move, Promotion),
        QT_TRANSLATE_NOOP("lessons", "Only a pawn that reaches the far side is promoted."),
    ),
    "centre": _that(
        _is_to_the_centre,
        QT_TRANSLATE_NOOP("lessons", "That puts no pawn on one of the four middle squares."),
    ),
    "develop": _that(
        _develops, QT_TRANSLATE_NOOP("lessons", "That brings no new knight or bishop into play.")
    ),
    "fork": _that(_forks, QT_TRANSLATE_NOOP("lessons", "From there it does not attack two pieces.")),
    "pin": _that(_pins, QT_TRANSLATE_NOOP("lessons", "Line up with a piece that has their king behind it.")),
    "skewer": _that(
        _skewers, QT_TRANSLATE_NOOP("lessons", "Line up with two of their pieces, the bigger in front.")
    ),
    "discovery": _that(_discovers, QT_TRANSLATE_NOOP("lessons", "That uncovers no attack by another piece.")),
}
