"""The window's actions, and the one place that decides which of them are enabled."""

from collections.abc import Callable

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu

from chessapp.play.modes.mode import Mode
from chessapp.play.modes.permissions import Can

Commands = dict[str, Callable[[], object]]
"""What each action does, by the action's name."""


class Actions(QObject):
    """An action is enabled when the screen in use or the window has a command for it, and the mode allows it.

    There is one QAction for each name, whichever screen is in use.
    """

    def __init__(self) -> None:
        super().__init__()
        self._actions: dict[str, tuple[QAction, Can | None]] = {}
        self._submenus: dict[str, QMenu] = {}
        self._window_commands: Commands = {}
        self._screen_commands: Commands = {}
        self._mode: Mode | None = None

    def __getitem__(self, name: str) -> QAction:
        return self._actions[name][0]

    def add(self, name: str, action: QAction, needs: Can | None) -> None:
        action.setObjectName(name)
        action.triggered.connect(self._run)
        self._actions[name] = (action, needs)

    def add_submenu(self, name: str, menu: QMenu, needs: Can | None) -> None:
        """Its command runs when it is about to show, and fills it."""
        menu.setObjectName(name)
        menu.aboutToShow.connect(self._run)
        self._actions[name], self._submenus[name] = (menu.menuAction(), needs), menu

    def submenu(self, name: str) -> QMenu:
        return self._submenus[name]

    def emptied_submenu(self, name: str) -> QMenu:
        self._submenus[name].clear()
        return self._submenus[name]

    def offer(self, commands: Commands) -> None:
        """Commands that hold on every screen."""
        self._window_commands |= commands
        self._refresh()

    def offer_if(self, is_possible: bool, name: str, command: Callable[[], object]) -> None:
        if is_possible != (name in self._window_commands):
            self._window_commands.pop(name, None)
            self.offer({name: command} if is_possible else {})

    def follow(self, mode: Mode | None, commands: Commands) -> None:
        if self._mode is not None:
            self._mode.changed.disconnect(self._refresh)
        self._mode, self._screen_commands = mode, commands
        if mode is not None:
            mode.changed.connect(self._refresh)
        self._refresh()

    def _run(self) -> None:
        if command := (self._window_commands | self._screen_commands).get(self.sender().objectName()):
            command()

    def _refresh(self) -> None:
        allowed = set() if self._mode is None else self._mode.permissions()
        for name, (action, needs) in self._actions.items():
            has_command = name in self._screen_commands or name in self._window_commands
            action.setEnabled(has_command and (needs is None or needs in allowed))
