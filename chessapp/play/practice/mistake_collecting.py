"""Whose mistakes a reviewed game holds, and adding them to their decks."""

from chessapp.game.game import Game
from chessapp.models.profiles import Profiles
from chessapp.models.progress import Progress
from chessapp.play.seat import PERSON, Seats
from chessapp.review.record import Review
from chessapp.rules.colour import COLOURS, Colour
from chessapp.training.mistakes import game_key, mistakes_of


class MistakeCollector:
    def __init__(self, progress: Progress, profiles: Profiles) -> None:
        self._progress, self._profiles = progress, profiles

    def collect(self, game: Game, seats: Seats, review: Review, is_fresh: bool) -> int:
        """Returns how many cards it gave. Unless the review `is_fresh`, a known game is skipped."""
        owners = {side: self._owner_of(side, game, seats) for side in COLOURS}
        return sum(
            self._add(owner, side, game, review, is_fresh)
            for side, owner in owners.items()
            if owner is not None
        )

    def known_sides(self, game: Game, seats: Seats) -> list[Colour]:
        """Those played by somebody who uses this computer."""
        return [side for side in COLOURS if self._owner_of(side, game, seats) is not None]

    def _add(self, owner: str, side: Colour, game: Game, review: Review, is_fresh: bool) -> int:
        key, progress = game_key(game, review), self._progress
        if not is_fresh and progress.ask(lambda tables: tables.mistakes.has_game(key), False, owner):
            return 0
        mistakes = list(mistakes_of(side, game, review))
        progress.store(lambda tables: tables.mistakes.add_game(key, mistakes, progress.now()), owner)
        return len(mistakes)

    def _owner_of(self, side: Colour, game: Game, seats: Seats) -> str | None:
        """Whoever sat there or goes by that name, or the guest who was the one person at the board."""
        seat, name = seats[side], game.tags.get(side.name, "")
        if seat.kind != PERSON:
            return None
        if profile := self._profiles.with_id(seat.player) or self._profiles.named(name):
            return profile.id
        if (owner := self._profiles.id_behind(name)) is not None:
            return owner
        return None if seats[side.opponent].kind == PERSON else ""
