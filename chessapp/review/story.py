"""A review as a story: the moments that decided the game, and one thing to work on."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from chessapp.review.habits import HASTE, TIME_TROUBLE, Habit, habit_for
from chessapp.review.haste import is_hasty, is_short_of_time
from chessapp.review.record import Review, Step
from chessapp.review.scale import FAULTS, GRAVE_FAULTS, Verdict
from chessapp.rules.colour import WHITE, Colour

MOST_MOMENTS = 3


class Advice(NamedTuple):
    side: Colour
    habit: Habit
    steps: list[Step]
    """The moves that call for it."""


def deciding_moments(review: Review) -> list[Step]:
    """In the order of play. A mistake and the miss that undid it are one moment."""
    steps = review.steps
    faults = [place for place, step in enumerate(steps) if step.verdict in GRAVE_FAULTS]
    faults = faults or [place for place, step in enumerate(steps) if step.verdict in FAULTS]
    finds = [place for place, step in enumerate(steps) if step.verdict is Verdict.GOOD_FIND]
    chosen: list[int] = []
    for place in [*sorted(faults, key=lambda place: -_importance(steps, place)), *finds]:
        is_an_echo = place in faults and any(abs(place - other) == 1 for other in chosen)
        if len(chosen) < MOST_MOMENTS and not is_an_echo:
            chosen.append(place)
    return [steps[place] for place in sorted(chosen)]


def advice_for(review: Review, sides: Sequence[Colour]) -> Advice | None:
    """What cost most. Of two sides, it is for the one that stood worse at the end."""
    white_is_behind = review.steps[-1].white_percent < 50
    for side in sorted(sides, key=lambda side: (side is WHITE) != white_is_behind):
        causes: defaultdict[Habit, list[Step]] = defaultdict(list)
        for step in review.moves_by(side):
            for habit in _habits_of(step):
                causes[habit].append(step)
        # One quick move is not yet a habit.
        costs = {
            habit: sum(step.loss or 0 for step in steps)
            for habit, steps in causes.items()
            if len(steps) > 1 or habit not in (HASTE, TIME_TROUBLE)
        }
        if costs:
            habit = max(costs, key=costs.__getitem__)
            return Advice(side, habit, causes[habit])
    return None


def _importance(steps: list[Step], place: int) -> float:
    """A loss that was never made good counts double."""
    step, loss = steps[place], steps[place].loss or 0
    sign = -1 if step.turn is WHITE else 1
    recovery = max(sign * (later.white_percent - step.white_percent) for later in steps[place:])
    return 2 * loss if recovery < loss / 2 else loss


def _habits_of(step: Step) -> list[Habit]:
    habits = []
    if step.verdict in GRAVE_FAULTS and is_short_of_time(step.time):
        habits.append(TIME_TROUBLE)
    elif step.verdict in GRAVE_FAULTS and is_hasty(step.time):
        habits.append(HASTE)
    if step.verdict in FAULTS and step.motif is not None:
        habits.append(habit_for(step.motif, step.is_missed))
    return habits
