"""Imports that are done before they are needed."""

from collections.abc import Sequence
from importlib import import_module

from PySide6.QtCore import QObject, QTimer

_MILLISECONDS_BETWEEN_IMPORTS = 100


class Preloader(QTimer):
    """Imports one module at each tick, so that the window answers in between.

    It stays on the window's thread, because an import makes PySide build the Qt classes that it names.
    """

    def __init__(self, modules: Sequence[str], parent: QObject) -> None:
        super().__init__(parent)
        self._modules = iter(modules)
        self.setInterval(_MILLISECONDS_BETWEEN_IMPORTS)
        self.timeout.connect(self._import_next)

    def _import_next(self) -> None:
        module = next(self._modules, None)
        if module is None:
            self.stop()
        else:
            import_module(module)
