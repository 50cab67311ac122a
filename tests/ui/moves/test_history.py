import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from support.user import LEFT, NO_KEYS, RIGHT

from chessapp.models.history_rows import RowBuilder
from chessapp.pgn.reader import read_games

ANNOTATED = (
    "{Intro} 1. e4 {[%clk 0:01:00] <b>best</b>} (1. d4 d5 (1... Nf6 2. c4) 2. c4 $1) 1... e5 2. Nf3 $16 1-0"
)


@pytest.fixture
def study(user):
    user.bring_to_study(next(read_games(ANNOTATED)).game)
    return user


def click_move(user, row, column, along=None):
    view = user.panel.history
    area = view.visualRect(view.model().index(row, column))
    QTest.mouseClick(
        view.viewport(), LEFT, NO_KEYS, area.center() if along is None else area.topLeft() + along
    )


def test_clicks_keys_and_buttons_browse_without_undoing(user):
    user.drag("e2e4 e7e5 g1f3")
    click_move(user, 0, 1)
    seen = [user.model.viewed.san]
    for key in (Qt.Key.Key_Right, Qt.Key.Key_Home, Qt.Key.Key_Left, Qt.Key.Key_End, Qt.Key.Key_Left):
        user.key(key)
        seen.append(user.model.viewed.san)
        assert user.pieces_shown() == user.pieces_in_model()
    assert (seen, user.moves) == (["e4", "e5", "", "", "Nf3", "e5"], ["e4", "e5", "Nf3"])
    assert user.panel.history.currentIndex().data() == "e5"


def test_browsing_stops_at_the_head(user):
    user.drag("e2e4 e7e5")
    user.trigger("undo")
    assert not user.action("next").isEnabled()


def test_a_move_from_the_past_is_refused_in_play(user):
    user.drag("e2e4 e7e5")
    user.trigger("previous")
    user.drag("c7c5")
    assert (user.history, "earlier position" in user.message) == (["1 e4 e5"], True)


def test_the_item_model_keeps_qts_rules_through_every_change(study, qtmodeltester):
    qtmodeltester.check(study.panel.history.model())
    study.trigger("delete_line")
    study.drag("d2d4")
    study.trigger("first")
    study.drag("c2c4")
    study.trigger("delete_line")
    study.trigger("undo")
    qtmodeltester.check(study.panel.history.model())


def test_comments_and_nested_variations_are_rows_of_plain_text(study):
    assert study.history == [
        "Intro",
        "1 e4",
        "<b>best</b>",
        "1.d4 d5",
        "1…Nf6 2.c4",
        "2.c4!",
        "1 e5",
        "2 Nf3 ±",
    ]


def test_a_move_in_a_variation_can_be_clicked(study):
    click_move(study, 3, 0, QPoint(30, 10))
    assert study.model.viewed.san == "d4"


def test_a_long_comment_wraps_instead_of_being_cut(study):
    view = study.panel.history
    study.model.set_comment(study.model.game.root, "word " * 60 + "字" * 200)
    study.wait_until(lambda: view.rowHeight(0) > 5 * view.rowHeight(1))


def test_a_variation_is_added_promoted_deleted_and_restored(study):
    study.trigger("previous")
    study.drag("f2f4 e5f4")
    assert study.movetext.endswith("2. Nf3 $16 (2. f4 exf4) 1-0")
    study.trigger("promote")
    promoted = study.movetext
    assert promoted.endswith("2. f4 (2. Nf3 $16) 2... exf4 1-0")
    study.trigger("previous")
    study.trigger("delete_line")
    assert study.moves == ["e4", "e5", "Nf3"]
    study.push("restore")
    assert (study.movetext, study.model.viewed.san) == (promoted, "f4")


def test_restoring_after_playing_on_brings_the_moves_back_as_a_variation(user):
    user.drag("e2e4 e7e5")
    user.trigger("delete_line")
    user.drag("c7c5")
    user.trigger("restore_line")
    assert user.movetext == "1. e4 c5 (1... e5) *"


def test_exploring_past_the_result_leaves_the_game_as_it_was(study):
    study.drag("b8c6")
    assert study.movetext.endswith("2. Nf3 $16 (2. Nf3 Nc6) 1-0")


def test_editing_a_comment_keeps_its_commands(study):
    click_move(study, 1, 1)
    study.trigger("comment")
    assert study.dialog().after.toPlainText() == "<b>best</b>"
    study.dialog().after.setPlainText("by test")
    study.dialog().accept()
    assert study.model.viewed.comment == "[%clk 0:01:00] by test"


def test_a_glyph_is_set_from_its_menu(study):
    study.choose_from("glyph", "Blunder")
    assert study.history[-1] == "2 Nf3?? ±"


def test_rows_updated_move_by_move_equal_rows_built_afresh(study):
    # In Play, where Undo takes moves back.
    study.match.start(next(read_games(ANNOTATED.replace("1-0", "*"))).game)
    study.trigger("play")
    rows = study.panel.history.model()
    for step in [
        "undo",
        "undo",
        "undo",
        "redo",
        "c7c5",
        "g1f3",
        "undo",
        "undo",
        "undo",
        "d2d4",
        "redo",
        "redo",
    ]:
        study.trigger(step) if step.endswith("do") else study.drag(step)
        assert rows.rows == RowBuilder(study.model.game).rows()


def test_undo_reverses_a_deletion_or_a_tried_move_before_it_touches_the_game(study):
    whole = study.movetext
    click_move(study, 3, 0, QPoint(30, 10))
    study.trigger("delete_line")
    study.trigger("undo")
    assert study.movetext == whole
    study.trigger("last")
    study.drag("b8c6")
    study.trigger("undo")
    assert (study.moves, study.model.viewed.san, study.model.status.result) == (
        ["e4", "e5", "Nf3"],
        "Nf3",
        "1-0",
    )


def test_a_click_hides_a_studys_own_arrows_but_erases_only_the_users(user):
    user.bring_to_study(next(read_games("1. e4 {[%cal Gg8f6]} *")).game)
    user.drag("d7d5", button=RIGHT)
    user.click("a4")
    assert (user.shapes("drawn"), user.model.game.head.comment) == (set(), "[%cal Gg8f6]")
