"""Score by opening and colour."""

from collections import defaultdict
from collections.abc import Sequence
from math import sqrt
from statistics import fmean

from chessapp.insights.figures import FEWEST_GAMES, Advice, Bar, Figure, Lead
from chessapp.insights.own_games import OwnGame
from chessapp.review.opening_words import shown_opening
from chessapp.rules.colour import Colour
from chessapp.rules.wording import colour_name
from chessapp.storage.catalogue.found import Found
from chessapp.translation import translate

_MOST_BARS = 6
_SURE_ENOUGH = 2.0
"""In standard errors. Of several openings, one is always the worst by chance."""


def opening_figure(games: Sequence[OwnGame], side: Colour) -> Figure:
    """Its parts are wins, draws and losses."""
    played, families = [game for game in games if game.side is side], defaultdict[str, list[OwnGame]](list)
    for game in played:
        if game.opening:
            family = game.opening.partition(" ")[2].partition(":")[0].partition(",")[0]
            families[shown_opening(family)].append(game)
    if not played:
        return Figure(0, [])
    commonest = sorted(families.items(), key=lambda item: (-len(item[1]), item[0]))[:_MOST_BARS]
    bars = [_bar(name, group, side) for name, group in commonest]
    whole = _bar(translate("insights", "All openings"), played, side)
    return Figure(len(played), [whole, *bars], _advice(played, dict(commonest), side))


def _bar(name: str, games: list[OwnGame], side: Colour) -> Bar:
    shares = tuple(sum(game.points == points for game in games) / len(games) for points in (1, 0.5, 0))
    return Bar(name, shares, f"{_score(games):.0%}", len(games), _lead(name, games, side))


def _lead(name: str, games: list[OwnGame], side: Colour) -> Lead:
    title = translate("insights", "{opening} as {side}").format(opening=name, side=colour_name(side))
    return Lead(Found(title, [game.id for game in games]))


def _score(games: Sequence[OwnGame]) -> float:
    return fmean(game.points for game in games)


def _advice(played: list[OwnGame], families: dict[str, list[OwnGame]], side: Colour) -> Advice | None:
    total, weak = sum(game.points for game in played), []
    for name, games in families.items():
        if min(len(games), others := len(played) - len(games)) >= FEWEST_GAMES:
            elsewhere = (total - _score(games) * len(games)) / others
            if elsewhere - _score(games) >= _SURE_ENOUGH * 0.5 * sqrt(1 / len(games) + 1 / others):
                weak.append(((elsewhere - _score(games)) * len(games), name, elsewhere))
    if not weak:
        return None
    _, name, elsewhere = max(weak)
    games = families[name]
    text = translate(
        "insights",
        "Study the {opening} as {side}: you score {score:.0%} in {count:,} games, and {usual:.0%} otherwise.",
        None,
        len(games),
    )
    words = text.format(opening=name, side=colour_name(side), score=_score(games), usual=elsewhere)
    return Advice(words, _lead(name, games, side))
