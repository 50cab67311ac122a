"""Reads the receipt that tells a review's words in a comment from a person's own."""

import re
from zlib import crc32

from chessapp.game.comments import command_of
from chessapp.game.node import Node
from chessapp.notation.signs import shown
from chessapp.review.signature import RECEIPT

_WORD = re.compile(r"\S+")


def field_of(comment: str, name: str) -> str:
    fields = (field.partition("=") for field in (command_of(comment, RECEIPT) or "").split())
    return next((value for key, _, value in fields if key == name), "")


def own_words(comment: str) -> tuple[int, int]:
    """Where they stand: the run of words that has the receipt's length and checksum."""
    length, _, wanted = field_of(comment, "words").partition(":")
    count = small_number(length)
    words = list(_WORD.finditer(comment)) if count else []
    for first in reversed(range(len(words) - count + 1 if count else 0)):
        run = words[first : first + count]
        if checksum([word[0] for word in run]) == wanted:
            return run[0].start(), run[-1].end()
    return 0, 0


def shown_comment(node: Node) -> str:
    """With the moves in the review's words as the window shows them. They are stored in standard notation."""
    start, end = own_words(node.comment)
    return node.comment[:start] + shown(node.comment[start:end]) + node.comment[end:]


def small_number(text: str) -> int:
    return int(text) if text.isdecimal() and len(text) < 4 else 0


def checksum(words: list[str]) -> str:
    return f"{crc32(' '.join(words).encode(errors='replace')):08x}"
