"""Looking back and forth through the game."""

from chessapp.game.editing import variation_start
from chessapp.ui.features.feature import Feature
from chessapp.ui.shell.main_window import MainWindow
from chessapp.ui.shell.menus import Menu


class Browsing(Feature):
    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        add, place, model = self.menus.add, (Menu.VIEW, 10), self.model
        self._first = add(
            place, "first", self.tr("&Start of Game"), model.view_first, ["Home", "Up"], "first"
        )
        self._previous = add(
            place, "previous", self.tr("&Previous Move"), model.view_previous, ["Left"], "previous"
        )
        self._next = add(place, "next", self.tr("&Next Move"), model.view_next, ["Right"], "next")
        self._last = add(place, "last", self.tr("&Last Move"), model.view_last, ["End", "Down"], "last")
        self._other = add(place, "other_line", self.tr("Next &Variation"), self._view_other_line, ["V"])
        for order, action in enumerate((self._first, self._previous, self._next, self._last), 10):
            self.panel.browse_tools.add(order, action)
        model.view_changed.connect(self._refresh)
        model.changed.connect(self._refresh)
        self._refresh()

    def _view_other_line(self) -> None:
        """Go round the alternatives to the viewed move, or else to the start of its variation."""
        viewed = self.model.viewed
        branch = viewed if viewed.parent and len(viewed.parent.children) > 1 else variation_start(viewed)
        if branch is not None and branch.parent is not None:
            lines = branch.parent.children
            self.model.view(lines[(lines.index(branch) + 1) % len(lines)])

    def _refresh(self) -> None:
        viewed = self.model.viewed
        self._first.setEnabled(viewed.parent is not None)
        self._previous.setEnabled(viewed.parent is not None)
        self._next.setEnabled(self.model.next_node() is not None)
        self._last.setEnabled(not self.model.is_at_head)
        has_rivals = viewed.parent is not None and len(viewed.parent.children) > 1
        self._other.setEnabled(has_rivals or variation_start(viewed) is not None)
