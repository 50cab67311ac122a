"""Resigning, draws, the result and the rematch."""

from PySide6.QtCore import QObject

from chessapp.models.speech import cause, outcome, player_name
from chessapp.play.match import Match
from chessapp.play.player import Offer, OfferKind
from chessapp.rules.colour import Colour
from chessapp.ui.common.actions import Actions, Commands
from chessapp.ui.common.banner import Choice, Notice
from chessapp.ui.screen.side_panel import SidePanel


class Endings(QObject):
    def __init__(self, match: Match, panel: SidePanel, actions: Actions) -> None:
        super().__init__(match)
        self._match, self._model, self._panel = match, match.model, panel
        self._draw, self._review = actions["draw"], actions["review"]
        self.commands: Commands = {
            "draw": self._offer_or_claim,
            "resign": self._ask_to_resign,
            "play_again": self._rematch,
        }
        self._resigning: Colour | None = None
        self._match.changed.connect(self._refresh)
        self._match.declined.connect(self._on_declined)
        for outdating in (self._model.undone, self._model.loaded, self._model.status_changed):
            outdating.connect(self._keep_playing)
        self._model.moved.connect(self._on_moved)

    def _offer_or_claim(self) -> None:
        side, offer = self._match.acting_side, self._match.offer
        if self._model.status.is_claimable:
            self._match.claim_draw()
        elif offer is not None and offer.kind is OfferKind.DRAW and offer.by is not side:
            self._accept()
        elif side is not None and offer is None:
            self._match.make_offer(Offer(OfferKind.DRAW, side))

    def _ask_to_resign(self) -> None:
        self._resigning = side = self._match.acting_side
        if side is not None:
            choices = [
                Choice("confirm_resign", self.tr("Resign"), self._resign_now),
                Choice("keep_playing", self.tr("Keep Playing"), self._keep_playing),
            ]
            question = (
                self.tr("Resign the game?")
                if len(self._match.people) == 1
                else self.tr("Does {name} resign?")
            )
            self._panel.banner.post("resign", Notice(question.format(name=self._name(side)), "", choices))

    def _resign_now(self) -> None:
        if self._resigning is not None:
            self._match.resign(self._resigning)

    def _on_moved(self) -> None:
        if self._model.game.turn is not self._resigning:
            self._keep_playing()

    def _keep_playing(self) -> None:
        self._panel.banner.post("resign", None)

    def _rematch(self) -> None:
        side, offer = self._match.acting_side, self._match.offer
        if not self._match.needs_consent or side is None:
            self._match.rematch()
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
            OfferKind.DRAW: self.tr("{name} declined the draw"),
            OfferKind.TAKEBACK: self.tr("{name} declined the takeback"),
            OfferKind.REMATCH: self.tr("{name} declined the rematch"),
        }[offer.kind]
        self._panel.message.say(text.format(name=self._name(offer.by.opponent)))

    def _refresh(self) -> None:
        status = self._model.status
        self._draw.setText(self.tr("Claim &Draw") if status.is_claimable else self.tr("Offer &Draw"))
        self._draw.setIconText(self.tr("Claim") if status.is_claimable else self.tr("Draw"))
        self._panel.banner.post("result", self._result_notice())
        self._panel.banner.post("offer", self._offer_notice())

    def _result_notice(self) -> Notice | None:
        status = self._model.status
        if not status.is_over:
            return None
        score = status.result.replace("1/2", "½").replace("-", "–")
        choices = [Choice("rematch", self.tr("Rematch"), self._rematch)]
        if self._model.game.can_undo:
            choices.append(Choice("review_game", self.tr("Review"), self._review.trigger))
        return Notice(f"{outcome(status)}  {score}", cause(status), choices)

    def _offer_notice(self) -> Notice | None:
        if (offer := self._match.offer) is None:
            return None
        if offer.by.opponent not in self._match.people:
            title = {
                OfferKind.DRAW: self.tr("Draw offered"),
                OfferKind.TAKEBACK: self.tr("Takeback requested"),
                OfferKind.REMATCH: self.tr("Rematch offered"),
            }[offer.kind]
            return Notice(title, self.tr("Waiting for {name}").format(name=self._name(offer.by.opponent)))
        title = {
            OfferKind.DRAW: self.tr("{name} offers a draw"),
            OfferKind.TAKEBACK: self.tr("{name} asks to take back a move"),
            OfferKind.REMATCH: self.tr("{name} offers a rematch"),
        }[offer.kind]
        choices = [
            Choice("accept", self.tr("Accept"), self._accept),
            Choice("decline", self.tr("Decline"), self._decline),
        ]
        return Notice(title.format(name=self._name(offer.by)), "", choices)

    def _name(self, colour: Colour) -> str:
        return player_name(self._model.game, colour)
