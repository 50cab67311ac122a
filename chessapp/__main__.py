"""Where the program starts. It sets Python up to load quickly, and so imports the rest only then."""

import builtins
import gc
import sys


def main() -> int:
    # Loading, PySide's included, makes many objects and no garbage. `app.main` turns collection on again.
    gc.disable()
    _skip_feature_search()
    from chessapp import app

    return app.main()


def _skip_feature_search() -> None:
    """PySide reads and keeps the source of each imported module, for `__feature__`, which is not used."""
    import PySide6.QtCore  # noqa: F401

    builtins.__import__ = getattr(builtins, "__orig_import__", builtins.__import__)


if __name__ == "__main__":
    sys.exit(main())
