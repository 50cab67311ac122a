"""Reads a game as databases export it, without building its tree. That is most of the games of a large file.

It takes only what `read_game` would read in the same way and with no problem, and leaves the rest to that.
"""

import re
from typing import Final, final

from chessapp.game.game import Game
from chessapp.notation.errors import NotationError
from chessapp.notation.san import parse_san, push_san
from chessapp.pgn.limits import MOST_MOVES
from chessapp.pgn.reader import record_result
from chessapp.pgn.splitter import GameText
from chessapp.pgn.tags import read_tags, usual_start
from chessapp.rules.moves import Move
from chessapp.rules.position import Position
from chessapp.rules.refusals import RefusalError
from chessapp.rules.variants import STANDARD

_RESULTS: Final = ("1-0", "0-1", "1/2-1/2")
_MOVE: Final = re.compile(
    r"(?:[KQRBN][a-h]?[1-8]?x?[a-h][1-8]|(?:[a-h]x)?[a-h][1-8](?:=[QRBN])?|O-O(?:-O)?)[+#]?"
)
_NUMBER: Final = re.compile(r"[1-9][0-9]{0,3}\.")
# Clock times and scores, as the chess sites write them.
_COMMENT: Final = re.compile(r"\{ ?(\[%[a-z]+ [-+#.,:0-9]+\](?: \[%[a-z]+ [-+#.,:0-9]+\])*) ?\}")
_IS_MOVE: Final = -1
_IS_DOT: Final = -2
_IS_OTHER: Final = -3
_kinds: Final[dict[str, int]] = {".": _IS_DOT}
"""For each word that has been met, one of those three or else its move number."""
_MOST_KINDS: Final = 50_000


@final
class PlainGame:
    """A finished game from the usual start, with no variations and no words."""

    def __init__(self, tags: dict[str, str], result: str) -> None:
        self.tags: Final = tags
        self.result: Final = result
        self.position: Final = Position(usual_start(STANDARD))
        """After the moves, which its history holds."""
        self.comments: Final[list[str]] = []
        """One for each move, up to the last that has any."""

    def moves(self) -> list[Move]:
        return [ply.move for ply in self.position.history]

    def game(self) -> Game:
        game = Game(usual_start(STANDARD), self.tags.copy())
        position = Position(game.start)
        for index, move in enumerate(self.moves()):
            game.head = game.head.add_child(move, push_san(position, move))
            game.head.comment = self.comments[index] if index < len(self.comments) else ""
        record_result(game, position, self.result)
        return game


def read_plain(text: GameText) -> PlainGame | None:
    if text.notes or text.position or not text.movetext.isascii():
        return None
    tags, movetext = read_tags(text.tags, text.code_page), text.movetext.decode("ascii").rstrip()
    result = tags.pop("Result", "")
    if result not in _RESULTS or not movetext.endswith(result) or not movetext[: -len(result)][-1:].isspace():
        return None
    if "FEN" in tags or "SetUp" in tags or tags.get("Variant", STANDARD.name) != STANDARD.name:
        return None
    game, movetext = PlainGame(tags, result), movetext[: -len(result)]
    parts: list[str] = _COMMENT.split(movetext) if "{" in movetext else [movetext]
    for index, part in enumerate(parts):
        if not (_add_comment(game, part) if index % 2 else _play(game.position, part)):
            return None
    return game if len(game.position.history) <= MOST_MOVES else None


def _add_comment(game: PlainGame, comment: str) -> bool:
    bare_moves = len(game.position.history) - len(game.comments)
    game.comments.extend([""] * (bare_moves - 1))
    game.comments.append(comment)
    return bare_moves > 0


def _play(position: Position, text: str) -> bool:
    try:
        for word in text.replace(".", ". ").split():
            kind = _kind_of(word)
            if kind == _IS_MOVE:
                position.push(parse_san(position, word))
            elif kind != _IS_DOT and kind != position.fullmove_number:
                return False
    except (NotationError, RefusalError):
        return False
    return True


def _kind_of(word: str) -> int:
    kind = _kinds.get(word)
    if kind is None:
        kind = _IS_MOVE if _MOVE.fullmatch(word) else int(word[:-1]) if _NUMBER.fullmatch(word) else _IS_OTHER
        if kind != _IS_OTHER and len(_kinds) < _MOST_KINDS:
            _kinds[word] = kind
    return kind
