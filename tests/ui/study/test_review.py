import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QLabel, QWidget
from support.scripted_review import SCHOLARS_MATE, game_of
from support.user import LEFT

from chessapp.pgn.writer import write_game
from chessapp.play.engine_program import EngineProgram
from chessapp.play.new_game import new_game
from chessapp.play.player import Player
from chessapp.play.seat import Seat
from chessapp.review.record import stored_review
from chessapp.rules.colour import BLACK, WHITE
from chessapp.ui.engines.known import store_engines

BACK_RANK = "2r3k1/5ppp/8/8/8/8/5PPP/3R2K1 b - - 0 30"


def part(user, name):
    return user.window.findChild(QWidget, name)


def test_one_click_after_a_game_reviews_it(user, running_engines):
    user.set_up(BACK_RANK)
    user.drag("c8c2 d1d8")
    user.push("review_game")
    assert part(user, "review_progress").isVisible()
    user.wait_until(part(user, "graph").isVisible)
    assert user.history[0].endswith("Rc2??")
    assert part(user, "black_blunder").text() == "1 blunder"
    assert running_engines() == 0
    assert user.banner is None
    user.trigger("play")
    assert user.history[0].endswith("Rc2??")
    assert "White wins" in user.message


def test_a_stored_review_shows_with_no_engine(student, running_engines):
    assert part(student, "graph").isVisible()
    assert student.window.findChild(QLabel, "white_accuracy").text() == "100% accurate: White"
    student.push("engine_tab")
    assert not part(student, "graph").isVisible()
    student.trigger("review")
    assert part(student, "graph").isVisible()
    assert running_engines() == 0


def test_a_stored_review_is_there_after_a_restart(student, open_window):
    student.comment("Kept")
    student.close()
    assert part(open_window(), "graph").isVisible()


def test_clicking_a_dot_shows_and_draws_the_reason(student):
    graph = part(student, "graph")
    QTest.mouseClick(graph, LEFT, pos=graph.point_of(6).toPoint())
    assert student.model.viewed.san == "Nf6"
    assert sum("This allows mate in one: Qxf7#. g6 was better." in row for row in student.history) == 1
    assert student.message == "White to move"
    assert student.shapes("review") == {"h5f7", "e8", "g7g6"}
    student.trigger("previous")
    assert (student.message, student.shapes("review")) == ("Black to move", set())


def test_clicking_a_count_goes_to_its_move(student):
    student.window.findChild(QAbstractButton, "black_blunder").click()
    assert student.model.viewed.san == "Nf6"


def test_cancelling_leaves_the_game_as_it_was(user, running_engines):
    user.bring_to_study(game_of(SCHOLARS_MATE))
    before = write_game(user.model.game)
    user.trigger("review")
    user.wait_until(running_engines)
    user.push("cancel_review")
    assert (write_game(user.model.game), running_engines()) == (before, 0)
    assert part(user, "review_button").isVisible()


@pytest.mark.parametrize(
    "change", [lambda user: user.trigger("delete_line"), lambda user: user.set_up(BACK_RANK)]
)
def test_a_review_stops_when_its_moves_go(user, running_engines, change):
    user.drag("e2e4 e7e5")
    user.trigger("review")
    user.wait_until(running_engines)
    change(user)
    assert running_engines() == 0
    assert not part(user, "review_progress").isVisible()
    assert user.message.startswith("The review stopped")


def test_a_move_made_meanwhile_is_left_for_the_next_review(user):
    user.drag("e2e4")
    user.trigger("review")
    user.drag("e7e5")
    user.wait_until(part(user, "graph").isVisible)
    assert [step.node.san for step in stored_review(user.model.game).steps] == ["", "e4"]


def test_a_failing_engine_is_named(user, tmp_path):
    store_engines(user.settings, [EngineProgram("Gone", str(tmp_path / "gone"))])
    user.settings.set("study/engine", str(tmp_path / "gone"))
    user.drag("e2e4")
    user.trigger("review")
    user.wait_until(lambda: "Gone could not be started" in user.message)
    assert part(user, "review_button").isVisible()


def test_an_empty_game_cannot_be_reviewed(user):
    assert not user.action("review").isEnabled()


class Distant(Player):
    needs_consent = True

    def request_move(self, request):
        pass


def test_there_is_no_help_during_a_network_game(user, running_engines):
    user.trigger("analyse")
    user.wait_until(running_engines)
    user.match.player_kinds["distant"] = Distant
    seats = {WHITE: Seat(), BLACK: Seat("distant")}
    user.match.start(new_game(seats), seats)
    assert running_engines() == 0
    actions = [user.action(name) for name in ("review", "analyse", "play_from_here")]
    for place in ("play", "study"):
        user.trigger(place)
        user.drag("e2e4")
        assert not any(action.isEnabled() for action in actions)
    user.match.resign(WHITE)
    assert all(action.isEnabled() for action in actions)


def test_play_from_here_starts_a_new_game_and_leaves_this_one(student):
    game = student.model.game
    before = write_game(game)
    student.model.view(game.head.parent.parent)
    fen = student.fen
    student.trigger("play_from_here")
    student.dialog().accept()
    assert (student.fen, student.moves, student.match.people) == (fen, [], [BLACK])
    assert write_game(game) == before


def test_nothing_overlaps_in_a_small_window(student):
    student.window.resize(800, 600)
    student.trigger("analyse")
    student.trigger("review")
    student.wait_until(lambda: student.panel.minimumSizeHint().height() <= student.panel.height())
    assert part(student, "graph").isVisible()
