"""A game with its notes and diagrams, set in two columns as in a book."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import QDate, QLocale, QRectF
from PySide6.QtGui import QPainter

from chessapp.game.game import Game
from chessapp.game.node import Node
from chessapp.game.results import game_result, printed_result
from chessapp.game.shapes import Shape, shapes_of
from chessapp.models.note_words import asks_for_diagram, move_text, words_after, words_before
from chessapp.models.player_names import player_name
from chessapp.review.notes import ReviewNote
from chessapp.review.opening_words import shown_opening
from chessapp.review.openings import Opening
from chessapp.review.record import stored_review
from chessapp.review.story import deciding_moments
from chessapp.rules.colour import COLOURS, Colour
from chessapp.rules.setup import starting_setup
from chessapp.rules.variants import STANDARD
from chessapp.rules.wording import variant_name
from chessapp.storage.game_record import from_record, to_record
from chessapp.translation import translate
from chessapp.ui.printing.diagram import BORDER, Diagrams, turn_words
from chessapp.ui.printing.lettering import CENTRE, GREY_INK, Run, TextStyle, paragraph, rule, write
from chessapp.ui.printing.pages import POINT, Block, Document, Typesetting, column_width, in_two_columns

_PLAYERS, _DETAILS = TextStyle(17, is_bold=True), TextStyle(10.5, ink=GREY_INK)
_MAIN_MOVE, _COMMENT = TextStyle(10.5, is_bold=True), TextStyle(10)
_SIDE_MOVE, _SIDE_COMMENT = TextStyle(9.5, ink="#303030"), TextStyle(9.5, is_italic=True, ink=GREY_INK)
_CAPTION = TextStyle(9, is_italic=True)
_GAP, _INDENT, _DEEPEST_INDENT = 4 * POINT, 11 * POINT, 5
_MAIN_DIAGRAM, _SIDE_DIAGRAM, _CAPTION_HEIGHT = 168 * POINT, 128 * POINT, 15 * POINT
_LONGEST_TAG, _MOST_RUNS = 120, 400


def game_document(game: Game, opening: Opening | None, is_flipped: bool) -> Document:
    """Of the game as it is now. `opening` serves if its tags name none."""
    title = " – ".join(player_name(game, side)[:_LONGEST_TAG] for side in COLOURS)
    return Document(title, partial(_typeset, to_record(game), opening, is_flipped))


def _typeset(record: str, opening: Opening | None, is_flipped: bool, area: QRectF) -> Typesetting:
    game, blocks = from_record(record), list[Block]()
    for block in _GameText(game, Diagrams(is_flipped), column_width(area)).blocks():
        blocks.append(block)
        yield
    return in_two_columns(list(_heading(game, opening, area.width())), blocks, area)


def _heading(game: Game, opening: Opening | None, width: float) -> Iterator[Block]:
    players = " – ".join(_player(game, side) for side in COLOURS)
    yield from paragraph([Run(players, _PLAYERS)], width, alignment=CENTRE)
    number = _tag(game, "Round")
    in_round = number and translate("teaching", "Round {number}").format(number=number)
    site = "" if "://" in _tag(game, "Site") else _tag(game, "Site")
    named = [_tag(game, "ECO"), ", ".join(filter(None, (_tag(game, "Opening"), _tag(game, "Variation"))))]
    variant = "" if game.start.variant is STANDARD else variant_name(game.start.variant)
    annotator = _tag(game, "Annotator")
    name = shown_opening(" ".join(opening if opening and not named[1] else named).strip())
    for facts in (
        (_tag(game, "Event"), site, in_round, _date(_tag(game, "Date"))),
        (variant, name, _result(game)),
        (annotator and translate("teaching", "Notes by {name}").format(name=annotator),),
    ):
        if any(facts):
            line = Run("  ·  ".join(filter(None, facts)), _DETAILS)
            yield from paragraph([line], width, 2 * POINT, alignment=CENTRE)
    yield Block(14 * POINT, lambda painter: rule(painter, 0, width, 0), 9 * POINT)


def _tag(game: Game, name: str) -> str:
    """Empty where PGN says "unknown"."""
    value = " ".join(game.tags.get(name, "")[:_LONGEST_TAG].split())
    return value if value.strip("?.-") else ""


def _player(game: Game, side: Colour) -> str:
    name, rating = _tag(game, side.name) or player_name(game, side), _tag(game, f"{side.name}Elo")
    return f"{name[:_LONGEST_TAG]} ({rating})" if rating.strip("0") else name[:_LONGEST_TAG]


def _date(tagged: str) -> str:
    """In the reader's words, or as much of it as is known."""
    if (date := QDate.fromString(tagged, "yyyy.MM.dd")).isValid():
        without_weekday = QLocale().dateFormat().replace("dddd", "").strip(", ")
        return QLocale().toString(date, without_weekday)
    return tagged.partition(".?")[0]


def _result(game: Game) -> str:
    return printed_result(game_result(game)).strip("*")


class _GameText:
    def __init__(self, game: Game, diagrams: Diagrams, width: float) -> None:
        self._game, self._diagrams, self._width = game, diagrams, width
        review = stored_review(game)
        self._moments = {step.node for step in deciding_moments(review)} if review else set()

    def blocks(self) -> Iterator[Block]:
        game, root = self._game, self._game.root
        if game.start.squares != starting_setup().squares or self._has_diagram(root):
            yield self._diagram(root, 0)
        yield from self._comment(words_after(root))
        # Not by recursion: variations may be nested a thousand deep.
        unfinished = [self._line(game.head.path(), 0)]
        while unfinished:
            part = next(unfinished[-1], None)
            if part is None:
                unfinished.pop()
            elif isinstance(part, Node):
                unfinished.append(self._line([part, *part.continuation()], len(unfinished)))
            else:
                yield part

    def _line(self, nodes: list[Node], depth: int) -> Iterator[Block | Node]:
        """Its own blocks, and between them the first moves of the variations that branch off it."""
        runs: list[Run] = []
        for node in nodes:
            if depth:
                runs += [Run(words, _SIDE_COMMENT) for words in words_before(node)]
            elif before := words_before(node):
                yield from self._moves(runs, depth)
                yield from self._comment(before)
            kind = _SIDE_MOVE if depth else _MAIN_MOVE
            runs.append(Run(move_text(node, node.is_white_move or not runs or runs[-1].type != kind), kind))
            if node is self._game.head and (result := _result(self._game)):
                runs.append(Run("\N{WORD JOINER}".join(result), kind))
            if depth:
                # Before any diagram, since such words often finish a sentence that the moves began.
                runs += [Run(words, _SIDE_COMMENT) for words in words_after(node)]
            if self._has_diagram(node):
                yield from self._moves(runs, depth)
                yield self._diagram(node, depth)
            if not depth and (after := words_after(node)):
                yield from self._moves(runs, depth, leads_on=True)
                yield from self._comment(after)
            first, *others = node.parent.children if node.parent else [node]
            if (others and node is first) or node is nodes[-1] or len(runs) > _MOST_RUNS:
                yield from self._moves(runs, depth)
                yield from others if node is first else ()

    def _moves(self, runs: list[Run], depth: int, leads_on: bool = False) -> Iterator[Block]:
        """Empties `runs`."""
        if runs:
            indent = _INDENT * min(depth, _DEEPEST_INDENT)
            yield from paragraph(runs, self._width, _GAP, indent, leads_on=leads_on)
            runs.clear()

    def _comment(self, paragraphs: list[str]) -> Iterator[Block]:
        for words in paragraphs:
            yield from paragraph([Run(words, _COMMENT)], self._width, _GAP)

    def _has_diagram(self, node: Node) -> bool:
        is_telling = node is self._game.head or node in self._moments
        return is_telling or asks_for_diagram(node) or bool(shapes_of(node.comment))

    def _diagram(self, node: Node, depth: int) -> Block:
        setup, shapes = self._game.position_at(node).setup(), self._shapes(node)
        if node.parent is None:
            caption = turn_words(setup.turn)
        elif node is self._game.head:
            caption = translate("teaching", "Final position")
        else:
            caption = translate("teaching", "Position after {move}").format(move=move_text(node))
        side = _SIDE_DIAGRAM if depth else _MAIN_DIAGRAM

        def draw(painter: QPainter) -> None:
            self._diagrams.draw(painter, QRectF((self._width - side) / 2, 0, side, side), setup, shapes)
            write(painter, caption, _CAPTION, QRectF(0, side + BORDER, self._width, _CAPTION_HEIGHT))

        return Block(side + BORDER + _CAPTION_HEIGHT + _GAP, draw, 2 * _GAP)

    def _shapes(self, node: Node) -> list[Shape]:
        return shapes_of(node.comment) + (
            ReviewNote(self._game, node).shapes if node in self._moments else []
        )
