"""What becomes of a second copy of a game that is still as it was imported."""

from chessapp.game.results import game_result
from chessapp.pgn.reader import record_result
from chessapp.storage.catalogue.facts import NO_NOTES, Facts
from chessapp.storage.catalogue.packing import Row, game_in, row_for


def facts_in(row: Row) -> Facts:
    return Facts._make(row[: len(Facts._fields)])


def improved(stored: Row, new: Row) -> Row | None:
    """The new copy, if it has more moves or the first notes, with what only the stored one knows."""
    old, fresh = facts_in(stored), facts_in(new)
    is_longer = len(fresh.line) > len(old.line)
    has_more = is_longer or old.notes == NO_NOTES != fresh.notes
    if old.remarks or not has_more or not fresh.line.startswith(old.line):
        return None
    try:
        before, game = game_in(stored), game_in(new)
    except (ValueError, TypeError):
        return new
    # A longer copy is the later word on how the game ended.
    for tags in (game.tags.copy(), before.tags)[:: -1 if is_longer else 1]:
        game.tags.update({name: value for name, value in tags.items() if value.strip("?. ")})
    if not is_longer and game_result(game) == "*":
        record_result(game, game.position, game_result(before))
    return row_for(game)
