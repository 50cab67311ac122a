import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from support.files import column, settle
from support.library import pgn, push, stock

from chessapp.storage.catalogue.collection import Collections
from chessapp.storage.library import Library

GAMES = (
    pgn("1. d4 Nf6 2. Nf3 g6 3. c4", White="anna", Black="b"),
    pgn("1. Nf3 Nf6 2. d4 e6", "0-1", White="c", Black="Anna"),
    pgn("1. e4", White="d"),
)


@pytest.fixture
def page(user):
    user.trigger("study")
    user.trigger("explore")
    settle(user)
    return user.study.openings_page


@pytest.fixture
def club(home):
    stock(home, "club", *GAMES)
    with Library(home / "library.sqlite") as library:
        collections = Collections(library.database)
        collections.set_owner(collections.all()[1], "", "anna")


def choose_source(user, page, title):
    page.source.setCurrentIndex(number := page.source.findText(title))
    page.source.activated.emit(number)
    settle(user)


def moves(page):
    return [entry.san for entry in page.list.entries if hasattr(entry, "san")]


def click(user, page, row):
    settle(user)
    page.list.scrollToItem(item := page.list.item(row))
    QTest.mouseClick(
        page.list.viewport(), Qt.MouseButton.LeftButton, pos=page.list.visualItemRect(item).center()
    )
    settle(user)


def test_a_fresh_install_has_the_book_and_it_follows_the_board(user, page):
    assert moves(page)[:2] == ["e4", "d4"]
    click(user, page, 0)
    assert (user.moves, moves(page)[:2]) == (["e4"], ["e5", "c5"])
    user.key(Qt.Key.Key_Left)
    settle(user)
    page.list.setFocus()
    user.key(Qt.Key.Key_Down)
    user.key(Qt.Key.Key_Return)
    assert user.movetext == "1. e4 (1. d4) *"


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("club", ["e6", "g6"]),
        ("My games as White", ["g6"]),
        ("My games as Black", ["e6"]),
        ("All played here", []),
    ],
)
def test_each_source_by_any_move_order(club, user, page, source, expected):
    user.drag("d2d4 g8f6 g1f3")
    choose_source(user, page, source)
    assert moves(page) == expected


def test_a_game_opens_at_the_position_and_all_can_be_listed(club, user, page):
    user.drag("d2d4 g8f6 g1f3")
    choose_source(user, page, "club")
    click(user, page, 2)
    assert (user.moves, user.model.viewed.san) == (["Nf3", "Nf6", "d4", "e6"], "d4")
    push(user, "explorer_games")
    assert (user.place, sorted(column(user.wiring.library.games_tab, "White"))) == ("library", ["anna", "c"])
    assert user.wiring.library.games_tab.preview.model.viewed.san == "d4"
    user.wiring.library.games_tab.table.go_to(1)
    push(user, "open_game")
    assert (user.moves[-1], user.model.viewed.san) == ("c4", "Nf3")


def test_it_is_hidden_while_help_is_barred(user, page):
    user.mode.bar_help(True)
    settle(user)
    assert (moves(page), page.note.text()) == ([], "Not while a network game is going on.")
    user.mode.bar_help(False)
    settle(user)
    assert moves(page)
