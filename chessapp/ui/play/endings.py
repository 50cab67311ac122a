"""Resigning, draws, the rematch, and the offers that lead to them."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject

from chessapp.models.player_names import player_name
from chessapp.play.modes.playing import Playing
from chessapp.play.player import Offer, OfferKind
from chessapp.rules.colour import COLOURS, Colour
from chessapp.translation import translate
from chessapp.ui.common.actions import Actions, Commands
from chessapp.ui.common.banner import Choice, Notice
from chessapp.ui.play.seat_buttons import SeatButtons
from chessapp.ui.screen.game_screen import GameScreen


class Endings(QObject):
    """A card's buttons act for its player. The menus act for the one person here, or ask which of two."""

    def __init__(self, mode: Playing, screen: GameScreen, actions: Actions) -> None:
        super().__init__(mode)
        self._mode, self._match, self._model, self._panel = mode, mode.match, mode.model, screen.panel
        self._draw, self._screen = actions["draw"], screen
        self.commands: Commands = {
            "draw": self._draw_from_menu,
            "resign": self._resign_from_menu,
            "play_again": self._rematch,
        }
        self._resigning: Colour | None = None
        for card in (screen.panel.top_player, screen.panel.bottom_player):
            buttons = SeatButtons(card, mode)
            buttons.draw_asked.connect(self._offer_or_claim)
            buttons.resignation_asked.connect(self._ask_to_resign)
            screen.players.seated.connect(buttons.refresh)
        self._match.changed.connect(self._refresh)
        self._match.declined.connect(self._on_declined)
        for outdating in (self._model.undone, self._model.loaded, self._model.status_changed):
            outdating.connect(self._keep_playing)
        self._model.moved.connect(self._on_moved)

    def _draw_from_menu(self) -> None:
        side, offer = self._match.only_person, self._match.offer
        if side is not None or self._model.status.is_claimable:
            self._offer_or_claim(side or self._model.game.turn)
        elif offer is None:
            self._ask_who(self.tr("Who offers a draw?"), "offers", self._offer_or_claim)

    def _resign_from_menu(self) -> None:
        if (side := self._match.only_person) is not None:
            self._ask_to_resign(side)
        else:
            self._ask_who(self.tr("Who resigns?"), "resigns", self._match.resign)

    def _ask_who(self, question: str, verb: str, act: Callable[[Colour], None]) -> None:
        self._screen.clear_refusal()
        self._resigning = None
        choices = [Choice("keep_playing", self.tr("Nobody"), self._keep_playing)] + [
            Choice(f"{side.name.lower()}_{verb}", self._name(side), partial(act, side)) for side in COLOURS
        ]
        self._panel.banner.post("question", Notice(question, "", choices))

    def _offer_or_claim(self, side: Colour) -> None:
        self._screen.clear_refusal()
        self._keep_playing()
        offer = self._match.offer
        if self._model.status.is_claimable:
            self._match.claim_draw()
        elif offer is None:
            self._match.make_offer(Offer(OfferKind.DRAW, side))
        elif offer.kind is OfferKind.DRAW and offer.by is not side:
            self._accept()

    def _ask_to_resign(self, side: Colour) -> None:
        self._screen.clear_refusal()
        self._resigning = side
        choices = [
            Choice("confirm_resign", self.tr("Resign"), partial(self._match.resign, side)),
            Choice("keep_playing", self.tr("Keep Playing"), self._keep_playing),
        ]
        question = (
            self.tr("Resign the game?")
            if self._match.only_person
            else translate("play", "Does {name} resign?")
        )
        notice = Notice(question.format(name=self._name(side)), "", choices, problem=True)
        self._panel.banner.post("question", notice)

    def _on_moved(self) -> None:
        """The opponent's move leaves the question standing."""
        if self._model.game.turn is not self._resigning:
            self._keep_playing()

    def _keep_playing(self) -> None:
        self._panel.banner.post("question", None)

    def _rematch(self) -> None:
        side, offer = self._match.only_person, self._match.offer
        if not self._match.needs_consent or side is None:
            self._mode.rematch()
        elif offer is None:
            self._match.make_offer(Offer(OfferKind.REMATCH, side))
        elif offer.by is not side:
            self._accept()

    def _accept(self) -> None:
        self._match.answer_offer(True)

    def _decline(self) -> None:
        self._match.answer_offer(False)

    def _on_declined(self, offer: Offer) -> None:
        text = {
            OfferKind.DRAW: translate("play", "{name} declined the draw"),
            OfferKind.TAKEBACK: translate("play", "{name} declined the takeback"),
            OfferKind.REMATCH: translate("play", "{name} declined the rematch"),
        }[offer.kind]
        self._panel.message.say(text.format(name=self._name(offer.by.opponent)))

    def _refresh(self) -> None:
        status = self._model.status
        self._draw.setText(self.tr("Claim &Draw") if status.is_claimable else self.tr("Offer &Draw"))
        self._panel.banner.post("offer", self._offer_notice())

    def _offer_notice(self) -> Notice | None:
        if (offer := self._match.offer) is None:
            return None
        if offer.by.opponent not in self._match.people:
            title = {
                OfferKind.DRAW: self.tr("Draw offered"),
                OfferKind.TAKEBACK: self.tr("Takeback requested"),
                OfferKind.REMATCH: self.tr("Rematch offered"),
            }[offer.kind]
            return Notice(
                title, translate("play", "Waiting for {name}").format(name=self._name(offer.by.opponent))
            )
        title = {
            OfferKind.DRAW: translate("play", "{name} offers a draw"),
            OfferKind.TAKEBACK: translate("play", "{name} asks to take back a move"),
            OfferKind.REMATCH: translate("play", "{name} offers a rematch"),
        }[offer.kind]
        choices = [
            Choice("accept", self.tr("Accept"), self._accept),
            Choice("decline", self.tr("Decline"), self._decline),
        ]
        return Notice(title.format(name=self._name(offer.by)), "", choices)

    def _name(self, colour: Colour) -> str:
        return player_name(self._model.game, colour)
