"""A game's tree, flattened into the rows of the history panel."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from chessapp.game.comments import words_of
from chessapp.game.game import Game
from chessapp.game.glyphs import with_glyphs
from chessapp.game.node import Node
from chessapp.notation.signs import number_text, shown
from chessapp.review.receipt import shown_comment

LONGEST_ROW = 2000
"""In characters. Longer text runs on in further rows, so that no row is slow to lay out."""
_BEST_CUTS = ("\n\n", ". ", ".\n", "。", " ", "\n")


class Phrase(NamedTuple):
    """A move's text, or words of the comment that belongs to `node`."""

    text: str
    node: Node
    is_move: bool = True


class MoveRow(NamedTuple):
    """One numbered move of the main line. A half is None where a note interrupts it."""

    number: int
    white: Phrase | None
    black: Phrase | None

    @property
    def phrases(self) -> tuple[Phrase, ...]:
        return tuple(half for half in (self.white, self.black) if half is not None)


class NoteRow(NamedTuple):
    """Running text: a comment on the main line at depth 0, or a stretch of a variation."""

    depth: int
    phrases: tuple[Phrase, ...]


Row = MoveRow | NoteRow


class RowBuilder:
    """Builds a game's rows, and reuses those of the moves and variations that have not changed since."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._full_moves: dict[Node, list[Row]] = {}
        """The rows of each numbered move of the main line, notes included, by its last half."""
        self._variations: dict[Node, list[NoteRow]] = {}
        """The rows of each variation, with those nested in it, by its first move."""

    def forget(self, changed: Iterable[Node]) -> None:
        """Drop the rows that depend on these nodes' notes or lists of children."""
        for node in changed:
            on_main_line = node
            while node.parent is not None:
                self._variations.pop(node, None)
                if node.parent.children[:1] != [node]:
                    on_main_line = node.parent
                node = node.parent
            # Variations are listed after the next move, which may be the first half of a numbered move.
            for listing in (on_main_line, *on_main_line.children[:1]):
                for last_half in (listing, *listing.children[:1]):
                    self._full_moves.pop(last_half, None)

    def rows(self) -> list[Row]:
        """The command stack with its notes. What has been undone is not shown."""
        root, head = self._game.root, self._game.head
        rows: list[Row] = [*_note_rows(0, _words(root, root.comment))]
        known, self._full_moves = self._full_moves, {}
        moves = head.path()
        for number, node in enumerate(moves):
            if node is head or not node.is_white_move:
                first = number if node.is_white_move else max(number - 1, 0)
                self._full_moves[node] = known.get(node) or self._full_move_rows(moves[first : number + 1])
                rows += self._full_moves[node]
        return rows

    def _full_move_rows(self, halves: list[Node]) -> list[Row]:
        rows: list[Row] = []
        for node in halves:
            rows += _note_rows(0, _words(node, node.comment_before))
            phrase = Phrase(_move_text(node), node)
            if node.is_white_move:
                rows.append(MoveRow(node.move_number, phrase, None))
            elif rows and isinstance(last := rows[-1], MoveRow):
                rows[-1] = MoveRow(last.number, last.white, phrase)
            else:
                rows.append(MoveRow(node.move_number, None, phrase))
            rows += _note_rows(0, _words(node, shown_comment(node)))
            for start in _alternatives(node):
                rows += self._variation_rows(start)
        return rows

    def _variation_rows(self, start: Node) -> list[NoteRow]:
        """A line's row ends where others branch off; they follow, indented, and then it resumes."""
        rows: list[NoteRow] = []
        # The variations that have begun and not ended: first move, first row, and the parts still to come.
        unfinished: list[tuple[Node, int, Iterator[NoteRow | Node]]] = []
        part: NoteRow | Node | None = start
        while True:
            if isinstance(part, NoteRow):
                rows.append(part)
            elif part is None:
                first_move, first_row, _ = unfinished.pop()
                self._variations[first_move] = rows[first_row:]
            elif (known := self._variations.get(part)) and known[0].depth == len(unfinished) + 1:
                rows += known
            else:
                unfinished.append((part, len(rows), _parts_of_line(part, len(unfinished) + 1)))
            if not unfinished:
                return rows
            part = next(unfinished[-1][2], None)


def _parts_of_line(start: Node, depth: int) -> Iterator[NoteRow | Node]:
    """A variation's own rows, and between them the first moves of those that branch off it."""
    phrases: list[Phrase] = []
    for node in (start, *start.continuation()):
        phrases += _words(node, node.comment_before)
        numbered = node.is_white_move or not phrases or not phrases[-1].is_move
        number = number_text(node.move_number, node.is_white_move) if numbered else ""
        phrases += [Phrase(number + _move_text(node), node), *_words(node, shown_comment(node))]
        if (alternatives := _alternatives(node)) or not node.children:
            yield from _note_rows(depth, phrases)
            yield from alternatives
            phrases = []


def _alternatives(node: Node) -> list[Node]:
    return node.parent.children[1:] if node.parent is not None and node.parent.children[0] is node else []


def _move_text(node: Node) -> str:
    return shown(with_glyphs(node.san, node.nags) if node.nags else node.san)


def _words(node: Node, comment: str) -> list[Phrase]:
    return [Phrase(piece, node, is_move=False) for piece in _pieces(words_of(comment))] if comment else []


def _pieces(text: str) -> Iterator[str]:
    """Cut text into lengths that fit a row, if possible after a paragraph, a sentence or a word."""
    start = 0
    while start < len(text):
        end = start + LONGEST_ROW
        if end < len(text):
            cuts = (text.rfind(cut, end - LONGEST_ROW // 2, end) for cut in _BEST_CUTS)
            end = next((at + 1 for at in cuts if at >= 0), end)
        if piece := text[start:end].strip():
            yield piece
        start = end


def _note_rows(depth: int, phrases: list[Phrase]) -> list[NoteRow]:
    rows: list[NoteRow] = []
    first = length = 0
    for number, phrase in enumerate(phrases):
        if length and length + len(phrase.text) > LONGEST_ROW:
            rows.append(NoteRow(depth, tuple(phrases[first:number])))
            first, length = number, 0
        length += len(phrase.text)
    return [*rows, NoteRow(depth, tuple(phrases[first:]))] if phrases else []
