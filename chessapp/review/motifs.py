"""The kinds of reason that a review gives. Their names are stored in its notes."""

from enum import Enum

from chessapp.translation import QT_TRANSLATE_NOOP, translate


class Motif(Enum):
    MATE = QT_TRANSLATE_NOOP("review", "mate")
    BACK_RANK = QT_TRANSLATE_NOOP("review", "a back-rank tactic")
    MATE_THREAT = QT_TRANSLATE_NOOP("review", "a threat of mate")
    STALEMATE = QT_TRANSLATE_NOOP("review", "stalemate")
    PERPETUAL = QT_TRANSLATE_NOOP("review", "perpetual check")
    HANGING = QT_TRANSLATE_NOOP("review", "a free capture")
    FORK = QT_TRANSLATE_NOOP("review", "a fork")
    PIN = QT_TRANSLATE_NOOP("review", "a pin")
    SKEWER = QT_TRANSLATE_NOOP("review", "a skewer")
    DISCOVERY = QT_TRANSLATE_NOOP("review", "a discovered attack")
    TRAP = QT_TRANSLATE_NOOP("review", "a trap")
    DEFENDER = QT_TRANSLATE_NOOP("review", "a guard's removal")
    PROMOTION = QT_TRANSLATE_NOOP("review", "a promotion")
    MATERIAL = QT_TRANSLATE_NOOP("review", "a win of material")
    THREAT = QT_TRANSLATE_NOOP("review", "a strong threat")
    KING_SAFETY = QT_TRANSLATE_NOOP("review", "a king attack")
    PASSED_PAWN = QT_TRANSLATE_NOOP("review", "a passed pawn")
    TRADE = QT_TRANSLATE_NOOP("review", "a key trade")
    ENDING = QT_TRANSLATE_NOOP("review", "an endgame idea")
    PAWN_WEAKNESS = QT_TRANSLATE_NOOP("review", "weak pawns")
    ACTIVITY = QT_TRANSLATE_NOOP("review", "active play")

    @property
    def title(self) -> str:
        """As something that a player allows, misses or finds."""
        return translate("review", self.value)
