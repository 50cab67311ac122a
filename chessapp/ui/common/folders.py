"""Where the user's own files live. CHESSAPP_HOME puts them all in one folder instead.

These are the folders that platformdirs names; importing it would slow every launch.
"""

import os
import sys
from pathlib import Path

from PySide6.QtCore import QStandardPaths

_APP = "chessapp"
_PLACE = QStandardPaths.StandardLocation


def library_path() -> Path:
    return (_chosen_home() or _folder("XDG_DATA_HOME", _PLACE.GenericDataLocation)) / "library.sqlite"


def settings_folder() -> Path:
    # Qt's place for settings on macOS is Preferences, which Apple keeps for property lists.
    place = _PLACE.GenericDataLocation if sys.platform == "darwin" else _PLACE.GenericConfigLocation
    return _chosen_home() or _folder("XDG_CONFIG_HOME", place)


def log_folder() -> Path:
    if chosen := _chosen_home():
        return chosen
    if sys.platform == "darwin":
        return Path.home() / "Library" / "Logs" / _APP
    if sys.platform == "win32":
        return _folder("XDG_DATA_HOME", _PLACE.GenericDataLocation) / "Logs"
    return _folder("XDG_STATE_HOME", _PLACE.GenericStateLocation) / "log"


def _folder(variable: str, place: QStandardPaths.StandardLocation) -> Path:
    """Qt heeds the XDG variable on Linux only; here it counts on macOS too."""
    named = os.environ.get(variable, "")
    is_named = sys.platform != "win32" and named.startswith("/")
    return Path(named if is_named else QStandardPaths.writableLocation(place), _APP)


def _chosen_home() -> Path | None:
    home = os.environ.get("CHESSAPP_HOME")
    return Path(home) if home else None
