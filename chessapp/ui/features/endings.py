"""Resigning, draws, the result and the rematch."""

from chessapp.models.speech import cause, outcome, player_name
from chessapp.play.player import Offer, OfferKind
from chessapp.rules.colour import Colour
from chessapp.ui.common.banner import Choice, Notice
from chessapp.ui.features.feature import Feature
from chessapp.ui.shell.main_window import MainWindow
from chessapp.ui.shell.menus import Menu


class Endings(Feature):
    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self.result_choices = [Choice("rematch", self.tr("Rematch"), self._rematch)]
        """Other features may add to what the result offers."""
        add, place = self.menus.add, (Menu.GAME, 30)
        self._draw = add(
            place, "draw", self.tr("Offer &Draw"), self._offer_or_claim, icon="draw", label=self.tr("Draw")
        )
        self._resign = add(place, "resign", self.tr("Re&sign"), self._ask_to_resign, icon="resign")
        self._again = add(place, "play_again", self.tr("Re&match"), self._rematch)
        self._resigning: Colour | None = None
        self.match.changed.connect(self._refresh)
        self.match.declined.connect(self._on_declined)
        for outdating in (self.model.undone, self.model.loaded, self.model.status_changed):
            outdating.connect(self._keep_playing)
        self.model.moved.connect(self._on_moved)
        self._refresh()
        self.panel.game_tools.add(40, self._draw, only_when_enabled=True)
        self.panel.game_tools.add(50, self._resign, only_when_enabled=True)

    def _offer_or_claim(self) -> None:
        side, offer = self.match.acting_side, self.match.offer
        if self.model.status.is_claimable:
            self.match.claim_draw()
        elif offer is not None and offer.kind is OfferKind.DRAW and offer.by is not side:
            self._accept()
        elif side is not None and offer is None:
            self.match.make_offer(Offer(OfferKind.DRAW, side))

    def _ask_to_resign(self) -> None:
        self._resigning = side = self.match.acting_side
        if side is not None:
            choices = [
                Choice("confirm_resign", self.tr("Resign"), self._resign_now),
                Choice("keep_playing", self.tr("Keep Playing"), self._keep_playing),
            ]
            question = (
                self.tr("Resign the game?") if len(self.match.people) == 1 else self.tr("Does {name} resign?")
            )
            self.panel.banner.post("resign", Notice(question.format(name=self._name(side)), "", choices))

    def _resign_now(self) -> None:
        if self._resigning is not None:
            self.match.resign(self._resigning)

    def _on_moved(self) -> None:
        if self.model.game.turn is not self._resigning:
            self._keep_playing()

    def _keep_playing(self) -> None:
        self.panel.banner.post("resign", None)

    def _rematch(self) -> None:
        side, offer = self.match.acting_side, self.match.offer
        if not self.match.needs_consent or side is None:
            self.match.rematch()
        elif offer is None:
            self.match.make_offer(Offer(OfferKind.REMATCH, side))
        elif offer.by is not side:
            self._accept()

    def _accept(self) -> None:
        self.match.answer_offer(True)

    def _decline(self) -> None:
        self.match.answer_offer(False)

    def _on_declined(self, offer: Offer) -> None:
        text = {
            OfferKind.DRAW: self.tr("{name} declined the draw"),
            OfferKind.TAKEBACK: self.tr("{name} declined the takeback"),
            OfferKind.REMATCH: self.tr("{name} declined the rematch"),
        }[offer.kind]
        self.panel.message.say(text.format(name=self._name(offer.by.opponent)))

    def _refresh(self) -> None:
        status = self.model.status
        can_act = not status.is_over and bool(self.match.people)
        self._resign.setEnabled(can_act)
        self._draw.setEnabled(can_act)
        self._again.setEnabled(status.is_over)
        self._draw.setText(self.tr("Claim &Draw") if status.is_claimable else self.tr("Offer &Draw"))
        self._draw.setIconText(self.tr("Claim") if status.is_claimable else self.tr("Draw"))
        self.panel.banner.post("result", self._result_notice())
        self.panel.banner.post("offer", self._offer_notice())

    def _result_notice(self) -> Notice | None:
        status = self.model.status
        # Someone who is studying the game knows how it ended, and needs the room.
        if not status.is_over or self.model.analysing:
            return None
        score = status.result.replace("1/2", "½").replace("-", "–")
        return Notice(f"{outcome(status)}  {score}", cause(status), tuple(self.result_choices))

    def _offer_notice(self) -> Notice | None:
        if (offer := self.match.offer) is None:
            return None
        if offer.by.opponent not in self.match.people:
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
        return player_name(self.model.game, colour)
