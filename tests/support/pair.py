"""Two real windows that play each other over loopback."""

from PySide6.QtWidgets import QLabel
from support.network import LOOPBACK


class Pair:
    """Two windows, each with a home folder of its own."""

    def __init__(self, open_window, monkeypatch, folder):
        self._open_window, self._monkeypatch, self._folder = open_window, monkeypatch, folder
        self.host = self.guest = None

    def open(self, name, *command_line):
        self._monkeypatch.setenv("CHESSAPP_HOME", str(self._folder / name))
        user = self._open_window(*command_line)
        setattr(self, name, user)
        return user

    def start(self, *host_options):
        self.open("host", "--host", f"{LOOPBACK}:0", *host_options)
        return self.join()

    def join(self):
        self.address, self.code = label(self.host, "host_address").split()[-1], label(self.host, "join_code")
        self.open("guest", "--join", self.address, "--code", self.code)
        return self.settle()

    def settle(self):
        """Wait until they are connected, and each board shows what both ends have agreed."""

        def is_settled():
            links = [link_of(self.host), link_of(self.guest)]
            if None in links or any(link.session.presence.name != "PRESENT" for link in links):
                return False
            sheets = {link.session.saved().sheet for link in links} | {link.session.sheet for link in links}
            boards = {(user.fen, user.model.status, user.match.offer) for user in (self.host, self.guest)}
            return len(sheets) == len(boards) == 1 and len(self.host.moves) == len(sheets.pop().moves)

        self.host.wait_until(is_settled, 10)
        self.host.qtbot.wait(1)
        return self

    def play(self, moves):
        for move in moves.split():
            mover = self.host if self.host.model.game.turn in self.host.match.people else self.guest
            before = len(mover.moves)
            mover.drag(move)
            assert len(mover.moves) == before + 1, mover.message
            self.settle()

    def wind(self, seconds):
        """Let time pass while they stay in touch."""
        for _ in range(seconds):
            for user in (self.host, self.guest):
                user.time.seconds += 1
                link_of(user).session.tick()
            self.host.qtbot.wait(5)

    def kill(self, name):
        """The window goes without a word to the other side, and stores nothing more."""
        user = getattr(self, name)
        user.match.blockSignals(True)
        user.wiring.play.mode.open_game.blockSignals(True)
        link = link_of(user)
        link.blockSignals(True)
        link.session.end = lambda cause: None
        if link.session.is_connected:
            link.session._channel.drop()
        link.close(None)
        user.wiring.games.queue.close()
        user.close()


def link_of(user):
    return user.wiring.play.lobby.connections.link


def label(user, name):
    return user.window.findChild(QLabel, name).text()
