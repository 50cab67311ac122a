"""A PGN comment mixes words with commands such as [%clk 0:05:00]. These functions keep the two apart."""

import re
from collections.abc import Iterator

_COMMAND = re.compile(r"\[%(\w+)\s+([^\]]*)\]")


def words_of(comment: str) -> str:
    end = _end_of_commands(comment)
    return (_COMMAND.sub("", comment[:end]) + comment[end:]).strip()


def with_words(comment: str, words: str) -> str:
    commands = [match[0] for match in _commands(comment)]
    return " ".join([*commands, words.strip()]).strip()


def command_of(comment: str, name: str) -> str | None:
    return next((match[2].strip() for match in _commands(comment) if match[1] == name), None)


def with_command(comment: str, name: str, value: str | None) -> str:
    """Set a command, or with None remove it."""
    end = _end_of_commands(comment)
    rest = (re.sub(rf"\[%{re.escape(name)}\s+[^\]]*\] ?", "", comment[:end]) + comment[end:]).strip()
    return rest if value is None else f"[%{name} {value}] {rest}".strip()


def _commands(comment: str) -> Iterator[re.Match[str]]:
    return _COMMAND.finditer(comment, 0, _end_of_commands(comment))


def _end_of_commands(comment: str) -> int:
    """Just past the last "] ". Beyond it, each unclosed "[%" would send the search to the end of the text."""
    return comment.rfind("]") + len("] ")
