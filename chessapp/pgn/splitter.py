"""Finds where games begin and end, without reading their moves. The reader and the index both use it."""

import codecs
import re
from collections.abc import Iterator
from typing import Any, BinaryIO, Final, final

from chessapp.notation.epd import POSITION
from chessapp.pgn.encoding import CodePageFinder, wide_encoding
from chessapp.pgn.limits import MOST_GAME_BYTES
from chessapp.pgn.patterns import ASIDE, LONGEST_QUOTING_COMMENT, TAG_NAME, TAG_START
from chessapp.pgn.problems import PgnError
from chessapp.translation import translate

_BLOCK: Final = 1 << 19
_LONGEST_TITLE: Final = 200_000

# A mail program puts ">" before each line that it quotes.
_BLANK: Final = r"[^!-=?-~]*+"
_VALUE: Final = "|".join(
    [
        r'"[^"\\\r\n]*+"(?=\])',
        r'"(?:[^"\\\r\n]++|\\.)*"(?=[ \t]*+\])',
        r'"[^\r\n]{0,1000}?"(?=[ \t]*+\])',  # quotes that were not escaped
        r'"[^"\[\]]*+"(?=\s*+\])',  # wrapped by a mail program
        r"[^\]\r\n]*+",
    ]
)
_TAG: Final = re.compile(
    rf"({_BLANK})\[[ \t\x80-\xff]*+({TAG_NAME})(?=[^!#-~])\s*+({_VALUE})(?:\s*+\])?".encode()
)
_ANY_TAG: Final = re.compile(TAG_START.encode())
_ASIDE: Final = re.compile(ASIDE.encode())
_BLANK_AND_ASIDE: Final = re.compile(f"{_BLANK}(?:{ASIDE})".encode())
_BLANK_LINE: Final = re.compile(rb"\n\s*\n|\r\s*\r")

_MARKS: Final = r"(?:\xe2[\x80\x81][\x8b-\xaf]|\xef\xbb\xbf|\xc2?[\xa0\xad]|[ \t]){0,200}"
"""Spaces and invisible marks."""
_PIECE: Final = r"(?:[A-Zk-v]|[\x80-\xff]{1,6})"
# Russians type the files a, c and e with the Cyrillic letters that look the same.
_FILE: Final = r"(?:[a-hA-H]|\xd0[\xb0\xb5]|\xd1\x81|[\xe0\xe5\xf1])"
_MOVE: Final = rf"{_PIECE}?[a-h]?[1-8]?[-x]?[a-h][1-8](?![0-9a-z])"
_AFTER_A_DOT: Final = rf"\.\s*+{_MARKS}{_PIECE}?(?:{_FILE}[12]-?)?{_FILE}"
_FIRST_MOVE: Final = rf"1(?<![0-9a-z$]1)(?:{_AFTER_A_DOT}| ++{_PIECE}?(?:[a-h][12]-?)?[a-h])[34]"
_INDENT: Final = rf"(?<![^\r\n}}])[> ]*+{_MARKS}"
_NUMBER: Final = r"[0-9]{1,4}[. \xc2\xa0\xe2\x80\xa6]{1,9}\s*+"
_POSITION: Final = re.compile(rf"(?:(?<![^\r\n])|(?<=\xef\xbb\xbf))[ \t]*+{POSITION}[^\r\n]*+".encode())
_LINE_OF_MOVES: Final = re.compile(f"{_INDENT}(?:{_NUMBER})?{_MOVE}".encode())
_UP_TO_A_BOUNDARY: Final = re.compile(
    rf"(?:[^{{;%\[1]++|1(?![. ])|{ASIDE}|(?!{TAG_START}|{_FIRST_MOVE})[%\[1]){{0,2000}}".encode()
)
_FIRST: Final = re.compile(_FIRST_MOVE.encode())
_SQUARE: Final = re.compile(rb"[a-h][1-8]")
_GAME_OVER: Final = re.compile(rb"(?:[\r\n]|\*|[01](?:-|\xe2..|\x96)[01]|1/2|\xbd)[^!-=?-~]*+\Z")


@final
class GameText:
    """One game as it stands in a file, not yet decoded."""

    def __init__(self, tags: list[tuple[bytes, bytes]], notes: bytes, movetext: bytes) -> None:
        self.tags: Final = tags
        """Names with their values, which are still quoted and escaped."""
        self.notes: Final = notes
        """Comments that stood between the tags."""
        self.movetext: Final = movetext
        self.position = b""
        """The line of EPD that stands in place of tags."""
        self.code_page = ""
        """Of the file's lines that are not UTF-8, if it has any so far."""
        self.number = 1
        self.line = 1
        self.lines_of_tags = 0
        self.start = 0
        self.end = 0
        """`start` and `end` are offsets in the file. Games follow one another with no gap."""

    def to_tuple(self) -> tuple[Any, ...]:
        """As data that `marshal` takes, without the offsets."""
        place = (self.number, self.line, self.lines_of_tags)
        return self.tags, self.notes, self.movetext, self.position, self.code_page, place

    @staticmethod
    def from_tuple(data: tuple[Any, ...]) -> "GameText":
        text = GameText(data[0], data[1], data[2])
        text.position, text.code_page = data[3], data[4]
        text.number, text.line, text.lines_of_tags = data[5]
        return text


def split_games(stream: BinaryIO, code_page: str = "") -> Iterator[GameText]:
    """Holds only a block of the stream at a time. Raises a PgnError for what is not PGN.

    Unless the code page is given, it is judged from the text.
    """
    splitter = _Splitter(stream, code_page)
    while True:
        game = splitter.next_game()
        if game is None:
            return
        yield game


def one_game(data: bytes) -> GameText:
    """For the stretch of a file that `split_games` gave as one game. UTF-16 must be recoded first."""
    position = _POSITION.match(data)
    tags, notes, moves_start = _header(data, 0) if position is None else ([], b"", position.end())
    game = GameText(tags, notes, data[moves_start:])
    game.position = b"" if position is None else position[0]
    game.lines_of_tags = count_line_ends(data[:moves_start])
    return game


def count_line_ends(data: bytes) -> int:
    count = data.count(b"\n")
    return count + data.count(b"\r") - data.count(b"\r\n") if b"\r" in data else count


@final
class _Splitter:
    def __init__(self, stream: BinaryIO, code_page: str) -> None:
        block = stream.read(_BLOCK)
        self._stream: Final = stream
        self._codec: Final = wide_encoding(block)
        self._decoder: Final = codecs.getincrementaldecoder(self._codec or "ascii")("replace")
        self._finder: Final = CodePageFinder(code_page)
        self._data = self._narrowed(block)
        self._holds_positions = False
        self._is_all_read = False
        self._at = 0
        self._offset = 0
        self._line = 1
        self._count = 0

    def next_game(self) -> GameText | None:
        while True:
            data = self._data
            start = self._at if self._count else self._first_start()
            position = _POSITION.match(data, start) if self._holds_positions else None
            if position is None:
                tags, notes, moves_start = _header(data, start)
                end = _movetext_end(data, moves_start)
            else:
                tags, notes, moves_start = [], b"", position.end()
                following = _POSITION.search(data, moves_start)
                end = len(data) if following is None else following.start()
            if end - self._at > MOST_GAME_BYTES:
                raise _too_long(self._line)
            # Where a comment ends can depend on what follows it.
            if self._is_all_read or end + 2 * LONGEST_QUOTING_COMMENT < len(data):
                break
            self._read_on()
        if start == len(data):
            if self._count == 0 and _ASIDE.sub(b"", data.removeprefix(codecs.BOM_UTF8)).strip():
                raise PgnError(translate("pgn", "This is not PGN: it has neither tags nor moves"))
            return None
        game = GameText(tags, notes, data[moves_start:end])
        game.position, game.code_page = b"" if position is None else position[0], self._finder.code_page
        self._count += 1
        self._advance(start)
        game.number, game.start, game.line = self._count, self._offset, self._line
        self._advance(moves_start)
        game.lines_of_tags = self._line - game.line
        self._advance(end)
        game.end = self._offset
        return game

    def _first_start(self) -> int:
        """A file with no tags that has a line of FEN or EPD is a list of positions."""
        position = None if _ANY_TAG.search(self._data) else _POSITION.search(self._data)
        self._holds_positions = position is not None
        return _first_game_start(self._data) if position is None else position.start()

    def _read_on(self) -> None:
        block = self._stream.read(_BLOCK)
        self._is_all_read = not block
        self._data = self._data[self._at :] + self._narrowed(block)
        self._at = 0

    def _narrowed(self, block: bytes) -> bytes:
        if self._codec:
            return self._decoder.decode(block).encode("utf-8")
        self._finder.look_at(block)
        return block

    def _advance(self, to: int) -> None:
        passed = self._data[self._at : to]
        self._line += count_line_ends(passed)
        self._offset += len(passed.decode("utf-8", "replace").encode(self._codec) if self._codec else passed)
        self._at = to


def _too_long(line: int) -> PgnError:
    text = translate("pgn", "Line {line}: this is not PGN, or one game is larger than {size} MB")
    return PgnError(text.format(line=line, size=MOST_GAME_BYTES // 1_000_000))


def _first_game_start(data: bytes) -> int:
    """Text above the first tag is passed over, unless a line of it begins with a move."""
    opening = len(codecs.BOM_UTF8) if data.startswith(codecs.BOM_UTF8) else 0
    first_tag = opening
    while True:
        first_tag = _next_boundary(data, first_tag)
        if first_tag == len(data) or data[first_tag] == ord("["):
            break
        first_tag += 1
    above = data[opening : min(first_tag, _LONGEST_TITLE)]
    bare = _ASIDE.sub(_blanked, above)
    moves = _LINE_OF_MOVES.search(bare)
    if moves is None and first_tag == len(data):
        moves = _FIRST.search(bare)
    if moves is None:
        return first_tag
    return opening + moves.start() if bare[: moves.start()].strip(b"}> \t\r\n") else opening


def _blanked(aside: re.Match[bytes]) -> bytes:
    return b"}" * len(aside[0])


def _header(data: bytes, at: int) -> tuple[list[tuple[bytes, bytes]], bytes, int]:
    """The tags from `at` on, the comments among them, and where they end."""
    tags: list[tuple[bytes, bytes]] = []
    notes: list[bytes] = []
    while True:
        tag = _TAG.match(data, at)
        resume = at
        while tag is None:
            aside = _BLANK_AND_ASIDE.match(data, resume) if tags else None
            if aside is None:
                return tags, b"\n".join(notes), at
            resume = aside.end()
            tag = _TAG.match(data, resume)
        gap, name, value = tag.groups()
        if len(tags) > 1 and (name == b"Event" or name == tags[0][0]) and _starts_again(tags, name, gap):
            return tags, b"\n".join(notes), at
        if resume > at:
            notes.append(data[at:resume])
        tags.append((name, value))
        at = tag.end()


def _starts_again(tags: list[tuple[bytes, bytes]], name: bytes, gap: bytes) -> bool:
    """Whether a tag that opens games shows that the tags so far belonged to a game with no moves."""
    names = [earlier for earlier, _ in tags]
    return name in names and (_BLANK_LINE.search(gap) is not None or name == names[0] == b"Event")


def _next_boundary(data: bytes, at: int) -> int:
    """The next tag or "1. e4" outside comments, else the end. Short steps let other threads run."""
    while True:
        step = _UP_TO_A_BOUNDARY.match(data, at)
        if step is not None and step.end() > at:
            at = step.end()
        elif data.startswith(b"[", at) and _TAG.match(data, at) is None:
            at += 1
        else:
            return at


def _movetext_end(data: bytes, start: int) -> int:
    """At the next tag; or at a first move that follows other moves, on a new line or after a result."""
    depth, has_moves, seen, at = 0, False, start, start
    while True:
        at = _next_boundary(data, at)
        if at == len(data) or data[at] == ord("["):
            return at
        bare = _ASIDE.sub(b" ", data[seen:at])
        depth += bare.count(b"(") - bare.count(b")")
        has_moves = has_moves or _SQUARE.search(bare) is not None
        if has_moves and depth <= 0 and _GAME_OVER.search(bare[-200:]):
            return at
        seen = at
        at += 1
