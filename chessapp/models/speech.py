"""The game in plain words, for labels and for screen readers."""

from chessapp.game.node import Node
from chessapp.rules.moves import Castle, EnPassant, NullMove, Promotion
from chessapp.rules.setup import Setup
from chessapp.rules.squares import Square, square_name
from chessapp.rules.wording import colour_name, coloured_name, piece_name
from chessapp.translation import translate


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
