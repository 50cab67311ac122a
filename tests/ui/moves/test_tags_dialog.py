import pytest
from support.files import open_file

from chessapp.pgn.writer import write_game
from chessapp.ui.common.dialog import select_data


def edit_tags(user):
    user.trigger("edit_tags")
    return user.dialog()


def test_names_result_and_other_tags_can_be_edited(user):
    user.drag("e2e4")
    dialog = edit_tags(user)
    dialog.fields["White"].setText('A "B"')
    dialog.fields["Event"].clear()
    select_data(dialog.outcome, "0-1")
    dialog.add_row("WhiteElo", "1500")
    dialog.accept()
    text = write_game(user.model.game)
    for line in ('[White "A \\"B\\""]', '[Event "?"]', '[Result "0-1"]', '[WhiteElo "1500"]'):
        assert line in text


def test_what_is_left_alone_stays_as_it_was(user, tmp_path):
    open_file(
        user, tmp_path / "a.pgn", '[Site "?"][Round ""][Date "May"][Variant "Standard"][Odd " x "]\n1. e4 1-0'
    )
    edit_tags(user).accept()
    assert user.dialog() is None
    assert not user.window.isWindowModified()


@pytest.mark.parametrize(
    ("date", "name", "words"), [("17/3/24", "A", "date"), ("", "a b", "letters"), ("", "fen", "already has")]
)
def test_what_pgn_cannot_hold_is_refused(user, date, name, words):
    dialog = edit_tags(user)
    dialog.fields["Date"].setText(date)
    dialog.add_row(name, "x")
    dialog.accept()
    assert words in dialog.problem.text()
    assert name not in user.model.game.tags


def test_a_mate_cannot_be_given_another_result(user):
    user.drag("f2f3 e7e5 g2g4 d8h4")
    assert not edit_tags(user).outcome.isEnabled()


def test_it_closes_when_its_game_is_replaced(user):
    edit_tags(user)
    user.match.rematch()
    assert user.dialog() is None
