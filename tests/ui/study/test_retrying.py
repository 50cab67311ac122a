import pytest
from PySide6.QtCore import Qt
from support.files import open_file, settle, stored_games
from support.scripted_review import SCHOLARS_FINDINGS, SCHOLARS_MATE, game_of, reviewed
from support.solver import said

from chessapp.pgn.writer import write_game

TASK = "Black to move: Black played Nf6?? here. Find a better move."


@pytest.fixture
def pupil(student):
    student.push("retry_mistakes_button")
    return student


def test_the_position_is_set_up_with_the_answer_hidden(pupil):
    assert (pupil.panel.title.text(), said(pupil)) == ("Mistake 1 of 1", TASK)
    assert (pupil.model.viewed.san, pupil.scene.flipped) == ("Bc4", True)
    assert (pupil.shapes("exercise"), pupil.shapes("review")) == ({"g8f6"}, set())
    assert pupil.history == ["1 e4 e5", "2 Qh5 Nc6", "3 Bc4"]
    assert not pupil.action("analyse").isEnabled()


def test_the_best_move_is_accepted_at_once(pupil):
    pupil.drag("g7g6")
    assert said(pupil).startswith("Solved!: The game went Nf6. Blunder.")
    pupil.push("onward")
    assert "1 of 1" in pupil.message
    assert pupil.screen is pupil.study.main_screen


def test_a_bad_try_is_refuted_an_equal_one_accepted_and_neither_is_kept(student, running_engines):
    text = '[FEN "2r3k1/5ppp/8/8/8/8/5PPP/3R2K1 b - - 0 30"]\n\n30... Rc2 31. Rd8# 1-0'
    student.bring_to_study(reviewed(game_of(text), {0: (0, "h6"), 1: ("#1", "Rd8#")}))
    before = write_game(student.model.game)
    student.trigger("retry_mistakes")
    student.drag("c8c3")
    student.wait_until(lambda: said(student) == "Not Rc3: This allows a back-rank mate in one: Rd8#.")
    student.push("onward")
    student.drag("g8f8")
    student.wait_until(lambda: said(student).startswith("Right: Kf8"))
    student.push("stop_retrying")
    assert (write_game(student.model.game), running_engines()) == (before, 0)


def test_a_hint_comes_before_the_answer(pupil):
    pupil.trigger("hint")
    assert "Look at the pawn on g7" in pupil.message
    pupil.trigger("solution")
    assert (pupil.panel.headline.text(), pupil.moves[-1]) == ("The solution", "g6")
    pupil.push("onward")
    assert "0 of 1" in pupil.message


def test_the_move_from_the_game_is_refused(pupil):
    pupil.drag("g8f6")
    assert said(pupil) == "Not Nf6: That is the move from the game."


def test_it_asks_whose_mistakes_when_both_sides_have_some(user):
    findings = {0: (0, "e4"), 1: (300, "d5"), 2: (0, "e4")}
    user.bring_to_study(reviewed(game_of("1. f3 a5 *"), findings))
    user.push("retry_mistakes_button")
    user.push("retry_white")
    assert "White played f3??" in user.message


def test_undo_takes_back_the_try_and_nothing_else(pupil):
    assert not pupil.action("undo").isEnabled()
    pupil.drag("g8f6")
    pupil.trigger("undo")
    assert said(pupil) == TASK
    assert (pupil.moves[-1], pupil.shapes("exercise")) == ("Bc4", {"g8f6"})


def test_changing_the_game_ends_it(pupil, running_engines):
    pupil.bring_to_study(game_of("1. d4 *"))
    assert (pupil.screen, pupil.moves, running_engines()) == (pupil.study.main_screen, ["d4"], 0)


def test_a_try_reaches_neither_the_library_nor_the_file_and_all_is_as_it_was_afterwards(user, tmp_path, home):
    path, text = tmp_path / "game.pgn", write_game(reviewed(game_of(SCHOLARS_MATE), SCHOLARS_FINDINGS))
    open_file(user, path, text)
    user.trigger("first")
    user.trigger("retry_mistakes")
    user.drag("a7a6")
    assert not user.action("save").isEnabled()
    user.key(Qt.Key.Key_S, Qt.KeyboardModifier.ControlModifier)
    settle(user)
    assert (stored_games(home), path.read_text()) == ([], text)
    user.push("stop_retrying")
    assert (user.pgn, user.model.viewed, user.scene.flipped) == (text, user.model.game.root, False)
    assert (user.window.isWindowModified(), user.action("undo").isEnabled()) == (False, False)


def test_no_key_leads_to_the_answer(pupil):
    for key in (Qt.Key.Key_Right, Qt.Key.Key_V, Qt.Key.Key_End, Qt.Key.Key_A, Qt.Key.Key_R, Qt.Key.Key_H):
        pupil.key(key)
        assert pupil.model.viewed.san == "Bc4"
    assert "g6" not in pupil.pgn


def test_in_a_game_against_a_stranger_only_ones_own_mistakes_are_meant(user):
    profiles = user.wiring.services.profiles
    profiles.choose(profiles.save(profiles.blank("Anna")))
    text = '[White "Anna"] [Black "Stranger"] 1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6 4. d3 *'
    findings = {5: (0, "g6"), 6: ("#1", "Qxf7#"), 7: (-900, "Nxh5")}
    user.bring_to_study(reviewed(game_of(text), findings))
    user.trigger("retry_mistakes")
    assert said(user).startswith("White to move")
