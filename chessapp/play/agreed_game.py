"""An arbiter's word on how a game stands."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from chessapp.game.comments import command_of, with_command
from chessapp.models.game_model import GameModel
from chessapp.play.player import Offer
from chessapp.rules.colour import Colour
from chessapp.rules.moves import Move
from chessapp.rules.status import Status


class AgreedGame(NamedTuple):
    """It gives the whole game, so following the latest one makes up for any that were missed."""

    line: Sequence[tuple[Move, str | None]]
    """The moves, each with its [%clk] value."""
    ending: Status | None
    offer: Offer | None
    remaining: Mapping[Colour, float]
    running: Colour | None
    names: Mapping[Colour, str]
    ends_when_dead: bool = True

    def bring_into_line(self, model: GameModel) -> None:
        """Change no more of the game than differs. Moves that are taken back stay as a variation."""
        game, played = model.game, model.game.head.path()
        if game.ends_when_dead != self.ends_when_dead:
            with model.editing():
                game.ends_when_dead = self.ends_when_dead
        shared = 0
        while shared < min(len(played), len(self.line)) and played[shared].move == self.line[shared][0]:
            shared += 1
        if game.ending is not None and not shared == len(played) == len(self.line):
            with model.editing():
                game.record_ending(None)
        if shared < len(played):
            model.undo(len(played) - shared)
        if missed := self.line[shared:-1]:
            # Announced once, since each announcement is drawn, sounded and stored.
            with model.editing():
                for move, _ in missed:
                    game.play(move)
            model.view_last()
        for move, clock in self.line[shared + len(missed) :]:
            model.play(move, clock)
        self._correct_details(model)

    def _correct_details(self, model: GameModel) -> None:
        game = model.game
        mistimed = [
            (node, clock)
            for node, (_, clock) in zip(game.head.path(), self.line, strict=True)
            if clock is not None and command_of(node.comment, "clk") != clock
        ]
        unnamed = {
            side.name: name for side, name in self.names.items() if name and side.name not in game.tags
        }
        if mistimed or unnamed or game.ending != self.ending:
            with model.editing():
                for node, clock in mistimed:
                    node.comment = with_command(node.comment, "clk", clock)
                game.tags.update(unnamed)
                game.record_ending(self.ending)
