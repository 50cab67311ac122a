"""Counts the opening moves of people's games with their results, and writes the explorer's book."""

import argparse
from collections import Counter, defaultdict
from pathlib import Path

import people_games
from chessapp.game.results import game_result
from chessapp.notation.fen import write_epd
from chessapp.rules.position import Position

_PLIES, _FEWEST_GAMES = 30, 5
_RESULTS = ("1-0", "1/2-1/2", "0-1")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    people_games.add_arguments(parser)
    parser.add_argument("--output", type=Path, default=Path("resources/explorer-book.tsv"))
    arguments = parser.parse_args()
    games, results = Counter[str](), Counter[tuple[str, str, str]]()
    moves = defaultdict[str, Counter[str]](Counter)
    for game in people_games.games_to_learn_from(arguments):
        position, played, result = Position(game.start), dict[str, str](), game_result(game)
        for node in game.head.path()[:_PLIES]:
            assert node.move is not None
            played.setdefault(write_epd(position.setup()), node.san)
            position.push(node.move)
        games.update({*played, write_epd(position.setup())})
        for epd, san in played.items():
            moves[epd][san] += 1
            results[epd, san, result] += 1
    with arguments.output.open("w", encoding="ascii", newline="\n") as output:
        for epd in sorted(epd for epd, count in games.items() if count >= _FEWEST_GAMES):
            entries = (
                " ".join(map(str, [san, count, *(results[epd, san, result] for result in _RESULTS)]))
                for san, count in moves[epd].most_common()
            )
            print(epd, games[epd], *entries, sep="\t", file=output)


if __name__ == "__main__":
    main()
