"""Writes the traits of the positions that people met and of their legal moves, for train_moves.py."""

import argparse
from array import array
from pathlib import Path
from random import Random

import numpy as np

import people_games
from chessapp.engine.imitation.traits import Scene
from chessapp.engine.search.memory import Memory
from chessapp.engine.search.walk import Walk
from chessapp.rules.moves import Move
from chessapp.rules.position import Position
from chessapp.rules.variants import STANDARD


class Descriptions:
    def __init__(self) -> None:
        self._memory = Memory(STANDARD.piece_set, 1)
        self._trait_count = 0
        self._columns = {
            name: array("H")
            for name in ("shared", "shared_counts", "moves", "move_counts", "chosen", "ratings")
        }

    def add(self, position: Position, chosen: Move, rating: int) -> None:
        moves, columns = position.legal_moves(), self._columns
        if len(moves) == 1:
            return
        scene = Scene(Walk(position, self._memory, lambda _nodes: 1_000_000, None), moves)
        shared = scene.traits(rating)
        columns["shared"].fromlist(shared.numbers)
        columns["shared_counts"].append(len(shared.numbers))
        for glance in scene.glances:
            traits = scene.traits_of(glance, shared.end)
            columns["moves"].fromlist(traits.numbers)
        self._trait_count = traits.end
        columns["move_counts"].append(len(moves))
        columns["chosen"].append(moves.index(chosen))
        columns["ratings"].append(rating)

    def save(self, path: Path) -> None:
        np.savez(path, trait_count=self._trait_count, **self._columns)


def share_kept(rating: int) -> float:
    """The games crowd below 900 and above 2100, and would otherwise drown the ratings between."""
    return 0.4 if rating < 900 else 0.3 if rating >= 2100 else 1


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    people_games.add_arguments(parser)
    parser.add_argument("--output", type=Path, required=True)
    arguments = parser.parse_args()
    descriptions, chance = Descriptions(), Random(1)
    for game in people_games.games_to_learn_from(arguments):
        position, ratings = Position(game.start), people_games.ratings_of(game)
        for move in game.moves():
            rating = ratings[position.turn.index]
            if chance.random() < share_kept(rating):
                descriptions.add(position, move, rating)
            position.push(move)
    descriptions.save(arguments.output)


if __name__ == "__main__":
    main()
