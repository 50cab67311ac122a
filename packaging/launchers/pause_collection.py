"""Does what `chessapp.__main__` does, but ahead of PyInstaller's own hooks, which load PySide."""

import gc

gc.disable()
