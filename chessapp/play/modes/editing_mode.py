"""What playing and studying have in common: an open game, and edits to it."""

from PySide6.QtCore import QObject

from chessapp.game.editing import Deletion, variation_start
from chessapp.game.edits import DeleteMoves, Edit, RestoreMoves, SetNotes, notes_on
from chessapp.game.node import Node
from chessapp.game.shapes import Shape, with_shapes
from chessapp.models.open_game import OpenGame
from chessapp.models.open_games import OpenGames
from chessapp.play.modes.mode import Mode
from chessapp.play.modes.permissions import Can, granted
from chessapp.review.signature import has_note, is_signed
from chessapp.rules.setup import Setup
from chessapp.translation import QT_TRANSLATE_NOOP, translate

_SHAPES = QT_TRANSLATE_NOOP("edits", "the arrows and circles")


class EditingMode(Mode):
    """Its model shows the game of `open_game`, and follows the edits that another mode makes to it."""

    place_name: str

    def __init__(self, games: OpenGames, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._games = games
        self._deletions: list[Deletion] = []
        self._hold(games.new(self.model.game))
        games.deleting.connect(self._on_deleting)

    @property
    def allows_help(self) -> bool:
        """Whether an engine may give its opinion."""
        raise NotImplementedError

    def take_up(self, open_game: OpenGame) -> None:
        raise NotImplementedError

    def start_from(self, start: Setup | None = None) -> None:
        """A new game for two people."""
        raise NotImplementedError

    def come_back(self) -> None:
        """To the game that was last open in this place. Raises a StorageError."""
        if (stored := self._games.last_in(self.place_name)) is None:
            self.start_from()
        else:
            self.take_up(self._games.reopen(stored))

    def apply(self, edit: Edit) -> None:
        """An edit that was prepared for another game is dropped."""
        if edit.game is self.model.game:
            self.open_game.apply(edit, self)
            self.model.view(self.model.nearest_visible(edit.outcome))

    def undo(self) -> None:
        edit = self.open_game.undo(self)
        self.said.emit(translate("play", "Undone: {edit}").format(edit=translate("edits", edit.title)))

    def redo(self) -> None:
        edit = self.open_game.redo(self)
        self.said.emit(translate("play", "Redone: {edit}").format(edit=translate("edits", edit.title)))

    def delete_from_viewed(self) -> None:
        edit = DeleteMoves(self.model.game, self.model.viewed)
        self._deletions.append(edit.deletion)
        self.apply(edit)

    def restore_deleted(self) -> None:
        if (deletion := self._last_deletion()) is not None:
            self.apply(RestoreMoves(self.model.game, deletion))

    def permissions(self) -> set[Can]:
        game, viewed = self.model.game, self.model.viewed
        start = variation_start(viewed)
        can_review = self.allows_help and game.can_undo
        return super().permissions() | granted(
            {
                Can.UNDO: self.open_game.can_undo,
                Can.REDO: self.open_game.can_redo,
                Can.SAVE: True,
                Can.ANNOTATE: True,
                Can.MARK_MOVE: viewed.move,
                Can.PROMOTE: start and start.parent and self._may_cut_at(start.parent),
                Can.DELETE: viewed.move and self._may_cut_at(viewed),
                Can.RESTORE: self._last_deletion(),
                Can.SET_RESULT: not (self.model.status.is_over and game.status_on_board.is_over),
                Can.USE_ENGINE: self.allows_help,
                Can.REVIEW: can_review,
                Can.USE_REVIEW: can_review and is_signed(game),
                Can.SHOW_WHY: can_review and has_note(viewed),
            }
        )

    @property
    def shapes_are_notes(self) -> bool:
        return True

    def _set_shapes(self, shapes: list[Shape]) -> None:
        # Any change that is not an edit would cost the edit history.
        if not (self.shapes_are_notes or self.open_game.can_undo or self.open_game.can_redo):
            super()._set_shapes(shapes)
            return
        viewed = self.model.viewed
        notes = notes_on(viewed)._replace(comment=with_shapes(viewed.comment, shapes))
        self.apply(SetNotes(self.model.game, viewed, notes, _SHAPES))

    def _may_cut_at(self, node: Node) -> bool:
        """Whether the line through that move may be changed."""
        return True

    def _last_deletion(self) -> Deletion | None:
        return next((deletion for deletion in reversed(self._deletions) if deletion.can_undo), None)

    def _hold(self, open_game: OpenGame) -> None:
        self.open_game, self._deletions = open_game, []
        open_game.edited.connect(self._on_edited)
        open_game.renamed.connect(self._on_renamed)

    def _exchange(self, open_game: OpenGame) -> None:
        self.open_game.disconnect(self)
        self._hold(open_game)

    def _on_edited(self, edit: Edit, node: Node, author: object) -> None:
        self.model.announce_edit(edit.touched, node if author is self else None)

    def _on_renamed(self) -> None:
        self.model.announce_edit([])

    def _on_deleting(self, open_game: OpenGame) -> None:
        if open_game is self.open_game:
            self.start_from()
