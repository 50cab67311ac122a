"""Where the library is, for a program with no Qt. The window finds the same folder through Qt."""

import os
from pathlib import Path

from platformdirs import user_data_path

from chessapp.storage.library import Library
from chessapp.storage.save_queue import SaveQueue


def data_folder() -> Path:
    return Path(os.environ.get("CHESSAPP_HOME") or user_data_path("chessapp", appauthor=False))


def open_library() -> Library:
    """The one that the window uses, which is another if the first is damaged."""
    return SaveQueue(data_folder() / "library.sqlite").change(lambda library: library)
