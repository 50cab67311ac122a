"""What a quick look at a move shows: where the captures lead, and any mate in one."""

from typing import Final, final

from mypy_extensions import i64

from chessapp.engine.search.quiescence import quiesce
from chessapp.engine.search.scores import DRAW, INFINITE, MATE
from chessapp.engine.search.walk import Walk
from chessapp.rules.moves import Move


@final
class Glance:
    def __init__(self, walk: Walk, move: Move) -> None:
        """The walk is at its root, and is left there."""
        self.move: Final = move
        walk.play(move, 0)
        frame = walk.frames[1]
        self.gives_check: Final = frame.in_check
        self.ends_game: Final = not _can_move(walk, 1)
        self.allows_mate: Final = _mates_at_once(walk, 1)
        self.threatens_mate: Final = threatens_mate(walk, 1)
        self.repeats: Final = walk.position.occurrences() > 1
        walk.estimate(frame, 1, None)
        self.looks: i64 = -frame.estimate
        """The evaluation as the board then stands; infinite for a check."""
        self.score: i64 = DRAW
        if not self.ends_game:
            self.score = -quiesce(walk, 1, -INFINITE, INFINITE)
        elif self.gives_check:
            self.score = MATE - 1
        walk.position.pop()


def threatens_mate(walk: Walk, ply: i64) -> bool:
    """Whether the side to move would be mated if it passed."""
    if walk.frames[ply].in_check:
        return False
    walk.pass_turn(ply)
    threatens = _mates_at_once(walk, ply + 1)
    walk.position.pop()
    return threatens


def _mates_at_once(walk: Walk, ply: i64) -> bool:
    """A quiet move that mates by uncovering a check is not seen."""
    frame = walk.frames[ply]
    frame.picker.start(None, False)
    frame.picker.skip_plain_moves()
    while (move := frame.picker.next()) is not None:
        if walk.tactics.gives_direct_check(frame.outline, move) and walk.play(move, ply):
            mates = not _can_move(walk, ply + 1)
            walk.position.pop()
            if mates:
                return True
    return False


def _can_move(walk: Walk, ply: i64) -> bool:
    position = walk.position
    # The king can nearly always move, which saves listing the rest.
    steps: list[Move] = []
    position.board.piece_set.kings[position.turn.index].add_moves(
        position, walk.frames[ply].outline.own_king, steps, True
    )
    return any(position.is_safe(step) for step in steps) or len(position.legal_moves()) > 0
