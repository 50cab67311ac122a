"""What a player can do about each kind of mistake."""

from typing import NamedTuple

from chessapp.review.motifs import Motif
from chessapp.translation import QT_TRANSLATE_NOOP


class Habit(NamedTuple):
    """Both are still to be translated."""

    topic: str
    advice: str


HASTE = Habit(
    QT_TRANSLATE_NOOP("review", "taking your time"),
    QT_TRANSLATE_NOOP("review", "Look at every check and capture before you move."),
)
TIME_TROUBLE = Habit(
    QT_TRANSLATE_NOOP("review", "your clock"),
    QT_TRANSLATE_NOOP("review", "Play the easy moves sooner, and keep time for the end."),
)
_LOOSE_PIECES = Habit(
    QT_TRANSLATE_NOOP("review", "loose pieces"),
    QT_TRANSLATE_NOOP("review", "Before you move, ask what can be taken."),
)
_CHANCES = Habit(
    QT_TRANSLATE_NOOP("review", "taking your chances"),
    QT_TRANSLATE_NOOP("review", "After each reply, look for checks and captures."),
)
_TACTICS = Habit(
    QT_TRANSLATE_NOOP("review", "seeing threats"),
    QT_TRANSLATE_NOOP("review", "Ask what attacks two things after your move."),
)
_KING = Habit(
    QT_TRANSLATE_NOOP("review", "king safety"),
    QT_TRANSLATE_NOOP("review", "Before you move, look at every check against you."),
)
_ATTACK = Habit(
    QT_TRANSLATE_NOOP("review", "attacking the king"),
    QT_TRANSLATE_NOOP("review", "Try each check in your head, even one that gives material."),
)
_COUNTING = Habit(
    QT_TRANSLATE_NOOP("review", "counting exchanges"),
    QT_TRANSLATE_NOOP("review", "Play each run of captures to its end in your head."),
)
_ENDINGS = Habit(
    QT_TRANSLATE_NOOP("review", "endings"),
    QT_TRANSLATE_NOOP("review", "Bring the king forward, and watch every passed pawn."),
)
_TRADES = Habit(
    QT_TRANSLATE_NOOP("review", "choosing trades"),
    QT_TRANSLATE_NOOP("review", "Picture what is left on the board before you take."),
)
_ACTIVITY = Habit(
    QT_TRANSLATE_NOOP("review", "active pieces"),
    QT_TRANSLATE_NOOP("review", "Put them where a pawn cannot chase them."),
)

_WHEN_ALLOWED = {
    _LOOSE_PIECES: (Motif.HANGING, Motif.TRAP),
    _TACTICS: (Motif.FORK, Motif.PIN, Motif.SKEWER, Motif.DISCOVERY, Motif.THREAT),
    _COUNTING: (Motif.DEFENDER, Motif.MATERIAL),
    _KING: (Motif.MATE, Motif.BACK_RANK, Motif.MATE_THREAT, Motif.PERPETUAL, Motif.KING_SAFETY),
    _ENDINGS: (Motif.STALEMATE, Motif.PROMOTION, Motif.PASSED_PAWN, Motif.ENDING),
    _TRADES: (Motif.TRADE, Motif.PAWN_WEAKNESS),
    _ACTIVITY: (Motif.ACTIVITY,),
}
_WHEN_MISSED = {_LOOSE_PIECES: _CHANCES, _TACTICS: _CHANCES, _COUNTING: _CHANCES, _KING: _ATTACK}


def habit_for(motif: Motif, is_missed: bool) -> Habit:
    habit = next(habit for habit, motifs in _WHEN_ALLOWED.items() if motif in motifs)
    return _WHEN_MISSED.get(habit, habit) if is_missed else habit
