"""Takes the manual's pictures from the real window, each with a scratch library, into docs/images/."""

import os
import time
from argparse import ArgumentParser
from collections import Counter
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, TypeVar
from unittest.mock import patch

from PySide6.QtCore import QCoreApplication, QDeadlineTimer, QEvent, QObject, Qt
from PySide6.QtGui import QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QWidget  # noqa: TID251

from chessapp.app import Wiring, build_window
from chessapp.game.time_control import TimeControl
from chessapp.models.job import Job
from chessapp.notation.san import parse_san
from chessapp.pgn.reader import read_games
from chessapp.play.characters import CHARACTERS
from chessapp.play.engine_program import find_stockfish
from chessapp.play.player import MoveRequest, Player
from chessapp.play.seat import COMPUTER, Seat
from chessapp.rules.colour import BLACK, WHITE
from chessapp.rules.setup import starting_setup
from chessapp.rules.squares import parse_square
from chessapp.ui.common.dialog import select_data
from chessapp.ui.new_game.dialog import NewGameDialog
from chessapp.ui.new_game.page import Plan
from chessapp.ui.screen.board_screen import BoardScreen

IMAGES = Path(__file__).parents[1] / "docs" / "images"
CLASSICS = Path(__file__).with_name("pictures") / "classics.pgn"
ANNAS_GAMES = CLASSICS.with_name("practice.pgn")
"""Made up for the pictures: a weakened Stockfish played both sides."""
_PATIENCE_MS = 120_000
_PALETTE_SIZE = 256

Child = TypeVar("Child", bound=QObject)


class Session:
    """Anna at a new window, with clocks that run only when they are told to."""

    def __init__(self) -> None:
        self.seconds = 0.0
        self.window = build_window(now=lambda: self.seconds)
        self.wiring = self.find(Wiring)
        self.prefer(appearance="light", reduced_motion=True, sound=False)
        profiles = self.wiring.services.profiles
        self.anna = profiles.save(profiles.blank("Anna"))
        profiles.choose(self.anna)
        self.window.resize(1280, 760)
        self.window.show()
        self.window.activateWindow()
        self.wait_until(lambda: self.wiring.services.book.book is not None)

    def find(self, kind: type[Child], name: str | None = None) -> Child:
        child = self.window.findChild(kind, name) if name else self.window.findChild(kind)
        assert child is not None
        return child

    def prefer(self, **changes: Any) -> None:
        settings = self.wiring.settings
        settings.set_preferences(settings.preferences._replace(**changes))

    def trigger(self, action: str) -> None:
        self.wiring.services.actions[action].trigger()
        self.settle()

    def push(self, name: str) -> None:
        next(each for each in self.window.findChildren(QAbstractButton, name) if each.isVisible()).click()
        self.settle()

    def drag(self, moves: str) -> None:
        """Moves as in "e2e4 e7e5"."""
        screen, left = self.window.place.screen_in_use, Qt.MouseButton.LeftButton
        assert isinstance(screen, BoardScreen)
        for move in moves.split():
            origin, target = (
                screen.board.mapFromScene(screen.scene.look.geometry.centre(parse_square(square)))
                for square in (move[:2], move[2:])
            )
            QTest.mousePress(screen.board.viewport(), left, pos=origin)
            QTest.mouseMove(screen.board.viewport(), target)
            QTest.mouseRelease(screen.board.viewport(), left, pos=target)

    def new_game_dialog(self) -> NewGameDialog:
        self.trigger("new_game")
        return self.find(NewGameDialog)

    def import_file(self, path: Path) -> None:
        self.trigger("library")
        self.wiring.library.importing.import_file(path)
        self.settle()

    def wait_until(self, condition: Callable[[], bool]) -> None:
        deadline = QDeadlineTimer(_PATIENCE_MS)
        while not condition():
            if deadline.hasExpired():
                raise TimeoutError("The window never got there")
            QCoreApplication.processEvents()
            # Unlike QTest.qWait, this lets the window's other threads run.
            time.sleep(0.01)

    def settle(self, milliseconds: int = 100) -> None:
        pause = QDeadlineTimer(milliseconds)
        self.wait_until(
            lambda: pause.hasExpired() and not any(job.is_running for job in self.window.findChildren(Job))
        )

    def close(self) -> None:
        self.window.close()
        self.window.deleteLater()
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


class ScriptedOpponent(Player):
    """Sits in for the engine, whose moves would differ from run to run."""

    def request_move(self, request: MoveRequest) -> None:
        self._request = request
        self.began.emit(request.token)

    def reply(self, san: str) -> None:
        self.moved.emit(self._request.token, parse_san(self._request.position, san))


def playing(session: Session) -> QWidget:
    match, control = session.wiring.play.mode.match, TimeControl(600, 5)
    match.player_kinds[COMPUTER] = ScriptedOpponent
    copper = next(each for each in CHARACTERS if each.key == "copper")
    seats = {
        WHITE: Seat(name="Anna", control=control, player=session.anna.id),
        BLACK: copper.seat._replace(control=control),
    }
    session.wiring.play.new_games.start(Plan(seats, starting_setup()))
    opponent = match.players[BLACK]
    assert isinstance(opponent, ScriptedOpponent)
    moves = "e2e4 g1f3 f1c4 c2c3 d2d4 c3d4 c1d2 b1d2 e4d5 d1b3 e1g1"
    replies = "e5 Nc6 Bc5 Nf6 exd4 Bb4+ Bxd2+ d5 Nxd5 Nce7 O-O"
    for number, (move, reply) in enumerate(zip(moves.split(), replies.split(), strict=True)):
        session.seconds += 3 * number
        session.drag(move)
        session.settle()
        session.seconds += 2 + number
        opponent.reply(reply)
    return session.window


def opponents(session: Session) -> QWidget:
    with patch("chessapp.ui.engines.known.find_stockfish", return_value=None):
        return session.new_game_dialog()


def refusal(session: Session) -> QWidget:
    session.drag("d2d4 g8f6 c2c4 e7e6 b1c3 f8b4 e2e3 d7d5 c3d5")
    return session.window


def checkmate(session: Session) -> QWidget:
    dialog = session.new_game_dialog()
    dialog.tabs["friend"].trigger()
    for colour, name in ((WHITE, "Anna"), (BLACK, "Ben")):
        dialog.friend.cards[colour].person.set_name(name)
    select_data(dialog.friend.length, 3)
    dialog.accept()
    session.settle()
    session.drag("e2e4 e7e5 g1f3 d7d6 f1c4 c8g4 b1c3 g7g6 f3e5 g4d1 c4f7 e8e7 c3d5")
    return session.window


def review(session: Session) -> QWidget:
    if find_stockfish() is None:
        raise SystemExit("Install Stockfish: uncompiled, the built-in engine misjudges this game")
    session.prefer(appearance="dark")
    immortal_game = next(read_games(CLASSICS.read_bytes())).game
    session.wiring.show_in_study(session.wiring.games.new(immortal_game, is_draft=False))
    session.trigger("review")
    session.wait_until(session.find(QWidget, "graph").isVisible)
    session.push("moment_3")
    return session.window


def puzzle(session: Session) -> QWidget:
    session.wiring.puzzles.supply.chance.seed(1)
    session.trigger("puzzles")
    session.settle(1500)
    session.trigger("hint")
    return session.window


def learn(session: Session) -> QWidget:
    session.push("learn_card")
    session.push("carry_on")
    session.push("lesson_2")
    return session.window


def library(session: Session) -> QWidget:
    session.import_file(ANNAS_GAMES)
    session.push("i_am")
    session.import_file(CLASSICS)
    return session.window


def insights(session: Session) -> QWidget:
    session.import_file(ANNAS_GAMES)
    session.push("i_am")
    session.trigger("insights")
    return session.window


SCENES = {
    scene.__name__: scene
    for scene in (playing, opponents, refusal, checkmate, review, puzzle, learn, library, insights)
}


def with_palette(image: QImage) -> QImage:
    """A third of the size. Qt's own palette is fixed, and would tint the flat colours."""
    image = image.convertToFormat(QImage.Format.Format_RGB32)
    commonest_of_shade: dict[int, int] = {}
    shades = Counter[int]()
    for colour, count in Counter(memoryview(image.constBits()).cast("I")).most_common():
        # Large areas keep their exact colour; the edges' many shades share one with their neighbours.
        shade = colour if count > 1000 else colour & 0xF0F0F0
        commonest_of_shade.setdefault(shade, colour)
        shades[shade] += count
    palette = [commonest_of_shade[shade] for shade, _ in shades.most_common(_PALETTE_SIZE)]
    return image.convertToFormat(QImage.Format.Format_Indexed8, palette)


def take(name: str) -> None:
    with TemporaryDirectory() as home:
        os.environ["CHESSAPP_HOME"] = home
        with closing(Session()) as session:
            subject = SCENES[name](session)
            session.settle(800)
            path = IMAGES / f"{name}.png"
            if not with_palette(subject.grab().toImage()).save(str(path), quality=0):
                raise OSError(f"{path} was not written")
    print(f"{path.name}: {path.stat().st_size // 1000} KB")


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"of {', '.join(SCENES)}; all by default")
    names = parser.parse_args().names or SCENES
    if unknown := set(names) - set(SCENES):
        parser.error(f"no such picture: {', '.join(sorted(unknown))}")
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    # The manual is in English, whatever this computer speaks.
    os.environ["LANGUAGE"] = "en"
    application = QApplication(["chessapp", "-style", "fusion"])
    for name in names:
        take(name)
    application.shutdown()


if __name__ == "__main__":
    main()
