"""The people who share this computer."""

import json
import sqlite3
import unicodedata
from collections.abc import Collection
from contextlib import suppress
from typing import NamedTuple

from chessapp.storage.database import Database
from chessapp.storage.errors import StorageError
from chessapp.storage.game_record import tags_in
from chessapp.storage.game_row import UPDATE, read_state, row_of
from chessapp.storage.state import COPY_OF, IS_EARLIER_VERSION, ORIGIN, SEATS, SERIES, State, text_in
from chessapp.storage.version import Version, retagged
from chessapp.translation import translate

LONGEST_NAME = 40
_ALL = "SELECT id, name, picture FROM profiles ORDER BY rowid"
_SAVE = """INSERT INTO profiles VALUES (?, ?, ?)
    ON CONFLICT (id) DO UPDATE SET name = excluded.name, picture = excluded.picture"""
_GAMES_THAT_MENTION = "SELECT id FROM games WHERE opened > 0 AND (instr(state, ?) OR instr(state, ?))"
_TRAINING_TABLES = (
    *("solved_exercises", "puzzle_tries", "puzzle_ratings", "schedules"),
    *("reviewed_games", "mistakes", "repertoires", "branches"),
)
_GAME = "SELECT state, record, result, variant, plies, saved_at FROM games WHERE id = ?"


class Profile(NamedTuple):
    id: str
    name: str
    picture: str


class BadNameError(StorageError):
    pass


def tidy_name(typed: str) -> str:
    printable = "".join(" " if unicodedata.category(sign) in ("Cc", "Cs") else sign for sign in typed)
    return " ".join(unicodedata.normalize("NFC", printable).split())


def is_same_name(one: str, other: str) -> bool:
    return tidy_name(one).casefold() == tidy_name(other).casefold()


class Naming(NamedTuple):
    """What a new or renamed profile changes in the games.

    Its games take its name. A game played here under its name, by nobody who has a profile, becomes its own.
    """

    profile: Profile
    former_name: str
    other_profiles: Collection[str]

    def apply(self, state: State, tags: dict[str, str]) -> tuple[State, dict[str, str]]:
        for side in ("White", "Black"):
            if not self._sits_at(state, side):
                continue
            if not ("player" in state[SEATS][side] or state.get(COPY_OF) or state.get(IS_EARLIER_VERSION)):
                # Library version 1 knew no series, and a game with none is in no score.
                state = {SERIES: {"id": ""}} | state
            seat = state[SEATS][side] | {"player": self.profile.id, "name": self.profile.name}
            state = state | {SEATS: state[SEATS] | {side: seat}}
            # A game that is in a file keeps the name that the file has.
            if tags.get(side) == self.former_name and ORIGIN not in state:
                tags = tags | {side: self.profile.name}
        return state, tags

    def _sits_at(self, state: State, side: str) -> bool:
        kind, name, player = (text_in(state, SEATS, side, key) for key in ("kind", "name", "player"))
        is_namesake = kind == "person" and name == self.former_name and player not in self.other_profiles
        return player == self.profile.id or is_namesake


class ProfileTable:
    def __init__(self, database: Database) -> None:
        self._database = database

    def all(self) -> list[Profile]:
        with self._database.reading() as connection:
            return _profiles(connection)

    def save(self, profile: Profile, open_games: Collection[int] = ()) -> Naming:
        """Add or change it, with its stored games. The caller applies the naming to `open_games`."""
        with self._database.writing() as connection:
            others = {each.id: each.name for each in _profiles(connection)}
            former_name = others.pop(profile.id, None)
            check_name(profile.name, others.values())
            connection.execute(_SAVE, profile)
            # Whoever makes the first profile has been the guest until now.
            for table in (*_TRAINING_TABLES, "collections") if former_name is None and not others else ():
                connection.execute(f"UPDATE {table} SET profile = ? WHERE profile = ''", [profile.id])
            naming = Naming(profile, former_name or profile.name, others)
            if former_name != profile.name:
                mentions = [json.dumps(profile.id), json.dumps(naming.former_name)]
                for (game_id,) in connection.execute(_GAMES_THAT_MENTION, mentions).fetchall():
                    if game_id not in open_games:
                        _rename_in(connection, game_id, naming)
        return naming

    def remove(self, profile_id: str) -> None:
        """Its games stay as they are. Its ratings and its progress go."""
        with self._database.writing() as connection:
            connection.execute("DELETE FROM profiles WHERE id = ?", [profile_id])
            connection.execute("UPDATE collections SET profile = NULL WHERE profile = ?", [profile_id])
            for table in ("rated_games", *_TRAINING_TABLES):
                connection.execute(f"DELETE FROM {table} WHERE profile = ?", [profile_id])


def _profiles(connection: sqlite3.Connection) -> list[Profile]:
    return [Profile(*map(str, row)) for row in connection.execute(_ALL)]


def check_name(name: str, taken: Collection[str] = ()) -> None:
    if not name.strip("?"):
        raise BadNameError(translate("storage", "A profile needs a name"))
    if len(name) > LONGEST_NAME:
        text = translate("storage", "A name has at most {count} letters")
        raise BadNameError(text.format(count=LONGEST_NAME))
    if any(is_same_name(name, other) for other in taken):
        raise BadNameError(translate("storage", "There is already a profile called {name}").format(name=name))


def _rename_in(connection: sqlite3.Connection, game_id: int, naming: Naming) -> None:
    text, record, result, variant, plies, saved_at = connection.execute(_GAME, [game_id]).fetchone()
    # A damaged game is left as it is, and must not keep the others from being renamed.
    with suppress(ValueError, TypeError, LookupError):
        before = read_state(text), tags_in(record)
        state, tags = after = naming.apply(*before)
        if after != before:
            version = retagged(Version(record, "", tags, result, variant, plies), tags)
            connection.execute(UPDATE, row_of(version, state) | {"id": game_id, "saved_at": saved_at})
