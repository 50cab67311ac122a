"""One game that is open, as a document is."""

from PySide6.QtCore import QObject, Signal

from chessapp.game.edits import Edit
from chessapp.game.game import Game
from chessapp.storage.profiles import Naming
from chessapp.storage.rating_terms import Unrated, ruled_out
from chessapp.storage.save_queue import LibraryEntry
from chessapp.storage.state import CLOCKS, OPEN_IN, PLAY, Origin, State, origin_in, places_in
from chessapp.storage.version import version_of


class OpenGame(QObject):
    """A game with its edit history, and where it is kept. Get one from `OpenGames`.

    It has no parent, and lives as long as a place or an open file holds it.

    Signals, in this order:
        edited(Edit, Node, author): an edit was made, undone or redone, and shows best at that node.
        played: a match has changed the game.
        renamed: a profile has changed its seats, and perhaps the names in its tags.
        changed(OpenGame): the game or its state is different, and is to be stored.

    And `entered(OpenGame, str)`: it has become the game of that place.
    """

    edited = Signal(object, object, object)
    played = Signal()
    renamed = Signal()
    changed = Signal(object)
    entered = Signal(object, str)

    def __init__(self, game: Game, entry: LibraryEntry, is_draft: bool) -> None:
        super().__init__()
        self.game, self.entry = game, entry
        self.is_draft = is_draft
        """Nobody has touched it. A restart comes back to it, but My Games does not list it."""
        self.copy_of: OpenGame | None = None
        self._done: list[Edit] = []
        self._undone: list[Edit] = []
        self._undone_at: dict[str, list[Edit]] = {}
        """By digest: edits that can be redone again if takebacks are redone as far as that version."""

    @property
    def state(self) -> State:
        return self.entry.state

    @property
    def origin(self) -> Origin | None:
        return origin_in(self.state)

    @property
    def is_modified(self) -> bool:
        """Whether it differs from the game in its file. Unlike the edit history, this outlives a restart."""
        return self.origin is not None and self.origin.on_board != self.entry.version.digest

    @property
    def is_being_played(self) -> bool:
        return PLAY in places_in(self.state) and not self.game.status.is_over

    @property
    def can_undo(self) -> bool:
        return bool(self._done)

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def apply(self, edit: Edit, author: object) -> None:
        """Raises what the edit raises. One that changes nothing is not kept."""
        edit.execute()
        if edit.changed_something:
            self._done.append(edit)
            self._undone, self._undone_at = [], {}
            self._announce(edit, True, author)

    def undo(self, author: object) -> Edit:
        edit = self._done.pop()
        edit.undo()
        self._undone.append(edit)
        self._announce(edit, False, author)
        return edit

    def redo(self, author: object) -> Edit:
        edit = self._undone.pop()
        edit.redo()
        self._done.append(edit)
        self._announce(edit, True, author)
        return edit

    def follow_play(self, state: State) -> None:
        """Take in what a match has done to the game. The edits before that can no longer be undone."""
        before = self.entry.version.digest
        if self._take_version():
            if self._undone:
                self._undone_at[before] = self._undone
            self._done, self._undone = [], self._undone_at.pop(self.entry.version.digest, [])
            self.played.emit()
        elif self.state | state == self.state:
            return
        self.update_state(state)

    def take_naming(self, naming: Naming) -> None:
        state, tags = naming.apply(self.state, self.game.tags)
        if (state, tags) == (self.state, self.game.tags):
            return
        if tags != self.game.tags:
            # Undoing an edit would bring back the old name.
            self.forget_edits()
            self.game.tags.update(tags)
            self.entry.version = version_of(self.game)
        self.entry.state = state
        self.renamed.emit()
        self.changed.emit(self)

    def forget_edits(self) -> None:
        self._done, self._undone, self._undone_at = [], [], {}

    def update_state(self, state: State) -> None:
        self.entry.state = self.state | state
        self.changed.emit(self)

    def keep(self) -> None:
        """Put it in My Games even if it is untouched."""
        self.is_draft = False
        self.changed.emit(self)

    def enter(self, place: str, state: State | None = None) -> None:
        """From now on, a restart brings it up in that place."""
        self.entered.emit(self, place)
        self.update_state((state or {}) | {OPEN_IN: sorted({place, *places_in(self.state)})})

    def leave(self, place: str) -> None:
        """This need not be stored: the place's next game is stored later, and the latest counts."""
        self.entry.state = self.state | {
            OPEN_IN: [other for other in places_in(self.state) if other != place]
        }

    def _announce(self, edit: Edit, is_done: bool, author: object) -> None:
        if edit.loses_moves and is_done:
            self.entry.earlier_versions.append(self.entry.version)
        self._take_version()
        if edit.changed_outcome:
            self.entry.state = self.state | ruled_out(self.state, Unrated.EDITED)
        self.edited.emit(edit, edit.outcome if is_done else edit.node, author)
        if edit.changed_outcome and CLOCKS in self.state:
            # They belong to another move now. A match then goes by the times that the moves record.
            self.entry.state = self.state | {CLOCKS: {}}
        self.changed.emit(self)

    def _take_version(self) -> bool:
        before, self.entry.version = self.entry.version, version_of(self.game)
        is_different = before.digest != self.entry.version.digest
        self.is_draft = self.is_draft and not is_different
        return is_different
