"""The page for a game between two computers."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QHBoxLayout, QVBoxLayout

from chessapp.play.characters import suggested_for
from chessapp.play.opponents import Opponent, place_among
from chessapp.rules.colour import COLOURS, WHITE, Colour
from chessapp.rules.wording import colour_name
from chessapp.translation import translate
from chessapp.ui.common.pictures import computer_picture
from chessapp.ui.common.widgets import named, plain_label
from chessapp.ui.new_game.page import Choices, Page, Plan, Terms, with_clocks
from chessapp.ui.new_game.side_card import SideCard


class _ComputerCard(SideCard):
    def __init__(self, colour: Colour, opponents: Sequence[Opponent], remembered: object) -> None:
        super().__init__(colour)
        self._opponents = opponents
        spoken = translate("new game", "{side}'s player").format(side=colour_name(colour))
        self.box = named(QComboBox(maxVisibleItems=16), f"{colour.name.lower()}_level", spoken)
        self.box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.box.addItems([opponent.seat.name for opponent in opponents])
        self.box.setCurrentIndex(place_among(opponents, remembered, suggested_for(None)))
        self.box.currentIndexChanged.connect(self._show_picture)
        self._show_picture()
        self.column.addWidget(self.box)

    @property
    def opponent(self) -> Opponent:
        return self._opponents[self.box.currentIndex()]

    def _show_picture(self) -> None:
        self.show_picture(computer_picture(self.opponent.seat))


class WatchPage(Page):
    def __init__(self, opponents: Sequence[Opponent], remembered: Choices) -> None:
        super().__init__()
        self.cards = {c: _ComputerCard(c, opponents, remembered.get(c.name.lower())) for c in COLOURS}
        cards = QHBoxLayout()
        for card in self.cards.values():
            cards.addWidget(card, 1)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(8)
        layout.addLayout(cards, 1)
        note = plain_label(self.tr("Two computers play each other. You can pause them at any time"))
        layout.addWidget(note, 0, Qt.AlignmentFlag.AlignHCenter)
        self.setFocusProxy(self.cards[WHITE].box)

    def plan(self, terms: Terms) -> Plan:
        seats = {colour: card.opponent.seat for colour, card in self.cards.items()}
        if len({seat.player for seat in seats.values()}) == 1:
            # An opponent that plays itself is two guests, or both would be given each point.
            seats = {colour: seat._replace(player="") for colour, seat in seats.items()}
        return Plan(with_clocks(seats, terms), terms.start)

    def to_remember(self) -> Choices:
        return {colour.name.lower(): card.opponent.key for colour, card in self.cards.items()}
