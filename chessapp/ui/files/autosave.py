"""Storing the game on every change, and coming back to it."""

from argparse import Namespace

from PySide6.QtCore import Signal

from chessapp.game.game import Game
from chessapp.notation.errors import FenError
from chessapp.notation.fen import guess_variant, position_from_fen
from chessapp.storage.errors import StorageError
from chessapp.storage.game_record import to_record
from chessapp.storage.library import StoredGame
from chessapp.storage.state import State
from chessapp.ui.common.folders import library_path
from chessapp.ui.features.feature import Feature
from chessapp.ui.files.keeper import DRAFT_MARK, Keeper, KeptGame
from chessapp.ui.shell.main_window import MainWindow


class Autosave(Feature):
    """A game that nobody has touched is a draft: a restart comes back to it, but My Games does not list it.

    Signals:
        tried: `current` has been brought up to date and stored, unless the keeper is in trouble.
        forked: another running copy had changed the game too, so this version became a new entry.
    """

    tried = Signal()
    forked = Signal()

    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self.keeper = Keeper(library_path())
        self.current = KeptGame(self.model.game, {})
        self._untouched: str | None = to_record(self.model.game)
        """The record of a draft as it began."""
        self._arriving: tuple[KeptGame, bool] | None = None
        self._is_following = True
        self.match.changed.connect(self.save)
        self.match.about_to_start.connect(self._let_go)
        self.match.started.connect(self._follow_again)
        window.closing.connect(self._close)

    def on_launch(self, arguments: Namespace) -> None:
        asked_for_game = (arguments.file, arguments.host, arguments.join) != (None, None, None)
        if not (asked_for_game or _is_fen(arguments.fen)):
            self.reopen_last()

    def reopen_last(self) -> None:
        try:
            if (stored := self.keeper.last_open()) is not None:
                self.reopen(stored)
        except StorageError as error:
            self.panel.message.say(str(error), problem=True)
        self.tried.emit()

    def reopen(self, stored: StoredGame) -> None:
        """What is in memory may be ahead of what the library gave."""
        held = [k for k in (self.current, *self.keeper.waiting) if k.key and k.key.id == stored.key.id]
        if held and held[0] is self.current:
            return
        is_draft = stored.state.pop(DRAFT_MARK, False)
        kept = held[0] if held else KeptGame(stored.game, stored.state, None if is_draft else stored.key)
        self._arriving = (kept, is_draft)
        try:
            self.match.resume(kept.game, kept.state)
        except (TypeError, ValueError, AttributeError, LookupError):
            # The players or clocks are damaged, but the moves are not.
            self.match.resume(kept.game, {})
        if not held:
            # Even if the library cannot be written, it still has this game as it now stands.
            kept.is_rescued = True
            self.tried.emit()

    def show(self, game: Game, state: State, is_draft: bool) -> None:
        """Bring up a game from outside for study. `state` is stored with it."""
        self._arriving = (KeptGame(game, state), is_draft)
        self.match.start(game, analysing=True)

    def keep(self) -> None:
        """Put the game in My Games even if it is untouched."""
        self._untouched = None
        self.save()

    def save(self) -> None:
        if not self._is_following:
            return
        if self.model.game is not self.current.game:
            self._adopt(self.model.game)
        kept = self.current
        kept.state = kept.state | self.match.saved_state()
        if self._untouched is not None and self._untouched == to_record(kept.game):
            self.keeper.store_draft(kept)
        else:
            self._untouched = None
            self._store(kept)
        self.tried.emit()

    def _store(self, kept: KeptGame) -> None:
        before, library = kept.key, self.keeper.path
        self.keeper.store(kept)
        if before and kept.key and kept.key.id != before.id and library == self.keeper.path:
            self.forked.emit()

    def _adopt(self, game: Game) -> None:
        is_unplayed = not (game.root.children or game.status.is_over or self.match.needs_consent)
        self.current, is_draft = self._arriving or (KeptGame(game, {}), is_unplayed)
        self._arriving = None
        self._untouched = to_record(game) if is_draft else None

    def _let_go(self) -> None:
        """A running clock changes unannounced. The blank game of a launch has no state, and is not stored."""
        state = self.current.state
        if state and state != state | self.match.saved_state():
            was_rescued = self.current.is_rescued
            self.save()
            self.current.is_rescued = was_rescued
        self._is_following = False

    def _follow_again(self) -> None:
        self._is_following = True
        self.save()

    def _close(self) -> None:
        self._let_go()
        self.keeper.retry()
        self.keeper.close()


def _is_fen(text: str | None) -> bool:
    if text is None:
        return False
    try:
        position_from_fen(text, guess_variant(text))
    except FenError:
        return False
    return True
