"""A PGN file that is open."""

import gc
from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from chessapp.models.job import Job, stop_jobs
from chessapp.models.open_game import OpenGame
from chessapp.models.open_games import OpenGames
from chessapp.pgn.problems import PgnError
from chessapp.storage.errors import FileChangedError
from chessapp.storage.file_work import GameInFile, find_games, has_game, list_games
from chessapp.storage.pgn_file import Batch, PgnFile
from chessapp.storage.state import Origin
from chessapp.translation import translate

_LONG_LIST = 5000


class OpenFile(QObject):
    """Lists the file's games in the background, and owns those that are modified.

    The library holds them too, so they are taken up again when the file is next opened.

    Signals:
        listed: more games are in `pgn.entries`, or the listing has ended.
        relisted: the entries so far are out of date.
        ready: the listing has ended, and all the modified games are known.
        modified_changed
        opened(OpenGame, list[Problem]): the answer to `open_game`.
        failed(str)
        closed
    """

    listed = Signal()
    relisted = Signal()
    ready = Signal()
    modified_changed = Signal()
    opened = Signal(object, object)
    failed = Signal(str)
    closed = Signal()

    def __init__(self, path: Path, games: OpenGames, parent: QObject, code_page: str = "") -> None:
        """Unless the code page is given, it is judged from the text."""
        super().__init__(parent)
        self.path, self._games, self._code_page = path, games, code_page
        self.modified: dict[int, OpenGame] = {}
        """By their numbers."""
        self._edited: set[OpenGame] = set()
        """Held so that their edits can still be undone and redone once they are saved or undone."""
        self._wanted: int | None = None
        self._or_later, self._unreadable = False, ""
        self._reading: Job | None = None
        self._listing: Job
        games.stored.connect(self._follow)
        games.deleting.connect(self._drop)
        self._start_listing()

    @property
    def is_ready(self) -> bool:
        return not self._listing.is_running

    def open_game(self, number: int, or_later: bool = False) -> None:
        """As soon as it is listed. If the file turns out to be shorter, its last game.

        With `or_later`, a game that cannot be read is reported, and the next is tried.
        """
        self._wanted, self._or_later, self._unreadable = number, or_later, ""
        count = len(self.pgn.entries) if self.progress is None else self._announced
        if number <= count:
            self._wanted = None
            if self._reading is not None:
                self._reading.stop()
            self._reading = self._find(range(number, 1 + (count if or_later else number)))
            self._reading.stepped.connect(self._open_found)
            self._reading.failed.connect(self._on_read_failed)

    def wait_for_game(self, seconds: float) -> None:
        """For use before the event loop runs."""
        self._listing.take_step(seconds)
        if self._reading is not None:
            self._reading.wait(seconds)

    def wait_until_ready(self, seconds: float) -> None:
        # Once for the list, and once for the modified games.
        for _ in range(2):
            self._listing.wait(seconds / 2)

    def stop_listing(self) -> None:
        if self.progress is not None:
            self._listing.stop()
            self._end_listing(self.tr("Stopped: the rest of the file is not listed"))

    def find_modified(self) -> None:
        numbers = {each.origin.number for each in self._games.from_file(self.path) if each.is_modified}
        unstored = (game.origin for game in self._games.unstored() if game.is_modified)
        numbers |= {origin.number for origin in unstored if origin and origin.path == str(self.path)}
        self._listing = self._find(sorted(n for n in numbers if 0 < n <= len(self.pgn.entries)))
        self._listing.stepped.connect(self._take_up)
        self._listing.succeeded.connect(self.ready)
        self._listing.failed.connect(self.ready)

    def follow_save(self, origins: Sequence[Origin]) -> None:
        """Those games were written through `pgn`."""
        self._on_disk |= {origin.number: origin.on_disk for origin in origins}
        self.relisted.emit()

    def list_again(self) -> None:
        stop_jobs(self)
        self.modified = {}
        self._start_listing()
        self.relisted.emit()

    def close(self) -> None:
        stop_jobs(self)
        self._games.stored.disconnect(self._follow)
        # A long list that lingered would lengthen every pause of the garbage collector.
        self.pgn, self.modified, self._edited = PgnFile(self.path), {}, set()
        self.closed.emit()
        gc.unfreeze()
        self.deleteLater()

    def _start_listing(self) -> None:
        self.pgn = PgnFile(self.path, self._code_page)
        self._on_disk: dict[int, str] = {}
        """The digests of the games that have been read, by their numbers."""
        self.progress: float | None = 0.0
        """None once the listing has ended."""
        self.why_incomplete = ""
        self._announced = 0
        """The thread fills `pgn.entries` ahead of `listed`, and no game may open before it is announced."""
        self._listing = Job(list_games(self.pgn), self)
        self._listing.stepped.connect(self._take_batch)
        self._listing.succeeded.connect(self._on_listed)
        self._listing.failed.connect(self._on_listing_failed)

    def _take_batch(self, batch: Batch) -> None:
        self.progress = batch.progress
        self._announced += len(batch.entries)
        if len(self.pgn.entries) > _LONG_LIST:
            # Each full collection would walk the whole list with the window stopped. `close` undoes this.
            gc.freeze()
        if self._wanted is not None:
            self.open_game(self._wanted, self._or_later)
        self.listed.emit()

    def _on_listed(self) -> None:
        self._end_listing("")

    def _on_listing_failed(self, error: Exception) -> None:
        self._end_listing(self._named(error))
        self.failed.emit(self.why_incomplete)

    def _end_listing(self, why_incomplete: str) -> None:
        self.progress, self.why_incomplete = None, why_incomplete
        self.find_modified()
        if self._wanted is not None and self.pgn.entries:
            self.open_game(min(self._wanted, len(self.pgn.entries)))
        self.listed.emit()

    def _find(self, numbers: Sequence[int]) -> Job:
        known = self._games.from_file(self.path)
        return Job(find_games(self.pgn, numbers, self._games.queue.path, known), self)

    def _take_up(self, found: GameInFile) -> None:
        if (game := self._known_as(found)) is not None:
            self._follow(game)

    def _known_as(self, found: GameInFile) -> OpenGame | None:
        """What has been made of that game, in this run or an earlier one."""
        number, on_disk = found.origin.number, found.origin.on_disk
        self._on_disk[number] = on_disk
        for game in (self.modified.get(number), *self._games.unstored()):
            if (
                game
                and game.origin
                and game.origin[:2] == found.origin[:2]
                and game.origin.on_disk == on_disk
            ):
                return game
        if found.stored is None:
            return None
        game = self._games.reopen(found.stored)
        if game.origin is not None and game.origin.on_disk != on_disk:
            # The file already holds it: the program was killed between saving and noting that.
            game.update_state(found.origin._replace(on_board=found.stored.key.digest).to_state())
        return game

    def _open_found(self, found: GameInFile) -> None:
        if not has_game(found.read):
            self._unreadable = self._unreadable or found.read.problems[0].message
            self.failed.emit(self._unreadable)
            return
        if self._reading is not None:
            self._reading.stop()
        held = self._known_as(found)
        self.opened.emit(
            held or self._games.new(found.read.game, found.origin.to_state()), found.read.problems
        )
        if self._unreadable:
            # Again, because bringing up a game clears the message line.
            self.failed.emit(self._unreadable)

    def _on_read_failed(self, error: Exception) -> None:
        if isinstance(error, FileChangedError):
            text = self.tr("The file has changed on disk, so it is listed anew")
            if self.modified:
                text = translate("files", "{news}. Changes that no longer fit it stay in My Games").format(
                    news=text
                )
            self.list_again()
            self.failed.emit(text)
        else:
            self.failed.emit(self._named(error))

    def _follow(self, game: OpenGame) -> None:
        origin = game.origin
        if origin is not None and origin.path == str(self.path) and (game.can_undo or game.can_redo):
            self._edited.add(game)
        if origin is None or origin.path != str(self.path) or not game.is_modified:
            self._drop(game)
        elif self._on_disk.get(origin.number, origin.on_disk) != origin.on_disk:
            # It came from an earlier state of the file, and must not hold up saving the others.
            self._drop(game)
        elif self.modified.get(origin.number) is not game:
            self.modified[origin.number] = game
            self.modified_changed.emit()

    def _drop(self, game: OpenGame) -> None:
        if game in self.modified.values():
            self.modified = {number: held for number, held in self.modified.items() if held is not game}
            self.modified_changed.emit()

    def _named(self, error: Exception) -> str:
        """A StorageError names the file itself."""
        return f"{self.path.name}: {error}" if isinstance(error, PgnError) else str(error)
