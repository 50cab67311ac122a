"""Moves as people type them: in any case, without x, + or =, and with their own language's letters."""

import re
from contextlib import suppress

from chessapp.notation.errors import AmbiguousMoveError, NotationError, UnreadableMoveError
from chessapp.notation.san import parse_san, write_san
from chessapp.notation.signs import in_latin, in_own_letters, in_standard_letters, shown
from chessapp.notation.uci import write_uci
from chessapp.rules.moves import Move
from chessapp.rules.position import Position
from chessapp.rules.refusals import RefusalError
from chessapp.translation import translate


def completions(position: Position, typed: str) -> list[str]:
    """Each legal move, as it is shown, whose notation or coordinates begin like `typed`."""
    start = _bare(typed)
    return sorted(
        shown(write_san(position, move))
        for move, spellings in _spellings(position).items()
        if start and any(each.startswith(start) for each in spellings)
    )


def parse_typed(position: Position, typed: str) -> Move:
    """Raises what `parse_san` does. Case decides only where it must: bxc3 is the pawn's if there is one."""
    text = typed.strip()
    try:
        return parse_san(position, in_standard_letters(text))
    except (NotationError, RefusalError) as error:
        complaint = error
    matches = [move for move, spellings in _spellings(position).items() if _bare(text) in spellings]
    if len(matches) > 1:
        message = translate("notation", "{text} is ambiguous: it could be {moves}")
        moves = ", ".join(sorted(shown(write_san(position, move)) for move in matches))
        raise AmbiguousMoveError(message.format(text=text, moves=moves))
    if matches:
        return matches[0]
    if isinstance(complaint, UnreadableMoveError):
        # In its proper case, an illegal move can be told why it is illegal.
        proper = {"oo": "O-O", "ooo": "O-O-O"}.get(_bare(text), text.capitalize())
        with suppress(UnreadableMoveError):
            return parse_san(position, in_standard_letters(proper))
    raise complaint


def _spellings(position: Position) -> dict[Move, set[str]]:
    spellings = {}
    for move in position.legal_moves():
        san = write_san(position, move)
        written = [in_own_letters(san), shown(san), write_uci(move, position.variant)]
        if in_standard_letters(san) == san:
            written.append(san)
        spellings[move] = set(map(_bare, written))
    return spellings


def _bare(text: str) -> str:
    return re.sub(r"[-x:=+#!?\s]", "", in_latin(text.lower())).replace("0", "o")
