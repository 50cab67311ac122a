"""The game in plain words, for labels and for screen readers."""

from collections.abc import Mapping

from chessapp.game.game import Game
from chessapp.game.node import Node
from chessapp.rules.colour import COLOURS, Colour
from chessapp.rules.moves import Castle, EnPassant, NullMove, Promotion
from chessapp.rules.setup import Setup
from chessapp.rules.squares import Square, square_name
from chessapp.rules.wording import colour_name, coloured_name, piece_name
from chessapp.translation import translate

Names = Mapping[Colour, str]

_LONGEST_NAME = 40


def player_name(game: Game, colour: Colour) -> str:
    name = game.tags.get(colour.name, "").strip()
    return colour_name(colour) if name in ("", "?") else name


def side_names(game: Game) -> Names:
    """What sentences call the two sides: their names, unless those would not tell them apart."""
    names = {colour: _shortened(player_name(game, colour)) for colour in COLOURS}
    return names if len(set(names.values())) == 2 else {colour: colour_name(colour) for colour in COLOURS}


def _shortened(name: str) -> str:
    """The very same if it is short already, so that a side's name keeps its cases."""
    short = " ".join(name[:_LONGEST_NAME].split())
    return name if short == name else short


def spoken_move(node: Node) -> str:
    """For example "White knight from g1 takes pawn on f3, check"."""
    move = node.move
    if move is None:
        return translate("speech", "Starting position")
    if isinstance(move, NullMove):
        text = translate("speech", "{side} passes")
    elif isinstance(move, Castle):
        kingside = translate("speech", "{side} castles kingside")
        text = kingside if move.kingside else translate("speech", "{side} castles queenside")
    elif move.captured is None:
        text = translate("speech", "{piece} from {origin} to {target}")
    else:
        text = translate("speech", "{piece} from {origin} takes {captured} on {target}")
    sentence = text.format(
        side=colour_name(move.piece.colour),
        piece=coloured_name(move.piece),
        origin=square_name(move.origin),
        target=square_name(move.target),
        captured=piece_name(move.captured or move.piece),
    )
    facts = [sentence]
    if isinstance(move, EnPassant):
        facts.append(translate("speech", "en passant"))
    if isinstance(move, Promotion):
        facts.append(translate("speech", "promotes to {placed}").format(placed=piece_name(move.placed)))
    if node.san.endswith("+"):
        facts.append(translate("speech", "check"))
    elif node.san.endswith("#"):
        facts.append(translate("speech", "checkmate"))
    return ", ".join(facts)


def spoken_square(setup: Setup, square: Square) -> str:
    piece = setup.squares[square]
    if piece is None:
        return translate("speech", "{square}, empty").format(square=square_name(square))
    return f"{square_name(square)}, {coloured_name(piece)}"


def spoken_position(setup: Setup) -> str:
    """Each side's pieces, the king first and then by value."""
    sentences = []
    for side in setup.variant.piece_set.sides:
        groups = []
        for piece in sorted(side, key=lambda piece: (not piece.royal, -piece.value)):
            squares = sorted(square_name(square) for square in range(64) if setup.squares[square] is piece)
            if squares:
                groups.append(f"{piece_name(piece)} {', '.join(squares)}")
        sentences.append(f"{colour_name(side[0].colour)}: {'; '.join(groups)}.")
    return " ".join([*sentences, translate("speech", "{side} to move.").format(side=colour_name(setup.turn))])


def spoken_time(name: str, seconds: float) -> str:
    minutes, rest = divmod(int(seconds), 60)
    parts = []
    if minutes:
        parts.append(translate("speech", "1 minute | {count} minutes", None, minutes))
    if rest or not minutes:
        parts.append(translate("speech", "1 second | {count} seconds", None, rest))
    return translate("speech", "{name} has {time}").format(name=name, time=" ".join(parts))


def count_of_games(count: int) -> str:
    return translate("speech", "1 game | {count:,} games", None, count)
