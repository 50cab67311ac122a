"""A worksheet: pages of numbered positions for the pupil, and then the answers for the teacher."""

from collections.abc import Iterator, Sequence
from functools import partial
from math import ceil

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from chessapp.game.shapes import Shape
from chessapp.models.note_words import move_text, words_after, words_before
from chessapp.rules.colour import WHITE
from chessapp.rules.setup import Setup
from chessapp.rules.squares import NO_SQUARE
from chessapp.training.solution import GOOD_MARKS
from chessapp.training.worksheet import WorksheetItem
from chessapp.translation import translate
from chessapp.ui.printing.diagram import BORDER, Diagrams, turn_words
from chessapp.ui.printing.lettering import (
    GREY_INK,
    LEFT,
    RIGHT,
    Run,
    TextStyle,
    paragraph,
    rule,
    width_of,
    write,
)
from chessapp.ui.printing.pages import (
    POINT,
    Block,
    Document,
    Page,
    Typesetting,
    column_width,
    in_two_columns,
    stacked,
)

_TITLE, _LABEL, _NUMBER = TextStyle(17, is_bold=True), TextStyle(10), TextStyle(11, is_bold=True)
_TURN, _MOVE, _WORDS = TextStyle(9), TextStyle(10.5, is_bold=True), TextStyle(10)
_SOURCE, _TASK = TextStyle(10.5, ink=GREY_INK), TextStyle(8, is_italic=True)
_LINE, _TOKEN, _ANSWER_INDENT = 16 * POINT, 7 * POINT, 30 * POINT
_MOST_PLIES = 15
"""A position from a whole game is followed by all the rest of that game."""


def page_count(positions: int, per_page: int) -> int:
    """Without the answers."""
    return ceil(positions / per_page)


def worksheet_document(
    title: str, source: str, questions: Sequence[WorksheetItem], per_page: int
) -> Document:
    """The `source`, which may name the theme, is printed only with the answers."""
    return Document(title, partial(_typeset, title, source, questions, per_page))


def _typeset(
    title: str, source: str, questions: Sequence[WorksheetItem], per_page: int, area: QRectF
) -> Typesetting:
    pages, answers, diagrams = list[Page](), list[Block](), Diagrams()
    across, down = (2, 3) if per_page == 6 else (3, 4)
    if area.width() > area.height():
        across, down = down, across
    heading = [*paragraph([Run(title, _TITLE)], area.width()), _name_line(area.width())]
    top = stacked(heading, area.topLeft())[1]
    width, height = area.width() / across, (area.bottom() - top) / down
    for index, question in enumerate(questions):
        if index % per_page == 0:
            pages.append(stacked(heading, area.topLeft())[0])
        row, column = divmod(index % per_page, across)
        draw = partial(_draw_question, diagrams, index + 1, question.setup, _task(question), width, height)
        pages[-1].append((QPointF(area.x() + column * width, top + row * height), Block(height, draw)))
        answers += _answer(index + 1, question, column_width(area))
        yield
    heading = [
        *paragraph([Run(translate("teaching", "Answers"), _TITLE)], area.width()),
        *paragraph([Run(f"{title}  ·  {source}", _SOURCE)], area.width(), 2 * POINT),
        Block(14 * POINT, lambda painter: rule(painter, 0, area.width(), 0), 9 * POINT),
    ]
    return pages + in_two_columns(heading, answers, area)


def _task(question: WorksheetItem) -> str:
    if moves := question.mate_in():
        return translate("teaching", "Mate in {count}", None, moves)
    return translate("teaching", "Best move?") if question.start.children else ""


def _name_line(width: float) -> Block:
    blanks = ((translate("teaching", "Name:"), 0.0, 0.64), (translate("teaching", "Date:"), 0.68, 1.0))

    def draw(painter: QPainter) -> None:
        for label, start, end in blanks:
            write(painter, label, _LABEL, QRectF(start * width, 0, width, _LINE), LEFT)
            rule(painter, start * width + width_of(label, _LABEL) + 5 * POINT, end * width, 0.8 * _LINE)

    return Block(_LINE + 8 * POINT, draw, 9 * POINT)


def _draw_question(
    diagrams: Diagrams, number: int, setup: Setup, task: str, width: float, height: float, painter: QPainter
) -> None:
    to_write, below = max(15 * POINT, 0.08 * height), 0.05 * height
    side = min(width - 2 * BORDER, height - _LINE - BORDER - to_write - below)
    board = QRectF((width - side) / 2, _LINE, side, side)
    diagrams.draw(painter, board, setup, _double_step(setup))
    write(painter, str(number), _NUMBER, QRectF(board.x(), 0, side, _LINE), LEFT)
    write(painter, turn_words(setup.turn), _TURN, QRectF(board.x(), 0, side - 1.6 * _TOKEN, _LINE), RIGHT)
    painter.setPen(QPen(QColor("black"), 0.7 * POINT))
    painter.setBrush(Qt.GlobalColor.white if setup.turn is WHITE else Qt.GlobalColor.black)
    painter.drawEllipse(QRectF(board.right() - _TOKEN, (_LINE - _TOKEN) / 2, _TOKEN, _TOKEN))
    write(painter, task, _TASK, QRectF(board.x(), board.bottom() + BORDER, side, to_write), RIGHT)
    # Dotted, so that it is not taken for the head of the position below.
    dots = QPen(QColor("black"), 0.8 * POINT, c=Qt.PenCapStyle.RoundCap)
    dots.setDashPattern([0.1, 4])
    painter.setPen(dots)
    painter.drawLine(QLineF(board.bottomLeft(), board.bottomRight()).translated(0, BORDER + to_write))


def _double_step(setup: Setup) -> list[Shape]:
    """An arrow for the last move, where the pieces alone do not show that a pawn can be taken en passant."""
    skipped, step = setup.en_passant, 8 * setup.turn.opponent.forward
    return [] if skipped == NO_SQUARE else [Shape(skipped - step, skipped + step)]


def _answer(number: int, question: WorksheetItem, width: float) -> Iterator[Block]:
    """Its number stands in a box, so that it is not taken for a move's."""
    lines = [
        line for runs in _answer_text(question) for line in paragraph(runs, width, POINT, _ANSWER_INDENT)
    ]
    first = lines[0]

    def draw(painter: QPainter) -> None:
        box = QRectF(0, 0, _ANSWER_INDENT - 7 * POINT, first.height)
        painter.fillRect(box, QColor("#e0e0e0"))
        write(painter, str(number), _NUMBER, box)
        first.draw(painter)

    lines[0] = first._replace(draw=draw, gap=10 * POINT)
    yield from (line._replace(holds_next=True) for line in lines[:-1])
    yield lines[-1]


def _answer_text(question: WorksheetItem) -> Iterator[list[Run]]:
    solution, runs = question.solution(), list[Run]()
    for node in solution[:_MOST_PLIES]:
        runs += [Run(words, _WORDS) for words in words_before(node)]
        runs.append(Run(move_text(node, node.is_white_move or not runs or runs[-1].type != _MOVE), _MOVE))
        runs += [Run(words, _WORDS) for words in words_after(node)]
    if runs:
        yield runs + [Run("…", _MOVE)] * (len(solution) > _MOST_PLIES)
    for other in question.start.children:
        if other is not solution[0] and GOOD_MARKS.intersection(other.nags):
            yield [Run(translate("teaching", "{move} is also right.").format(move=move_text(other)), _WORDS)]
    # What the file says of the position may give the answer away, so it is printed here.
    yield from ([Run(words, _WORDS)] for words in words_after(question.start))
    if not runs and not words_after(question.start):
        yield [Run(translate("teaching", "The file gives no answer."), _WORDS._replace(is_italic=True))]
