"""What the library's table shows of a game."""

from PySide6.QtCore import QDate, QDateTime, QLocale

from chessapp.game.results import printed_result
from chessapp.models.game_list import Column
from chessapp.review.opening_words import shown_opening
from chessapp.storage.catalogue.facts import IS_REVIEWED
from chessapp.translation import translate

_WIDEST_DATE = "00 MMM 0000"


def game_columns() -> list[Column]:
    white, black, elo = translate("files", "White"), translate("files", "Black"), translate("files", "Elo")
    kinds = (translate("library", "Deleted game"), translate("library", "Earlier version"))
    return [
        Column(white, "white", text=lambda name: name or white),
        Column(elo, "white_rating", "0000", text=_rating),
        Column(black, "black", text=lambda name: name or black),
        Column(elo, "black_rating", "0000", text=_rating),
        Column(translate("files", "Result"), "result", translate("files", "Unfinished"), text=result_text),
        Column(translate("files", "Moves"), "plies", "000", text=lambda plies: str((plies + 1) // 2)),
        Column(translate("files", "Date"), "day", _WIDEST_DATE, text=day_text),
        Column(translate("library", "Opening"), "opening", text=lambda name: shown_opening(name or "")),
        Column(translate("files", "Event"), "event"),
        Column(translate("library", "Review"), "notes", "0", text=_notes),
        Column(
            translate("library", "Kept as"), "is_earlier_version", max(kinds, key=len), text=kinds.__getitem__
        ),
        Column(translate("library", "Deleted"), "deleted_at", _WIDEST_DATE, text=_moment),
    ]


def result_text(result: str) -> str:
    return translate("files", "Unfinished") if result == "*" else printed_result(result)


def day_text(day: int | None) -> str:
    """As much of it as is known."""
    if not day:
        return ""
    year, month, of_month = day // 10_000, day // 100 % 100, day % 100
    form = "d MMM yyyy" if of_month else "MMM yyyy" if month else "yyyy"
    return QLocale().toString(QDate(year, month or 1, of_month or 1), form)


def _moment(unix_time: float | None) -> str:
    when, locale = QDateTime.fromSecsSinceEpoch(int(unix_time or 0)), QLocale()
    if when.date() == QDate.currentDate():
        return locale.toString(
            when.time(), locale.timeFormat(QLocale.FormatType.ShortFormat).replace(":ss", "")
        )
    return locale.toString(when.date(), "d MMM yyyy") if unix_time else ""


def _rating(rating: int | None) -> str:
    return str(rating or "")


def _notes(notes: int | None) -> str:
    return "✓" if notes == IS_REVIEWED else ""
