from datetime import date

import pytest
from support.library import import_file, pgn
from support.scripted_review import SCHOLARS_FINDINGS, SCHOLARS_MATE, game_of, reviewed

from chessapp.insights.gathering import gather_insights
from chessapp.pgn.writer import write_game
from chessapp.rules.colour import WHITE
from chessapp.storage.catalogue.collection import Collections
from chessapp.storage.library import Library
from chessapp.storage.profiles import Profile
from chessapp.storage.progress.repertoire_deck import RepertoireDeck
from chessapp.storage.steps import finished
from chessapp.training.repertoire import branches_in
from chessapp.training.themes import Theme

ANNA = Profile("id", "Anna", "fox")


@pytest.fixture
def library(tmp_path):
    with Library(tmp_path / "library.sqlite") as library:
        library.profiles.save(ANNA)
        yield library


@pytest.fixture
def insights_of(library, tmp_path):
    def gather(*games):
        import_file(library, tmp_path / "mine.pgn", *games)
        collections = Collections(library.database)
        collections.set_owner(collections.all()[1], ANNA.id, "me")
        return finished(gather_insights(library, ANNA))

    return gather


def as_white(count, moves, result="1-0", **tags):
    return [pgn(moves, result, White="Me", Black=f"{result} {number}", **tags) for number in range(count)]


def rows(figure):
    return [(bar.label, bar.value, bar.games) for bar in figure.bars]


def sentences(insights):
    return [advice.sentence for advice in insights.advice]


def test_scores_by_opening_and_colour_count_only_ones_own_finished_games(insights_of, library):
    others = [pgn("1. e4 c5", "0-1", Black="me"), pgn("1. e4 c5", White="x"), *as_white(1, "1. e4 c5", "*")]
    insights = insights_of(*as_white(3, "1. e4 c5 2. c3"), *as_white(1, "1. e4 c5", "1/2-1/2"), *others)
    assert rows(insights.as_white) == [("All openings", "88%", 4), ("Sicilian Defense", "88%", 4)]
    assert (insights.as_white.bars[1].parts, rows(insights.as_black)[1]) == (
        (0.75, 0.25, 0),
        ("Sicilian Defense", "100%", 1),
    )
    assert (insights.games, insights.advice, finished(gather_insights(library, None)).games) == (5, [], 0)


@pytest.mark.parametrize(("lost", "is_advised"), [(9, False), (10, True)])
def test_an_opening_is_named_only_with_enough_games(insights_of, lost, is_advised):
    insights = insights_of(*as_white(12, "1. e4 c5"), *as_white(lost, "1. e4 e6", "0-1"))
    advice = "Study the French Defense as White: you score 0% in 10 games, and 100% otherwise."
    assert sentences(insights) == [advice] * is_advised


def test_a_difference_that_chance_explains_is_no_advice(insights_of):
    games = [
        *as_white(6, "1. e4 c5"),
        *as_white(4, "1. e4 c5", "0-1"),
        *as_white(4, "1. e4 e6"),
        *as_white(6, "1. e4 e6", "0-1"),
    ]
    assert insights_of(*games).advice == []


def test_each_speed_has_its_rating_line_and_casual_games_are_in_none(insights_of):
    def game(day, control, rating, event="Rated"):
        return pgn(
            "1. e4", White="me", Date=f"2024.01.0{day}", TimeControl=control, WhiteElo=rating, Event=event
        )

    games = [
        game(1, "180+2", 1500),
        game(2, "300+0", 1520),
        game(3, "600+5", 1700),
        game(4, "300+0", 900, "Casual game"),
    ]
    assert [(line.lead.found.title, line.points) for line in insights_of(*games).ratings] == [
        ("Blitz", [(date(2024, 1, 1), 1500), (date(2024, 1, 2), 1520)]),
        ("Rapid", [(date(2024, 1, 3), 1700)]),
    ]


def test_tactics_come_from_reviews_and_lead_to_their_drill(insights_of):
    game, games = reviewed(game_of(SCHOLARS_MATE), SCHOLARS_FINDINGS), []
    for number in range(10):
        game.tags.update(White=str(number), Black="me")
        games.append(write_game(game))
    insights = insights_of(*games)
    assert (rows(insights.tactics), insights.tactics.bars[0].lead.drill) == (
        [("Any mate", "0 + 10", 10)],
        Theme.MATE,
    )
    assert (sentences(insights), insights.unreviewed) == (
        ["Watch out for mates: you allowed 10 in 10 games."],
        [],
    )


def test_a_sites_scores_and_clocks_give_blunders_by_time_left(insights_of):
    steps = [
        ("e4", 0, 300),
        ("e5", 0, 300),
        ("Nf3", 0, 20),
        ("Nc6", 0, 300),
        ("Nxe5", -4, 15),
        ("Nxe5", -4, 300),
    ]
    moves = " ".join(
        f"{san} {{[%eval {score}.0] [%clk 0:{left // 60:02}:{left % 60:02}]}}" for san, score, left in steps
    )
    insights = insights_of(*as_white(10, moves, TimeControl="300+0"))
    assert rows(insights.clock) == [("3 to 10 minutes", "0.0%", 10), ("Under 30 seconds", "100.0%", 10)]
    assert sentences(insights) == [
        "Watch the clock: in the last minute you blunder on 100% of moves, and 0% before."
    ]
    assert [set(bar.lead.found.plies.values()) for bar in insights.clock.bars] == [set(), {5}]
    assert ([bar.label for bar in insights.phases.bars], insights.tactics.games) == (["Opening"], 0)


def test_accuracy_is_parted_by_phase(insights_of):
    good = as_white(10, "e4 {[%eval 0.0]} e5 {[%eval 0.0]} Nf3 {[%eval 0.0]}")
    bad = as_white(10, "{[%eval 9.0]} Ke2 {[%eval 0.0]}", FEN="4k3/8/8/8/8/8/5P2/4K3 w - - 0 50")
    insights = insights_of(*good, *bad)
    assert rows(insights.phases) == [("Opening", "100%", 10), ("Endgame", "11%", 10)]
    assert sentences(insights) == [
        "Work on the endgame: your accuracy there is 11%, and 100% in the opening."
    ]


def test_who_left_the_repertoire_and_where(insights_of, library, tmp_path):
    lines = game_of("1. e4 e5 (1... c5 2. c3) 2. Nf3 Nc6 3. Bc4 *")
    repertoire = RepertoireDeck(library.database, ANNA.id).save(
        tmp_path, WHITE, "", branches_in(lines, WHITE)
    )
    forgotten, unprepared = as_white(4, "1. e4 c5 2. Nf3 d6"), as_white(3, "1. e4 e6 2. d4")
    to_the_end, transposed = (
        as_white(2, "1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5"),
        as_white(1, "1. e4 Nc6 2. Nf3 e5 3. Bc4"),
    )
    insights = insights_of(*forgotten, *unprepared, *to_the_end, *transposed)
    bars = [(bar.label, bar.parts, bar.games) for bar in insights.repertoire.bars]
    assert (insights.repertoire.games, bars) == (10, [("1…c5 2.Nf3", (1, 0), 4), ("1.e4 e6", (0, 0.75), 3)])
    assert sentences(insights) == ["Drill your repertoire: you left it with 1…c5 2.Nf3 in 4 recent games."]
    assert insights.advice[0].lead.drill == repertoire
