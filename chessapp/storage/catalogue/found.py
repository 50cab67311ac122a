"""Games that were picked out for one moment in each."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple

from chessapp.game.game import Game
from chessapp.game.node import Node
from chessapp.rules.position import Position


class Found(NamedTuple):
    title: str
    games: Sequence[int]
    plies: Mapping[int, int] = MappingProxyType({})
    """By game, how many half-moves lead to its moment."""
    position: int | None = None
    """Or else the key of a position that they all reach."""

    def moment_in(self, game_id: int, game: Game) -> Node | None:
        position = Position(game.start)
        for ply, node in enumerate((game.root, *game.head.path())):
            if node.move is not None:
                position.push(node.move)
            if ply == self.plies.get(game_id) or position.key == self.position:
                return node
        return None
