"""A move and its notes as an audience or a reader sees them: no commands, and no requests for diagrams."""

import re

from chessapp.game.comments import words_of
from chessapp.game.glyphs import with_glyphs
from chessapp.game.node import Node
from chessapp.notation.signs import number_text, shown
from chessapp.review.receipt import shown_comment

_DIAGRAM_NAGS = {201, 220, 221}
# The bare word asks for one only where it is no part of a sentence, as it is in "Diagram 3 shows why".
_DIAGRAM_MARK = re.compile(
    r"""\[\#\] | \[%?(?i:diagram)\] | \(D\) | \[D\]
      | (?:^|(?<=[.!?]\s)) (?i:diagram|diagramm|diagramme|diagrama|диаграмма) (?:\s?\#|\.?$)
      | ^\#(?=\s|$)""",
    re.VERBOSE,
)
_BARE_COMMAND = re.compile(r"\[%\w+\]")
_NO_BREAK = "\N{NO-BREAK SPACE}"


def move_text(node: Node, is_numbered: bool = True) -> str:
    """For example "3… Nf6??", never broken over two lines. A glyph that has no sign is left out."""
    signs = [each for each in with_glyphs(shown(node.san), node.nags).split() if not each.startswith("$")]
    number = [number_text(node.move_number, node.is_white_move)] if is_numbered else []
    return _NO_BREAK.join([*number, *signs])


def words_after(node: Node) -> list[str]:
    """The paragraphs of its comment."""
    return _paragraphs(shown_comment(node))


def words_before(node: Node) -> list[str]:
    return _paragraphs(node.comment_before)


def asks_for_diagram(node: Node) -> bool:
    """Of the position after it. The request may also stand before the next move."""
    comments = [node.comment, *(child.comment_before for child in node.children[:1])]
    is_marked = any(_DIAGRAM_MARK.search(words_of(comment)) for comment in comments)
    return is_marked or not _DIAGRAM_NAGS.isdisjoint(node.nags)


def _paragraphs(comment: str) -> list[str]:
    """A single line break is only where the file's line was full."""
    words = _BARE_COMMAND.sub("", _DIAGRAM_MARK.sub("", words_of(comment)))
    return [" ".join(each.split()) for each in re.split(r"\n\s*\n", words) if each.strip()]
