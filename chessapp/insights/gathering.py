"""Reads a person's games and makes all the figures."""

from collections.abc import Generator
from contextlib import suppress

from chessapp.insights.departures import Departures, Known
from chessapp.insights.figures import Insights
from chessapp.insights.judged_game import JudgedGame, judged
from chessapp.insights.mistakes import clock_figure, phase_figure, tactic_figure
from chessapp.insights.openings import opening_figure
from chessapp.insights.own_games import own_games
from chessapp.insights.ratings import rating_lines
from chessapp.rules.colour import BLACK, COLOURS, WHITE, Colour
from chessapp.storage.catalogue.cataloguing import catalogue_saved_games
from chessapp.storage.catalogue.collection import Collections
from chessapp.storage.catalogue.facts import HAS_SCORES, IS_REVIEWED
from chessapp.storage.catalogue.selection import Person
from chessapp.storage.errors import UnreadableGameError
from chessapp.storage.library import Library
from chessapp.storage.profiles import Profile
from chessapp.storage.progress.repertoire_deck import RepertoireDeck

GAMES_READ = 300
"""The figures about moves rest on the latest so many, since old games say little of how one plays now."""


def gather_insights(library: Library, profile: Profile | None) -> Generator[float | None, None, Insights]:
    """Yields its progress, or None."""
    yield from catalogue_saved_games(library)
    collections = {each.id: each for each in Collections(library.database).all()}
    person = Person.of(profile, collections.values())
    games = yield from own_games(library.database, person)
    known = _known_positions(RepertoireDeck(library.database, person.profile))
    scored = set([game for game in games if game.notes >= HAS_SCORES][:GAMES_READ])
    prepared = set([game for game in games if known[game.side]][:GAMES_READ])
    to_read = [game for game in games if game in scored or game in prepared]
    departures, judged_games = Departures(known), list[JudgedGame]()
    for done, own in enumerate(to_read):
        with suppress(UnreadableGameError):
            game = library.load(own.id).game
            if own in scored and (found := judged(own.id, game, own.side)) is not None:
                judged_games.append(found)
            if own in prepared:
                departures.add(own.id, game, own.side)
        yield done / len(to_read)
    return Insights(
        len(games),
        rating_lines(games, collections, library.ratings.history(person.profile)),
        opening_figure(games, WHITE),
        opening_figure(games, BLACK),
        tactic_figure(judged_games),
        clock_figure(judged_games),
        phase_figure(judged_games),
        departures.figure(),
        [game.id for game in games if game.notes != IS_REVIEWED],
    )


def _known_positions(deck: RepertoireDeck) -> dict[Colour, dict[str, Known]]:
    known: dict[Colour, dict[str, Known]] = {side: {} for side in COLOURS}
    for repertoire in deck.all():
        for position, moves in deck.moves_in(repertoire):
            known[repertoire.side].setdefault(position, Known(set(), repertoire)).moves.update(moves)
    return known
