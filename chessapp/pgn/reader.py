"""Reads games from PGN."""

import io
import re
from collections.abc import Iterator
from typing import Final, final

from chessapp.game.game import Game
from chessapp.game.results import is_arbiters_result
from chessapp.notation.errors import NotationError
from chessapp.pgn.encoding import decode
from chessapp.pgn.letters import Meanings, in_common, is_usual, readings
from chessapp.pgn.limits import MOST_PROBLEMS
from chessapp.pgn.movetext import MovetextReader
from chessapp.pgn.positions import read_position
from chessapp.pgn.problems import Problem
from chessapp.pgn.prose import prose_start
from chessapp.pgn.splitter import GameText, count_line_ends, split_games
from chessapp.pgn.tags import cause_of, read_tags, result_of, start_of, usual_start
from chessapp.pgn.tidying import tidied
from chessapp.pgn.tokens import COMMENT, RESULT, UNKNOWN, Token, token_starts, tokenize
from chessapp.rules.colour import BLACK, WHITE
from chessapp.rules.position import Position
from chessapp.rules.setup import Setup
from chessapp.rules.status import Reason, Status, status_of
from chessapp.translation import translate

_WINNERS: Final = {"1-0": WHITE, "0-1": BLACK}
# "[Event" in UTF-16 read as bytes, and in bytes read as UTF-16.
_OTHER_WIDTH: Final = re.compile("\0E\0v\0e|䕛敶|癅湥")


@final
class ReadGame:
    """A game from PGN, with whatever in it was not understood."""

    def __init__(self, game: Game, problems: list[Problem], is_playable: bool, text_below: str = "") -> None:
        self.game: Final = game
        """Its head is at the end of the main line, and its result is its stored ending."""
        self.problems: Final = problems
        """Empty when all was understood."""
        self.is_playable: Final = is_playable
        """False for an unsupported variant or an impossible FEN: `game` then holds only the tags."""
        self.text_below: Final = text_below
        """Words between the result and the next game, which are no part of either."""


def read_games(source: bytes | str) -> Iterator[ReadGame]:
    """Every game, one at a time. Raises only PgnError: for what is not PGN, or is too large."""
    data = source.encode("utf-8", "replace") if isinstance(source, str) else source
    for text in split_games(io.BytesIO(data)):
        yield read_game(text)


def read_game(text: GameText) -> ReadGame:
    """One game that `split_games` found. Never raises."""
    tags, opening_words = header_of(text)
    try:
        start = start_of(tags)
    except NotationError as error:
        return ReadGame(Game(None, tags), [Problem(text.number, text.line, "", str(error))], False)
    if tags.pop("FEN", "") and start == usual_start(start.variant):
        tags["SetUp"] = "1"
    elif tags.get("SetUp") != "0":
        tags.pop("SetUp", None)
    movetext = tidied(decode(text.movetext, text.code_page))
    tokens = tokenize(movetext)
    tagged, count = result_of(tags.pop("Result", "*")), len(tokens)
    if any(token.kind == UNKNOWN for token in tokens):
        del tokens[prose_start(movetext, tokens, token_starts(movetext)) :]
    if is_arbiters_result(tagged):
        _end_at_forfeit(tokens, tagged)
    game, reader = _replay(start, tags, tokens)
    game.root.comment = f"{opening_words} {game.root.comment}".strip()
    problems = _located(reader.faults[:MOST_PROBLEMS], text, movetext) if reader.faults else []
    written = reader.result or "*"
    if tagged != written and tagged != "*" and written != "*":
        reason = translate("pgn", "The Result tag says {tagged}, but the moves end with {written}")
        problems.append(Problem(text.number, text.line, "", reason.format(tagged=tagged, written=written)))
    result = written if tagged == "*" else tagged
    record_result(game, reader.position, result, reader.result == "*")
    below = movetext[token_starts(movetext)[reader.used] :] if reader.used < count else ""
    if below and _OTHER_WIDTH.search(movetext):
        reason = translate("pgn", "The games that follow are in another encoding, and were not read")
        problems.append(Problem(text.number, text.line, "", reason))
    return ReadGame(game, problems, True, below)


def header_of(text: GameText) -> tuple[dict[str, str], str]:
    """The game's tags, and the words that stood among them."""
    if text.position:
        return read_position(decode(text.position, text.code_page))
    notes = tokenize(decode(text.notes, text.code_page)) if text.notes else []
    words = " ".join([note.value for note in notes if note.text[0] in "{;"])
    return read_tags(text.tags, text.code_page), words


def _end_at_forfeit(tokens: list[Token], result: str) -> None:
    """After the moves, 0-0 would otherwise be castling, and +/- a judgement."""
    for count in range(1, len(result) + 1):
        if "".join([token.text for token in tokens[-count:]]) == result.replace(" ", ""):
            tokens[-count:] = [Token(RESULT, result, result), *[Token(COMMENT, "{}")] * (count - 1)]
            return


def _replay(start: Setup, tags: dict[str, str], tokens: list[Token]) -> tuple[Game, MovetextReader]:
    """In the language that makes most of the moves legal. Of several such, only in what they agree on."""
    languages = readings(tokens, start.variant)
    best: list[Meanings] = []
    most = -1
    for meanings in languages:
        game, reader = _replay_in(meanings, start, tags, tokens)
        if len(languages) == 1 or (is_usual(meanings) and not reader.faults):
            return game, reader
        if reader.move_count >= most:
            best, most = [*best, meanings] if reader.move_count == most else [meanings], reader.move_count
    return _replay_in(best[0] if len(best) == 1 else in_common(best), start, tags, tokens)


def _replay_in(
    meanings: Meanings, start: Setup, tags: dict[str, str], tokens: list[Token]
) -> tuple[Game, MovetextReader]:
    game = Game(start, tags)
    reader = MovetextReader(game, tokens, meanings)
    reader.read()
    return game, reader


def _located(faults: list[tuple[int, str, str]], text: GameText, movetext: str) -> list[Problem]:
    starts = token_starts(movetext)
    problems: list[Problem] = []
    for index, move, reason in faults:
        line = text.line + text.lines_of_tags + count_line_ends(movetext[: starts[index]].encode())
        problems.append(Problem(text.number, line, move, reason))
    return problems


def record_result(game: Game, position: Position, result: str, is_left_open: bool = False) -> None:
    """`position` is that at the game's head."""
    # A win stands even in a dead position, so the proof would be wasted.
    on_board = status_of(position, ends_when_dead=result not in _WINNERS)
    cause = cause_of(game.tags.get("Termination", ""))
    if is_arbiters_result(result):
        game.tags["Result"] = result
        game.record_ending(Status(Reason.RECORDED))
    elif on_board.is_over and result in ("*", on_board.result):
        game.record_ending(on_board)
    elif result != "*":
        game.record_ending(Status(cause or Reason.RECORDED, _WINNERS.get(result)))
    if result == "*" and is_left_open and (on_board.is_over or cause is not None):
        # As in a puzzle that ends in mate: the writer could not derive this one.
        game.tags["Result"] = "*"
