import pytest
from support.friends import BLACK_MATES, WHITE_MATES, choose_friends, start_friends
from support.library import my_games, push

from chessapp.game.time_control import TimeControl
from chessapp.rules.colour import BLACK
from chessapp.ui.common.dialog import select_data


def back_ranks(user):
    ranks = user.fen.split()[0].split("/")
    return ranks[7], ranks[0]


def test_a_match_at_knight_odds_keeps_the_handicap_with_the_person(user, open_window):
    start_friends(user, handicaps=("knight", "none"), games=3)
    assert user.end_card == ["Game 1 of 3 · Anna starts a knight down", "Anna 0 – 0 Ben"]
    assert back_ranks(user) == ("R1BQKBNR", "rnbqkbnr")
    user.drag(WHITE_MATES)
    user.push("rematch")
    assert user.end_card == ["Game 2 of 3 · Anna starts a knight down", "Anna 1 – 0 Ben"]
    assert (back_ranks(user), user.model.game.tags["Round"]) == (("RNBQKBNR", "r1bqkbnr"), "2")
    user.push("white_draw")
    user.push("accept")
    user.close()

    user = open_window()
    assert user.end_card == ["After game 2 of 3", "Anna 1½ – ½ Ben"]
    user.push("rematch")
    assert back_ranks(user) == ("R1BQKBNR", "rnbqkbnr")
    user.resign("black")
    assert user.end_card == ["Anna wins the match", "Anna 2½ – ½ Ben"]
    user.push("rematch")
    assert user.end_card == ["Game 1 of 3 · Anna starts a knight down", "Anna 0 – 0 Ben"]
    user.resign("black")
    assert user.end_card == ["After game 1 of 3", "Anna 0 – 1 Ben", "All their games: Anna 2½ – 1½ Ben"]


def test_odds_that_were_pasted_also_stay_with_the_person(user):
    user.set_up("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/1NBQKBNR w Kkq - 0 1")
    user.resign("white")
    user.push("rematch")
    assert user.fen == "1nbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQk - 0 1"


def test_time_odds_bring_a_clock_and_follow_the_person(user):
    dialog = choose_friends(user, handicaps=("half time", "none"))
    user.push("swap_sides")
    dialog.accept()
    assert user.match.seats[BLACK][1:3] == ("Anna", TimeControl(300, 2))
    user.resign("white")
    user.push("rematch")
    assert [seat[1:3] for seat in user.match.seats.values()] == [
        ("Anna", TimeControl(300, 2)),
        ("Ben", TimeControl(600, 5)),
    ]


@pytest.mark.parametrize(
    ("black", "handicap", "fen", "problem"),
    [
        (" ANNA ", "none", "", "The two players need different names"),
        ("Ben", "half time", "", "Time odds need a clock"),
        (
            "Ben",
            "queen",
            "4k3/8/8/8/8/8/8/R3K3 w",
            "A piece can be given only from the usual start. Clear the position",
        ),
        ("?", "none", "", "A profile needs a name"),
    ],
)
def test_choices_that_make_no_game_are_refused_by_name(user, black, handicap, fen, problem):
    user.drag("e2e4")
    dialog = choose_friends(user, "Anna", black, (handicap, "none"))
    select_data(dialog.terms.clock.presets, "none")
    dialog.terms.fen.setText(fen)
    dialog.accept()
    assert (user.dialog(), dialog.problem.text(), user.moves) == (dialog, problem, ["e4"])
    assert user.wiring.services.profiles.all == []


def test_two_guests_have_a_running_score_that_follows_them_round_the_board(user):
    user.drag(BLACK_MATES)
    user.push("rematch")
    assert user.end_card == ["White 1 – 0 Black"]
    user.drag(WHITE_MATES)
    assert user.end_card[-1:] == ["White 2 – 0 Black"]


def test_reopening_a_finished_game_takes_its_point_back(user):
    start_friends(user)
    user.drag(WHITE_MATES)
    user.push("rematch")
    user.resign("black")
    assert user.end_card == ["Anna 1 – 1 Ben"]
    user.trigger("undo")
    assert user.end_card == ["Anna 1 – 0 Ben"]
    assert choose_friends(user).friend.note.text() == "All their games: Anna 1 – 0 Ben"


def test_a_game_studied_in_a_copy_counts_once_and_a_deleted_one_not_at_all(user):
    start_friends(user)
    user.drag(WHITE_MATES)
    first = user.mode.open_game.entry.key.id
    user.push("rematch")
    user.drag("e2e4")
    user.wiring.play.study_asked.emit("analyse")
    user.drag("e7e5")
    user.comment("A copy")
    user.trigger("play")
    assert user.end_card == ["Anna 1 – 0 Ben"]
    my_games(user).table.go_to(first)
    push(user, "delete")
    user.trigger("play")
    assert user.end_card == []
