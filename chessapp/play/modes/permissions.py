"""What a mode allows at one moment. Each of the window's actions names the one that it needs."""

from enum import Enum, auto


class Can(Enum):
    UNDO = auto()
    REDO = auto()
    GO_BACK = auto()
    GO_FORWARD = auto()
    GO_TO_END = auto()
    SWITCH_LINE = auto()
    REPLAY = auto()
    SAVE = auto()
    ANNOTATE = auto()
    MARK_MOVE = auto()
    PROMOTE = auto()
    DELETE = auto()
    RESTORE = auto()
    SET_RESULT = auto()
    PAUSE = auto()
    END_GAME = auto()
    REMATCH = auto()
    HINT = auto()
    USE_ENGINE = auto()
    REVIEW = auto()
    USE_REVIEW = auto()
    SHOW_WHY = auto()
    CONTINUE = auto()
    SEE_SOLUTION = auto()
    GO_ON = auto()


def granted(conditions: dict[Can, object]) -> set[Can]:
    return {permission for permission, holds in conditions.items() if holds}
