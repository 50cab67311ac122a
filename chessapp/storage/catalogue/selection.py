"""Which games are meant: those of a collection or of a person, and the filters."""

import re
import time
from collections.abc import Iterable, Iterator
from typing import NamedTuple, Self

from chessapp.review.opening_words import shown_opening, translated_names
from chessapp.storage.catalogue.collection import MY_GAMES, Collection
from chessapp.storage.folding import folded, folded_column
from chessapp.storage.library import SECONDS_TO_KEEP_DELETED
from chessapp.storage.profiles import Profile
from chessapp.storage.state import COPY_OF

WON, LOST = "won", "lost"
"""Results that are seen from the side of the player."""

_SIDES = ("white", "black")
_MOST_WORDS, _SHORTEST_OPENING_WORD = 20, 3
_OPENING = "replace(opening, char(39), '')"
_ECO_RANGE = re.compile("([a-e][0-9]{2}) *-+ *([a-e][0-9]{2})")

Condition = tuple[str, list[object]]
"""SQL, and the values for its question marks."""

_IS_NO_COPY: Condition = ("state NOT GLOB ?", [f'*"{COPY_OF}": [0-9]*'])


class Person(NamedTuple):
    """A profile or the guest, with the collections that hold their games and their name in each."""

    profile: str
    name: str
    names: tuple[tuple[int, str], ...]

    @classmethod
    def of(cls, profile: Profile | None, collections: Iterable[Collection]) -> Self:
        key, name = ("", "") if profile is None else (profile.id, profile.name)
        return cls(key, name, tuple((each.id, each.player) for each in collections if each.profile == key))

    def plays(self, side: str) -> Condition:
        other = _SIDES[side == "white"]
        if self.profile:
            sat = f"{side}_player IS ? OR ({side}_player IS NULL AND {folded_column(side)} = ?)"
            here: Condition = (sat, [self.profile, folded(self.name)])
        else:
            here = (f"{side}_player LIKE 'guest %' AND {other}_player NOT LIKE 'guest %'", [])
        elsewhere = [
            _all([_is_member(number), (f"{folded_column(side)} = ?", [folded(name)])])
            for number, name in self.names
        ]
        return _any([_all([_is_member(MY_GAMES), here, _IS_NO_COPY]), *elsewhere])


class Selection(NamedTuple):
    """What is left empty or zero does not narrow it. Text is found whatever its case or accents."""

    collection: int = 0
    person: Person | None = None
    player: str = ""
    side: str = ""
    """That of the `player`, or else of the `person`: white or black."""
    result: str = ""
    opening: str = ""
    event: str = ""
    words: str = ""
    first_day: int = 0
    last_day: int = 0
    least_rating: int = 0
    most_rating: int = 0
    """Of both players."""
    is_deleted: bool = False
    """The games that can be restored, instead of the others."""

    def clauses(self, first: int = 0, last: int = 2**62) -> Condition:
        """FROM and WHERE, for the games whose ids are in that range."""
        tables, first_conditions = self._tables(first, last)
        visible: Condition = ("+deleted_at IS NULL AND saved_at != 0", [])
        if self.is_deleted:
            visible = ("deleted_at >= ?", [time.time() - SECONDS_TO_KEEP_DELETED])
        text, values = _all([*first_conditions, visible, *self._filters()])
        return f"FROM {tables} WHERE {text}", values

    def _tables(self, first: int, last: int) -> tuple[str, list[Condition]]:
        if self.collection:
            among = "collection = ? AND game BETWEEN ? AND ?"
            return "members CROSS JOIN games ON id = game", [(among, [self.collection, first, last])]
        if self.person is None:
            return "games", [("id BETWEEN ? AND ?", [first, last])]
        numbers = [MY_GAMES, *(number for number, _ in self.person.names)]
        members = f"SELECT game FROM members WHERE collection IN ({', '.join('?' * len(numbers))})"
        return "games", [(f"id IN ({members} AND game BETWEEN ? AND ?)", [*numbers, first, last])]

    def _filters(self) -> Iterator[Condition]:
        if self.result not in ("", WON, LOST):
            yield "result = ?", [self.result]
        for name, comparison, value in (
            ("day", ">=", self.first_day),
            ("nullif(day, 0)", "<=", self.last_day),
            ("min(white_rating, black_rating)", ">=", self.least_rating),
            ("max(white_rating, black_rating)", "<=", self.most_rating),
        ):
            if value:
                yield f"{name} {comparison} ?", [value]
        yield from _is_opening(self.opening)
        yield from _holds("event", self.event)
        yield from _is_found_by(self.words)
        if self.player.strip() or self.person is not None:
            yield _any([self._plays(side) for side in _SIDES if self.side in ("", side)])
        if self.player.strip() and self.person is not None:
            yield _any([self.person.plays(side) for side in _SIDES])

    def _plays(self, side: str) -> Condition:
        person = None if self.player.strip() else self.person
        conditions = [_is_called(side, self.player) if person is None else person.plays(side)]
        if self.result in (WON, LOST):
            conditions.append(("result = ?", ["1-0" if (self.result == WON) == (side == "white") else "0-1"]))
        return _all(conditions)


def _words_in(text: str) -> list[str]:
    return folded(text).replace(",", " ").split()[:_MOST_WORDS]


def _has(column: str, part: str) -> Condition:
    return f"instr({folded_column(column)}, ?)", [part]


def _holds(column: str, text: str) -> list[Condition]:
    return [_has(column, word) for word in _words_in(text)]


def _is_found_by(text: str) -> list[Condition]:
    """Each word is in a tag or in the opening's name, or all of them name the opening."""
    # An initial, or the 2 of a round, is in nearly every opening's code or name.
    words = _words_in(text)
    short = [_has("words", word) for word in words if len(word) < _SHORTEST_OPENING_WORD]
    long = [
        _any([_has("words", word), _has(_OPENING, _as_in_openings(word))])
        for word in words
        if len(word) >= _SHORTEST_OPENING_WORD
    ]
    return [_any([_all(short + long), _all(_is_opening(text))])] if long else short


def _is_called(side: str, name: str) -> Condition:
    """Databases cut first names short, so "Magnus Carlsen" is "Carlsen,M" too."""
    words, as_typed = _words_in(name), _all(_holds(side, name))
    if len(words) < 2:
        return as_typed
    stored = f"rtrim(replace({folded_column(side)}, ', ', ','), '.')"
    is_cut = f"{side} GLOB '*,*[^ .]*' AND (instr(?, {stored}) = 1 OR instr(?, {stored}) = 1)"
    in_full: list[object] = [f"{' '.join(words[1:])},{words[0]}", f"{' '.join(words[:-1])},{words[-1]}"]
    return _any([as_typed, (is_cut, in_full)])


def _as_in_openings(text: str) -> str:
    return text.replace("'", "").replace("defenc", "defens").replace("centre", "center")


def _is_opening(text: str) -> list[Condition]:
    """A range of codes, or words of a name: in the reader's language, or in American English."""
    if codes := _ECO_RANGE.fullmatch(text := folded(text).strip()):
        return [("substr(opening, 1, 3) BETWEEN ? AND ?", [codes[1].upper(), codes[2].upper()])]
    plain = _as_in_openings(" ".join(text.split()))
    # Word by word, the French Defence would take in "Sicilian Defense: French Variation".
    is_whole_name = any(plain == _as_in_openings(folded(name)) for name in translated_names())
    as_stored = [_has(_OPENING, plain)] if is_whole_name else _holds(_OPENING, plain)
    meant: list[Condition] = [
        ("instr(opening, ?)", [name])
        for name in (translated_names() if as_stored else ())
        if (own := shown_opening(name)) != name and all(word in folded(own) for word in text.split())
    ]
    return [_any([_all(as_stored), *meant])] if meant else as_stored


def _is_member(collection: int) -> Condition:
    return "EXISTS (SELECT 1 FROM members AS m WHERE m.collection = ? AND m.game = games.id)", [collection]


def _all(conditions: list[Condition]) -> Condition:
    return _joined(" AND ", conditions)


def _any(conditions: list[Condition]) -> Condition:
    return _joined(" OR ", conditions)


def _joined(word: str, conditions: list[Condition]) -> Condition:
    text = word.join(f"({text})" for text, _ in conditions)
    return text or "1", [value for _, values in conditions for value in values]
