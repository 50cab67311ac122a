"""Playing without a mouse, without sight, and with sound."""

import miniaudio
import pytest
from PySide6.QtCore import QCoreApplication, Qt
from PySide6.QtGui import QAccessible
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLineEdit, QMenu, QToolButton
from support.accessibility import unnamed_controls

from chessapp.game.time_control import TimeControl
from chessapp.play.new_game import new_game
from chessapp.play.seat import Seat
from chessapp.rules.colour import BLACK, WHITE
from chessapp.ui.screen import announcements
from chessapp.ui.sound.speaker import Speaker
from chessapp.ui.sound.synthesis import SAMPLE_RATE, Sound, samples

KEY = Qt.Key
ENTER, UP, DOWN, LEFT, RIGHT = KEY.Key_Return, KEY.Key_Up, KEY.Key_Down, KEY.Key_Left, KEY.Key_Right


@pytest.fixture
def heard(monkeypatch):
    """The announcements, as they are handed to Qt's accessibility interface."""
    words = []

    class Listener:
        @staticmethod
        def updateAccessibility(event):
            assert event.type() == QAccessible.Event.Announcement
            words.append(event.message())

    monkeypatch.setattr(announcements, "QAccessible", Listener)
    return words


def press(user, *keys):
    for key in keys:
        user.key(key)


def type_move(user, text, *then):
    box = user.window.findChild(QLineEdit, "move_box")
    for key in (*text, *then, ENTER):
        QTest.keyClick(QApplication.activePopupWidget() or box, key)
        QCoreApplication.processEvents()


def start_timed(user):
    seats = dict.fromkeys((WHITE, BLACK), Seat(control=TimeControl(61)))
    user.match.start(new_game(seats), seats)


def test_the_square_cursor_plays_and_speaks(user, heard):
    press(user, ENTER, ENTER, UP, UP, ENTER)
    assert heard == [
        "e2, White pawn",
        "e2, White pawn, picked up. It can go to e3, e4",
        "e3, empty",
        "e4, empty",
        "White pawn from e2 to e4",
    ]
    press(user, KEY.Key_Escape, LEFT)
    assert (user.moves, user.model.viewed, heard[-1]) == (["e4"], user.model.game.root, "Starting position")


@pytest.mark.parametrize("keys", [[KEY.Key_R], [DOWN, DOWN, ENTER]])
def test_promotion_by_keyboard(user, keys):
    user.set_up("7k/4P3/8/8/8/8/8/K7 w")
    press(user, ENTER, *[UP] * 5, ENTER, UP, ENTER, *keys)
    assert user.moves == ["e8=R+"]


def test_the_move_box_takes_san_and_coordinates_and_completes(user):
    user.key(KEY.Key_M)
    for text in ("e4", "g8f6", "nc3", "nxe4"):
        type_move(user, text)
    type_move(user, "Qh", DOWN)
    assert user.moves == ["e4", "Nf6", "Nc3", "Nxe4", "Qh5"]
    assert user.window.findChild(QLineEdit, "move_box").text() == ""


@pytest.mark.parametrize(
    ("text", "cause"), [("nd5", "the bishop on b4 would take"), ("oo", "castle"), ("zz", "not a move")]
)
def test_the_move_box_says_why_not(user, text, cause):
    user.set_up("4k3/8/8/8/1b6/2N5/8/4K3 w")
    user.trigger("type_move")
    type_move(user, text)
    assert (user.moves, cause in user.message) == ([], True)


def test_tab_reaches_every_button_in_reading_order(user):
    user.drag("e2e4")
    reached = []
    for _ in range(30):
        user.key(KEY.Key_Tab)
        if user.window.focusWidget() is user.board:
            break
        reached.append(user.window.focusWidget())
    buttons = [button for button in reached if isinstance(button, QToolButton)]
    assert set(buttons) == {
        b for b in user.window.findChildren(QToolButton) if b.isVisible() and b.isEnabled()
    }
    assert [button.objectName() or button.defaultAction().objectName() for button in buttons[:4]] == [
        "black_draw",
        "black_resign",
        "flip",
        "first",
    ]
    assert user.scene.cursor.isVisible()


def test_no_two_actions_share_a_shortcut_or_a_menu_letter(user):
    actions = [action for menu in user.window.menu_bar.menus for action in menu.actions()]
    keys = [key.toString() for action in actions for key in action.shortcuts()]
    assert sorted(keys) == sorted(set(keys))
    for menu in user.window.menuBar().findChildren(QMenu):
        letters = [
            action.text().split("&")[1][0].lower() for action in menu.actions() if "&" in action.text()
        ]
        assert sorted(letters) == sorted(set(letters)), menu.title()


@pytest.mark.parametrize(
    "action",
    [
        "type_move",
        "new_game",
        "preferences",
        "engines",
        "comment",
        "shortcuts",
        "about",
        "new_profile",
        "first_steps",
        "puzzles",
        "all_practice",
        "learn",
    ],
)
def test_every_control_has_a_name(user, action):
    user.trigger(action)
    assert unnamed_controls(user.dialog() or user.window) == []


def test_refusals_results_clocks_and_the_position_are_announced(user, heard):
    start_timed(user)
    user.drag("e2e4 f7f6 d1h5 a7a6")
    assert heard[-1].startswith("Your king is attacked by the queen on h5")
    assert "White queen from d1 to h5, check" in heard
    user.key(KEY.Key_T)
    assert heard[-1] == "White has 1 minute 1 second. Black has 1 minute 1 second"
    user.wait(55)
    user.wait_until(lambda: heard[-1] == "Black has 6 seconds")
    user.wait(10)
    assert heard[-1] == "Black ran out of time. White wins"
    user.set_up("4k3/8/8/8/8/8/PP6/R3K3 b")
    user.key(KEY.Key_S)
    assert heard[-1] == "Position. White: king e1; rook a1; pawn a2, b2. Black: king e8. Black to move."


def test_each_event_has_its_sound_unless_sound_is_off(user, monkeypatch):
    played = []
    monkeypatch.setattr(Speaker, "play", lambda self, sound: played.append(sound))
    start_timed(user)
    user.drag("e2e4 f7f5 e4f5 a7a6 d1h5")
    user.wait(55)
    user.wait_until(lambda: Sound.LOW_TIME in played)
    user.wait(10)
    assert played == [
        Sound.MOVE,
        Sound.MOVE,
        Sound.CAPTURE,
        Sound.MOVE,
        Sound.CHECK,
        Sound.LOW_TIME,
        Sound.END,
    ]
    user.prefer(sound=False)
    start_timed(user)
    user.drag("e2e4")
    assert played[-1] is Sound.END


@pytest.mark.parametrize("sound", Sound)
def test_a_sound_is_short_audible_and_begins_and_ends_without_a_click(sound):
    wave = samples(sound)
    assert len(wave) < 1.5 * SAMPLE_RATE
    assert 4000 < max(map(abs, wave)) < 32_000
    assert max(abs(wave[0]), abs(wave[-2])) < 100


def test_the_speaker_feeds_the_device(qtbot, monkeypatch):
    monkeypatch.setattr(Speaker, "backend_names", ("NULL",))
    speaker = Speaker()
    speaker.play(Sound.MOVE)
    qtbot.waitUntil(lambda: speaker.frames_played == len(samples(Sound.MOVE)))
    speaker.close()


@pytest.mark.filterwarnings("error::pytest.PytestUnhandledThreadExceptionWarning")
def test_no_sound_device_means_silence(user, monkeypatch):
    attempts = []

    def no_device(**_):
        attempts.append(1)
        raise miniaudio.MiniaudioError("no device")

    monkeypatch.setattr(miniaudio, "PlaybackDevice", no_device)
    user.drag("e2e4 e7e5")
    user.wait_until(lambda: attempts)
    assert user.message == "White to move"


def test_undo_in_the_empty_move_box_takes_back_the_move(user):
    user.trigger("type_move")
    type_move(user, "e4")
    user.key(KEY.Key_Z, Qt.KeyboardModifier.ControlModifier)
    assert user.moves == []


def test_a_crowded_small_window_squeezes_nothing(user):
    user.window.resize(800, 600)
    user.drag("e2e4")
    for action in ("analyse", "type_move", "read_position"):
        user.trigger(action)
    column = user.panel.layout()
    user.wait_until(lambda: column.minimumHeightForWidth(user.panel.width()) <= user.panel.height() < 600)
    for action in ("analyse", "first"):
        user.trigger(action)
    user.wait_until(lambda: user.panel.game_tools.isVisible() and user.panel.top_player.isVisible())
