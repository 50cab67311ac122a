"""Rating over time. Each source and speed has a scale of its own, and so a line of its own."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from contextlib import suppress
from datetime import date

from chessapp.insights.figures import Lead, RatingLine
from chessapp.insights.own_games import OwnGame
from chessapp.storage.catalogue.collection import Collection
from chessapp.storage.catalogue.found import Found
from chessapp.translation import QT_TRANSLATE_NOOP, translate

_MOST_LINES = 3
_SPEEDS = (
    (180, QT_TRANSLATE_NOOP("insights", "Bullet")),
    (480, QT_TRANSLATE_NOOP("insights", "Blitz")),
    (1500, QT_TRANSLATE_NOOP("insights", "Rapid")),
)
"""Below so many seconds for 40 moves, as lichess divides them."""
_SPEEDS_OF_CHESS_COM = (_SPEEDS[0], (600, _SPEEDS[1][1]), (80_000, _SPEEDS[2][1]))


def rating_lines(
    games: Sequence[OwnGame], collections: Mapping[int, Collection], here: Sequence[tuple[float, float]]
) -> list[RatingLine]:
    """`here` has the Unix time and the rating after each rated game against the computer."""
    groups = defaultdict[str, list[OwnGame]](list)
    has_several = len({game.collection for game in games if game.rating and game.collection}) > 1
    for game in games:
        if game.rating and game.day and game.collection is not None:
            source = collections[game.collection]
            speed = _speed_of(game, source)
            groups[f"{speed}, {source.title}" if has_several else speed].append(game)
    lines = [
        RatingLine(_by_day(group), Lead(Found(title, [game.id for game in group])))
        for title, group in sorted(groups.items(), key=lambda item: -len(item[1]))
    ]
    if here:
        points = {date.fromtimestamp(time): round(rating) for time, rating in here}
        ids = [game.id for game in games if game.collection is None]
        lines.insert(
            0, RatingLine(sorted(points.items()), Lead(Found(translate("insights", "Played here"), ids)))
        )
    return [line for line in lines if line.points][:_MOST_LINES]


def _speed_of(game: OwnGame, source: Collection) -> str:
    speeds = _SPEEDS_OF_CHESS_COM if source.kind == "chess.com" else _SPEEDS
    names = (name for most, name in speeds if game.pace is not None and game.pace < most)
    return translate("insights", next(names, QT_TRANSLATE_NOOP("insights", "Slow games")))


def _by_day(latest_first: Sequence[OwnGame]) -> list[tuple[date, int]]:
    points: dict[date, int] = {}
    for game in latest_first:
        with suppress(ValueError):
            day = date(game.day // 10_000, game.day // 100 % 100 or 1, game.day % 100 or 1)
            points.setdefault(day, game.rating or 0)
    return sorted(points.items())
