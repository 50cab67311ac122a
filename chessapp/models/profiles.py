"""The profiles, and which of them is at the computer."""

import os
from contextlib import suppress

from PySide6.QtCore import QObject, Signal

from chessapp.models.open_games import OpenGames
from chessapp.models.ratings import Ratings
from chessapp.storage.catalogue.collection import Collections
from chessapp.storage.errors import StorageError
from chessapp.storage.profiles import Profile, is_same_name, tidy_name
from chessapp.storage.scores import Score
from chessapp.translation import QT_TRANSLATE_NOOP

PICTURES = (
    QT_TRANSLATE_NOOP("pictures", "fox"),
    QT_TRANSLATE_NOOP("pictures", "owl"),
    QT_TRANSLATE_NOOP("pictures", "cat"),
    QT_TRANSLATE_NOOP("pictures", "bear"),
    QT_TRANSLATE_NOOP("pictures", "panda"),
    QT_TRANSLATE_NOOP("pictures", "frog"),
    QT_TRANSLATE_NOOP("pictures", "lion"),
    QT_TRANSLATE_NOOP("pictures", "rabbit"),
    QT_TRANSLATE_NOOP("pictures", "penguin"),
    QT_TRANSLATE_NOOP("pictures", "dog"),
    QT_TRANSLATE_NOOP("pictures", "koala"),
    QT_TRANSLATE_NOOP("pictures", "tiger"),
)


class Profiles(QObject):
    """Whatever changes a profile may raise a StorageError.

    Signals:
        changed: a profile was added, changed or removed, or another is the current one.
    """

    changed = Signal()

    def __init__(self, games: OpenGames, current_id: str, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._games, self.current_id = games, current_id
        self.ratings = Ratings(games.queue)
        self.all: list[Profile] = []
        self.read_again()

    @property
    def current(self) -> Profile | None:
        """None for a guest."""
        return self.with_id(self.current_id)

    def with_id(self, profile_id: str) -> Profile | None:
        return next((profile for profile in self.all if profile.id == profile_id), None)

    def named(self, name: str) -> Profile | None:
        return next((profile for profile in self.all if is_same_name(profile.name, name)), None)

    def id_behind(self, player: str) -> str | None:
        """Of the profile, or the guest, who has that name in an account or a file of their own."""
        with suppress(StorageError):
            return self._games.queue.look_up(lambda library: Collections(library.database).owner_of(player))
        return None

    def blank(self, name: str = "") -> Profile:
        """One that is still to be saved, with the picture that is least in use."""
        in_use = [profile.picture for profile in self.all]
        return Profile(os.urandom(8).hex(), name, min(PICTURES, key=in_use.count))

    def choose(self, profile: Profile | None) -> None:
        self.current_id = "" if profile is None else profile.id
        self.changed.emit()

    def save(self, profile: Profile) -> Profile:
        profile = profile._replace(name=tidy_name(profile.name))
        self._games.save_profile(profile)
        self.read_again()
        return profile

    def remove(self, profile: Profile) -> None:
        self._games.queue.change(lambda library: library.profiles.remove(profile.id))
        self.read_again()

    def score_between(self, first: Profile, second: Profile) -> Score:
        return self._games.score_between(first.id, second.id)

    def read_again(self) -> None:
        """Another window may have changed them. Anybody can play even if they cannot be read."""
        with suppress(StorageError):
            self.all = self._games.queue.look_up(lambda library: library.profiles.all()) or []
        self.changed.emit()
