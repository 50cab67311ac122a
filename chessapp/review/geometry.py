"""What a piece bears on, read off the lines that it declares."""

from collections.abc import Iterator
from typing import NamedTuple

from chessapp.rules.board import Board
from chessapp.rules.colour import Colour
from chessapp.rules.piece import Piece
from chessapp.rules.squares import Square


def piece_at(board: Board, square: Square) -> Piece:
    piece = board.squares[square]
    assert piece is not None
    return piece


def victims(board: Board, attacker: Square) -> list[Square]:
    """The enemy pieces that it attacks."""
    return [row[0] for row in _enemies_in_line(board, attacker)]


def lined_up(board: Board, attacker: Square) -> list[tuple[Square, Square]]:
    """Each enemy piece that it attacks with another right behind, as (front, back)."""
    return [(row[0], row[1]) for row in _enemies_in_line(board, attacker) if len(row) > 1]


def rank(piece: Piece) -> tuple[bool, int]:
    """For sorting, from the pawn up to the king."""
    return piece.royal, piece.value


def outranks(piece: Piece, other: Piece) -> bool:
    return not other.royal and (piece.royal or piece.value > other.value)


def is_threat(board: Board, attacker: Square, victim: Square) -> bool:
    """Whether an attack on `victim` has to be met: it is worth more, or not guarded well enough."""
    hunter, prey = piece_at(board, attacker), piece_at(board, victim)
    guards = board.attackers(victim, prey.colour)
    outnumbered = len(board.attackers(victim, hunter.colour)) > len(guards) and not outranks(hunter, prey)
    return outranks(prey, hunter) or not guards or outnumbered


def guards(board: Board, square: Square) -> list[Square]:
    return board.attackers(square, piece_at(board, square).colour)


class Pinning(NamedTuple):
    pinner: Square
    pinned: Square
    behind: Square


def pins_by(board: Board, side: Colour) -> list[Pinning]:
    """Where a piece cannot step aside without losing a dearer one, or exposing its king."""
    return [
        Pinning(pinner, front, back)
        for pinner in board.pieces(side)
        for front, back in lined_up(board, pinner)
        if outranks(piece_at(board, back), piece_at(board, front)) and is_threat(board, pinner, back)
    ]


def stood_in_line(before: Board, pin: Pinning, side: Colour) -> bool:
    """Then the move did not make the pin, even if it took a guard away."""
    return pin.pinner in before.pieces(side) and (pin.pinned, pin.behind) in lined_up(before, pin.pinner)


def _enemies_in_line(board: Board, attacker: Square) -> Iterator[list[Square]]:
    """For each of its lines, the enemy pieces along it before any of its own side."""
    piece = piece_at(board, attacker)
    for line in piece.attack_lines(attacker):
        row: list[Square] = []
        for square in line:
            if (occupant := board.squares[square]) is not None:
                if occupant.colour is piece.colour:
                    break
                row.append(square)
        if row:
            yield row
