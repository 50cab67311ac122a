from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from support.accessibility import unnamed_controls
from support.scripted_review import game_of
from support.user import LEFT, NO_KEYS

from chessapp.notation.fen import parse_fen, write_fen
from chessapp.rules.squares import parse_square, square_name
from chessapp.ui.teaching.reach_board import reach_of

KEY = Qt.Key


def presenting(user, text):
    user.bring_to_study(game_of(text))
    user.trigger("first")
    user.trigger("presentation")
    return user.dialog()


def point(board, square):
    return board.mapFromScene(board.board_scene.look.geometry.centre(parse_square(square)))


def hover(board, square):
    """Through the window: for a widget, QTest only moves a pointer that the offscreen platform lacks."""
    QTest.mouseMove(board.window().windowHandle(), board.mapTo(board.window(), point(board, square)))


def marks(board):
    markers = board.markers
    return [
        " ".join(sorted(map(square_name, each))) for each in (markers.quiet_targets, markers.capture_targets)
    ]


def test_a_clicker_steps_through_a_presentation_and_study_keeps_the_place(user):
    show = presenting(user, "1. e4 e5 2. Nf3! {[%cal Gf3e5] [#] <b>Attack</b>} Nc6 3. Bb5 *")
    before = user.pgn
    assert show.isFullScreen()
    for key in (KEY.Key_End, KEY.Key_Home, KEY.Key_PageDown, KEY.Key_Space, KEY.Key_Right, KEY.Key_PageUp):
        QTest.keyClick(show, key)
    QTest.mouseClick(show, LEFT)
    QTest.keyClick(show, KEY.Key_Delete)
    assert (show.heading.text().split(), show.comment.text()) == (["2.", "Nf3!"], "<b>Attack</b>")
    assert [square_name(each.target) for each in show.board.board_scene.shapes.by_owner["drawn"]] == ["e5"]
    QTest.keyClick(show, KEY.Key_Escape)
    assert (user.dialog(), user.model.viewed.san, user.pgn) == (None, "Nf3", before)


def test_a_long_comment_is_set_smaller_and_an_endless_one_is_cut(user):
    show = presenting(user, f"{{Short}} 1. e4 {{{'word ' * 80}}} e5 {{{'word ' * 9000}}} *")
    sizes, endings = [], []
    for _ in range(3):
        text, font = show.comment.fitted()
        sizes.append(font.pixelSize())
        endings.append(text[-1])
        QTest.keyClick(show, KEY.Key_Right)
    assert sizes[0] > sizes[1] > sizes[2]
    assert endings == ["t", "d", "…"]


def test_pieces_go_anywhere_and_show_their_reach(user):
    user.trigger("library")
    user.trigger("demonstration_board")
    dialog = user.dialog()
    board = dialog.board
    assert unnamed_controls(dialog) == []
    assert not board.board_scene.cursor.isVisible()
    for symbol, square in (("N", "a1"), ("p", "b3")):
        user.push(f"piece_{symbol}")
        QTest.mouseClick(board.viewport(), LEFT, NO_KEYS, point(board, square))
    hover(board, "a1")
    assert marks(board) == ["c2", "b3"]
    assert dialog.words.text().endswith("Can go to: c2\nCan take on: b3")
    user.push("move_tool")
    QTest.mouseClick(board.viewport(), LEFT, NO_KEYS, point(board, "b3"))
    hover(board, "a1")
    assert marks(board) == ["b2", ""]
    user.push("close_demonstration")
    user.trigger("demonstration_board")
    assert write_fen(user.dialog().draft.setup).startswith("8/8/8/8/8/1p6/8/N7 ")


def test_the_demonstration_board_works_by_keyboard_and_leaves_the_game_alone(user):
    user.drag("d2d4")
    user.trigger("demonstration_board")
    dialog = user.dialog()
    user.push("position_in_view")
    QTest.keyClicks(dialog.board, "K")
    assert marks(dialog.board) == ["d2 d3 e3 f3", ""]
    user.push("demonstration_full_screen")
    assert dialog.isFullScreen()
    QTest.keyClick(dialog.board, KEY.Key_Escape)
    assert (dialog.isFullScreen(), dialog.isVisible()) == (False, True)
    QTest.keyClick(dialog.board, KEY.Key_Escape)
    assert (user.dialog(), user.moves) == (None, ["d4"])


def test_clearing_the_demonstration_board_can_be_undone(user):
    user.trigger("demonstration_board")
    dialog = user.dialog()
    user.wait_until(dialog.isActiveWindow)
    user.push("start_position")
    user.push("clear_board")
    for pieces in (32, 0, 0):
        QTest.keySequence(dialog.board, QKeySequence.StandardKey.Undo)
        assert sum(map(bool, dialog.draft.setup.squares)) == pieces


def test_a_pawn_may_stand_on_any_rank():
    setup = parse_fen("P7/8/8/8/8/8/1r6/P6p w - - 0 1")
    reach = [
        [square_name(move.target) for move in reach_of(setup, parse_square(at))] for at in ("a8", "a1", "h1")
    ]
    assert reach == [[], ["a2", "b2"], []]
