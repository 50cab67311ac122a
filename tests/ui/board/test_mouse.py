import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtTest import QTest
from support.positions import START
from support.user import LEFT, NO_KEYS, RIGHT

from chessapp.rules.squares import NO_SQUARE, parse_square, square_name

PROMOTING = "1n2k3/P7/8/8/8/8/p7/4K3"


def names(squares):
    return {square_name(square) for square in squares}


def test_a_whole_game_by_drag_and_drop(user):
    user.drag("e2e4 e7e5 g1f3 d7d6 d2d4 c8g4 d4e5 g4f3 d1f3 d6e5 f1c4 g8f6 f3b3 d8e7 b1c3 c7c6 c1g5 b7b5")
    user.drag("c3b5 c6b5 c4b5 b8d7 e1c1 a8d8 d1d7 d8d7 h1d1 e7e6 b5d7 f6d7 b3b8 d7b8 d1d8")
    assert user.fen == "1n1Rkb1r/p4ppp/4q3/4p1B1/4P3/8/PPP2PPP/2K5 b k - 1 17"
    assert user.pieces_shown() == user.pieces_in_model()
    assert (user.history[11], user.history[-1]) == ("12 O-O-O Rd8", "17 Rd8#")
    assert (user.banner, user.message) == (None, "Checkmate. White wins")
    assert user.scene.markers.checked_king == parse_square("e8")


def test_a_whole_game_by_clicks_on_a_flipped_board_ends_in_stalemate(user):
    user.trigger("flip")
    game = "e2e3 a7a5 d1h5 a8a6 h5a5 h7h5 h2h4 a6h6 a5c7 f7f6 c7d7 e8f7 d7b7 d8d3 b7b8 d3h7 b8c8 f7g6 c8e6"
    for move in game.split():
        user.click(move[:2], move[2:])
    assert user.message == "Stalemate. Draw"
    assert user.pieces_shown() == user.pieces_in_model()
    assert user.scene.look.geometry.square_under(QPointF(1, 1)) == parse_square("h1")


def test_a_press_marks_targets_and_a_second_click_deselects_on_release(user):
    user.drag("e2e4 d7d5")
    markers = user.scene.markers
    user.click("e4")
    assert (names(markers.quiet_targets), names(markers.capture_targets)) == ({"e5"}, {"d5"})
    assert names(markers.last_move) == {"d7", "d5"}
    user.move_to("e5")
    assert markers.hovered == parse_square("e5")
    user.press("e4")
    assert markers.selected == parse_square("e4")
    user.release("e4")
    assert markers.selected == NO_SQUARE


def test_pressing_another_own_piece_drags_that_one_at_once(user):
    user.click("e2")
    user.drag("g1f3")
    assert user.moves == ["Nf3"]


def test_a_drag_starts_within_three_pixels_centred_on_top_and_leaves_a_ghost(user):
    user.press("e2")
    pointer = user.point("e2") + QPoint(3, 0)
    QTest.mouseMove(user.board.viewport(), pointer)
    top, ghost = (item for item in user.scene.items(user.board.mapToScene(pointer)) if hasattr(item, "piece"))
    assert top is max(user.scene.items(), key=lambda item: item.zValue())
    assert (user.board.mapFromScene(top.pos()), ghost.opacity() < 0.5) == (pointer, True)
    user.release("e2")


@pytest.mark.parametrize("how", ["illegal", "off the board", "right click", "escape"])
def test_a_cancelled_drag_snaps_back(user, how):
    user.press("e2")
    user.move_to("e4")
    if how == "right click":
        user.click("e4", button=RIGHT)
    elif how == "escape":
        user.key(Qt.Key.Key_Escape)
    where = {"illegal": user.point("e5"), "off the board": QPoint(-30, 400)}.get(how, user.point("e4"))
    QTest.mouseRelease(user.board.viewport(), LEFT, NO_KEYS, where)
    assert (user.fen, user.pieces_shown(), user.shapes("drawn")) == (START, user.pieces_in_model(), set())


def test_a_clicked_move_glides_but_a_dropped_piece_is_already_there(user):
    centre, items = user.scene.look.geometry.centre, user.scene.pieces.items
    user.click("e2", "e4")
    assert items[parse_square("e4")].pos() == centre(parse_square("e2"))
    user.drag("e7e5")
    assert [items[parse_square(name)].pos() for name in ("e4", "e5")] == [centre(28), centre(36)]


def test_a_captured_piece_fades_and_is_gone(user):
    user.drag("e2e4 d7d5 e4d5")
    count = lambda: sum(hasattr(item, "piece") for item in user.scene.items())  # noqa: E731
    assert count() == 32
    user.wait_until(lambda: count() == 31)


def test_reduced_motion_has_no_glide(user):
    user.prefer(reduced_motion=True)
    user.click("e2", "e4")
    assert user.scene.pieces.items[28].pos() == user.scene.look.geometry.centre(28)


@pytest.mark.parametrize(
    ("fen", "gesture", "san"),
    [
        ("4k3/8/8/8/8/8/8/R3K2R w KQ", "e1g1", "O-O"),
        ("4k3/8/8/8/8/8/8/R3K2R w KQ", "e1a1", "O-O-O"),
        ("4k3/8/8/8/8/8/8/6KR w H", "g1h1", "O-O"),
        ("4k3/8/8/8/8/8/8/5KR1 w G", "f1g1", "O-O"),
        ("4k3/8/8/8/8/8/8/RK6 w A", "b1c1", "Kc1"),
        ("4k3/8/8/3pP3/8/8/8/4K3 w - d6", "e5d6", "exd6"),
    ],
)
@pytest.mark.parametrize("by_drag", [True, False])
def test_special_moves(user, fen, gesture, san, by_drag):
    user.set_up(fen)
    user.drag(gesture) if by_drag else user.click(gesture[:2], gesture[2:])
    assert (user.moves, user.pieces_shown()) == ([san], user.pieces_in_model())
    user.trigger("undo")
    assert user.pieces_shown() == user.pieces_in_model()


@pytest.mark.parametrize(
    ("turn", "move", "choice", "san"),
    [
        ("w", "a7a8", "a8", "a8=Q"),
        ("w", "a7b8", "b7", "axb8=N"),
        ("w", "a7a8", "a6", "a8=R"),
        ("b", "a2a1", "a4", "a1=B"),
    ],
)
def test_promotion_is_chosen_down_the_pawns_file(user, turn, move, choice, san):
    user.set_up(f"{PROMOTING} {turn}")
    user.drag(move)
    assert (user.moves, user.dialog()) == ([], None)
    user.click(choice)
    assert (user.moves, user.pieces_shown()) == ([san], user.pieces_in_model())


@pytest.mark.parametrize("how", ["escape", "click elsewhere"])
def test_promotion_can_be_cancelled(user, how):
    user.set_up(f"{PROMOTING} w")
    user.drag("a7a8")
    user.key(Qt.Key.Key_Escape) if how == "escape" else user.click("e4")
    assert (user.moves, user.scene.chooser.isVisible()) == ([], False)
    assert user.pieces_shown() == user.pieces_in_model()


def test_auto_queen_skips_the_choice(user):
    user.prefer(auto_queen=True)
    user.set_up(f"{PROMOTING} w")
    user.drag("a7a8")
    assert user.moves == ["a8=Q"]


@pytest.mark.parametrize(
    ("fen", "attempt", "message", "drawn"),
    [
        ("4k3/8/8/8/1b6/2N5/8/4K3 w", "c3d5", "If the knight moved there, the bishop on b4", {"b4", "b4e1"}),
        ("4k3/8/b7/8/8/8/8/4K2R w K", "e1h1", "Your king would cross f1", {"a6", "a6f1"}),
        (START, "e7e5", "It is White's turn", {"e7"}),
        ("7k/6Q1/5K2/8/8/8/8/8 b", "h8g8", "The game is over", {"g7", "g7g8"}),
    ],
)
@pytest.mark.parametrize("by_drag", [True, False])
def test_a_refusal_is_told_and_drawn_until_the_next_touch(user, fen, attempt, message, drawn, by_drag):
    user.set_up(fen)
    user.drag(attempt) if by_drag else user.click(attempt[:2], attempt[2:])
    assert (user.message[: len(message)], user.shapes("refusal")) == (message, drawn)
    assert (user.moves, user.pieces_shown()) == ([], user.pieces_in_model())
    user.key(Qt.Key.Key_Escape)
    assert (user.message.startswith(message), user.shapes("refusal")) == (False, set())


@pytest.mark.parametrize("by_drag", [True, False])
def test_a_refused_piece_stays_selected_and_shows_where_it_can_go(user, by_drag):
    user.drag("g1g3") if by_drag else user.click("g1", "g3")
    assert names(user.scene.markers.quiet_targets) == {"f3", "h3"}
    user.click("f3")
    assert user.moves == ["Nf3"]


def test_a_second_try_may_begin_with_a_click_on_the_refused_piece(user):
    user.click("e2", "e5", "e2", "e4")
    assert user.moves == ["e4"]


def test_after_a_refusal_the_opponents_piece_is_no_second_try(user):
    user.drag("g1g3 e7e5")
    assert (user.message, user.scene.markers.selected) == ("It is White's turn", NO_SQUARE)


def test_arrows_and_circles_are_drawn_toggled_saved_and_cleared(user):
    keys = Qt.KeyboardModifier
    user.drag("e2e4")
    user.drag("g8f6 b8c6 b8c6", button=RIGHT)
    user.drag("d7d5", button=RIGHT, keys=keys.AltModifier)
    user.click("e4", button=RIGHT, keys=keys.ShiftModifier)
    user.click("e5", button=RIGHT, keys=keys.ShiftModifier | keys.AltModifier)
    assert user.model.game.head.comment == "[%csl Re4,Ye5] [%cal Gg8f6,Bd7d5]"
    user.trigger("previous")
    assert user.shapes("drawn") == set()
    user.trigger("next")
    assert user.shapes("drawn") == {"e4", "e5", "g8f6", "d7d5"}
    user.click("a4")
    assert (user.shapes("drawn"), user.model.game.head.comment) == (set(), "")


@pytest.mark.parametrize(("width", "height", "least"), [(1280, 800, 640), (800, 600, 440)])
def test_the_board_is_square_and_fills_the_room(user, width, height, least):
    user.window.resize(width, height)
    user.wait_until(lambda: user.screen.width() + user.window.rail.width() == width)
    side = user.board.viewport().width()
    assert side == user.board.viewport().height() >= least
    assert (user.board.mapFromScene(0, 0), user.board.mapFromScene(800, 800)) == (
        QPoint(0, 0),
        QPoint(side, side),
    )


@pytest.mark.parametrize(
    ("fen", "move", "attacker"),
    [
        ("4k3/8/8/KPp4r/8/8/8/8 w - c6 0 2", "b5c6", "the rook on h5"),
        ("8/1k6/8/8/1pP5/8/8/1R5K b - c3 0 2", "b4c3", "the rook on b1"),
    ],
)
def test_en_passant_that_exposes_the_king_in_a_pasted_position_names_the_attacker(user, fen, move, attacker):
    user.set_up(fen)
    user.drag(move)
    assert user.message == f"If you took that pawn en passant, {attacker} would take your king."
