"""The position that a command starts from."""

from argparse import Namespace

from chessapp.notation.errors import NotationError
from chessapp.notation.fen import guess_variant, position_from_fen
from chessapp.notation.san import parse_san
from chessapp.rules.position import Position
from chessapp.rules.refusals import GameOverError, RefusalError
from chessapp.rules.setup import starting_setup
from chessapp.rules.variants import CHESS960, STANDARD

_USUAL_ARRAY = 518


def start_position(arguments: Namespace) -> Position:
    variant = CHESS960 if arguments.chess960 else STANDARD
    if arguments.fen is None:
        return Position(starting_setup(variant, _USUAL_ARRAY))
    if (implied := guess_variant(arguments.fen)).kinds != variant.kinds:
        variant = implied
    return position_from_fen(arguments.fen, variant)


def position_reached(arguments: Namespace) -> Position:
    """After the command's moves. Raises a NotationError that names the move."""
    position = start_position(arguments)
    for number, text in enumerate(arguments.moves, 1):
        try:
            # Like a game record, the list may run on past an automatic draw that nobody noticed.
            if not position.legal_moves():
                raise GameOverError
            position.push(parse_san(position, text))
        except (NotationError, RefusalError) as error:
            raise NotationError(f"move {number}, {text}: {error}") from error
    return position
