"""When a card comes back, by the FSRS model of memory."""

from datetime import UTC, date, datetime, time, timedelta
from enum import Enum
from typing import NamedTuple

import fsrs

# No steps of minutes: a card comes once a day at most.
_SCHEDULER = fsrs.Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False)


class Result(Enum):
    """Of a first try. The values are stored."""

    CLEAN = "clean"
    HINTED = "hinted"
    MISSED = "missed"


_GRADES = {Result.CLEAN: fsrs.Rating.Good, Result.HINTED: fsrs.Rating.Hard, Result.MISSED: fsrs.Rating.Again}


class Schedule(NamedTuple):
    """Times are Unix times. The last three are None until the card has been tried."""

    due: float
    tried_at: float | None = None
    stability: float | None = None
    difficulty: float | None = None

    def after(self, result: Result, now: float) -> "Schedule":
        card = fsrs.Card(0)
        if self.tried_at is not None:
            # The clock may have been set back.
            last = datetime.fromtimestamp(min(self.tried_at, now), UTC)
            card = fsrs.Card(0, fsrs.State.Review, None, self.stability, self.difficulty, last, last)
        card, _ = _SCHEDULER.review_card(card, _GRADES[result], datetime.fromtimestamp(now, UTC))
        # After a miss the model may allow weeks, if the card was known well before.
        days = 1 if result is Result.MISSED else round((card.due.timestamp() - now) / (24 * 3600))
        return Schedule(start_of_day(now, days), now, card.stability, card.difficulty)


def start_of_day(now: float, days_ahead: int = 0) -> float:
    """By the local calendar, so that what is due tomorrow is there in the morning."""
    return datetime.combine(date.fromtimestamp(now) + timedelta(days=days_ahead), time()).timestamp()


def days_until(due: float, now: float) -> int:
    return (date.fromtimestamp(due) - date.fromtimestamp(now)).days
