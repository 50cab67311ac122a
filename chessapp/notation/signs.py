"""Moves as the window shows them: with the piece letters of the reader's language, or with figurines."""

import re

from chessapp.translation import translate

_STANDARD = "KQRBNC"
_FIGURINES = {"K": "♔", "Q": "♕", "R": "♖", "B": "♗", "N": "♘"}
_LOOK_ALIKES = str.maketrans("КСрасехОко", "KCpacexOko")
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


def shown(text: str) -> str:
    """`text` has its moves in standard notation. Never a person's own words: a French R is the king."""
    return _with_signs(text, own_letters() | (_FIGURINES if _uses_figurines else {}))


def in_own_letters(text: str) -> str:
    """As it is typed, also where figurines are shown."""
    return _with_signs(text, own_letters())


def in_latin(text: str) -> str:
    """Nobody can tell from the screen which of two letters that look alike to type."""
    return text.translate(_LOOK_ALIKES)


def in_standard_letters(typed: str) -> str:
    """One move. A standard letter stays, unless the language has another use for it."""
    meanings = {sign: letter for letter, sign in _FIGURINES.items()}
    meanings |= {in_latin(own): letter for letter, own in own_letters().items()}
    longest_first = "|".join(sorted(meanings, key=len, reverse=True))
    return re.sub(
        rf"^({longest_first})|({longest_first})(?=[+#]?$)", lambda s: meanings[s[0]], in_latin(typed)
    )


def _with_signs(text: str, signs: dict[str, str]) -> str:
    return _PIECE_OF_A_MOVE.sub(lambda letter: signs[letter[0]], text)


def number_text(number: int, is_white_move: bool) -> str:
    """What stands before a move on the screen: "3." or "3…"."""
    return f"{number}{'.' if is_white_move else '…'}"
