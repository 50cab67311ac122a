"""Keeps network tests on loopback."""

from typing import ClassVar

LOOPBACK = "127.0.0.1"


class Noticeboard:
    """Stands in for mDNS: an advert pins its listing up, and a finder reads what is there."""

    listings: ClassVar = {}
    has_failed = False

    def __init__(self, where, announcement=None):
        from chessapp.play.remote.discovery import Listing

        if announcement is not None:
            self.listings[str(id(self))] = Listing(announcement, [where.host], where.port)

    def close(self):
        self.listings.pop(str(id(self)), None)


def keep_to_loopback(monkeypatch):
    monkeypatch.setattr("chessapp.ui.network.lobby.Lobby.interface", LOOPBACK)
    monkeypatch.setattr("chessapp.ui.network.lobby.USUAL_PORT", 0)
    monkeypatch.setattr(Noticeboard, "listings", {})
    for name in ("Advert", "Finder"):
        monkeypatch.setattr(f"chessapp.play.remote.discovery.{name}", Noticeboard)
