from xml.etree import ElementTree

import pytest
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer
from support.files import ONE_GAME, THREE_GAMES, choose_file, column, games_in, open_file, pick, save, settle

from chessapp.pgn.reader import read_games


@pytest.fixture
def path(tmp_path):
    return tmp_path / "games.pgn"


def push(user, name):
    user.push(name)
    settle(user)


def test_the_first_save_asks_for_a_name_and_later_ones_do_not(user, path):
    user.drag("e2e4")
    save(user)
    choose_file(user, path)
    user.drag("e7e5 g1f3")
    user.trigger("undo")
    assert user.window.isWindowModified()
    save(user)
    assert (games_in(path), user.window.isWindowModified()) == (["e4 e5"], False)
    user.drag("d2d4")
    save(user)
    assert games_in(path) == ["e4 e5 d4"]


def test_a_new_game_is_not_saved_over_the_file_of_the_last(user, path):
    open_file(user, path, ONE_GAME)
    user.set_up("4k3/8/8/8/8/8/4P3/4K3 w")
    save(user)
    assert user.dialog() is not None
    assert path.read_text() == ONE_GAME


def test_saving_one_game_leaves_the_others_byte_for_byte_and_updates_the_list(user, path):
    open_file(user, path, THREE_GAMES)
    pick(user, 2)
    user.trigger("edit_tags")
    user.dialog().fields["White"].setText("Player Z")
    user.dialog().accept()
    save(user)
    first, _, third = THREE_GAMES.split("\n\n\n")[:3]
    assert path.read_text().startswith(first)
    assert path.read_text().endswith(third + "\n\n\n")
    pick(user, 3)
    assert user.moves == ["c4"]
    user.trigger("file_games")
    assert column(user.dialog(), "White")[1] == "Player Z"


def test_a_game_can_be_saved_while_its_file_is_still_being_listed(user, path):
    path.write_text(THREE_GAMES * 400)
    file = user.wiring.files.opener.open(path)
    file.wait_for_game(30)
    assert not file.is_ready
    user.trigger("delete_line")
    save(user)
    assert games_in(path)[:4] == ["e4", "d4 d5", "c4", "e4 e5"]
    user.trigger("file_games")
    assert user.dialog().news.text().replace(",", "") == "1200 games"


def test_a_change_on_disk_is_noticed_and_nothing_is_written(user, path, tmp_path):
    open_file(user, path, ONE_GAME)
    user.trigger("delete_line")
    path.write_text(ONE_GAME * 2)
    save(user)
    assert "changed on disk" in user.banner
    user.push("save_copy")
    choose_file(user, tmp_path / "copy.pgn")
    assert (path.read_text(), games_in(tmp_path / "copy.pgn")) == (ONE_GAME * 2, ["e4"])


@pytest.mark.parametrize(
    ("added", "expected"), [("", ["e4 e5", "d4", "c4"]), (ONE_GAME, ["e4 e5", "e4 e5", "d4 d5", "c4"])]
)
def test_after_a_restart_save_replaces_the_same_game_or_none(user, open_window, path, added, expected):
    open_file(user, path, THREE_GAMES)
    pick(user, 2)
    user.trigger("delete_line")
    user.close()
    path.write_text(added + THREE_GAMES)
    save(open_window())
    assert games_in(path) == expected


def test_saving_over_a_partly_understood_game_asks_first(user, path):
    text = '[White "A"]\n1. e4 e5 2. Bb6 Nc6 *'
    open_file(user, path, text)
    user.comment("a note")
    save(user)
    assert "partly understood" in user.banner
    assert path.read_text() == text
    push(user, "save_over")
    assert [read.problems for read in read_games(path.read_bytes())] == [[]]


@pytest.mark.parametrize(
    ("answer", "expected"),
    [("add_to_file", ["e4 e5", "d4"]), ("replace_file", ["d4"]), ("cancel_save", ["e4 e5"])],
)
def test_save_as_asks_what_to_do_with_an_existing_file(user, path, answer, expected):
    path.write_text(ONE_GAME)
    user.drag("d2d4")
    user.trigger("save_as")
    choose_file(user, path)
    push(user, answer)
    assert (games_in(path), user.banner) == (expected, None)


def test_a_save_that_fails_says_why(user, tmp_path):
    user.trigger("save_as")
    choose_file(user, tmp_path / "missing" / "games.pgn")
    assert user.banner.startswith("Not saved")
    assert "games.pgn" in user.banner


def test_closing_the_window_lets_a_save_finish(user, path):
    open_file(user, path, ONE_GAME)
    user.trigger("delete_line")
    user.trigger("save")
    user.window.close()
    user.wait_until(user.window.isHidden)
    assert games_in(path) == ["e4"]


def occupied(image):
    """The cells, counted from the top left, whose middle is not one flat colour."""
    side = image.width() // 8
    offsets = range(side // 4, 3 * side // 4, 4)
    return {
        (x, y)
        for x in range(8)
        for y in range(8)
        if len({image.pixel(x * side + i, y * side + j) for i in offsets for j in offsets}) > 1
    }


@pytest.mark.parametrize("suffix", [".png", ".svg"])
def test_the_picture_shows_the_position_the_way_up_that_the_board_is(user, tmp_path, suffix):
    user.set_up("7k/8/8/8/8/8/2Q5/K7 b - - 0 1")
    user.trigger("flip")
    user.trigger("export_board")
    choose_file(user, tmp_path / f"board{suffix}")
    image = QImage(str(tmp_path / f"board{suffix}"))
    assert occupied(image) == {(7, 0), (5, 1), (0, 7)}


def test_the_svg_holds_paths_and_no_pixels(user, tmp_path):
    user.trigger("export_board")
    choose_file(user, tmp_path / "board.svg")
    kinds = [element.tag.rpartition("}")[2] for element in ElementTree.parse(tmp_path / "board.svg").iter()]
    assert (kinds.count("use"), kinds.count("image")) == (32, 0)
    assert kinds.count("path") >= 12


def test_the_svg_looks_like_the_png(user, tmp_path):
    user.drag("e2e4 f7f6 d1h5")
    for name in ("board.png", "board.svg"):
        user.trigger("export_board")
        choose_file(user, tmp_path / name)
    png, svg = QImage(str(tmp_path / "board.png")), QImage(1024, 1024, QImage.Format.Format_RGB32)
    with QPainter(svg) as painter:
        QSvgRenderer(str(tmp_path / "board.svg")).render(painter)
    middles = [at for at in range(0, 1024, 3) if 24 < at % 128 < 104]
    differences = (
        png.pixelColor(x, y).value() - svg.pixelColor(x, y).value() for x in middles for y in middles
    )
    assert max(map(abs, differences)) < 40
