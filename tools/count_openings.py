"""Counts the opening moves that people of each rating play, and writes the engine's book."""

import argparse
from collections import Counter, defaultdict
from pathlib import Path

import people_games
from chessapp.engine.imitation.book import BANDS, band_of
from chessapp.notation.fen import write_epd
from chessapp.notation.uci import write_uci
from chessapp.rules.position import Position
from chessapp.rules.variants import STANDARD

_PLIES = 16
_FEWEST_OF_A_MOVE = 2
_FEWEST_OF_A_POSITION = 12
"""With fewer games, a band would play one person's pet line every time."""


def reliable(counts: Counter[str]) -> Counter[str]:
    repeated = Counter({move: count for move, count in counts.items() if count >= _FEWEST_OF_A_MOVE})
    return repeated if repeated.total() >= _FEWEST_OF_A_POSITION else Counter()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    people_games.add_arguments(parser)
    parser.add_argument("--output", type=Path, default=Path("resources/engine/book.tsv"))
    arguments = parser.parse_args()
    seen: dict[str, list[Counter[str]]] = defaultdict(lambda: [Counter() for _ in BANDS])
    for game in people_games.games_to_learn_from(arguments):
        position, ratings = Position(game.start), people_games.ratings_of(game)
        for move in game.moves()[:_PLIES]:
            band = band_of(ratings[position.turn.index])
            seen[write_epd(position.setup())][band][write_uci(move, STANDARD)] += 1
            position.push(move)
    with arguments.output.open("w", encoding="ascii", newline="\n") as output:
        for epd, counts in sorted(seen.items()):
            bands = [reliable(band) for band in counts]
            if moves := sum(bands, Counter()).most_common():
                entries = (" ".join([move, *(str(band[move]) for band in bands)]) for move, _ in moves)
                print(epd, *entries, sep="\t", file=output)


if __name__ == "__main__":
    main()
