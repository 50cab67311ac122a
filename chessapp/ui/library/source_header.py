"""The line above the filters: how many games there are, and whose they are."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QHBoxLayout, QWidget

from chessapp.insights.figures import FEWEST_GAMES
from chessapp.storage.catalogue.collection import FILE, OWN, Collection, Collections
from chessapp.storage.errors import StorageError
from chessapp.storage.save_queue import SaveQueue
from chessapp.translation import translate
from chessapp.ui.common.banner import Choice, Notice
from chessapp.ui.common.widgets import ElidedLabel, SingleClickButton, emphasise, named, push_button
from chessapp.ui.library.sources import Source
from chessapp.ui.screen.services import Services

_LETTERS_OF_OWNER, _NEARLY_ALL = 17, 0.9


class SourceHeader(QWidget):
    """Signals:
    owner_changed
    """

    owner_changed = Signal()

    def __init__(self, queue: SaveQueue, services: Services) -> None:
        super().__init__()
        self._queue, self._profiles, self._notices = queue, services.profiles, services.notices
        self._collection: Collection | None = None
        self._to_ask_about: int | None = None
        self.count = named(ElidedLabel(), "count")
        emphasise(self.count, 1.15)
        self.owner = named(QComboBox(), "owner", self.tr("Whose games these are"))
        self._why = self.tr("Your own games count in Insights, and Puzzles drills their mistakes.")
        how = self.tr("If your name is not here, type it as Player.")
        self.owner.setToolTip(f"{self._why} {how}")
        self.owner.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.owner.setMinimumContentsLength(_LETTERS_OF_OWNER)
        self.owner.setMinimumHeight(self.fontMetrics().height() + 12)
        self.owner.activated.connect(self._set_owner)
        self.fetch = named(SingleClickButton(self.tr("Fetch New")), "fetch_new")
        self._remove = push_button(
            "remove", self.tr("Remove…"), services.actions["remove_collection"].trigger
        )
        self.select_all = named(SingleClickButton(self.tr("Select All")), "select_all_games")
        row = QHBoxLayout(self)
        row.setContentsMargins(2, 0, 0, 0)
        row.addWidget(self.count, 1)
        for widget in (self.owner, self.fetch, self._remove, self.select_all):
            row.addWidget(widget)
        self.show_source(Source(0, ""), {})

    def show_source(self, source: Source, players: dict[str, float]) -> None:
        collection = self._collection = source.collection
        has_owner = collection is not None and collection.kind != OWN
        self.owner.setVisible(has_owner)
        self._remove.setVisible(has_owner)
        self.fetch.setVisible(collection is not None and collection.is_account)
        if collection is not None and has_owner:
            self._list_owners(collection, [collection.name] if collection.is_account else list(players))
        self._post_question(source, players)

    def ask_whose(self, collection: int) -> None:
        """When it is next shown, if nearly all its games are one player's."""
        self._to_ask_about = collection

    def _post_question(self, source: Source, players: dict[str, float]) -> None:
        (name, share), question = next(iter(players.items()), ("", 0)), None
        collection, is_due, self._to_ask_about = source.collection, source.key == self._to_ask_about, None
        is_unclaimed = collection is not None and collection.kind == FILE and collection.profile is None
        if is_due and is_unclaimed and share >= _NEARLY_ALL and (source.size or 0) >= FEWEST_GAMES:
            choices = [
                Choice("i_am", self.tr("Yes"), partial(self._claim, name)),
                Choice("i_am_not", self.tr("No"), partial(self._notices.post, "owner", None)),
            ]
            question = Notice(
                translate("library", "Are you {name}?").format(name=name[:60]), self._why, choices
            )
        self._notices.post("owner", question, is_passing=True)

    def _list_owners(self, collection: Collection, players: Sequence[str]) -> None:
        self.owner.clear()
        self.owner.addItem(self.tr("Not my games"), "")
        is_mine = collection.profile == self._my_id
        for name in dict.fromkeys([*([collection.player] if is_mine else []), *players]):
            self.owner.addItem(translate("library", "I am {name}").format(name=name), name)
        self.owner.setCurrentIndex(int(is_mine))
        if not is_mine and collection.profile is not None:
            other = self._profiles.with_id(collection.profile)
            name = self.tr("Guest") if other is None else other.name
            self.owner.setItemText(0, translate("library", "Games of {name}").format(name=name))
            self.owner.setItemData(0, None)

    @property
    def _my_id(self) -> str:
        return "" if self._profiles.current is None else self._profiles.current.id

    def _set_owner(self) -> None:
        self._claim(self.owner.currentData())

    def _claim(self, player: str | None) -> None:
        if (collection := self._collection) is None or player is None:
            return
        profile = self._my_id if player else None
        try:
            self._queue.change(
                lambda library: Collections(library.database).set_owner(collection, profile, player)
            )
        except StorageError as error:
            self._notices.complain(str(error))
        self.owner_changed.emit()
