"""The marks by which a reviewed game is known, such as [%reviewed 2 Stockfish 15.1] before its first move."""

import re
from typing import NamedTuple

from chessapp.game.comments import command_of, with_command
from chessapp.game.game import Game
from chessapp.game.node import Node

FORMAT_VERSION = "2"
_COMMAND = "reviewed"
RECEIPT = "review"
"""The command on each move that a review has remarked on."""


class Signature(NamedTuple):
    version: str
    engine: str

    @classmethod
    def by(cls, engine: str) -> "Signature":
        """An engine may call itself anything, but must not end the command or the comment."""
        return cls(FORMAT_VERSION, " ".join(re.findall(r"[\w.+-]+", engine)))


def sign(game: Game, engine: str) -> None:
    game.root.comment = with_command(game.root.comment, _COMMAND, " ".join(Signature.by(engine)).strip())


def signature_of(game: Game) -> Signature | None:
    if (text := command_of(game.root.comment, _COMMAND)) is None:
        return None
    version, *engine = text.split() or [""]
    return Signature(version, " ".join(engine))


def is_signed(game: Game) -> bool:
    return signature_of(game) is not None


def has_note(node: Node) -> bool:
    return node.move is not None and command_of(node.comment, RECEIPT) is not None
