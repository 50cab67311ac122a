"""As in `chessapp.__main__`, but ahead of the hook in which PyInstaller loads PySide."""

import gc

gc.disable()
