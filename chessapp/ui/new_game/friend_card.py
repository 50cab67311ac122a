"""One of two friends, in the New Game dialog."""

from PySide6.QtWidgets import QComboBox

from chessapp.game.odds import HANDICAPS, Handicap
from chessapp.models.profiles import Profiles
from chessapp.rules.colour import Colour
from chessapp.rules.wording import colour_name
from chessapp.translation import translate
from chessapp.ui.common.dialog import select_data
from chessapp.ui.common.pictures import profile_picture
from chessapp.ui.common.widgets import named
from chessapp.ui.new_game.page import Choices
from chessapp.ui.new_game.person_box import PersonBox
from chessapp.ui.new_game.side_card import SideCard


class FriendCard(SideCard):
    """Who has this colour, and with what handicap."""

    def __init__(self, colour: Colour, profiles: Profiles) -> None:
        super().__init__(colour)
        side, key = colour_name(colour), colour.name.lower()
        self.person = named(
            PersonBox(profiles), f"{key}_name", translate("new game", "{side}'s name").format(side=side)
        )
        self.handicaps = named(
            QComboBox(), f"{key}_handicap", translate("new game", "{side}'s handicap").format(side=side)
        )
        for handicap in HANDICAPS:
            self.handicaps.addItem(translate("odds", handicap.title), handicap.name)
        self.person.editTextChanged.connect(self._show_picture)
        self._show_picture()
        self.column.addWidget(self.person)
        self.column.addWidget(self.handicaps)

    @property
    def handicap(self) -> Handicap:
        return HANDICAPS[self.handicaps.currentIndex()]

    def recall(self, remembered: Choices) -> None:
        self.person.recall(remembered)
        select_data(self.handicaps, remembered.get("handicap"))

    def to_remember(self) -> Choices:
        return self.person.to_remember() | {"handicap": self.handicap.name}

    def _show_picture(self) -> None:
        profile = self.person.profile
        self.show_picture(profile_picture(profile) if profile else "")
