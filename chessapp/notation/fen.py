"""Forsyth-Edwards Notation, with X-FEN and Shredder castling letters for Chess960."""

import re

from chessapp.notation.errors import FenError
from chessapp.rules.colour import BLACK, COLOURS, WHITE, Colour
from chessapp.rules.piece import Piece
from chessapp.rules.position import Position
from chessapp.rules.setup import Setup
from chessapp.rules.squares import FILES, NO_SQUARE, SQUARES_BY_NAME, Square, file_of, square_at, square_name
from chessapp.rules.validation import IllegalPositionError, validate
from chessapp.rules.variants import CHESS960, STANDARD, VARIANTS, Variant
from chessapp.translation import translate

_DEFAULT_FIELDS = ["", "w", "-", "-", "0", "1"]


def position_from_fen(text: str, variant: Variant = STANDARD) -> Position:
    """Parse and validate. Raises a FenError that names the cause."""
    try:
        return validate(parse_fen(text, variant))
    except IllegalPositionError as error:
        raise FenError(str(error)) from error


def setup_from_fen(text: str, variant: Variant = STANDARD) -> Setup:
    """As `position_from_fen`, but unless another variant is named, the text decides which it is."""
    return position_from_fen(text, guess_variant(text) if variant is STANDARD else variant).setup()


def diagram_from_fen(text: str, variant: Variant = STANDARD) -> Setup:
    """As `setup_from_fen`, but a king may be missing, as in the diagrams of a course."""
    try:
        setup = parse_fen(text, guess_variant(text) if variant is STANDARD else variant)
        return validate(setup, needs_kings=False).setup()
    except IllegalPositionError as error:
        raise FenError(str(error)) from error


def parse_fen(text: str, variant: Variant = STANDARD) -> Setup:
    """Checks the syntax only. Fields missing from the end take their usual values."""
    fields = _fields(text)
    if not fields:
        raise FenError(translate("fen", "The FEN is empty"))
    if len(fields) > 6:
        raise FenError(
            translate("fen", "A FEN has six fields, but this has {count}").format(count=len(fields))
        )
    placement, turn, castling, en_passant, halfmoves, fullmoves = fields + _DEFAULT_FIELDS[len(fields) :]
    squares = _parse_placement(placement, variant)
    if turn.lower() not in ("w", "b"):
        raise FenError(translate("fen", "The side to move must be w or b, not {text!r}").format(text=turn))
    if en_passant != "-" and en_passant not in SQUARES_BY_NAME:
        raise FenError(
            translate("fen", "The en passant field {text!r} is not a square").format(text=en_passant)
        )
    return Setup(
        variant,
        squares,
        WHITE if turn.lower() == "w" else BLACK,
        _parse_castling(castling, squares),
        SQUARES_BY_NAME.get(en_passant, NO_SQUARE),
        _parse_count(halfmoves, translate("fen", "The halfmove clock {text!r} is not a count of moves")),
        max(1, _parse_count(fullmoves, translate("fen", "The move number {text!r} is not a count of moves"))),
    )


def guess_variant(text: str) -> Variant:
    """The variant that a FEN alone points to, by its piece letters and its castling field."""
    for variant in VARIANTS:
        try:
            setup = parse_fen(text, variant)
        except FenError:
            continue
        return CHESS960 if variant is STANDARD and _looks_shuffled(setup, text) else variant
    return STANDARD


def write_fen(setup: Setup) -> str:
    ranks = (setup.squares[rank * 8 : rank * 8 + 8] for rank in reversed(range(8)))
    placement = "/".join("".join("1" if piece is None else piece.symbol for piece in rank) for rank in ranks)
    fields = (
        re.sub("1+", lambda run: str(len(run[0])), placement),
        "w" if setup.turn is WHITE else "b",
        "".join(_castling_letters(setup, colour) for colour in COLOURS) or "-",
        "-" if setup.en_passant == NO_SQUARE else square_name(setup.en_passant),
        setup.halfmove_clock,
        setup.fullmove_number,
    )
    return " ".join(map(str, fields))


def write_epd(setup: Setup) -> str:
    """A FEN without its two counters, which names a position however it was reached."""
    return write_fen(setup).rsplit(" ", 2)[0]


def _parse_placement(text: str, variant: Variant) -> tuple[Piece | None, ...]:
    rows = text.split("/")
    if len(rows) != 8:
        raise FenError(
            translate("fen", "A board has 8 ranks, but this FEN has {count}").format(count=len(rows))
        )
    pieces = variant.piece_set.by_symbol
    squares: list[Piece | None] = []
    for rank, row in enumerate(reversed(rows), 1):
        for symbol in row:
            if symbol in "123456789":
                squares.extend([None] * int(symbol))
            elif symbol in pieces:
                squares.append(pieces[symbol])
            else:
                message = translate("fen", "{symbol!r} on rank {rank} is not a piece")
                raise FenError(message.format(symbol=symbol, rank=rank))
        if len(squares) != rank * 8:
            message = translate("fen", "Rank {rank} has {count} files instead of 8")
            raise FenError(message.format(rank=rank, count=len(squares) - (rank - 1) * 8))
    return tuple(squares)


def _parse_count(text: str, complaint: str) -> int:
    if not re.fullmatch("[0-9]{1,9}", text):
        raise FenError(complaint.format(text=text[:20]))
    return int(text)


def _parse_castling(text: str, squares: tuple[Piece | None, ...]) -> frozenset[Square]:
    if not re.fullmatch("[-KQkqA-Ha-h]+", text):
        message = translate("fen", "The castling field {text!r} may hold only K, Q, k, q, file letters or -")
        raise FenError(message.format(text=text))
    rooks: set[Square] = set()
    for symbol in text.replace("-", ""):
        colour, letter = WHITE if symbol.isupper() else BLACK, symbol.lower()
        if letter in FILES:
            rooks.add(square_at(FILES.index(letter), colour.home_rank))
        else:
            rooks.add(_outermost_rook(squares, colour, kingside=letter == "k"))
    return frozenset(rooks - {NO_SQUARE})


def _outermost_rook(squares: tuple[Piece | None, ...], colour: Colour, kingside: bool) -> Square:
    """The rook that X-FEN means by K or Q."""
    for file in reversed(range(8)) if kingside else range(8):
        square = square_at(file, colour.home_rank)
        piece = squares[square]
        if piece is not None and piece.colour is colour and (piece.royal or piece.castles):
            return square if piece.castles else NO_SQUARE
    return NO_SQUARE


def _castling_letters(setup: Setup, colour: Colour) -> str:
    usual = {
        _outermost_rook(setup.squares, colour, kingside=True): "k",
        _outermost_rook(setup.squares, colour, kingside=False): "q",
    }
    home = [square_at(file, colour.home_rank) for file in reversed(range(8))]
    letters = "".join(
        usual.get(square, FILES[file_of(square)]) for square in home if square in setup.castling_rooks
    )
    return letters.upper() if colour is WHITE else letters


def _fields(text: str) -> list[str]:
    """Web addresses have underscores for the spaces."""
    return text.replace("_", " ").replace("%20", " ").split()


def _looks_shuffled(setup: Setup, text: str) -> bool:
    """File letters say so outright. KQkq is often stale, so it counts only on an unplayed board."""
    fields = _fields(text)
    if len(fields) > 2 and re.search("[A-Ha-h]", fields[2]):
        return True
    back_rank = "".join(piece.letter for piece in setup.squares[:8] if piece is not None)
    unplayed = all(piece is not None for piece in setup.squares[:16] + setup.squares[48:])
    return unplayed and len(setup.castling_rooks) == 4 and not re.fullmatch("R...K..R", back_rank)
