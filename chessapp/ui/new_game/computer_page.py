"""The page for a game against the computer."""

import random
from collections.abc import Sequence

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QButtonGroup, QComboBox, QHBoxLayout, QPushButton, QVBoxLayout

from chessapp.models.profiles import Profiles
from chessapp.models.score_words import rating_text
from chessapp.play.characters import CHARACTERS, Character, suggested_for
from chessapp.play.opponents import Opponent, place_among
from chessapp.play.practice_openings import OPENINGS, with_opening
from chessapp.review.opening_words import shown_opening
from chessapp.rules.colour import BLACK, COLOURS, WHITE, Colour
from chessapp.rules.setup import Setup, starting_setup
from chessapp.rules.variants import STANDARD
from chessapp.rules.wording import colour_name
from chessapp.training.glicko import Rating
from chessapp.translation import translate
from chessapp.ui.board.artwork import Artwork
from chessapp.ui.common.dialog import select_data
from chessapp.ui.common.gallery import Gallery
from chessapp.ui.common.pictures import computer_picture
from chessapp.ui.common.widgets import ElidedLabel, named, plain_label
from chessapp.ui.new_game.page import ChoiceError, Choices, Page, Plan, Terms, add_row, part_of, with_clocks
from chessapp.ui.new_game.person_box import PersonBox
from chessapp.ui.screen.portrait import Portrait

_GALLERY_WIDTH, _PICTURE = 660, 56


class ComputerPage(Page):
    def __init__(self, opponents: Sequence[Opponent], profiles: Profiles, remembered: Choices) -> None:
        super().__init__()
        self._opponents, self._profiles = opponents, profiles
        columns = 6 if len(opponents) <= 12 else 7
        cell = QSize(_GALLERY_WIDTH // columns, _PICTURE + 2 * self.fontMetrics().height() + 20)
        self.gallery = named(Gallery(_PICTURE, cell, columns), "opponents", self.tr("Opponent"))
        for each in opponents:
            spoken = f"{each.title}, {each.rank}. {each.description}"
            self.gallery.add(computer_picture(each.seat), f"{each.title}\n{each.rank}", spoken)
        self.description = ElidedLabel()
        self.description.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.gallery.currentRowChanged.connect(self._describe)
        self.person = named(PersonBox(profiles), "own_name", self.tr("Your name"))
        self.rating = named(plain_label(quiet=True), "own_rating")
        # Wide enough for any of its texts, so that the name's box keeps its size while it is typed in.
        texts = (self.tr("A guest has no rating"), self.tr("No rating yet"), 20 * "n")
        self.rating.setFixedWidth(max(map(self.fontMetrics().horizontalAdvance, texts)) + 2)
        self.opening = named(QComboBox(maxVisibleItems=16), "opening", self.tr("Opening to practise"))
        self.opening.addItem(self.tr("Any: play from the first move"), "")
        for name in sorted(OPENINGS, key=shown_opening):
            self.opening.addItem(shown_opening(name), name)
        self._colours = QButtonGroup(self)
        self.colour_buttons = {
            "white": self._colour_button("white", WHITE),
            "random": self._colour_button("random", None),
            "black": self._colour_button("black", BLACK),
        }
        self._lay_out()
        self._recall(remembered)
        self._suggest()
        self.person.currentTextChanged.connect(self._suggest)
        self.setFocusProxy(self.gallery)

    def play_from(self, start: Setup) -> None:
        self.colour_buttons[start.turn.name.lower()].setChecked(True)
        self.opening.setCurrentIndex(0)

    def plan(self, terms: Terms) -> Plan:
        if self.opening.currentData() and terms.start != starting_setup():
            raise ChoiceError(self.tr("An opening can be practised only with the standard rules and start"))
        opponent = with_opening(self._opponent.seat, self.opening.currentData())
        chosen = [colour for colour in COLOURS if colour.name.lower() == self._colour]
        own, seat = random.choice(chosen or COLOURS), self.person.seat()
        self._profiles.choose(self.person.profile)
        return Plan(with_clocks({own: seat, own.opponent: opponent}, terms), terms.start)

    def to_remember(self) -> Choices:
        return {
            "opponent": self._opponent.key,
            "colour": self._colour,
            "opening": self.opening.currentData(),
            "chosen_by": self._profiles.current_id,
        }

    @property
    def _opponent(self) -> Opponent:
        return self._opponents[self.gallery.currentRow()]

    @property
    def _colour(self) -> str:
        return next(key for key, button in self.colour_buttons.items() if button.isChecked())

    @property
    def _own_rating(self) -> Rating | None:
        return None if self.person.profile is None else self._profiles.ratings.of(self.person.profile.id)

    def _colour_button(self, key: str, colour: Colour | None) -> QPushButton:
        text = self.tr("Random") if colour is None else colour_name(colour)
        button = named(QPushButton(text, autoDefault=False), f"play_as_{key}")
        button.setCheckable(True)
        if colour is not None:
            # On its own the black king would be lost in the dark look.
            portrait = Portrait(24)
            portrait.setAttribute(Qt.WidgetAttribute.WA_TranslucentBackground)
            portrait.show_player("", STANDARD.piece_set.kings[colour.index], Artwork())
            button.setIcon(QIcon(portrait.grab()))
            button.setIconSize(portrait.size())
        button.setMinimumHeight(36)
        self._colours.addButton(button)
        return button

    def _lay_out(self) -> None:
        colours = QHBoxLayout()
        for button in self.colour_buttons.values():
            colours.addWidget(button, 1)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(8)
        layout.addWidget(self.gallery)
        layout.addWidget(self.description)
        layout.addStretch()
        add_row(layout, self.tr("Your &name"), self.person, self.rating)
        add_row(layout, self.tr("You play"), colours)
        add_row(layout, self.tr("Openin&g"), self.opening)

    def _recall(self, remembered: Choices) -> None:
        self.colour_buttons.get(str(remembered.get("colour")), self.colour_buttons["white"]).setChecked(True)
        self.person.recall(part_of(remembered, "person") | {"profile": self._profiles.current_id})
        select_data(self.opening, str(remembered.get("opening")))
        # A choice that somebody else made says nothing of this person.
        is_theirs = remembered.get("chosen_by", self._profiles.current_id) == self._profiles.current_id
        wanted = remembered.get("opponent") if is_theirs else None
        self.gallery.setCurrentRow(place_among(self._opponents, wanted, self._suggested))

    @property
    def _suggested(self) -> Character:
        rating = self._own_rating
        return suggested_for(None if rating is None else rating.value)

    def _suggest(self) -> None:
        rating = self._own_rating
        text = self.tr("No rating yet") if self.person.name else self.tr("A guest has no rating")
        self.rating.setText(
            text
            if rating is None
            else translate("new game", "Rating: {rating}").format(rating=rating_text(rating))
        )
        self.gallery.set_badge(CHARACTERS.index(self._suggested), self.tr("Suggested"))

    def _describe(self) -> None:
        self.description.setText(self._opponent.description)
