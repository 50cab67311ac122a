"""The patterns that puzzles are sorted by. Their keys are those of the lichess puzzle database."""

from collections.abc import Iterable
from enum import Enum

from chessapp.engine.client_text import Score
from chessapp.review.appraisal import Appraisal
from chessapp.review.features import is_ending
from chessapp.review.motifs import Motif
from chessapp.review.playout import Playout
from chessapp.review.points.material import material_point
from chessapp.review.points.mates import Mate
from chessapp.review.points.point import Point
from chessapp.rules.moves import Move, Promotion
from chessapp.rules.position import Position
from chessapp.translation import QT_TRANSLATE_NOOP, translate


class Theme(Enum):
    """Each with its key, its title, its name in a count, and a hint. The most telling come first."""

    BACK_RANK = (
        "backRankMate",
        QT_TRANSLATE_NOOP("themes", "Back-rank mate"),
        QT_TRANSLATE_NOOP("themes", "back-rank mates"),
        QT_TRANSLATE_NOOP("themes", "The king is shut in behind its own pawns."),
    )
    MATE_IN_ONE = (
        "mateIn1",
        QT_TRANSLATE_NOOP("themes", "Mate in one"),
        QT_TRANSLATE_NOOP("themes", "mates in one"),
        QT_TRANSLATE_NOOP("themes", "Try each check. One of them leaves the king no way out."),
    )
    MATE_IN_TWO = (
        "mateIn2",
        QT_TRANSLATE_NOOP("themes", "Mate in two"),
        QT_TRANSLATE_NOOP("themes", "mates in two"),
        QT_TRANSLATE_NOOP("themes", "Look for a move that leaves the king only bad answers."),
    )
    MATE = (
        "mate",
        QT_TRANSLATE_NOOP("themes", "Any mate"),
        QT_TRANSLATE_NOOP("themes", "mates"),
        QT_TRANSLATE_NOOP("themes", "Go for the king, even if that costs a piece."),
    )
    FORK = (
        "fork",
        QT_TRANSLATE_NOOP("themes", "Fork"),
        QT_TRANSLATE_NOOP("themes", "forks"),
        QT_TRANSLATE_NOOP("themes", "One piece can come to attack two at once: a fork."),
    )
    PIN = (
        "pin",
        QT_TRANSLATE_NOOP("themes", "Pin"),
        QT_TRANSLATE_NOOP("themes", "pins"),
        QT_TRANSLATE_NOOP("themes", "A piece that shields a dearer one cannot step aside: a pin."),
    )
    SKEWER = (
        "skewer",
        QT_TRANSLATE_NOOP("themes", "Skewer"),
        QT_TRANSLATE_NOOP("themes", "skewers"),
        QT_TRANSLATE_NOOP("themes", "Make a piece step aside, and take the one behind it: a skewer."),
    )
    DISCOVERY = (
        "discoveredAttack",
        QT_TRANSLATE_NOOP("themes", "Discovered attack"),
        QT_TRANSLATE_NOOP("themes", "discovered attacks"),
        QT_TRANSLATE_NOOP("themes", "Move one piece out of another's way: a discovered attack."),
    )
    TRAP = (
        "trappedPiece",
        QT_TRANSLATE_NOOP("themes", "Trapped piece"),
        QT_TRANSLATE_NOOP("themes", "trapped pieces"),
        QT_TRANSLATE_NOOP("themes", "One of their pieces has no safe square to run to."),
    )
    DEFENDER = (
        "capturingDefender",
        QT_TRANSLATE_NOOP("themes", "Remove the defender"),
        QT_TRANSLATE_NOOP("themes", "ways to remove a defender"),
        QT_TRANSLATE_NOOP("themes", "One piece guards another. Take the guard, or lure it away."),
    )
    PROMOTION = (
        "promotion",
        QT_TRANSLATE_NOOP("themes", "Promotion"),
        QT_TRANSLATE_NOOP("themes", "promotions"),
        QT_TRANSLATE_NOOP("themes", "Help a pawn to the last rank."),
    )
    HANGING = (
        "hangingPiece",
        QT_TRANSLATE_NOOP("themes", "Hanging piece"),
        QT_TRANSLATE_NOOP("themes", "hanging pieces"),
        QT_TRANSLATE_NOOP("themes", "Something is not protected well enough."),
    )
    ENDING = (
        "endgame",
        QT_TRANSLATE_NOOP("themes", "Endgame"),
        QT_TRANSLATE_NOOP("themes", "endgame ideas"),
        "",
    )

    def __init__(self, key: str, title: str, plural: str, idea: str) -> None:
        self.key, self._title, self._plural, self._idea = key, title, plural, idea

    @property
    def title(self) -> str:
        return translate("themes", self._title)

    @property
    def plural(self) -> str:
        return translate("themes", self._plural)

    @property
    def idea(self) -> str:
        return self._idea and translate("themes", self._idea)


THEMES_BY_KEY = {theme.key: theme for theme in Theme} | {"deflection": Theme.DEFENDER}
_MATES_BY_PLIES = {1: Theme.MATE_IN_ONE, 3: Theme.MATE_IN_TWO}


def themes_named(keys: Iterable[str]) -> tuple[Theme, ...]:
    """Any other key is left out."""
    named = {THEMES_BY_KEY.get(key) for key in keys}
    return tuple(theme for theme in Theme if theme in named)


def theme_of(motif: Motif | None) -> Theme | None:
    """A theme has the name of the motif that it trains."""
    return None if motif is None else Theme.__members__.get(motif.name)


def find_point(position: Position, solution: list[Move], mistake: Move) -> Point | None:
    """What the review's detectors see in a solution. `position` is the one after the `mistake`."""
    playout = Playout(position, Appraisal(Score(), tuple(solution)), mistake)
    if playout.gives_mate:
        return Mate(playout)
    return next(filter(None, (material_point(playout, spoils) for spoils in playout.spoils())), None)


def find_themes(position: Position, solution: list[Move], mistake: Move) -> tuple[Theme, ...]:
    point = find_point(position, solution, mistake)
    found = {Theme.ENDING if is_ending(position.board) else None}
    if isinstance(point, Mate):
        found |= {Theme.MATE, _MATES_BY_PLIES.get(len(solution)), theme_of(point.motif)}
    # A threat on the back rank that wins material is no mate.
    elif point is not None and point.motif is not Motif.BACK_RANK:
        found.add(theme_of(point.motif))
    if any(isinstance(move, Promotion) for move in solution[::2]):
        found.add(Theme.PROMOTION)
    return tuple(theme for theme in Theme if theme in found)
