import pytest
from PySide6.QtWidgets import QLabel
from support.scripted_review import game_of

from chessapp.pgn.writer import write_game


@pytest.fixture
def label(user):
    return user.window.findChild(QLabel, "opening")


def test_the_name_follows_play_and_goes_into_the_pgn(user, label):
    assert not label.isVisible()
    user.drag("e2e4 c7c5")
    assert label.text() == "B20 Sicilian Defense"
    assert '[ECO "B20"]\n[Opening "Sicilian Defense"]' in write_game(user.model.game)
    user.trigger("undo")
    user.drag("e7e6")
    assert user.model.game.tags["Opening"] == "French Defense"
    user.trigger("undo")
    user.trigger("undo")
    assert "ECO" not in user.model.game.tags
    assert not label.isVisible()


@pytest.mark.parametrize("tags", ['[ECO "C99"]', '[Opening "My own name"]', '[Event "No opening tags"]'])
def test_the_tags_of_an_opened_game_stay(user, label, tags):
    user.bring_to_study(game_of(f"{tags}\n\n1. e4 *"))
    user.trigger("continue_in_play")
    before = dict(user.model.game.tags)
    user.drag("c7c5")
    assert (user.model.game.tags, label.text()) == (before, "B20 Sicilian Defense")


def test_moves_made_while_the_book_is_loading_get_their_name(open_window):
    user = open_window(waits_for_book=False)
    user.drag("e2e4 c7c5")
    user.wait_until(lambda: user.model.game.tags.get("ECO") == "B20")
