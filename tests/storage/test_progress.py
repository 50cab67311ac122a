import shutil
from datetime import datetime
from math import inf
from pathlib import Path

import pytest
from support.scripted_review import SCHOLARS_FINDINGS, SCHOLARS_MATE, game_of, reviewed

from chessapp.review.record import stored_review
from chessapp.rules.colour import BLACK, WHITE
from chessapp.storage.library import Library
from chessapp.storage.profiles import Profile
from chessapp.storage.progress.puzzle_tries import FIRST_RATING
from chessapp.storage.progress.tables import ProgressTables
from chessapp.storage.training_files import read_repertoire
from chessapp.training.glicko import Rating
from chessapp.training.mistakes import mistakes_of
from chessapp.training.puzzle import Puzzle
from chessapp.training.schedule import Result, Schedule, days_until
from chessapp.training.themes import Theme

NOW, DAY = datetime(2026, 3, 2, 23, 50).timestamp(), 24 * 3600
CLEAN, HINTED, MISSED = Result


@pytest.fixture
def tables(library):
    return ProgressTables(library, "")


def puzzle(name, *themes):
    return Puzzle(name, "", "", Rating(1000, 80), themes)


def scholars_mistakes():
    game = reviewed(game_of(SCHOLARS_MATE), SCHOLARS_FINDINGS)
    return list(mistakes_of(BLACK, game, stored_review(game)))


def read(library, path, text, side=WHITE):
    path.write_text(text)
    steps = read_repertoire(path, side, library.path, "")
    try:
        while True:
            next(steps)
    except StopIteration as end:
        return end.value.repertoire


@pytest.mark.parametrize(
    ("results", "sign", "streak"),
    [
        ([CLEAN], 1, 1),
        ([MISSED, CLEAN], -1, 0),
        ([HINTED, CLEAN], 0, 0),
        ([HINTED, MISSED], -1, 0),
        ([CLEAN, MISSED], 1, 1),
    ],
)
def test_only_a_first_unhinted_try_raises_the_rating(tables, results, sign, streak):
    for result in results:
        tables.puzzles.add(puzzle("a"), result, NOW)
    change = tables.puzzles.rating(None).value - FIRST_RATING.value
    assert ((change > 0) - (change < 0), tables.puzzles.streak().now) == (sign, streak)


def test_each_theme_has_its_own_rating_and_the_best_streak_is_kept(tables):
    for name, theme, result in (("a", Theme.FORK, CLEAN), ("b", Theme.FORK, CLEAN), ("c", Theme.PIN, MISSED)):
        tables.puzzles.add(puzzle(name, theme), result, NOW)
    ratings = tables.puzzles.ratings()
    assert ratings[Theme.FORK].value > ratings[None].value > ratings[Theme.PIN].value
    assert (Theme.SKEWER in ratings, tables.puzzles.streak()) == (False, (0, 2))


def test_intervals_grow_with_each_success_and_a_miss_brings_the_card_back_tomorrow():
    schedule, now, gaps = Schedule(NOW), NOW, []
    for result in (CLEAN, CLEAN, CLEAN, MISSED):
        schedule = schedule.after(result, now)
        gaps.append(days_until(schedule.due, now))
        now = schedule.due + 600
    assert (1 < gaps[0] < gaps[1] < gaps[2], gaps[3]) == (True, 1)
    assert schedule.after(CLEAN, NOW - DAY).due > NOW - DAY


def test_the_same_position_is_one_card_which_a_new_game_brings_back_and_a_new_review_does_not(tables):
    deck, mistakes = tables.mistakes, scholars_mistakes()
    deck.add_game("one", mistakes, NOW)
    assert (deck.due(NOW), len(deck.due(NOW + 1200))) == ([], 1)
    due = deck.grade(mistakes[0].position, CLEAN, NOW + DAY).due
    deck.add_game("one", mistakes, NOW)
    assert (deck.due(due - 1), deck.misses()) == ([], ({Theme.MATE: 1}, 1))
    deck.add_game("two", mistakes, NOW + DAY)
    assert (deck.due(NOW + 2 * DAY), deck.misses()) == ([mistakes[0].position], ({Theme.MATE: 2}, 2))
    assert deck.card(mistakes[0].position) == mistakes[0]


def test_a_better_review_withdraws_a_card_and_only_ten_games_count(tables):
    tables.mistakes.add_game("one", scholars_mistakes(), NOW)
    tables.mistakes.add_game("one", [], NOW)
    assert tables.mistakes.due(inf) == []
    for number in range(12):
        tables.mistakes.add_game(str(number), scholars_mistakes(), NOW)
    assert tables.mistakes.misses() == ({Theme.MATE: 10}, 10)


def test_transpositions_are_one_card_whose_progress_survives_edits_and_a_new_name(library, tables, tmp_path):
    deck, text = tables.repertoires, "1. d4 d5 2. c4 e6 3. Nc3 *\n\n1. d4 e6 2. c4 d5 3. Nf3 *"
    repertoire = read(library, tmp_path / "a.pgn", text)
    positions = deck.waiting(repertoire, NOW, 99)
    assert (len(positions), list(deck.card(positions[2]).moves)) == (4, ["b1c3", "g1f3"])
    schedule = deck.grade(positions[2], CLEAN, NOW)
    assert deck.counts(read(library, tmp_path / "a.pgn", "1. e4 *"), NOW) == (1, 0, 0)
    assert deck.due(inf) == []
    deck.remove(repertoire)
    moved = read(library, tmp_path / "b.pgn", "1. c4 e6 2. d4 d5 3. g3 *")
    assert (deck.counts(moved, schedule.due), deck.schedule_of(positions[2])) == ((3, 1, 1), schedule)
    assert deck.waiting(moved, schedule.due, 1) == [positions[2]]


def test_the_first_profile_takes_over_the_guests_progress_and_no_other_shares_it(library, tables):
    tables.solved.add("lesson", 3, NOW)
    tables.solved.add("lesson", 1, NOW)
    library.profiles.save(Profile("a", "Ada", "fox"))
    tables.solved.add("other", 2, NOW)
    library.profiles.save(Profile("b", "Ben", "owl"))
    stars = [ProgressTables(library, each).solved.stars() for each in ("", "a", "b")]
    assert stars == [{"other": 2}, {"lesson": 3}, {}]
    library.profiles.remove("a")
    assert (ProgressTables(library, "a").solved.stars(), tables.solved.stars()) == ({}, {"other": 2})


def test_the_sample_of_version_4_opens_whole(tmp_path):
    path = shutil.copy(Path(__file__).parents[1] / "data/library/version-4.sqlite", tmp_path)
    with Library(Path(path)) as library:
        tables = ProgressTables(library, library.profiles.all()[0].id)
        (position,), (repertoire,) = tables.mistakes.due(inf), tables.repertoires.all()
        assert tables.mistakes.card(position).exercise().task == "You played Nf6?? here. Find a better move."
        assert (tables.mistakes.misses().games, tables.repertoires.counts(repertoire, inf)) == (1, (2, 1, 1))
        assert tables.repertoires.card(tables.repertoires.due(inf)[0]).moves == {"e2e4": "Best by test."}
        assert (list(tables.solved.stars().values()), tables.puzzles.streak()) == ([3], (1, 1))
        assert (round(tables.puzzles.rating(Theme.FORK).value), tables.puzzles.tried()) == (1131, {"a"})
