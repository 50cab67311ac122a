"""What a review asks an engine, and how the questions are shared among engines."""

from typing import NamedTuple

from chessapp.engine.conversation import Search
from chessapp.notation.uci import write_uci
from chessapp.rules.moves import Move
from chessapp.rules.position import Position

ENGINE_COUNT = 2
ENGINE_OPTIONS = {
    "UCI_AnalyseMode": "true",
    "MultiPV": "1",
    "Ponder": "false",
    # A book move has no score. The first name is UCI's; some engines have another.
    **dict.fromkeys(("OwnBook", "Own Book", "UseBook", "Use Book"), "false"),
}


class Question(NamedTuple):
    """About the position at `ply` of a game, or the one after a move that could be made there."""

    ply: int
    position: Position
    seconds: float = 0
    among: tuple[Move, ...] = ()
    """The moves to choose from, when not all."""
    rival: Move | None = None
    threatener: Move | None = None
    """The position is that after this move and a pass."""

    def search(self, pace: int | None) -> Search:
        """With a `pace`, in positions a second, positions are counted instead of time."""
        seconds = self.seconds
        effort = f"nodes {round(pace * seconds)}" if pace else f"movetime {round(1000 * seconds)}"
        moves = [write_uci(move, self.position.variant) for move in self.among]
        return Search(self.position, " ".join([effort, *(["searchmoves", *moves] if moves else [])]), seconds)


def share_out(questions: list[Question], engines: int) -> list[list[Question]]:
    """In unbroken runs, because neighbouring positions have most of their search in common."""
    count = len(questions)
    return [questions[count * each // engines : count * (each + 1) // engines] for each in range(engines)]
