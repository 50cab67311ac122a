"""Tells screen readers what happens, since the scene's items are invisible to them."""

from PySide6.QtCore import QObject
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent

from chessapp.game.clock import recorded_time
from chessapp.game.comments import words_of
from chessapp.game.node import Node
from chessapp.models.ending_words import result_sentence, why_it_ended
from chessapp.models.player_names import side_names
from chessapp.models.speech import spoken_move, spoken_position, spoken_square, spoken_time
from chessapp.notation.signs import own_letters
from chessapp.play.modes.mode import Mode
from chessapp.play.premove import Premove
from chessapp.review.receipt import shown_comment
from chessapp.rules.colour import COLOURS, Colour
from chessapp.rules.piece import Piece
from chessapp.rules.squares import Square, square_name
from chessapp.rules.wording import piece_name
from chessapp.translation import translate
from chessapp.ui.board.controller import BoardController
from chessapp.ui.board.view import BoardView
from chessapp.ui.common.banner import Choice, Notice
from chessapp.ui.screen.panel import Panel


class Announcements(QObject):
    def __init__(self, mode: Mode, board: BoardView, controller: BoardController, panel: Panel) -> None:
        super().__init__(board)
        self._mode, self._model, self._board, self._panel = mode, mode.model, board, panel
        self._selection = controller.selection
        self.commands = {"read_position": self._read_position, "read_clocks": self._read_clocks}
        self._already_told: Node | None = None
        mode.model.loaded.connect(self._on_loaded)
        mode.model.moved.connect(self._on_moved)
        mode.model.undone.connect(self._on_undone)
        mode.model.view_changed.connect(self._on_viewed)
        mode.model.status_changed.connect(self._tell_result)
        mode.premove_changed.connect(self._on_premove)
        panel.message.said.connect(self.announce)
        panel.banner.shown.connect(self.announce)
        controller.keyboard.cursor_moved.connect(self._on_cursor)
        controller.selection.picked_up.connect(self._on_picked_up)
        controller.selection.choosing.connect(self._on_choosing)

    def announce(self, text: str) -> None:
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self._board, text))

    def _read_position(self) -> None:
        self._hide_position()
        choices = [Choice("close_position", self.tr("Close"), self._hide_position)]
        self._panel.banner.post(
            "position", Notice(self.tr("Position"), spoken_position(self._model.snapshot.setup), choices)
        )

    def _hide_position(self) -> None:
        self._panel.banner.post("position", None)

    def _read_clocks(self) -> None:
        clock = self._mode.clock
        times = {
            c: recorded_time(self._model.viewed, c) if clock is None else clock.remaining(c) for c in COLOURS
        }
        names = side_names(self._model.game)
        sentences = [spoken_time(names[side], left) for side, left in times.items() if left is not None]
        self._panel.message.say(". ".join(sentences) or self.tr("This game has no clock"))

    def _on_loaded(self) -> None:
        self._already_told = None

    def _on_moved(self, node: Node) -> None:
        self._already_told = node
        self.announce(spoken_move(node))

    def _on_undone(self, node: Node) -> None:
        self._already_told = node.parent
        self.announce(translate("screen", "Taken back: {move}").format(move=spoken_move(node)))

    def _on_viewed(self) -> None:
        self._hide_position()
        viewed, told, self._already_told = self._model.viewed, self._already_told, None
        if viewed is not told:
            self.announce(". ".join(filter(None, (spoken_move(viewed), words_of(shown_comment(viewed))))))

    def _tell_result(self) -> None:
        game, names = self._model.game, side_names(self._model.game)
        if game.status.is_over:
            why = " ".join(why_it_ended(game.status, game.position, names).values())
            sentences = result_sentence(game, names), why
            self.announce(". ".join(filter(None, sentences)))

    def _on_premove(self, premove: Premove | None) -> None:
        if premove is not None:
            origin, target = square_name(premove.origin), square_name(premove.target)
            self.announce(
                translate("screen", "Premove from {origin} to {target}").format(origin=origin, target=target)
            )

    def _on_cursor(self, square: Square) -> None:
        choice = self._board.board_scene.chooser.choices.get(square)
        self.announce(
            spoken_square(self._model.snapshot.setup, square) if choice is None else piece_name(choice)
        )

    def _on_picked_up(self, square: Square) -> None:
        targets = ", ".join(sorted(map(square_name, self._selection.targets)))
        text = (
            translate("screen", "{piece}, picked up. It can go to {targets}")
            if targets
            else translate("screen", "{piece} cannot move")
        )
        self.announce(text.format(piece=spoken_square(self._model.snapshot.setup, square), targets=targets))

    def _on_choosing(self, choices: list[Piece]) -> None:
        own = own_letters()
        letters = ", ".join(f"{own.get(piece.letter, piece.letter)} {piece_name(piece)}" for piece in choices)
        self.announce(translate("screen", "Promote by pressing a letter: {letters}").format(letters=letters))

    def tell_time(self, colour: Colour) -> None:
        if (clock := self._mode.clock) is not None:
            self.announce(spoken_time(side_names(self._model.game)[colour], clock.remaining(colour)))
