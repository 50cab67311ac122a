"""A remark as it is kept in a move's notes, with a receipt that tells it from the user's own.

The receipt is a comment command, such as
[%review words=14:5d41c0de mark=4 nag=4 motif=fork better=g1f3 added=g1f3,b8c6 shapes=Rd1h5,Rh5h5].
"""

from collections.abc import Iterable

from chessapp.game.comments import with_command
from chessapp.game.game import Game
from chessapp.game.glyphs import MOVE_GLYPHS
from chessapp.game.node import Node
from chessapp.game.shapes import Shape, shapes_of
from chessapp.notation.uci import write_uci
from chessapp.review.appraisal import legal_start
from chessapp.review.motifs import Motif
from chessapp.review.receipt import checksum, field_of, own_words, small_number
from chessapp.review.remark import Demonstration, Remark
from chessapp.review.scale import Verdict
from chessapp.review.signature import RECEIPT
from chessapp.rules.moves import Move
from chessapp.rules.squares import square_name


class ReviewNote:
    """What a review has put on one move. Whatever the user has since changed is the user's."""

    def __init__(self, game: Game, node: Node) -> None:
        assert node.parent is not None
        self._game, self._node, self._parent = game, node, node.parent

    @property
    def exists(self) -> bool:
        return bool(self._field("words"))

    @property
    def verdict(self) -> Verdict | None:
        return next((each for each in Verdict if str(each.nag) == self._field("mark")), None)

    @property
    def motif(self) -> Motif | None:
        return Motif.__members__.get((self._field("motif") or self._field("missed")).upper())

    @property
    def is_missed(self) -> bool:
        return bool(self._field("missed"))

    @property
    def words(self) -> str:
        start, end = own_words(self._node.comment)
        return " ".join(self._node.comment[start:end].split())

    @property
    def shapes(self) -> list[Shape]:
        return self._shapes("shapes")

    @property
    def better(self) -> Move | None:
        return next(iter(self._moves("better")), None)

    @property
    def demonstration(self) -> Demonstration:
        """Format 1 has none, so its better line serves."""
        line = self._moves("line") or self._moves("added") or self._moves("better")
        return Demonstration(line, small_number(self._field("key")), tuple(self._shapes("drawn")))

    def write(self, remark: Remark) -> None:
        """The user's own glyph stands, and so does a variation that begins like the better line."""
        node, words, shown = self._node, remark.words.split(), remark.demonstration
        receipt = {
            "words": f"{len(words)}:{checksum(words)}",
            "mark": str(remark.verdict.nag),
            "missed" if remark.is_missed else "motif": remark.motif.name.lower() if remark.motif else "",
            "better": self._moves_text(remark.better_line[:1]),
            "shapes": _shapes_text(remark.shapes),
            "line": self._moves_text(shown.line),
            "key": str(shown.key or ""),
            "drawn": _shapes_text(shown.shapes),
        }
        if not any(nag in MOVE_GLYPHS for nag in node.nags):
            node.nags = (remark.verdict.nag, *node.nags)
            receipt["nag"] = str(remark.verdict.nag)
        if remark.better_line and self._parent.child_with(remark.better_line[0]) is None:
            end = self._parent
            for move in remark.better_line:
                end = self._game.add_line_move(end, move)
            receipt["added"] = self._moves_text(remark.better_line)
        fields = " ".join(f"{name}={value}" for name, value in receipt.items() if value)
        node.comment = with_command(" ".join([node.comment, *words]), RECEIPT, fields)

    def erase(self) -> None:
        node = self._node
        if not self.exists:
            return
        node.nags = tuple(nag for nag in node.nags if str(nag) != self._field("nag"))
        self._prune_line()
        start, end = own_words(self._node.comment)
        rest = node.comment[:start].rstrip(" ") + node.comment[end:]
        node.comment = with_command(rest, RECEIPT, None)

    def _prune_line(self) -> None:
        """From its end, up to the first move that the user has written on or branched from."""
        line = [self._parent]
        for text in self._field("added").split(","):
            following = [child for child in line[-1].children if self._moves_text([child.move]) == text]
            if not following or following[0] is self._node:
                break
            line.append(following[0])
        while len(line) > 1 and is_bare(line[-1]):
            leaf = line.pop()
            line[-1].children.remove(leaf)

    def _moves_text(self, moves: Iterable[Move | None]) -> str:
        return ",".join(write_uci(move, self._game.start.variant) for move in moves if move is not None)

    def _moves(self, name: str) -> tuple[Move, ...]:
        """As far as they are legal."""
        return legal_start(self._game.position_at(self._parent), self._field(name).split(","))

    def _shapes(self, name: str) -> list[Shape]:
        return shapes_of(with_command("", "cal", self._field(name)))

    def _field(self, name: str) -> str:
        return field_of(self._node.comment, name)


def is_bare(node: Node) -> bool:
    """Nothing would be lost with it but the move itself."""
    return not (node.children or node.comment or node.comment_before or node.nags)


def _shapes_text(shapes: Iterable[Shape]) -> str:
    return ",".join(shape.colour + square_name(shape.origin) + square_name(shape.target) for shape in shapes)
