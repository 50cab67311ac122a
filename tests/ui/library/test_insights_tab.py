import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from support.accessibility import unnamed_controls
from support.files import column, settle
from support.friends import BLACK_MATES, start_friends
from support.library import my_games, pgn, push
from support.scripted_review import SCHOLARS_FINDINGS, SCHOLARS_MATE, game_of, reviewed

from chessapp.pgn.writer import write_game


def insights(user):
    user.trigger("insights")
    settle(user)
    return user.wiring.library.insights_tab


@pytest.fixture
def tab(user):
    profiles = user.wiring.services.profiles
    profiles.choose(profiles.save(profiles.blank("Anna")))
    game, games = (
        reviewed(game_of(SCHOLARS_MATE), SCHOLARS_FINDINGS),
        [pgn("1. e4 c5", White="Anna", Black="Ben")],
    )
    for number in range(10):
        game.tags.update(White=str(number), Black="Anna")
        games.append(write_game(game))
    my_games(user)
    user.wiring.library.importing.import_text("".join(games).encode())
    settle(user)
    return insights(user)


def test_with_no_games_it_says_what_will_be_there(user):
    assert "will show here" in insights(user).empty.words.text()
    user.push("insights_online")
    assert user.dialog().windowTitle() == "Online Games"


def test_a_bar_leads_to_its_games(user, tab):
    assert (tab.heading.text(), tab.as_white.basis.text()) == ("Anna, from your 11 games", "1 game")
    assert unnamed_controls(user.window) == []
    QTest.mouseClick(tab.as_white.bars[1], Qt.MouseButton.LeftButton)
    settle(user)
    games = user.wiring.library.games_tab
    assert (games.isVisible(), games.source.title, column(games, "Black")) == (
        True,
        "Sicilian Defense as White",
        ["Ben"],
    )


def test_advice_leads_to_its_drill(user, tab):
    assert [row.isVisible() for row in tab.advice] == [True, False, False]
    push(user, "advice_0")
    assert (user.place, user.wiring.puzzles.practising.practice.title) == ("puzzles", "Any mate")


def test_another_profile_has_its_own(user, tab):
    profiles = user.wiring.services.profiles
    profiles.choose(profiles.save(profiles.blank("Ben")))
    settle(user)
    assert (tab.heading.text(), tab.as_black.bars[0].bar.value) == ("Ben, from your 1 game", "0%")


def test_games_that_were_played_here_count_for_each_profile(user):
    start_friends(user)
    user.drag(BLACK_MATES)
    profiles = user.wiring.services.profiles
    for name, chart, score in (("Anna", "as_white", "0%"), ("Ben", "as_black", "100%")):
        profiles.choose(profiles.named(name))
        assert getattr(insights(user), chart).bars[0].bar.value == score


def test_the_guest_has_the_games_against_the_computer(user):
    user.drag(BLACK_MATES)
    user.trigger("new_game")
    user.push("computer_tab")
    user.dialog().accept()
    user.drag("e2e4")
    user.wait_until(lambda: len(user.moves) == 2)
    user.trigger("resign")
    user.push("confirm_resign")
    assert (insights(user).heading.text(), insights(user).as_white.bars[0].bar.value) == (
        "From your 1 game",
        "0%",
    )


def test_a_copy_for_study_is_no_game_of_ones_own(user):
    start_friends(user)
    user.drag("f2f3 e7e5 g2g4")
    user.trigger("analyse")
    user.drag("d8h4")
    profiles = user.wiring.services.profiles
    profiles.choose(profiles.named("Ben"))
    assert insights(user).insights.games == 0
