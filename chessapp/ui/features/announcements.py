"""Tells screen readers what happens, since the scene's items are invisible to them."""

from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent

from chessapp.game.clock import recorded_time
from chessapp.game.comments import words_of
from chessapp.game.node import Node
from chessapp.models.speech import spoken_move, spoken_position, spoken_square, spoken_time
from chessapp.play.premove import Premove
from chessapp.rules.colour import COLOURS, Colour
from chessapp.rules.piece import Piece
from chessapp.rules.squares import Square, square_name
from chessapp.rules.wording import piece_name
from chessapp.ui.common.banner import Choice, Notice
from chessapp.ui.features.clocks import Clocks
from chessapp.ui.features.feature import Feature
from chessapp.ui.shell.main_window import MainWindow
from chessapp.ui.shell.menus import Menu


class Announcements(Feature):
    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self.menus.add(
            (Menu.VIEW, 30), "read_position", self.tr("Read &Out Position"), self._read_position, ["S"]
        )
        self.menus.add((Menu.VIEW, 30), "read_clocks", self.tr("Read Out &Clocks"), self._read_clocks, ["T"])
        self._already_told: Node | None = None
        self.model.loaded.connect(self._on_loaded)
        self.model.moved.connect(self._on_moved)
        self.model.undone.connect(self._on_undone)
        self.model.view_changed.connect(self._on_viewed)
        self.panel.message.said.connect(self.announce)
        self.panel.banner.shown.connect(self.announce)
        window.hand.premove_changed.connect(self._on_premove)
        window.board_controller.keyboard.cursor_moved.connect(self._on_cursor)
        window.board_controller.selection.picked_up.connect(self._on_picked_up)
        window.board_controller.selection.choosing.connect(self._on_choosing)
        Clocks.of(window).time_is_low.connect(self._on_low_time)

    def announce(self, text: str) -> None:
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self.window.board, text))

    def _read_position(self) -> None:
        self._hide_position()
        choices = [Choice("close_position", self.tr("Close"), self._hide_position)]
        self.panel.banner.post(
            "position", Notice(self.tr("Position"), spoken_position(self.model.snapshot.setup), choices)
        )

    def _hide_position(self) -> None:
        self.panel.banner.post("position", None)

    def _read_clocks(self) -> None:
        clock = self.match.timekeeper.clock
        times = {
            c: recorded_time(self.model.viewed, c) if clock is None else clock.remaining(c) for c in COLOURS
        }
        sentences = [spoken_time(colour, seconds) for colour, seconds in times.items() if seconds is not None]
        self.panel.message.say(". ".join(sentences) or self.tr("This game has no clock"))

    def _on_loaded(self) -> None:
        self._already_told = None

    def _on_moved(self, node: Node) -> None:
        self._already_told = node
        self.announce(spoken_move(node))

    def _on_undone(self, node: Node) -> None:
        self._already_told = node.parent
        self.announce(self.tr("Taken back: {move}").format(move=spoken_move(node)))

    def _on_viewed(self) -> None:
        self._hide_position()
        viewed, told, self._already_told = self.model.viewed, self._already_told, None
        if viewed is not told:
            self.announce(". ".join(filter(None, (spoken_move(viewed), words_of(viewed.comment)))))

    def _on_premove(self, premove: Premove | None) -> None:
        if premove is not None:
            origin, target = map(square_name, premove)
            self.announce(self.tr("Premove from {origin} to {target}").format(origin=origin, target=target))

    def _on_cursor(self, square: Square) -> None:
        choice = self.scene.chooser.choices.get(square)
        self.announce(
            spoken_square(self.model.snapshot.setup, square) if choice is None else piece_name(choice)
        )

    def _on_picked_up(self, square: Square) -> None:
        targets = ", ".join(sorted(map(square_name, self.window.board_controller.selection.targets)))
        text = (
            self.tr("{piece}, picked up. It can go to {targets}")
            if targets
            else self.tr("{piece} cannot move")
        )
        self.announce(text.format(piece=spoken_square(self.model.snapshot.setup, square), targets=targets))

    def _on_choosing(self, choices: list[Piece]) -> None:
        letters = ", ".join(f"{piece.letter} {piece_name(piece)}" for piece in choices)
        self.announce(self.tr("Promote by pressing a letter: {letters}").format(letters=letters))

    def _on_low_time(self, colour: Colour) -> None:
        if (clock := self.match.timekeeper.clock) is not None:
            self.announce(spoken_time(colour, clock.remaining(colour)))
