"""Short forced sequences, worked out on the spot: exchanges, and mates by checks."""

from collections.abc import Sequence

from chessapp.notation.san import push_san
from chessapp.review.geometry import rank
from chessapp.rules.moves import Move
from chessapp.rules.position import Position
from chessapp.rules.squares import Square

_DEEPEST_EXCHANGE = 6


def after(position: Position, *moves: Move) -> Position:
    position = position.copy()
    for move in moves:
        position.push(move)
    return position


def sans(position: Position, moves: Sequence[Move]) -> str:
    position = position.copy()
    return " ".join(push_san(position, move) for move in moves)


def worth(move: Move) -> int:
    """The material that a move gains by capture and promotion."""
    return (move.captured.value if move.captured else 0) + move.placed.value - move.piece.value


def is_mate(position: Position) -> bool:
    return position.is_check() and not position.legal_moves()


def captures_on(position: Position, square: Square) -> list[Move]:
    """The legal ones, the cheapest piece's first."""
    captures = [
        move
        for move in position.pseudo_legal_moves(quiet=False)
        if move.captured is not None and move.captured_on() == square and position.is_safe(move)
    ]
    return sorted(captures, key=lambda move: rank(move.piece))


def exchange_on(position: Position, square: Square) -> int:
    """What the side to move gains by taking there, where either side may stop."""
    captures = captures_on(position, square)
    return max(0, net_worth(position, captures[0])) if captures else 0


def net_worth(position: Position, move: Move) -> int:
    """What the move gains, less what is then lost on its square."""
    position.push(move)
    lost = exchange_on(position, move.target)
    position.pop()
    return worth(move) - lost


def best_captures(
    position: Position, alpha: int = -99, beta: int = 99, depth: int = _DEEPEST_EXCHANGE
) -> int:
    """The material that the side to move can gain by captures alone, where either side may stop."""
    best = 0
    if depth == 0 or best >= beta:
        return best
    captures = position.pseudo_legal_moves(quiet=False)
    for move in sorted(captures, key=lambda move: (-worth(move), move.piece.value)):
        floor = max(alpha, best)
        if worth(move) <= floor:
            break
        if position.is_safe(move):
            position.push(move)
            reply = best_captures(position, worth(move) - beta, worth(move) - floor, depth - 1)
            position.pop()
            best = max(best, worth(move) - reply)
            if best >= beta:
                break
    return best


def mate_by_checks(position: Position, most_moves: int = 2) -> list[Move]:
    """The shortest, against the longest defence; empty if there is none."""
    return next(filter(None, (_mate_within(position, moves) for moves in range(1, most_moves + 1))), [])


def passed(position: Position) -> Position:
    """The side to move does nothing, which shows what the other threatens."""
    return after(position, position.null_move())


def _mate_within(position: Position, moves: int) -> list[Move]:
    for move in position.legal_moves():
        position.push(move)
        sequel = _mated_within(position, moves - 1) if position.is_check() else None
        position.pop()
        if sequel is not None:
            return [move, *sequel]
    return []


def _mated_within(position: Position, moves: int) -> list[Move] | None:
    longest: list[Move] = []
    for reply in position.legal_moves():
        position.push(reply)
        mate = _mate_within(position, moves) if moves else []
        position.pop()
        if not mate:
            return None
        longest = max(longest, [reply, *mate], key=len)
    return longest
