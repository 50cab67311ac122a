"""Shows whether the other player is there, and what can be done if not."""

from PySide6.QtCore import QObject

from chessapp.lan.causes import Cause
from chessapp.lan.session import FORFEIT_SECONDS, Presence
from chessapp.models.player_names import player_name
from chessapp.play.modes.playing import Playing
from chessapp.play.player import Offer
from chessapp.play.remote import REMOTE
from chessapp.play.remote.address import reachable_at
from chessapp.play.remote.connections import Connections
from chessapp.play.remote.link import GuestLink, HostLink, Link
from chessapp.translation import translate
from chessapp.ui.common.banner import Choice, Notice
from chessapp.ui.network.invitation import Invitation
from chessapp.ui.screen.side_panel import SidePanel


class LinkNotices(QObject):
    def __init__(self, mode: Playing, panel: SidePanel, connections: Connections) -> None:
        super().__init__(connections)
        self._mode, self._match, self._model, self._panel = mode, mode.match, mode.model, panel
        self._connections = connections
        self._invitation = Invitation()
        self._invitation.hide()
        self._invitation.stop.clicked.connect(self._stop_hosting)
        self._panel.above_history.insertWidget(0, self._invitation)
        self._shown: tuple[Link, Presence] | None = None
        self._offer: Offer | None = None
        connections.changed.connect(self._refresh)
        self._match.started.connect(self._refresh)
        self._match.changed.connect(self._stay_above_offer)
        self._match.declined.connect(self._on_declined)

    def _refresh(self) -> None:
        link, shown = self._connections.link, self._shown
        self._shown = None if link is None else (link, link.session.presence)
        self._panel.banner.post("network", None if link is None else self._notice(link))
        self._invitation.setVisible(link is not None and link.session.presence is Presence.AWAITED)
        if link is None or self._shown == shown:
            return
        if isinstance(link, HostLink):
            self._invitation.fill_in(link.code, reachable_at(link.address))
        else:
            self._invitation.code.clear()
        before = shown[1] if shown is not None and shown[0] is link else Presence.AWAITED
        if remark := self._remark(before, link.session.presence):
            self._panel.message.say(remark.format(name=self._name(link)))

    def _remark(self, before: Presence, now: Presence) -> str:
        if now is Presence.PRESENT:
            return translate("network", "Connected to {name}")
        if before is Presence.PRESENT:
            # The remark above may still be up.
            self._panel.message.dismiss()
        return (
            translate("network", "{name} has left")
            if now is Presence.GONE and before is not Presence.AWAITED
            else ""
        )

    def _notice(self, link: Link) -> Notice | None:
        session, name = link.session, self._name(link)
        if session.presence in (Presence.PRESENT, Presence.GONE) or self._model.status.is_over:
            return None
        if isinstance(link, HostLink) and link.problem is not None:
            text = translate("network", "Nobody can connect to {address}. {reason}. The game is kept.")
            text = text.format(address=link.address, reason=link.problem)
            return Notice(self.tr("Hosting is held up"), text, problem=True)
        if session.presence is Presence.AWAITED:
            return None
        if session.cause is Cause.REPLACED and isinstance(link, GuestLink):
            return Notice(
                Cause.REPLACED.sentence, "", [Choice("play_here", self.tr("Play Here"), self._call)]
            )
        title = {
            None: translate("network", "Waiting for {name}"),
            Cause.LEFT: translate("network", "{name} has left the game"),
            Cause.CLOSED: translate("network", "{name} closed chessapp"),
        }.get(session.cause, translate("network", "Connection to {name} lost"))
        choices = []
        if session.presence is Presence.OVERDUE:
            advice = self.tr("You can go on waiting, or claim the win")
            choices = [Choice("claim_forfeit", self.tr("Claim the Win"), self._claim)]
        else:
            advice = translate(
                "network",
                "The game resumes by itself. After {count} seconds you can claim the win",
                None,
                FORFEIT_SECONDS,
            )
        hint = link.hint if isinstance(link, GuestLink) else ""
        sentences = (self._explanation(session.cause), hint, advice)
        return Notice(
            title.format(name=name), ". ".join(filter(None, sentences)) + ".", choices, problem=True
        )

    def _explanation(self, cause: Cause | None) -> str:
        if cause in (Cause.WRONG_CODE, Cause.TOO_MANY_TRIES, Cause.SEAT_TAKEN):
            return self.tr("Another game is hosted at that address now")
        return "" if cause is None or cause in (Cause.LEFT, Cause.CLOSED, Cause.LOST) else cause.sentence

    def _stay_above_offer(self) -> None:
        """An offer that nobody is there to answer must not cover the way out."""
        if self._match.offer != self._offer:
            self._offer = self._match.offer
            self._panel.banner.post("network", None)
            self._refresh()

    def _on_declined(self, offer: Offer) -> None:
        link = self._connections.link
        is_gone = link is None or link.session.presence is Presence.GONE
        if is_gone and self._match.seats[offer.by.opponent].kind == REMOTE:
            text = translate(
                "network", "{name} is no longer connected. Host or join a new game from the Game menu"
            )
            self._panel.message.say(text.format(name=player_name(self._model.game, offer.by.opponent)))

    def _claim(self) -> None:
        if (link := self._connections.link) is not None and link.session.presence is Presence.OVERDUE:
            self._match.forfeit(link.session.colour.opponent)

    def _call(self) -> None:
        if isinstance(link := self._connections.link, GuestLink):
            link.call_again(link.address)

    def _stop_hosting(self) -> None:
        self._mode.start_from()

    def _name(self, link: Link) -> str:
        return player_name(self._model.game, link.session.colour.opponent)
