from random import Random

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractSlider, QApplication

from chessapp.models.game_model import GameModel
from chessapp.models.history_rows import NoteRow
from chessapp.pgn.reader import read_games
from chessapp.ui.common.appearance import LIGHT
from chessapp.ui.moves.history_view import HistoryView
from chessapp.ui.moves.note_layout import NoteLayout

WORDS = " ".join(f"word{number}" for number in range(4000))
HUGE_COMMENTS = [
    pytest.param(f"1. e4 {{{WORDS}}} e5 2. Nf3 *", id="words"),
    pytest.param(f"1. e4 {{{'iW' * 15_000}}} e5 2. Nf3 *", id="no spaces"),
    pytest.param(f"1. e4 (1. d4 {{{WORDS}}} d5) e5 2. Nf3 *", id="in a variation"),
]
STEP = QAbstractSlider.SliderAction


@pytest.fixture
def model(qapp) -> GameModel:
    return GameModel()


@pytest.fixture
def show(qtbot, model):
    def show_game(text: str) -> HistoryView:
        view = HistoryView(model)
        qtbot.addWidget(view)
        view.resize(300, 400)
        view.show()
        model.load(next(read_games(text)).game)
        QApplication.processEvents()
        return view

    return show_game


def nodes_in_sight(view: HistoryView) -> list[str]:
    """In reading order."""
    area = view.viewport().rect()
    points = (QPoint(x, y) for y in range(0, area.height(), 8) for x in range(0, area.width(), 8))
    return list(dict.fromkeys(node.san for node in map(view.node_at, points) if node))


def top_of(view: HistoryView, row: int) -> int:
    return view.rowViewportPosition(row)


@pytest.mark.parametrize("text", HUGE_COMMENTS)
@pytest.mark.parametrize("upwards", [False, True])
def test_paging_shows_the_whole_of_a_huge_comment(show, model, text, upwards):
    view = show(text)
    bar, rows, seen = view.verticalScrollBar(), view.model().rows, set()
    if not upwards:
        model.view_first()
    while True:
        first, last = view.rowAt(0), view.rowAt(view.viewport().height() - 1)
        for number in range(first, last + 1):
            seen.add(number)
            if len(rows[number].phrases[0].text) > 100:
                needed = NoteLayout(rows[number], view.viewport().width(), view.font(), LIGHT).height
                assert view.rowHeight(number) == needed > 2 * view.rowHeight(0)
        if bar.value() == (0 if upwards else bar.maximum()):
            break
        before = top_of(view, first)
        bar.triggerAction(STEP.SliderPageStepSub if upwards else STEP.SliderPageStepAdd)
        assert 0 < abs(top_of(view, first) - before) <= view.viewport().height()
    assert seen == set(range(len(rows)))


@pytest.mark.parametrize("text", HUGE_COMMENTS)
def test_browsing_past_a_huge_comment_keeps_the_viewed_move_in_sight(show, model, text):
    view = show(text)
    nodes = model.game.root.descendants()
    for node in [*nodes, *reversed(nodes)]:
        model.view(node)
        QApplication.processEvents()
        assert node.san in nodes_in_sight(view)


def test_scrolling_to_the_end_reaches_it_although_rows_grow_on_the_way(show, model):
    view = show(f"1. e4 e5 (1... c5 {{{WORDS}}} 2. Nf3) *")
    view.verticalScrollBar().triggerAction(STEP.SliderToMaximum)
    assert nodes_in_sight(view)[-1] == "Nf3"


def test_a_reader_keeps_their_place_through_a_click_and_an_edit(show, model):
    view = show(f"1. e4 {{{WORDS}}} e5 *")
    bar = view.verticalScrollBar()
    bar.setValue(bar.maximum() // 2)
    row = view.rowAt(0)
    place = top_of(view, row)
    QTest.mouseClick(view.viewport(), Qt.MouseButton.LeftButton, pos=QPoint(20, 200))
    model.set_comment(model.game.head, "Solid")
    assert (model.viewed.san, top_of(view, row)) == ("e4", place)


def test_a_new_comment_on_the_last_move_comes_into_sight(show, model):
    view = show(f"{{{WORDS}}} 1. e4 *")
    model.set_comment(model.viewed, "Best by test")
    rows = view.model()
    assert view.viewport().rect().contains(view.visualRect(rows.index(rows.rowCount() - 1, 0)))


@pytest.mark.parametrize("comment", ["🙂" * 30, "שלום עולם", "<h1>x</h1><br>"], ids=["emoji", "rtl", "html"])
def test_moves_are_found_in_their_order_whatever_the_comments_between_them(show, comment):
    view = show(f"1. e4 (1. d4 {{{comment}}} d5 {{{comment}}} 2. c4 e6) *")
    assert nodes_in_sight(view) == ["e4", "d4", "d5", "c4", "e6"]


def test_markup_takes_up_room_as_any_text_does(show):
    view = show("{<i></i> <i></i> <i></i> <i></i> <i></i>} 1. e4 {x} *")
    assert view.node_at(QPoint(100, view.rowHeight(0) // 2)) is not None


@pytest.mark.parametrize("seed", range(3))
def test_every_row_in_sight_has_its_full_height_after_any_edit_or_scroll(show, model, seed):
    view, source = show("1. e4 e5 (1... c5 2. Nf3 (2. c3) d6) 2. Nf3 Nc6 3. Bb5 a6 *"), Random(seed)
    bar, nodes = view.verticalScrollBar(), model.game.root.descendants()

    def edit() -> None:
        with model.editing():
            for node in source.sample(nodes, 4):
                node.comment = WORDS[: source.choice([0, 0, 100, 5000])]

    for _ in range(100):
        source.choice(
            [
                edit,
                lambda: model.view(source.choice(nodes)),
                lambda: bar.setValue(source.randint(0, bar.maximum())),
                lambda: view.resize(source.randint(200, 400), source.randint(100, 500)),
            ]
        )()
        QApplication.processEvents()
        for number, row in enumerate(view.model().rows):
            area = view.visualRect(view.model().index(number, 0))
            if isinstance(row, NoteRow) and area.intersects(view.viewport().rect()):
                assert area.height() == NoteLayout(row, area.width(), view.font(), LIGHT).height


def test_the_viewed_move_stays_in_view_when_notes_are_added_above_it(show, model):
    view = show(
        "1. Nf3 Nf6 2. Ng1 Ng8 3. e3 e6 4. d3 d6 5. c3 c6 6. b3 b6 7. a3 a6 8. h3 h6 9. g3 g6 10. f3 f6 *"
    )
    with model.editing() as game:
        for node in game.head.path()[:-2]:
            node.comment = "A note"
    assert view.visualRect(view.currentIndex()).intersects(view.viewport().rect())
    assert view.currentIndex().data() == "f6"
