"""Finds a position in a block of main lines.

A line is followed as the set of occupied squares, which costs a few machine steps a move. It is left once
the position is out of its reach. Only where the same squares are occupied do the rules play it out.
"""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from chessapp.pgn.tags import usual_start
from chessapp.rules.position import Position
from chessapp.rules.setup import Setup
from chessapp.rules.variants import STANDARD
from chessapp.storage.catalogue.line import (
    CASTLING,
    EN_PASSANT,
    KIND_BITS,
    PASS,
    SQUARE_BITS,
    play_line,
    start_named,
)

BLOCK_BITS: Final = 11
"""A block holds the games whose ids differ in these last bits alone. The schema's triggers count on it."""
RESULTS: Final = ("1-0", "1/2-1/2", "0-1", "*")
NO_MOVE: Final = 0xFFFF

# The last square is the sign bit, so that compiled and interpreted code agree.
_BITS: Final = vec[i64]([1 << square for square in range(63)] + [-(1 << 63)])
_HEADER: Final = 7


def block_entry(game_id: int, result: str, variant: str, fen: str | None, line: bytes) -> bytes:
    """The place in the block, the result, two lengths and the last count of pieces; the start; the line."""
    outcome = RESULTS.index(result if result in RESULTS else "*")
    start, occupied = b"", _occupied(start_named(variant, fen))
    if fen is not None:
        start = int(occupied).to_bytes(8, "little", signed=True) + f"{variant}\n{fen}".encode()
    for at in range(0, len(line) - 1, 2):
        occupied = _after(occupied, line[at] | line[at + 1] << 8)
    header = (game_id % (1 << BLOCK_BITS)) | outcome << 14 | len(start) << 16 | len(line) << 24
    header |= int(_count(occupied)) << 48
    return header.to_bytes(_HEADER, "little") + start + line


@final
class PositionScan:
    def __init__(self, position: Position) -> None:
        self.games: Final[list[int]] = []
        self.counts: Final[dict[int, int]] = {}
        """By four times the code of the next move, plus the place of the result in `RESULTS`."""
        setup = position.setup()
        self._key: Final = position.key
        self._occupied: i64 = _occupied(setup)
        self._pieces: i64 = _count(self._occupied)
        self._unmoved: i64 = _unmoved(setup)
        self._usual: i64 = _occupied(usual_start(STANDARD))
        self._verdicts: Final[dict[bytes, bool]] = {}

    def search(self, block_number: int, block: bytes) -> None:
        at: i64 = 0
        while at < len(block):
            head: i64 = block[at] | block[at + 1] << 8
            start = at + _HEADER
            first: i64 = start + block[at + 2]
            end: i64 = first + (block[at + 3] | block[at + 4] << 8 | block[at + 5] << 16)
            found = self._first_reach(block, start, first, end) if block[at + 6] <= self._pieces else -1
            if found >= 0:
                code: i64 = block[found] | block[found + 1] << 8 if found < end else NO_MOVE
                tally = 4 * code + (head >> 14)
                self.counts[tally] = self.counts.get(tally, 0) + 1
                self.games.append(block_number << BLOCK_BITS | head & 0x3FFF)
            at = end

    def _first_reach(self, block: bytes, start: i64, first: i64, end: i64) -> i64:
        """Where in the block the line has reached the position, or -1."""
        occupied, wanted, unmoved, bits = self._usual, self._occupied, self._unmoved, _BITS
        spare_pieces: i64 = 32 - self._pieces
        if first > start:
            occupied = int.from_bytes(block[start : start + 8], "little", signed=True)
            spare_pieces = _count(occupied) - self._pieces
        at = first
        while spare_pieces >= 0:
            if occupied == wanted and self._leads_there(block[start:at], first - start):
                return at
            if at == end:
                break
            code: i64 = block[at] | block[at + 1] << 8
            origin, target = code & SQUARE_BITS, code >> 8 & SQUARE_BITS
            at += 2
            if code == PASS:
                continue
            if (bits[origin] | bits[target]) & unmoved:
                break
            if code & KIND_BITS == EN_PASSANT or (occupied & bits[target] and code & KIND_BITS != CASTLING):
                spare_pieces -= 1
            occupied = _after(occupied, code)
        return -1

    def _leads_there(self, path: bytes, start_length: int) -> bool:
        """Many games share a path."""
        verdict = self._verdicts.get(path)
        if verdict is None:
            variant, _, fen = path[8:start_length].decode().partition("\n")
            position = play_line(Position(start_named(variant, fen or None)), path[start_length:])
            verdict = self._verdicts[path] = position.key == self._key
        return verdict


def _after(occupied: i64, code: i64) -> i64:
    if code == PASS:
        return occupied
    origin, target, bits = code & SQUARE_BITS, code >> 8 & SQUARE_BITS, _BITS
    occupied ^= bits[origin]
    if code & KIND_BITS == CASTLING:
        # The king and the rook end side by side, on f and g or on c and d.
        left: i64 = (origin & 56) + (5 if target > origin else 2)
        return occupied ^ bits[target] | bits[left] | bits[left + 1]
    taken = origin & 56 | target & 7 if code & KIND_BITS == EN_PASSANT else target
    return occupied & ~bits[taken] | bits[target]


def _occupied(setup: Setup) -> i64:
    occupied: i64 = 0
    for square, piece in enumerate(setup.squares):
        if piece is not None:
            occupied |= _BITS[square]
    return occupied


def _unmoved(setup: Setup) -> i64:
    """The squares of the pawns that are at home, and of the rooks that may castle."""
    unmoved: i64 = 0
    for square, piece in enumerate(setup.squares):
        if piece is None:
            continue
        is_at_home = piece.is_pawn and square >> 3 == piece.colour.home_rank + piece.colour.forward
        if is_at_home or square in setup.castling_rooks:
            unmoved |= _BITS[square]
    return unmoved


def _count(squares: i64) -> i64:
    count: i64 = 0
    for bit in _BITS:
        if squares & bit:
            count += 1
    return count
