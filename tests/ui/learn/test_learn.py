import pytest
from PySide6.QtCore import Qt
from support.solver import solve, wait_for_ruling, wait_for_turn

from chessapp.rules.squares import square_name


@pytest.fixture
def child(user):
    user.push("learn_card")
    return user


def stars_on_board(user):
    return sorted(map(square_name, user.wiring.learn.stars.squares))


def test_one_button_leads_through_every_stage_to_a_whole_game(child):
    learn = child.wiring.learn
    for stage in learn.stages:
        assert learn.map.carry_on.text().endswith(stage.title)
        child.push("carry_on")
        for lesson in stage.lessons:
            assert child.message == lesson.exercise.task
            solve(child)
            child.push("onward")
    assert learn.map.total.text() == "450 of 450 stars"
    child.push("carry_on")
    child.dialog().accept()
    assert (child.place, child.match.only_person.name) == ("play", "White")


def test_stars_are_collected_and_a_slow_way_earns_fewer(child):
    child.push("carry_on")
    child.push("lesson_2")
    assert (stars_on_board(child), child.shapes("exercise")) == (["c3", "g3"], {"c7c3", "c3g3"})
    child.drag("c7c3 c3c4")
    assert (stars_on_board(child), child.shapes("exercise")) == (["g3"], set())
    child.drag("c4g4 g4g3")
    assert (child.panel.reward.stars, child.panel.advice.text()) == (
        2,
        "Moves made: 4. For all three stars: 2.",
    )
    child.trigger("restart_exercise")
    child.drag("c7c3 c3g3")
    assert [tile.stars for tile in child.panel.tiles[:3]] == [0, 3, 0]


def test_an_illegal_move_is_told_above_the_board_and_costs_no_star(child):
    child.push("carry_on")
    child.drag("e2g4")
    assert "straight" in child.message
    child.drag("e2e7")
    assert (child.message, child.panel.reward.stars) == ("Well done!", 3)


def test_a_wrong_move_is_answered_on_the_board_and_a_touch_takes_it_back(child):
    child.push("stage_12")
    child.push("lesson_2")
    child.drag("a7a8")
    wait_for_ruling(child)
    assert (child.message, child.moves) == ("It is check, but the king escapes to e7.", ["Ra8+", "Ke7"])
    assert (child.shapes("exercise"), child.panel.onward.text()) == ({"e8e7"}, "Try Again")
    child.drag("b1b8")
    assert (child.moves, child.panel.reward.stars) == (["Rb8#"], 2)


def test_a_lesson_can_be_done_from_the_keyboard_with_hints(child):
    child.push("stage_14")
    wait_for_turn(child)
    child.key(Qt.Key.Key_H)
    assert child.message == "Look at the pawn on e5."
    child.key(Qt.Key.Key_H)
    assert (child.message, child.action("hint").isEnabled()) == ("Move the pawn on e5 to d6.", False)
    solve(child)
    child.key(Qt.Key.Key_Return)
    assert (child.panel.tiles[1].is_current, child.board.hasFocus()) == (True, True)
    child.key(Qt.Key.Key_N)
    assert child.panel.tiles[2].is_current


def test_the_task_comes_back_after_a_hint_and_a_try(child):
    child.push("stage_12")
    task = child.message
    child.trigger("hint")
    child.drag("a1a2")
    child.push("onward")
    assert (child.message, "a1" in child.shapes("exercise")) == (task, True)


def test_neither_a_key_nor_the_wheel_leads_to_an_earlier_position(child):
    child.push("carry_on")
    child.drag("e2e4")
    child.key(Qt.Key.Key_Left)
    child.screen.controller.wheel_turned.emit(120)
    assert child.model.is_at_head


def test_castling_is_spoken_of_only_where_there_is_a_rook_and_the_rooks_move_is_shown(child):
    child.push("stage_4")
    child.drag("e1g1")
    assert child.message.startswith("A king")
    child.push("all_stages")
    child.push("stage_13")
    child.push("lesson_6")
    assert child.moves == []
    wait_for_turn(child)
    child.drag("e1g1")
    assert (child.moves[:3:2], "has moved" in child.message) == (["Rg1", "Rh1"], True), child.message


def test_each_profile_carries_on_from_its_own_place_after_a_restart(child, open_window):
    profiles = child.wiring.services.profiles
    ada, ben = (profiles.save(profiles.blank(name)) for name in ("Ada", "Ben"))
    profiles.choose(ada)
    child.push("stage_3")
    solve(child)
    profiles.choose(ben)
    assert child.wiring.learn.map.carry_on.text() == "Begin: The rook"
    again = open_window()
    assert again.place == "play"
    again.wiring.services.profiles.choose(ada)
    again.trigger("learn")
    again.push("carry_on")
    assert again.message == "She can also move like a bishop."


def test_a_teacher_adds_a_stage_and_is_told_what_is_wrong_with_another(user, home):
    (folder := home / "lessons").mkdir(parents=True)
    fen = '[FEN "6k1/5ppp/8/8/8/8/8/R5K1 w - - 0 1"]\n'
    (folder / "a.PGN").write_text(f'[Event "Été"]\n{fen}\n{{Matt in einem Zug, schön!}} 1. Ra8# *', "cp1252")
    (folder / "b.pgn").write_text(f'{fen}[Goal "castle"]\n\n{{Castle.}} *')
    user.trigger("learn")
    user.wait_until(lambda: user.message)
    assert "b.pgn: Exercise 1: No solution" in user.message
    user.wait_until(user.wiring.learn.map.tiles[-1].isVisible)
    user.push("stage_26")
    assert user.message == "Matt in einem Zug, schön!"
    solve(user)
