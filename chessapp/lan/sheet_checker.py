"""Checks sheets and actions against the rules. Both ends use it alike."""

from dataclasses import replace

from chessapp.game.comments import with_command
from chessapp.game.game import Game
from chessapp.game.time_control import write_clock
from chessapp.lan.actions import Action
from chessapp.lan.sheet import Entry, Sheet
from chessapp.notation.errors import NotationError
from chessapp.notation.fen import position_from_fen
from chessapp.notation.uci import parse_uci
from chessapp.rules.colour import Colour
from chessapp.rules.refusals import RefusalError
from chessapp.rules.status import Status
from chessapp.rules.variants import variant_named
from chessapp.translation import translate


class SheetChecker:
    """It keeps the last game that it played out, so each move is checked only once."""

    def __init__(self) -> None:
        self._game = Game()
        self._start: tuple[str, str, bool] | None = None
        self._played: list[Entry] = []
        self._status: tuple[tuple[object, ...], Status] | None = None

    def apply(self, sheet: Sheet, by: Colour, token: str, action: Action) -> Sheet:
        """The next sheet, or a RefusalError."""
        if token != sheet.token and not (action.outlasts_its_turn and sheet.is_of_this_round(token)):
            raise RefusalError(translate("lan", "That was meant for another turn"))
        following = replace(sheet, sequence=sheet.sequence + 1, declined=None)
        after = action.apply(following, by, self.game_of(sheet))
        if after.moves != sheet.moves and self.status_of(after).is_over:
            return replace(after, proposal=None)
        return after

    def status_of(self, sheet: Sheet) -> Status:
        """Remembered, since it is asked for several times between a move's arrival and its frame."""
        facts = (_terms(sheet), [entry.uci for entry in sheet.moves], sheet.ending)
        if self._status is None or self._status[0] != facts:
            self._status = (facts, self.game_of(sheet).status)
        return self._status[1]

    def game_of(self, sheet: Sheet) -> Game:
        """The sheet played out, good until the next call. A RefusalError if it breaks the rules."""
        try:
            self._set_up(sheet)
            self._follow(sheet.moves)
        except NotationError as error:
            raise RefusalError(str(error)) from error
        if sheet.ending is not None:
            self._game.require_ongoing()
            if not sheet.ending.is_over:
                raise RefusalError(translate("lan", "That is no way for a game to end"))
            self._game.record_ending(sheet.ending)
        return self._game

    def _set_up(self, sheet: Sheet) -> None:
        if self._start != _terms(sheet):
            if (variant := variant_named(sheet.variant)) is None:
                raise RefusalError(translate("lan", "That kind of chess is not known here"))
            self._game = Game(position_from_fen(sheet.fen, variant).setup())
            self._game.ends_when_dead = sheet.ends_when_dead
            self._start, self._played = _terms(sheet), []

    def _follow(self, moves: tuple[Entry, ...]) -> None:
        game, played = self._game, self._played
        game.record_ending(None)
        if tuple(played) == moves:
            return
        pairs = enumerate(zip(played, moves, strict=False))
        shared = next((ply for ply, (old, new) in pairs if old != new), min(len(played), len(moves)))
        while len(played) > shared:
            played.pop()
            game.undo()
        for entry in moves[shared:]:
            clock = None if entry.clock is None else write_clock(entry.clock / 1000)
            game.play(parse_uci(game.position, entry.uci)).comment = with_command("", "clk", clock)
            played.append(entry)


def _terms(sheet: Sheet) -> tuple[str, str, bool]:
    """All that decides what the sheet's moves lead to."""
    return sheet.variant, sheet.fen, sheet.ends_when_dead
