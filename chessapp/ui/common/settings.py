"""What the window remembers between runs."""

import json
import re
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from PySide6.QtCore import QObject, QSettings, Signal

FORMAT_VERSION = 1
T = TypeVar("T")
# JSON can spell these, but no path may hold a NUL, and half of a surrogate pair cannot be encoded.
_BAD_TEXT = re.compile("[\0\ud800-\udfff]")


class Preferences(NamedTuple):
    appearance: str = "system"
    """Or "light" or "dark"."""
    board_theme: str = "walnut"
    piece_folder: str = ""
    sound: bool = True
    reduced_motion: bool = False
    auto_queen: bool = False
    turn_board: bool = False
    mark_loose_pieces: bool = False
    instant_replies: bool = False
    language: str = ""
    """Empty for the system's."""
    figurines: bool = False


class Settings(QObject):
    """An INI file whose values are JSON, because QSettings alone hands back "false" for False.

    Signals:
        changed(str): a value was set under that key.
        preferences_changed(Preferences)
    """

    changed = Signal(str)
    preferences_changed = Signal(object)

    def __init__(self, path: Path) -> None:
        super().__init__()
        self._store = QSettings(str(path), QSettings.Format.IniFormat, self)
        stored = {
            name: self.get(f"preferences/{name}", usual) for name, usual in Preferences()._asdict().items()
        }
        self.preferences = Preferences(**stored)

    def get(self, key: str, default: T) -> T:
        """The default also stands in for a value that is damaged or of another type."""
        try:
            value: T = _without_bad_text(json.loads(str(self._store.value(key, "", str))))
        except (ValueError, RecursionError):
            return default
        return value if isinstance(value, type(default)) else default

    def set(self, key: str, value: object) -> None:
        if not self._store.contains("version"):
            self._store.setValue("version", str(FORMAT_VERSION))
        self._store.setValue(key, json.dumps(value))
        self.changed.emit(key)

    def set_preferences(self, preferences: Preferences) -> None:
        self.preferences = preferences
        for name, value in preferences._asdict().items():
            self.set(f"preferences/{name}", value)
        self.preferences_changed.emit(preferences)

    def flush(self) -> None:
        self._store.sync()


def _without_bad_text(value: Any) -> Any:
    """None takes its place, so that the rest of a list or an object can still be used."""
    if isinstance(value, list):
        return [_without_bad_text(item) for item in value]
    if isinstance(value, dict):
        return {key: _without_bad_text(item) for key, item in value.items() if not _BAD_TEXT.search(key)}
    return None if isinstance(value, str) and _BAD_TEXT.search(value) else value
