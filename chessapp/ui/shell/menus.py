"""The menu bar, which features fill."""

from collections.abc import Callable, Sequence
from enum import Enum

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu

from chessapp.translation import QT_TRANSLATE_NOOP, translate
from chessapp.ui.common.icons import set_icon

Keys = str | QKeySequence.StandardKey


class Menu(Enum):
    FILE = QT_TRANSLATE_NOOP("menus", "&File")
    EDIT = QT_TRANSLATE_NOOP("menus", "&Edit")
    GAME = QT_TRANSLATE_NOOP("menus", "&Game")
    VIEW = QT_TRANSLATE_NOOP("menus", "&View")
    HELP = QT_TRANSLATE_NOOP("menus", "&Help")


class Menus(QObject):
    """A menu's sections come in the order of their numbers, with a line between them."""

    def __init__(self, window: QMainWindow) -> None:
        super().__init__(window)
        self._window = window
        self._menus = {menu: QMenu(translate("menus", menu.value), window.menuBar()) for menu in Menu}
        for menu in self._menus.values():
            window.menuBar().addMenu(menu)
        self._section_ends: dict[Menu, dict[int, QAction]] = {menu: {} for menu in Menu}
        self.actions: dict[Menu, list[QAction]] = {menu: [] for menu in Menu}

    def add(
        self,
        place: tuple[Menu, int],
        name: str,
        text: str,
        slot: Callable[..., object],
        keys: Sequence[Keys] = (),
        icon: str = "",
        label: str = "",
    ) -> QAction:
        """`name` is the object name, and `label` the short text for a button."""
        action = QAction(text, self._window, iconVisibleInMenu=False)
        action.setObjectName(name)
        # Otherwise macOS moves actions to its application menu by guessing from their text.
        action.setMenuRole(QAction.MenuRole.NoRole)
        action.triggered.connect(slot)
        shortcuts = [each for key in keys for each in _sequences(key)]
        action.setShortcuts([key for number, key in enumerate(shortcuts) if key not in shortcuts[:number]])
        if shortcuts:
            native = shortcuts[0].toString(QKeySequence.SequenceFormat.NativeText)
            action.setToolTip(f"{action.toolTip()} ({native})")
        if icon:
            set_icon(action, icon)
        if label:
            action.setIconText(label)
        self._menus[place[0]].insertAction(self._section_end(*place), action)
        self.actions[place[0]].append(action)
        return action

    def add_submenu(self, place: tuple[Menu, int], title: str) -> QMenu:
        submenu = QMenu(title, self._window)
        self._menus[place[0]].insertMenu(self._section_end(*place), submenu)
        return submenu

    def _section_end(self, menu: Menu, section: int) -> QAction:
        ends, widget = self._section_ends[menu], self._menus[menu]
        if section not in ends:
            actions = widget.actions()
            earlier = [number for number in ends if number < section]
            place = actions.index(ends[max(earlier)]) + 1 if earlier else 0
            ends[section] = (
                widget.insertSeparator(actions[place]) if place < len(actions) else widget.addSeparator()
            )
        return ends[section]


def _sequences(key: Keys) -> list[QKeySequence]:
    return [QKeySequence(key)] if isinstance(key, str) else QKeySequence.keyBindings(key)
