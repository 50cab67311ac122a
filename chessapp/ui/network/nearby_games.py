"""The list of games that are being hosted nearby."""

import re

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QListWidget, QListWidgetItem

from chessapp.play.remote import discovery
from chessapp.play.remote.address import Address, nearest
from chessapp.play.remote.permission import permission_hint
from chessapp.rules.variants import STANDARD
from chessapp.translation import translate
from chessapp.ui.common.widgets import named

_POLL_MS = 200
_KEY, _ADDRESS = Qt.ItemDataRole.UserRole, Qt.ItemDataRole.UserRole + 1


class NearbyGames(QListWidget):
    """Signals:
    picked(str): the address of the game that is now selected.
    grew: a game was added.
    """

    picked = Signal(str)
    grew = Signal()

    def __init__(self, interface: str) -> None:
        super().__init__()
        named(self, "found_games", self.tr("Games on this network"))
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setSpacing(2)
        self.setFixedHeight(8 * self.fontMetrics().lineSpacing())
        self._finder = discovery.Finder(interface)
        self._poll = QTimer(self, interval=_POLL_MS)
        self._poll.timeout.connect(self._refresh)
        self._poll.start()
        self.itemSelectionChanged.connect(self._on_selected)
        self.itemClicked.connect(self._on_selected)

    def stop_looking(self) -> None:
        self._poll.stop()
        self._finder.close()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self.count() == 0:
            with QPainter(self.viewport()) as painter:
                painter.setPen(self.palette().placeholderText().color())
                painter.drawText(
                    self.viewport().rect().adjusted(12, 0, -12, 0),
                    Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap,
                    self.placeholder(),
                )

    def placeholder(self) -> str:
        """What is shown while no game is listed."""
        looking = self.tr("Looking for games on this network…")
        failed = self.tr("This network cannot be searched.")
        advice = self.tr("You can also type the address that the host is shown.")
        lines = [failed if self._finder.has_failed else looking, advice]
        if hint := permission_hint():
            lines.append(f"{hint}.")
        return "\n".join(lines)

    def _refresh(self) -> None:
        fresh = dict(self._finder.listings)
        for row in reversed(range(self.count())):
            if fresh.pop(self.item(row).data(_KEY), None) is None:
                # Otherwise the selection would pass to a game that nobody chose.
                if self.item(row).isSelected():
                    self.setCurrentRow(-1)
                self.takeItem(row)
        for key, listing in fresh.items():
            address = str(Address(nearest(listing.hosts), listing.port))
            item = QListWidgetItem(self._describe(listing.announcement, address))
            item.setData(_KEY, key)
            item.setData(_ADDRESS, address)
            self.addItem(item)
        if fresh:
            self.grew.emit()
        if self._finder.has_failed:
            self._poll.stop()
            self.viewport().update()

    def _describe(self, announcement: discovery.GameAnnouncement, address: str) -> str:
        clock = self.tr("With a clock") if announcement.clock else self.tr("No clock")
        if simple := re.fullmatch(r"([0-9]{1,6})(?:\+([0-9]{1,4}))?", announcement.clock):
            clock = (
                translate("network", "{minutes:g} min + {seconds} s")
                if simple[2]
                else translate("network", "{minutes:g} min")
            )
            clock = clock.format(minutes=int(simple[1]) / 60, seconds=simple[2])
        facts = filter(
            None, (announcement.variant if announcement.variant != STANDARD.name else "", clock, address)
        )
        name = announcement.name or self.tr("A game of chess")
        return f"{name}\n{'  ·  '.join(facts)}"

    def _on_selected(self) -> None:
        for item in self.selectedItems():
            self.picked.emit(item.data(_ADDRESS))
