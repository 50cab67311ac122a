"""Moves as the window shows them: with the piece letters of the reader's language, or with figurines."""

import re

from chessapp.translation import translate

_STANDARD = "KQRBNC"
_FIGURINES = {"K": "♔", "Q": "♕", "R": "♖", "B": "♗", "N": "♘"}
_PIECE_OF_A_MOVE = re.compile(
    rf"(?<![^\W\d])[{_STANDARD}](?=[a-h]?[1-8]?x?[a-h][1-8])|(?<=[a-h][18]=)[{_STANDARD}]"
)

_uses_figurines = False


def use_figurines(is_wanted: bool) -> None:
    global _uses_figurines
    _uses_figurines = is_wanted


def own_letters() -> dict[str, str]:
    """The language's letter for each standard one."""
    #: King, queen, rook, bishop, knight and chancellor, as moves are written. All must differ.
    return dict(zip(_STANDARD, translate("pieces", "K Q R B N C").split(), strict=True))


def piece_signs() -> dict[str, str]:
    return own_letters() | (_FIGURINES if _uses_figurines else {})


def shown(text: str) -> str:
    """`text` has its moves in standard notation. Never a person's own words: a French R is the king."""
    signs = piece_signs()
    return _PIECE_OF_A_MOVE.sub(lambda letter: signs[letter[0]], text)
