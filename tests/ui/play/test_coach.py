import pytest

from chessapp.notation.fen import position_from_fen
from chessapp.play.new_game import new_game
from chessapp.play.seat import COMPUTER, Seat
from chessapp.rules.colour import BLACK, WHITE

BACK_RANK = "3r2k1/5ppp/8/8/8/8/5PPP/2R3K1 w - - 0 1"
SEATS = {WHITE: Seat(), BLACK: Seat(COMPUTER, details={"level": 9})}


@pytest.fixture
def coached(user):
    user.trigger("coach")
    user.match.start(new_game(SEATS, position_from_fen(BACK_RANK).setup()), SEATS)
    return user


def test_a_blunder_can_be_taken_back_even_after_the_mate(coached):
    coached.drag("c1c7")
    expected = "Rc7 was a blunder: This allows a back-rank mate in one: Rd1#."
    coached.wait_until(lambda: coached.model.status.is_over and coached.banner == expected)
    assert "d8d1" in coached.shapes("coach")
    coached.push("coach_take_back")
    assert (coached.fen, coached.banner, coached.shapes("coach")) == (BACK_RANK, None, set())


def test_playing_on_dismisses_the_offer(coached):
    coached.drag("c1c7")
    coached.wait_until(lambda: "blunder" in (coached.banner or ""))
    coached.push("coach_play_on")
    coached.wait_until(lambda: "wins" in coached.message)


def test_it_does_not_watch_two_people(user, running_engines, qtbot):
    user.trigger("coach")
    user.set_up(BACK_RANK)
    user.drag("c1c7")
    qtbot.wait(1)
    assert running_engines() == 0


def test_it_is_off_until_chosen_and_then_remembered(open_window):
    first = open_window()
    assert not first.action("coach").isChecked()
    first.trigger("coach")
    first.close()
    assert open_window().action("coach").isChecked()
