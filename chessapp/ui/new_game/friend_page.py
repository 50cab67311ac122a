"""The page for two people at this computer."""

import random
from collections.abc import Mapping

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QHBoxLayout, QPushButton, QVBoxLayout

from chessapp.game.odds import Handicap
from chessapp.models.profiles import Profiles
from chessapp.models.score_words import lifetime_line
from chessapp.rules.colour import BLACK, COLOURS, WHITE, Colour
from chessapp.storage.profiles import is_same_name
from chessapp.translation import translate
from chessapp.ui.common.dialog import select_data
from chessapp.ui.common.widgets import ElidedLabel, named
from chessapp.ui.new_game.friend_card import FriendCard
from chessapp.ui.new_game.page import ChoiceError, Choices, Page, Plan, Terms, add_row, part_of

_MATCH_LENGTHS = (2, 3, 4, 5, 6, 10)


class FriendPage(Page):
    """Signals:
    clock_needed: time odds were chosen.
    """

    clock_needed = Signal()

    def __init__(self, profiles: Profiles, remembered: Choices) -> None:
        super().__init__()
        self._profiles = profiles
        self.cards = {colour: FriendCard(colour, profiles) for colour in COLOURS}
        self.note = ElidedLabel()
        self.note.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.swap = named(QPushButton(self.tr("&Swap Colours"), autoDefault=False), "swap_sides")
        self.swap.clicked.connect(self._swap)
        self.random_colours = named(QCheckBox(self.tr("&Random colours")), "random_colours")
        self.length = named(QComboBox(), "match_length", self.tr("Games"))
        self.length.addItem(self.tr("As many as you like, with a running score"), 0)
        for games in _MATCH_LENGTHS:
            self.length.addItem(translate("new game", "A match of {count} games", None, games), games)
        self._lay_out()
        self._recall(remembered)
        for card in self.cards.values():
            card.person.editTextChanged.connect(self._show_note)
            card.handicaps.currentIndexChanged.connect(self._on_handicap)
        self._show_note()
        self.setFocusProxy(self.cards[WHITE].person)

    def plan(self, terms: Terms) -> Plan:
        cards = list(self.cards.values())
        if self.random_colours.isChecked():
            random.shuffle(cards)
        by_colour = dict(zip(COLOURS, cards, strict=True))
        self._check({colour: card.handicap for colour, card in by_colour.items()}, terms)
        seats, start = {}, terms.start
        for colour, card in by_colour.items():
            control = terms.controls[colour]
            seats[colour] = card.person.seat()._replace(control=control and card.handicap.control(control))
            start = card.handicap.start(start, colour)
        return Plan(seats, start, self.length.currentData())

    def to_remember(self) -> Choices:
        sides = {colour.name.lower(): card.to_remember() for colour, card in self.cards.items()}
        return sides | {
            "random_colours": self.random_colours.isChecked(),
            "length": self.length.currentData(),
        }

    def _check(self, handicaps: Mapping[Colour, Handicap], terms: Terms) -> None:
        for card in self.cards.values():
            card.person.check()
        white, black = (card.person.name for card in self.cards.values())
        if white and is_same_name(white, black):
            raise ChoiceError(self.tr("The two players need different names"))
        for colour, handicap in handicaps.items():
            if handicap.letter and not terms.is_usual_start:
                raise ChoiceError(
                    self.tr("A piece can be given only from the usual start. Clear the position")
                )
            if handicap.time_divisor > 1 and terms.controls[colour] is None:
                raise ChoiceError(self.tr("Time odds need a clock"))

    def _lay_out(self) -> None:
        cards, colours = QHBoxLayout(), QHBoxLayout()
        for card in self.cards.values():
            cards.addWidget(card, 1)
        colours.addWidget(self.swap)
        colours.addSpacing(10)
        colours.addWidget(self.random_colours, 1)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(8)
        layout.addLayout(cards, 1)
        layout.addWidget(self.note)
        add_row(layout, self.tr("Colours"), colours)
        add_row(layout, self.tr("&Games"), self.length)

    def _recall(self, remembered: Choices) -> None:
        self.cards[WHITE].recall(part_of(remembered, "white") or {"profile": self._profiles.current_id})
        self.cards[BLACK].recall(part_of(remembered, "black"))
        self.random_colours.setChecked(remembered.get("random_colours") is True)
        select_data(self.length, remembered.get("length"))

    def _swap(self) -> None:
        white, black = (card.to_remember() for card in self.cards.values())
        self.cards[WHITE].recall(black)
        self.cards[BLACK].recall(white)

    def _on_handicap(self) -> None:
        if any(card.handicap.time_divisor > 1 for card in self.cards.values()):
            self.clock_needed.emit()

    def _show_note(self) -> None:
        white, black = (card.person.profile for card in self.cards.values())
        if white is None or black is None or white == black:
            text = self.tr("Names are remembered, and so is the score between you")
        elif (score := self._profiles.score_between(white, black)).games:
            text = lifetime_line(score, white.name, black.name)
        else:
            text = self.tr("This will be their first game")
        self.note.setText(text)
