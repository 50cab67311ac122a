"""What each size of window must show."""

import pytest
from PySide6.QtCore import QCoreApplication, QPoint, QRect, QSize, Qt
from PySide6.QtWidgets import QAbstractButton
from support.friends import WHITE_MATES, start_friends
from support.scripted_review import game_of, reviewed
from support.solver import solve

from chessapp.ui.common.banner import Choice, Notice
from chessapp.ui.common.dialog import select_data

# What a 1366x768 screen and a 1920x1080 one at 150% leave, after a task bar and a title bar.
SMALL_LAPTOP, SCALED_LAPTOP = (1366, 690), (1280, 640)
WIDE, UPRIGHT = (1920, 1010), (800, 1210)
LONG_GAME = (
    "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 Nf6 5. O-O Be7 6. Re1 b5 7. Bb3 d6 8. c3 O-O 9. h3 Nb8 10. d4 *"
)


def settle():
    """One layout asks the next for room."""
    for _ in range(5):
        QCoreApplication.processEvents()


def resize(user, size):
    user.window.resize(*size)
    settle()
    assert user.window.size().toTuple() == size


def area(user, widget):
    return QRect(widget.mapTo(user.window, QPoint()), widget.size())


def test_study_shows_eight_rows_of_moves_on_a_small_laptop_with_any_tab(user):
    user.bring_to_study(reviewed(game_of(LONG_GAME), {}))
    resize(user, SMALL_LAPTOP)
    history = user.panel.history
    for tab in ("games_tab", "engine_tab", "review_tab"):
        user.push(tab)
        settle()
        assert history.viewport().height() >= 8 * history.visualRect(history.model().index(0, 1)).height() > 0


@pytest.mark.parametrize("size", [SMALL_LAPTOP, SCALED_LAPTOP, WIDE, UPRIGHT])
def test_a_review_shows_its_graph_and_its_counts(student, size):
    resize(student, size)
    page = student.study.review_page
    assert all(part.isVisible() for part in (page.graph, *page.sides))


@pytest.mark.parametrize("size", [SMALL_LAPTOP, SCALED_LAPTOP, WIDE, UPRIGHT])
def test_no_button_moves_from_the_start_of_a_game_to_its_end(user, size):
    start_friends(user)
    resize(user, size)
    rows = (user.panel.browse_tools, user.panel.game_tools, user.panel.top_player, user.panel.bottom_player)
    buttons = [button for row in rows for button in row.findChildren(QAbstractButton) if button.isVisible()]
    places = [area(user, button) for button in buttons]
    assert len(buttons) > 10
    for step in (lambda: user.drag("e2e5"), lambda: user.push("white_draw"), lambda: user.drag(WHITE_MATES)):
        step()
        settle()
        assert [area(user, button) for button in buttons] == places


@pytest.mark.parametrize("place", ["play", "study"])
def test_upright_the_panel_is_under_the_board_and_wide_it_has_two_columns(user, place):
    user.trigger(place)
    resize(user, UPRIGHT)
    board = area(user, user.board)
    assert (area(user, user.panel).top() > board.bottom(), board.width() >= 660) == (True, True)
    resize(user, WIDE)
    assert area(user, user.panel).right() - area(user, user.board).left() > 1750
    assert user.panel.history.width() < user.panel.width() / 2


@pytest.mark.parametrize("place", ["play", "study"])
def test_a_long_notice_or_message_after_a_short_one_is_shown_whole(user, place):
    user.drag("e2e4")
    user.trigger(place)
    banner, message = user.panel.banner, user.panel.message
    for size in (WIDE, SMALL_LAPTOP):
        resize(user, size)
        for text in ("Short", "One\nTwo\nThree"):
            banner.post("test", Notice("Title", text, [Choice("noted", "OK", print)]))
            message.say(text)
            settle()
            for widget in (banner, message):
                assert widget.height() >= widget.heightForWidth(widget.width())


@pytest.mark.parametrize("action", ["new_game", "first_steps", "new_profile", "edit_position", "preferences"])
def test_dialogs_fit_a_small_screen(user, action):
    user.trigger(action)
    dialog = user.dialog()
    if action == "new_game":
        select_data(dialog.terms.clock.presets, "custom")
    settle()
    assert dialog.size().boundedTo(QSize(UPRIGHT[0], SCALED_LAPTOP[1])) == dialog.size()


def test_escape_leaves_full_screen_once_the_board_has_no_use_for_it(user):
    user.trigger("full_screen")
    user.click("e2")
    user.key(Qt.Key.Key_Escape)
    assert user.window.isFullScreen()
    user.key(Qt.Key.Key_Escape)
    assert not user.window.isFullScreen()


@pytest.mark.parametrize("size", [SMALL_LAPTOP, SCALED_LAPTOP, WIDE, UPRIGHT])
@pytest.mark.parametrize("place", ["puzzles", "learn"])
def test_an_exercises_button_stays_put_and_its_words_are_shown_whole(user, place, size):
    user.trigger(place)
    resize(user, size)
    if place == "learn":
        user.push("stage_21")
    settle()
    before, message = area(user, user.panel.onward), user.panel.message
    lessons = [lesson.exercise for stage in user.wiring.learn.stages for lesson in stage.lessons]
    message.say(max((text for each in lessons for text in (each.task, each.praise)), key=len))
    settle()
    assert message.height() >= message.heightForWidth(message.width())
    solve(user)
    settle()
    assert (area(user, user.panel.onward), user.window.rect().contains(before)) == (before, True)
