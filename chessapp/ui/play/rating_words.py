"""What Play says of a game's effect on the person's rating."""

from chessapp.models.score_words import rating_text
from chessapp.play.rated_play import RatedPlay
from chessapp.storage.rating_terms import Unrated
from chessapp.storage.ratings import RatingChange
from chessapp.translation import QT_TRANSLATE_NOOP, translate

_REASONS = {
    Unrated.GUEST: QT_TRANSLATE_NOOP("ratings", "Not rated: a guest has no rating"),
    Unrated.ODDS: QT_TRANSLATE_NOOP("ratings", "Not rated: one side gives odds"),
    Unrated.OTHER_START: QT_TRANSLATE_NOOP("ratings", "Not rated: it is not the usual start"),
    Unrated.OPENING: QT_TRANSLATE_NOOP("ratings", "Not rated: the opening was chosen"),
    Unrated.TAKEBACK: QT_TRANSLATE_NOOP("ratings", "Not rated: there was a takeback"),
    Unrated.HINT: QT_TRANSLATE_NOOP("ratings", "Not rated: a hint was given"),
    Unrated.ENGINE: QT_TRANSLATE_NOOP("ratings", "Not rated: an engine was used in Study"),
    Unrated.EDITED: QT_TRANSLATE_NOOP("ratings", "Not rated: the game was edited"),
    Unrated.UNPLAYED: QT_TRANSLATE_NOOP("ratings", "Not rated: it was not played out"),
    Unrated.COPY: QT_TRANSLATE_NOOP("ratings", "Not rated: it is a copy of another game"),
}


def rating_note(rated: RatedPlay) -> str:
    """Whether the game counts, for as long as it has not been counted."""
    if not rated.applies or rated.change is not None:
        return ""
    if rated.reason is not None:
        return translate("ratings", _REASONS[rated.reason])
    if rated.trouble is not None:
        return translate("ratings", "The rating could not be stored. {cause}").format(cause=rated.trouble)
    return translate("ratings", "Rated game")


def change_line(change: RatingChange) -> str:
    before, after = change
    if before is None:
        return translate("ratings", "Your first rating: {rating}").format(rating=rating_text(after))
    gain = f"{round(after.value) - round(before.value):+}".replace("-", "−")
    return translate("ratings", "Your rating: {rating} ({gain})").format(rating=rating_text(after), gain=gain)
