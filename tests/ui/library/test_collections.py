import pytest
from PySide6.QtCore import Qt
from support.files import choose_file, column, settle
from support.library import go_to_collection, pgn, push, stock
from support.scripted_review import game_of

GAMES = (
    pgn(
        "1. e4 c5",
        "1-0",
        White="Réti",
        Black="Euwe",
        Date="1920.05.01",
        Event="A",
        WhiteElo=2600,
        BlackElo=2500,
    ),
    pgn(
        "1. e4 e6",
        "1-0",
        White="Euwe",
        Black="Reti",
        Date="1921.12.31",
        Event="B",
        WhiteElo=2400,
        BlackElo=2650,
    ),
    pgn("1. d4 f5", "1/2-1/2", White="100%", Black="Euwe", Date="1922.??.??", Event="C"),
)


@pytest.fixture
def user(home, open_window):
    stock(home, "club", *GAMES)
    return open_window()


@pytest.fixture
def tab(user):
    return go_to_collection(user, "club")


@pytest.mark.parametrize(
    ("filters", "events"),
    [
        ({}, "CBA"),
        ({"player": "RÉTI"}, "BA"),
        ({"player": "reti", "side": "black"}, "B"),
        ({"player": "reti", "result": "won"}, "A"),
        ({"player": "euwe", "result": "lost", "side": "white"}, ""),
        ({"result": "1/2-1/2"}, "C"),
        ({"first_day": "1921"}, "CB"),
        ({"last_day": "1921"}, "BA"),
        ({"first_day": "1920-05-02", "last_day": "31.12.1921"}, "B"),
        ({"least_rating": "2450"}, "A"),
        ({"most_rating": "2600"}, "A"),
        ({"opening": "sicilian"}, "A"),
        ({"opening": "c00"}, "B"),
        ({"opening": "French Defence"}, "B"),
        ({"opening": "a80–B99"}, "CA"),
        ({"first_day": "192"}, "CBA"),
        ({"event_name": "c"}, "C"),
        ({"search": "%"}, "C"),
        ({"search": "French Defence"}, "B"),
        ({"search": "reti sicilian"}, "A"),
        ({"search": "A80-B99"}, "CA"),
        ({"player": "' OR 1 --"}, ""),
    ],
)
def test_filters(user, tab, filters, events):
    for name, value in filters.items():
        field = getattr(tab.filters, name)
        field.setCurrentIndex(field.findData(value)) if name in ("side", "result") else field.setText(value)
    settle(user)
    assert "".join(column(tab, "Event")) == events


@pytest.mark.parametrize(
    ("name", "text"), [("first_day", "May"), ("last_day", "3/4/1921"), ("most_rating", "-1")]
)
def test_a_filter_that_cannot_be_read_says_how_to_write_it(user, tab, name, text):
    getattr(tab.filters, name).setText(text)
    settle(user)
    assert (tab.empty.isVisible(), tab.empty.words.text()[:7]) == (True, "Write a")
    push(user, "clear_filters")
    assert tab.header.count.text() == "3 games"


def test_sorting_is_done_by_the_library(user, tab):
    tab.table.sortByColumn(3, Qt.SortOrder.DescendingOrder)
    settle(user)
    assert (column(tab, "Event"), tab.table.currentIndex().row()) == (["B", "A", "C"], 0)


def test_once_a_player_is_me_a_colour_means_mine_and_my_side_is_below(user, tab):
    tab.header.owner.setCurrentIndex(number := tab.header.owner.findData("Euwe"))
    tab.header.owner.activated.emit(number)
    tab.filters.side.setCurrentIndex(2)
    settle(user)
    assert column(tab, "Event") == ["C", "A"]
    push(user, "open_game")
    assert (user.moves, user.scene.flipped) == (["d4", "f5"], True)


def test_removing_asks_and_keeps_the_game_that_was_opened(user, tab):
    push(user, "open_game")
    user.comment("Mine")
    user.trigger("library")
    push(user, "remove")
    user.dialog().accept()
    settle(user)
    assert [(each.title, each.size) for each in tab.sources.sources] == [
        ("My Games", 1),
        ("Recently Deleted", None),
    ]
    assert column(tab, "Event") == ["C"]


def test_the_library_does_not_keep_the_window_from_being_narrow(user, tab):
    user.window.resize(720, 900)
    user.wait_until(lambda: tab.preview.y() > tab.table.y() + tab.table.height())
    assert user.window.width() == 720


def test_it_opens_on_a_collection_that_has_games(user):
    user.trigger("library")
    settle(user)
    assert user.wiring.library.games_tab.source.title == "club"


def test_tab_reaches_every_control(user, tab):
    reached = set()
    for _ in range(40):
        user.key(Qt.Key.Key_Tab)
        reached.add(user.window.focusWidget().objectName())
    assert reached >= {
        "collections",
        "import",
        "owner",
        "search",
        "side",
        "games",
        "preview_move",
        "delete",
        "library_games_tab",
    }


def test_a_file_of_one_players_games_brings_the_question_whether_that_is_you(user, tmp_path):
    (path := tmp_path / "mine.pgn").write_text(
        "".join(pgn("1. e4", White="anna", Black=n) for n in range(10))
    )
    user.trigger("import_games")
    choose_file(user, path)
    assert user.banner.startswith("Are you anna?")
    push(user, "i_am")
    assert (user.banner, user.wiring.library.games_tab.header.owner.currentText()) == (None, "I am anna")


def test_the_position_in_study_is_found_in_every_collection(user):
    user.bring_to_study(game_of("1. e4 *"))
    user.trigger("find_position")
    user.wait_until(lambda: user.window.place is not user.study)
    settle(user)
    assert {"A", "B"} == set(column(user.wiring.library.games_tab, "Event")) - {""}
