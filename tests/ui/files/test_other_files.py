"""Archives, lists of positions, diagrams, arbiters' results and links, in the window."""

import gzip

import pytest
from support.files import THREE_GAMES, choose_file, column, games_in, open_file, paste, pick, save, settle
from support.library import my_games, push

BLACK_TO_MOVE = "4k3/4p3/8/8/8/8/4P3/4K3 b - - 0 1"
DIAGRAM = "8/8/8/3N4/8/8/8/8 w - - 0 1"
IN_A_LINK = BLACK_TO_MOVE.replace(" ", "_")


@pytest.fixture
def path(tmp_path):
    return tmp_path / "games.pgn"


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("games.pgn.gz", gzip.compress(THREE_GAMES.encode()), "compressed archive"),
        ("tests.epd", b"4k3/8/8/8/8/8/4P3/4K3 w - - bm e4;\n" * 3, "list of positions"),
    ],
    ids=["archive", "epd"],
)
def test_a_change_to_a_file_that_is_only_read_is_saved_elsewhere(user, path, name, data, cause):
    (source := path.with_name(name)).write_bytes(data)
    open_file(user, source)
    pick(user, 3)
    user.comment("Mine")
    save(user)
    assert cause in user.banner
    user.push("save_copy")
    choose_file(user, path)
    assert source.read_bytes() == data
    assert len(games_in(path)) == 1
    assert "{ Mine }" in path.read_text()


@pytest.mark.parametrize(
    ("tags", "is_flipped"),
    [
        ('[Orientation "black"]', True),
        ('[Orientation "Black"]', True),
        ('[Orientation "sideways"]', False),
        (f'[FEN "{BLACK_TO_MOVE}"]', True),
        (f'[FEN "{BLACK_TO_MOVE}"]\n[Orientation "white"]', False),
    ],
)
def test_a_file_says_which_way_up_the_board_is(user, path, tags, is_flipped):
    open_file(user, path, f'{tags}\n\n*\n\n[White "Next"]\n\n1. e4 *')
    assert user.scene.flipped is is_flipped
    user.trigger("next_game")
    settle(user)
    assert not user.scene.flipped


def test_a_bare_fen_does_not_turn_the_board(open_window):
    user = open_window("--fen", BLACK_TO_MOVE)
    assert not user.scene.flipped
    paste(user, BLACK_TO_MOVE)
    assert not user.scene.flipped


def test_a_diagram_can_be_moved_in_but_gets_no_engine_and_no_game(user, path):
    open_file(user, path, f'1. e4 *\n\n[FEN "{DIAGRAM}"]\n\n{{ The knight }} *')
    user.trigger("analyse")
    user.trigger("next_game")
    settle(user)
    assert user.fen == DIAGRAM
    assert not user.study.engine_page.is_filled
    assert "lacks a king" in user.study.engine_page.promise.text()
    user.drag("d5f6")
    assert user.moves == ["Nf6"]
    assert not user.model.status.is_over
    for name in ("analyse", "review", "continue_in_play", "play_from_here"):
        assert not user.action(name).isEnabled()
    my_games(user)
    push(user, "continue")
    assert user.place == "study"
    assert "lacks a king" in user.message


@pytest.mark.parametrize(("result", "shown"), [("0-1/2", "0–½"), ("0-0", "0–0"), ("+/-", "+/–")])
def test_an_arbiters_result_is_no_draw_and_lasts_until_it_is_changed(user, path, result, shown):
    open_file(user, path, f'[Result "{result}"]\n\n1. e4 e5 {result}\n')
    assert user.mode.status_line() == f"The arbiter's result: {shown}"
    user.trigger("edit_tags")
    user.dialog().fields["White"].setText("Ana")
    user.dialog().accept()
    assert f'[Result "{result}"]' in user.pgn
    assert column(my_games(user), "Result") == [shown]
    user.trigger("study")
    user.trigger("edit_tags")
    user.dialog().outcome.setCurrentIndex(user.dialog().outcome.findData("1/2-1/2"))
    user.dialog().accept()
    assert '[Result "1/2-1/2"]' in user.pgn


@pytest.mark.parametrize(
    "text",
    [
        IN_A_LINK,
        BLACK_TO_MOVE.replace(" ", "%20"),
        "4k3/4p3/8/8/8/8/4P3/4K3 b - - bm e5;",
        '4k3/4p3/8/8/8/8/4P3/4K3 b - - bm e5; id "Test 1";\n',
        f"https://lichess.org/analysis/{IN_A_LINK}",
        f" lichess.org/analysis/standard/{IN_A_LINK}?color=white#0\n",
    ],
)
def test_a_position_is_pasted_however_it_is_written(user, text):
    paste(user, text)
    assert (user.fen, user.place) == (BLACK_TO_MOVE, "study")


def test_a_link_brings_its_moves_and_its_side(user):
    paste(user, "https://lichess.org/analysis/pgn/e4_e5_Nf3?color=black")
    assert (user.moves, user.scene.flipped) == (["e4", "e5", "Nf3"], True)


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        ("https://lichess.org/AbCd1234", "holds no position"),
        (f"https://lichess.org/analysis/atomic/{IN_A_LINK}", "'atomic' is not supported"),
        ("https://lichess.org/analysis/4k3/8/8/8/8/8/4K3_w", "ranks"),
    ],
)
def test_a_link_that_cannot_be_used_says_why(user, link, cause):
    user.drag("e2e4")
    paste(user, link)
    assert cause in user.message
    assert user.moves == ["e4"]
