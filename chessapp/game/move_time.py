"""How long a recorded move took."""

from typing import NamedTuple

from chessapp.game.clock import recorded_time
from chessapp.game.game import Game
from chessapp.game.node import Node
from chessapp.game.time_control import base_time, increment


class MoveTime(NamedTuple):
    """In seconds."""

    spent: float
    available: float
    """What was on the clock before it."""


def move_time(game: Game, node: Node) -> MoveTime | None:
    """None without two clock times to compare, or where a new period has added time between them."""
    if node.move is None or node.parent is None:
        return None
    side, control = node.move.piece.colour, game.tags.get("TimeControl", "")
    before, left = (recorded_time(each, side, base_time(control)) for each in (node.parent, node))
    if before is None or left is None or (spent := before - left + increment(control)) < 0:
        return None
    return MoveTime(spent, before)
