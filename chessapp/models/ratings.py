"""The profiles' ratings, as the library holds them."""

from contextlib import suppress

from chessapp.storage.errors import StorageError
from chessapp.storage.ratings import RatedGame, RatingChange
from chessapp.storage.save_queue import SaveQueue
from chessapp.training.glicko import Rating


class Ratings:
    """A library that cannot be read has no ratings. A change to one may raise a StorageError."""

    def __init__(self, queue: SaveQueue) -> None:
        self._queue = queue

    def of(self, profile_id: str) -> Rating | None:
        with suppress(StorageError):
            return self._queue.look_up(lambda library: library.ratings.of(profile_id))
        return None

    def change_by(self, game: str) -> RatingChange | None:
        with suppress(StorageError):
            return self._queue.look_up(lambda library: library.ratings.change_by(game))
        return None

    def add(self, game: RatedGame) -> None:
        self._queue.change(lambda library: library.ratings.add(game))

    def withdraw(self, game: str) -> None:
        self._queue.change(lambda library: library.ratings.withdraw(game))
