"""What the search keeps for each ply of the line that it is on."""

from typing import Final, final

from mypy_extensions import i64

from chessapp.engine.search.history import History, place_of
from chessapp.engine.search.ordering import MovePicker
from chessapp.engine.search.outline import Outline
from chessapp.engine.search.tactics import Tactics
from chessapp.rules.moves import Move
from chessapp.rules.position import Position


@final
class Frame:
    def __init__(self, position: Position, tactics: Tactics, history: History) -> None:
        self.outline: Final = Outline()
        self.picker: Final = MovePicker(position, self.outline, tactics, history)
        self.previous: Move | None = None
        """The move that led here; None after a pass."""
        self.reversible: i64 = 0
        """How many plies back a repetition may lie: not beyond a pass or the start of the record."""
        self.evaluation: i64 = 0
        self.estimate: i64 = 0
        """The evaluation, corrected by what the search has learnt of such positions."""
        self.best_move: Move | None = None
        """The last move that raised alpha, if any has."""
        self.improving = False
        """Whether the estimate is better than it was a move ago."""
        self.should_fail_high = False
        """Whether the search expects a move to be good enough to end the search of this position."""
        self.refutations: i64 = 0
        """How many moves of the position before have been refuted here."""
        self.line: list[Move] = []

    @property
    def in_check(self) -> bool:
        return self.picker.in_check

    def enter_root(self, position: Position) -> None:
        self.reversible = len(position.history)
        self.picker.in_check = position.is_check()
        self.outline.trace(position)

    def enter(self, before: "Frame", previous: Move | None, in_check: bool) -> None:
        self.previous = previous
        self.reversible = i64(0) if previous is None else before.reversible + 1
        self.picker.in_check = in_check
        self.picker.circumstances.last = i64(0) if previous is None else place_of(previous)
        self.picker.circumstances.last_but_one = before.picker.circumstances.last

    def is_drawn(self, position: Position, ply: i64) -> bool:
        """By fifty moves or repetition. Within the search once is enough, for it could be done again."""
        clock: i64 = position.halfmove_clock
        if clock >= 100:
            return not self.in_check or len(position.legal_moves()) > 0
        played: i64 = len(position.history)
        repeated = False
        plies_ago: i64 = 4
        while plies_ago <= min(clock, self.reversible):
            if position.history[played - plies_ago].key == position.key:
                if repeated or plies_ago <= ply:
                    return True
                repeated = True
            plies_ago += 2
        return False
