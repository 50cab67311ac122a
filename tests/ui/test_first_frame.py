import subprocess
import sys

import pytest
from PySide6.QtCore import QCoreApplication

from chessapp import app
from chessapp.rules.squares import parse_square


@pytest.fixture
def launch(qtbot, monkeypatch):
    """Starts as the program does. Gives the window, and its board before the game was loaded, if painted."""

    def first_frame():
        seen, complete = [], app._complete

        def look_first(window, *rest):
            seen.append(picture(window) if window.board.has_painted else None)
            complete(window, *rest)

        monkeypatch.setattr(app, "_complete", look_first)
        window = app.build_window(early=True)
        qtbot.addWidget(window)
        window.show()
        QCoreApplication.processEvents()
        return window, seen[0]

    return first_frame


def picture(window):
    return window.board.mapTo(window, window.board.pos()), window.board.grab().toImage()


def test_a_new_user_sees_the_starting_position_first(launch):
    window, first = launch()
    assert len(window.board.board_scene.pieces.items) == 32
    assert first == picture(window)


@pytest.mark.parametrize(
    ("moves", "preferences"),
    [
        ("e2e4", {}),
        ("e2e4 f7f6 d1h5", {"appearance": "dark"}),
        ("e2e4 e7e5 g1f3 g8f6 f1c4 f8c5 e1g1", {"turn_board": True}),
    ],
)
def test_the_first_frame_is_the_board_that_stays(user, launch, moves, preferences):
    user.drag(moves)
    user.prefer(**preferences)
    user.close()
    window, first = launch()
    assert len(window.model.game.head.path()) == len(moves.split())
    assert window.board.board_scene.flipped == preferences.get("turn_board", False)
    assert first == picture(window)


def test_it_is_the_game_that_is_noted_and_not_an_earlier_move_on_view(user, launch):
    user.drag("e2e4 e7e5")
    user.model.view(user.model.game.root)
    user.close()
    window, first = launch()
    assert parse_square("e5") in window.board.board_scene.pieces.items
    assert first == picture(window)


def test_nothing_is_painted_early_when_the_last_window_did_not_close(user, launch):
    user.drag("e2e4")
    window, first = launch()
    assert first is None
    assert window.model.game.head.san == "e4"


@pytest.mark.parametrize("note", ["", "z9 e4 ?", 7])
def test_a_missing_or_damaged_note_of_the_markers_is_put_right(user, launch, note):
    user.drag("e2e4")
    settings = user.window.settings
    user.window.closing.connect(lambda: settings.set("window/last_move", note))
    user.window.closing.connect(lambda: settings.set("window/checked_king", note))
    user.close()
    window, first = launch()
    assert first is not None
    assert set(window.board.board_scene.markers.last_move) == {parse_square("e2"), parse_square("e4")}


def test_pyside_does_not_read_the_sources_of_what_is_imported():
    code = (
        "import linecache; from chessapp import __main__; __main__._skip_feature_search();"
        "from chessapp.app import main; print(*linecache.cache)"
    )
    run = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    assert "app.py" not in run.stdout


WHAT_IS_LOADED = """
import os, sys
from PySide6 import QtCore
from chessapp import app

def report(window, *rest):
    # PySide puts a class into its module when it builds it.
    print(window.board.has_painted, *vars(QtCore), *sys.modules, flush=True)
    os._exit(0)

app._complete = report
app.main()
"""


def test_the_first_frame_does_without_what_is_slow_to_load(user):
    user.drag("e2e4 f7f6 d1h5")
    user.close()
    run = subprocess.run([sys.executable, "-c", WHAT_IS_LOADED], capture_output=True, text=True, timeout=60)
    painted, *loaded = run.stdout.split()
    assert painted == "True"
    assert {"QTimer", "chessapp.ui.board.view"} <= set(loaded)
    assert not {"Qt", "sqlite3", "chessapp.play", "chessapp.game"} & set(loaded)
