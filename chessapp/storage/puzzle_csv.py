"""Reads a file in the form of the lichess puzzle database, compressed or not."""

import csv
import os
import re
from collections.abc import Generator, Iterable, Iterator
from functools import partial
from io import BufferedReader, TextIOWrapper
from itertools import chain, islice
from operator import itemgetter

import chardet

from chessapp.notation.errors import NotationError
from chessapp.storage.archives import Archive, is_archive
from chessapp.storage.puzzle_bank import Row
from chessapp.training.puzzle import COLUMNS
from chessapp.translation import translate

MOST_PUZZLES = 20_000_000
_LONGEST_LINE = 2000
_NEEDED = ("PuzzleId", "FEN", "Moves", "Rating", "RatingDeviation", "Themes")
_MOVE = "[a-h][1-8][a-h][1-8][qrbn]?"
_MOVES = re.compile(f"{_MOVE}(?: +{_MOVE})+")
_TABLE_START = re.compile(rf"\bfen\b.*\bmoves\b|\bmoves\b.*\bfen\b|{_MOVES.pattern}", re.IGNORECASE)
_MOST_TITLE_LINES = 20
_THOUSANDS = re.compile(r"(\d)\D(\d{3})")
_HIGHEST_RATING = 4000


class PuzzleFileError(NotationError):
    """The message names the cause."""


class PuzzleCsv:
    """Only the form of a row is checked here. Its moves are tried when it is chosen."""

    def __init__(self, file: BufferedReader) -> None:
        self._file, self._size = file, os.fstat(file.fileno()).st_size
        self.skipped = self.first_skipped = 0
        """How many lines held no puzzle, and the number of the first."""

    @property
    def progress(self) -> float:
        return self._file.tell() / max(self._size, 1)

    def rows(self) -> Generator[Row | None, None, None]:
        """None for a line that is skipped. Raises a NotationError."""
        archive = Archive(self._file, self._size)
        for member in archive.members() if is_archive(self._file) else [self._file]:
            encoding = chardet.detect(member.peek(_LONGEST_LINE)[:_LONGEST_LINE])["encoding"]
            text = TextIOWrapper(member, encoding or "ascii", errors="replace")
            try:
                yield from self._rows_in(iter(partial(text.readline, _LONGEST_LINE), ""))
            except (csv.Error, UnicodeError) as error:
                raise _not_puzzles() from error
            finally:
                text.detach()

    def _rows_in(self, lines: Iterator[str]) -> Iterator[Row | None]:
        top = enumerate(islice(lines, _MOST_TITLE_LINES), 1)
        start, first = next(((number, line) for number, line in top if _TABLE_START.search(line)), (0, ""))
        reader = csv.reader(chain([first], lines), delimiter=csv.Sniffer().sniff(first, ",;\t").delimiter)
        names = next(reader)
        # The database had no header until 2022.
        has_header = not any(_MOVES.fullmatch(name.strip()) for name in names)
        pick = itemgetter(*_places_in(names if has_header else COLUMNS))
        for number, fields in enumerate(chain([] if has_header else [names], reader), start + has_header):
            if number > MOST_PUZZLES:
                text = translate("puzzles", "It has more than the limit of {count} million puzzles")
                raise PuzzleFileError(text.format(count=MOST_PUZZLES // 10**6))
            try:
                name, fen, moves, rating, deviation, themes = map(str.strip, pick(fields))
                row = Row(name, fen, moves, _points(rating), _points(deviation), themes)
                is_rated = 0 <= row.rating < _HIGHEST_RATING and 0 <= row.deviation < _HIGHEST_RATING
                if not (name and is_rated and fen.count("/") == 7 and _MOVES.fullmatch(moves)):
                    raise ValueError
                yield row
            except (ValueError, IndexError, OverflowError):
                if "".join(fields).strip():
                    self.skipped, self.first_skipped = self.skipped + 1, self.first_skipped or number
                yield None


def _points(text: str) -> int:
    """No rating is under 10, so "1.520" has a spreadsheet's sign for thousands."""
    if text.isdecimal():
        return int(text)
    grouped = _THOUSANDS.fullmatch(text)
    return round(float(grouped[1] + grouped[2] if grouped else text.replace(",", ".")))


def _places_in(header: Iterable[str]) -> list[int]:
    names = ["".join(filter(str.isalpha, name)).lower() for name in header]
    missing = [name for name in _NEEDED if name.lower() not in names]
    if missing:
        raise PuzzleFileError(translate("puzzles", "It has no column {name}").format(name=missing[0]))
    return [names.index(name.lower()) for name in _NEEDED]


def _not_puzzles() -> PuzzleFileError:
    text = translate("puzzles", "It is not a table of puzzles. That has the columns {columns}")
    return PuzzleFileError(text.format(columns=", ".join(_NEEDED)))
