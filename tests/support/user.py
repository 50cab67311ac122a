"""Works the real window the way a person does: by mouse, keys and menus."""

from datetime import datetime

from PySide6.QtCore import QCoreApplication, QEvent, QPoint, Qt
from PySide6.QtGui import QAction
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QDialog, QLabel, QMenu

from chessapp.app import Wiring, build_window, parse_arguments
from chessapp.notation.fen import setup_from_fen, write_fen
from chessapp.pgn.writer import write_game
from chessapp.rules.squares import parse_square, square_name
from chessapp.ui.sound import speaker

# Tests make no noise, whatever speakers the machine has.
speaker.Speaker.backend_names = ("NULL",)

LEFT, RIGHT = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton
NO_KEYS = Qt.KeyboardModifier.NoModifier


class HandWoundTime:
    def __init__(self, seconds=1000.0):
        self.seconds = seconds

    def __call__(self):
        return self.seconds


class User:
    def __init__(self, qtbot, *command_line, waits_for_book=True, days_later=0):
        self.qtbot = qtbot
        self.time = HandWoundTime()
        self.calendar = HandWoundTime(datetime(2026, 3, 2, 17, 30).timestamp() + days_later * 24 * 3600)
        arguments = parse_arguments([str(word) for word in command_line])
        self.window = build_window(arguments, self.time, self.calendar)
        self.wiring = self.window.findChild(Wiring)
        self.settings = self.wiring.settings
        self._closed = False
        self.window.resize(1280, 800)
        self.window.show()
        self.activate()
        if waits_for_book:
            # Arriving in mid-test, it would tag the game and store it again at an unforeseeable moment.
            self.wait_until(lambda: self.wiring.services.book.book)

    @property
    def place(self):
        return self.window.place.name

    @property
    def screen(self):
        return self.window.place.screen_in_use

    @property
    def mode(self):
        return self.screen.mode

    @property
    def model(self):
        return self.screen.mode.model

    @property
    def board(self):
        return self.screen.board

    @property
    def scene(self):
        return self.screen.scene

    @property
    def panel(self):
        return self.screen.panel

    @property
    def match(self):
        return self.wiring.play.mode.match

    @property
    def study(self):
        return self.wiring.study

    def bring_to_study(self, game):
        self.wiring.show_in_study(self.wiring.games.new(game, is_draft=False), [])

    def comment(self, words):
        """On the viewed move."""
        self.trigger("comment")
        self.dialog().after.setPlainText(words)
        self.dialog().accept()

    def choose_from(self, submenu, text):
        menu = self.window.findChild(QMenu, submenu)
        menu.aboutToShow.emit()
        next(action for action in menu.actions() if action.text().startswith(text)).trigger()

    def activate(self):
        self.window.activateWindow()
        assert QTest.qWaitForWindowActive(self.window)

    def close(self):
        if not self._closed:
            self._closed = True
            for dialog in self.window.findChildren(QDialog):
                dialog.close()
            self.window.close_guards.clear()
            self.window.close()
            self.window.deleteLater()
            QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def point(self, square) -> QPoint:
        return self.board.mapFromScene(self.scene.look.geometry.centre(parse_square(square)))

    def press(self, square, button=LEFT, keys=NO_KEYS):
        QTest.mousePress(self.board.viewport(), button, keys, self.point(square))

    def move_to(self, square):
        QTest.mouseMove(self.board.viewport(), self.point(square))

    def release(self, square, button=LEFT, keys=NO_KEYS):
        QTest.mouseRelease(self.board.viewport(), button, keys, self.point(square))

    def click(self, *squares, button=LEFT, keys=NO_KEYS):
        for square in squares:
            self.press(square, button, keys)
            self.release(square, button, keys)

    def drag(self, moves, button=LEFT, keys=NO_KEYS):
        """Moves as in "e2e4 e7e5"."""
        for move in moves.split():
            self.press(move[:2], button, keys)
            self.move_to(move[2:4])
            self.release(move[2:4], button, keys)

    def key(self, key, keys=NO_KEYS):
        QTest.keyClick(self.window.focusWidget() or self.window, key, keys)

    def action(self, name) -> QAction:
        return self.window.findChild(QAction, name)

    def trigger(self, name):
        assert self.action(name).isEnabled(), f"{name} is disabled"
        self.action(name).trigger()

    def push(self, name):
        button = next(
            (each for each in self.window.findChildren(QAbstractButton, name) if each.isVisible()), None
        )
        assert button is not None, f"no button {name} is shown"
        assert button.isEnabled(), f"{name} is disabled"
        QTest.mouseClick(button, LEFT)

    def dialog(self):
        """The dialog on top, or None."""
        return next((each for each in reversed(self.window.findChildren(QDialog)) if each.isVisible()), None)

    def set_up(self, fen):
        self.mode.start_from(setup_from_fen(fen))

    def prefer(self, **changes):
        self.settings.set_preferences(self.settings.preferences._replace(**changes))

    def wait(self, seconds):
        """Let the game's clocks run on."""
        self.time.seconds += seconds
        self.match.timekeeper.check_flag()

    def wait_until(self, condition, seconds=30):
        # Most waits are over long before qtbot's first look, which comes after 10 ms.
        for milliseconds in (1, 1, 2, 4):
            if condition():
                return
            self.qtbot.wait(milliseconds)
        self.qtbot.waitUntil(lambda: bool(condition()), timeout=1000 * seconds)

    @property
    def message(self):
        return self.window.findChild(QLabel, "message").text()

    @property
    def end_card(self):
        """The lines under the message."""
        card = self.wiring.play.end_card
        lines = (*card.why.lines, card.verdict, card.stage, card.score, card.lifetime)
        return [" ".join(line.text().split()) for line in lines if line.isVisible()]

    def resign(self, side):
        self.push(f"{side}_resign")
        self.push("confirm_resign")

    @property
    def banner(self):
        banner = self.screen.banner
        return f"{banner.title.text()}: {banner.text.text()}" if banner.isVisible() else None

    @property
    def fen(self):
        return write_fen(self.model.snapshot.setup)

    @property
    def pgn(self):
        return write_game(self.model.game)

    @property
    def movetext(self):
        return " ".join(self.pgn.split("\n\n")[1].replace("( ", "(").replace(" )", ")").split())

    @property
    def moves(self):
        return [node.san for node in self.model.game.head.path()]

    @property
    def history(self):
        """The rows as the history panel's item model gives them."""
        rows = self.panel.history.model()
        return [
            " ".join(filter(None, (rows.index(row, column).data() for column in range(3))))
            for row in range(rows.rowCount())
        ]

    def pieces_shown(self):
        """Read off where the scene's items stand once they have come to rest."""
        self.scene.pieces.motion.finish()
        under = self.scene.look.geometry.square_under
        items = [item for item in self.scene.items() if hasattr(item, "piece")]
        return sorted((square_name(under(item.pos())), item.piece.symbol) for item in items)

    def pieces_in_model(self):
        squares = self.model.snapshot.setup.squares
        return sorted((square_name(square), piece.symbol) for square, piece in enumerate(squares) if piece)

    def shapes(self, owner):
        shapes = self.scene.shapes.by_owner.get(owner, [])
        return {
            square_name(shape.origin) + ("" if shape.is_circle else square_name(shape.target))
            for shape in shapes
        }
