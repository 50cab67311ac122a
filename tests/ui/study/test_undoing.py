"""In Study, Undo reverses the last edit and nothing else."""

import pytest
from support.files import games_in, open_file, save, stored_games
from support.user import RIGHT

from chessapp.ui.common.dialog import select_data

ANNOTATED = '[White "A"]\n\n1. e4 {Best} e5 (1... c5 2. Nf3) 2. Nf3 $1 1-0\n'
SCHOLARS = "1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6 (3... g6) 4. Qxf7# 1-0"


@pytest.fixture
def path(tmp_path):
    return tmp_path / "game.pgn"


def trigger_all(user, names):
    for name in names.split():
        user.trigger(name)


def set_details(user):
    user.trigger("edit_tags")
    user.dialog().fields["White"].setText("B")
    select_data(user.dialog().outcome, "0-1")
    user.dialog().accept()


def review(user):
    before = user.pgn
    user.trigger("review")
    user.wait_until(lambda: user.pgn != before)


EDITS = {
    "comment": lambda user: user.comment("A note"),
    "glyph": lambda user: user.choose_from("glyph", "Blunder"),
    "arrow": lambda user: user.drag("d2d4", button=RIGHT),
    "move after the end": lambda user: user.drag("b8c6"),
    "variation": lambda user: (user.trigger("previous"), user.drag("f2f4")),
    "promote": lambda user: trigger_all(user, "previous other_line promote"),
    "delete": lambda user: trigger_all(user, "previous delete_line"),
    "details": set_details,
    "review": review,
}


def test_with_no_edit_undo_is_disabled(user, path):
    open_file(user, path, ANNOTATED)
    for step in ("previous", "other_line", "first", "last"):
        user.trigger(step)
        assert not user.action("undo").isEnabled()
        assert not user.action("redo").isEnabled()


@pytest.mark.parametrize("edit", EDITS)
def test_every_edit_can_be_undone_and_redone(user, path, edit):
    open_file(user, path, ANNOTATED)
    as_opened = user.pgn
    EDITS[edit](user)
    edited = user.pgn
    assert (edited != as_opened, user.window.isWindowModified()) == (True, True)
    user.trigger("undo")
    assert (user.pgn, user.window.isWindowModified()) == (as_opened, False)
    assert user.message.startswith("Undone: ")
    assert not user.action("undo").isEnabled()
    user.trigger("redo")
    assert (user.pgn, user.window.isWindowModified()) == (edited, True)


def test_undoing_past_a_save_makes_the_game_modified_again(user, path):
    open_file(user, path, ANNOTATED)
    user.trigger("delete_line")
    save(user)
    user.trigger("undo")
    assert user.window.isWindowModified()
    save(user)
    assert games_in(path) == ["e4 e5 Nf3"]


@pytest.mark.parametrize("place", ["play", "study"])
def test_an_arrow_stays_when_a_variation_is_played_from_its_move(user, place):
    user.drag("f2f3 e7e5 g2g4 d8h4")
    if place == "study":
        user.trigger("analyse")
    trigger_all(user, "previous previous")
    user.drag("e2e4", button=RIGHT)
    user.drag("b1c3")
    user.trigger("previous")
    user.click("g1", "h3")
    assert user.movetext == "1. f3 e5 { [%cal Ge2e4] } 2. g4 (2. Nc3) (2. Nh3) 2... Qh4# 0-1"


def test_in_play_undo_reverses_an_edit_before_it_takes_a_move_back(user):
    user.drag("f2f3 e7e5 g2g4 d8h4")
    finished = user.pgn
    user.comment("Oh")
    user.trigger("undo")
    assert user.pgn == finished


def test_looking_at_a_game_changes_nothing_in_it(user, path, home):
    open_file(user, path, ANNOTATED)
    as_opened = user.pgn
    trigger_all(user, "first next next other_line flip analyse last")
    user.action("undo").trigger()
    user.action("redo").trigger()
    assert ("ECO" in user.pgn, user.pgn) == (False, as_opened)
    assert (user.window.isWindowModified(), stored_games(home)) == (False, [])
    save(user)
    assert (path.read_text(), user.message) == (ANNOTATED, "game.pgn has no changes to save")


def test_undo_and_redo_in_play_add_no_tags_to_a_game_from_a_file(user, path):
    open_file(user, path, ANNOTATED.replace("1-0", "*"))
    as_opened = user.pgn
    trigger_all(user, "continue_in_play undo redo")
    assert (user.pgn, user.window.isWindowModified()) == (as_opened, False)


def test_a_result_that_came_from_the_position_goes_with_its_line(user, path):
    open_file(user, path, SCHOLARS)
    trigger_all(user, "previous other_line promote")
    assert user.movetext.endswith("g6 (3... Nf6 4. Qxf7#) *")
    trigger_all(user, "other_line promote")
    assert user.movetext.endswith("4. Qxf7# 1-0")


def test_a_resignation_stays_whichever_line_is_promoted(user, path):
    open_file(user, path, SCHOLARS.replace("4. Qxf7# ", ""))
    trigger_all(user, "other_line promote")
    assert user.movetext.endswith("g6 (3... Nf6) 1-0")


def test_in_play_redo_leads_back_through_takebacks_to_an_undone_note(user):
    user.drag("f2f3 e7e5 g2g4 d8h4")
    user.comment("Oh")
    noted = user.pgn
    trigger_all(user, "undo undo undo redo redo redo")
    assert user.pgn == noted


def test_an_arrow_in_a_game_in_progress_does_not_cost_the_undo_of_a_note(user):
    user.drag("e2e4")
    played = user.pgn
    user.comment("Good")
    user.drag("e7e5", button=RIGHT)
    trigger_all(user, "undo undo")
    assert user.pgn == played


def test_a_comment_reaches_its_own_game_if_another_has_begun_behind_the_dialog(user):
    user.drag("f2f3 e7e5 g2g4 d8h4")
    finished = user.mode.open_game.entry
    user.trigger("comment")
    user.match.rematch()
    user.dialog().after.setPlainText("Oh")
    user.dialog().accept()
    stored = user.wiring.games.queue.look_up(lambda library: library.load(finished.key.id))
    assert (stored.game.head.comment, "Oh" in user.pgn) == ("Oh", False)
