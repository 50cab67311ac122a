import pytest
from PySide6.QtCore import QCoreApplication, QEvent, Qt
from PySide6.QtTest import QTest
from support.user import LEFT

from chessapp.game.time_control import TimeControl
from chessapp.rules.colour import BLACK, WHITE
from chessapp.rules.variants import CHESS960
from chessapp.ui.common.dialog import Button, select_data


def new_game_dialog(user):
    user.trigger("new_game")
    return user.dialog()


def choose_opponent(dialog, title):
    gallery = dialog.computer.gallery
    gallery.setCurrentItem(gallery.findItems(title, Qt.MatchFlag.MatchStartsWith)[0])


def test_two_clicks_from_the_first_screen_start_a_game_against_the_computer(user):
    user.push("computer_card")
    QTest.mouseClick(user.dialog().buttons.button(Button.Ok), LEFT)
    assert (user.mode.people, user.match.seats[BLACK].details) == ([WHITE], {"character": "bolt"})
    assert (user.panel.top_player.portrait.picture, user.mode.clock) == ("bolt", None)
    assert not user.wiring.play.start_cards.isVisible()


def test_the_start_cards_make_way_for_a_move_and_for_a_chosen_game(open_window):
    user = open_window()
    cards = user.wiring.play.start_cards
    assert cards.isVisible()
    user.push("friend_card")
    user.dialog().accept()
    assert not cards.isVisible()
    user.close()
    again = open_window()
    assert again.wiring.play.start_cards.isVisible()
    again.drag("e2e4")
    assert (again.wiring.play.start_cards.isVisible(), again.history) == (False, ["1 e4"])


@pytest.mark.parametrize(
    ("card", "title"), [("host_card", "Host Network Game"), ("join_card", "Join Network Game")]
)
def test_the_network_card_leads_to_hosting_and_joining_under_the_profiles_name(user, card, title):
    profiles = user.wiring.services.profiles
    profiles.choose(profiles.save(profiles.blank("Anna")))
    user.push("network_card")
    user.push(card)
    assert (user.dialog().windowTitle(), user.dialog().name.text()) == (title, "Anna")


def test_the_rules_in_short_lead_to_a_gentle_game_with_dangers_marked(user):
    user.trigger("first_steps")
    user.dialog().accept()
    assert (user.match.seats[BLACK].details, user.action("mark_dangers").isChecked()) == (
        {"character": "pip"},
        True,
    )


def test_players_clock_and_variant_are_chosen_and_remembered(open_window):
    user = open_window()
    dialog = new_game_dialog(user)
    dialog.computer.person.set_name("A")
    choose_opponent(dialog, "Sprocket")
    select_data(dialog.terms.clock.presets, "custom")
    dialog.terms.clock.fields["black"].setValue(3)
    dialog.terms.clock.fields["increment"].setValue(2)
    select_data(dialog.terms.variant, "Chess960")
    dialog.accept()
    seats = user.match.seats
    assert (seats[WHITE].name, seats[WHITE].control) == ("A", TimeControl(600, 2))
    assert (seats[BLACK].details, seats[BLACK].control) == ({"character": "sprocket"}, TimeControl(180, 2))
    user.close()

    later = open_window()
    new_game_dialog(later).accept()
    assert (later.match.seats, later.model.game.start.variant) == (seats, CHESS960)


def test_playing_black_turns_the_board_and_the_computer_begins(user):
    dialog = new_game_dialog(user)
    user.push("play_as_black")
    select_data(dialog.terms.clock.presets, "600+5")
    dialog.accept()
    user.wait_until(lambda: user.moves)
    assert (user.scene.flipped, user.model.game.tags["TimeControl"]) == (True, "600+5")


def test_two_computers_can_be_watched(user):
    dialog = new_game_dialog(user)
    user.push("watch_tab")
    dialog.accept()
    user.wait_until(lambda: len(user.moves) >= 2)
    assert user.mode.people == []
    assert len({seat.player for seat in user.match.seats.values()}) == 2


@pytest.mark.parametrize(
    ("white", "black", "page", "chosen"),
    [
        ({"kind": "person", "name": "A"}, {"kind": "person", "name": "B"}, "friend", ["A", "B"]),
        (
            {"kind": "computer", "level": 2},
            {"kind": "person", "name": "B"},
            "computer",
            ["Blink (600)", "B"],
        ),
        (
            {"kind": "computer", "level": 2},
            {"kind": "computer", "level": 4},
            "watch",
            ["Blink (600)", "Telly (1000)"],
        ),
    ],
)
def test_the_first_releases_last_game_is_offered_again(user, white, black, page, chosen):
    user.settings.set("new_game/white", white)
    user.settings.set("new_game/black", black)
    dialog = new_game_dialog(user)
    assert dialog.page == page
    dialog.accept()
    assert [seat.name for seat in user.match.seats.values()] == chosen


def test_a_bad_fen_keeps_the_dialog_and_the_game(user):
    user.drag("e2e4")
    dialog = new_game_dialog(user)
    dialog.terms.fen.setText("4k4/8/8/8/8/8/8/4K3 w")
    dialog.accept()
    assert (user.dialog(), dialog.problem.text(), user.moves) == (
        dialog,
        "Rank 8 has 9 files instead of 8",
        ["e4"],
    )
    dialog.terms.fen.setText("4k3/8/8/8/8/8/8/R3K3 b Q")
    dialog.accept()
    assert user.fen == "4k3/8/8/8/8/8/8/R3K3 b Q - 0 1"


@pytest.mark.parametrize("page", ["computer", "friend"])
def test_random_colours_give_either_side(user, page):
    whites = set()
    for _ in range(60):
        dialog = new_game_dialog(user)
        user.push(f"{page}_tab")
        dialog.computer.person.set_name("A")
        dialog.computer.colour_buttons["random"].click()
        dialog.friend.cards[WHITE].person.set_name("A")
        dialog.friend.random_colours.setChecked(True)
        dialog.accept()
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        whites.add(user.match.seats[WHITE].name == "A")
        if len(whites) == 2:
            break
    assert whites == {True, False}
