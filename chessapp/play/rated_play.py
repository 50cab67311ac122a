"""Which games against the built-in opponents count for a rating, and counting them."""

import os
import time
from collections.abc import Callable
from contextlib import suppress

from PySide6.QtCore import QObject, QTimer, Signal

from chessapp.game.odds import pieces_given
from chessapp.game.results import POINTS_FOR_WHITE
from chessapp.models.profiles import Profiles
from chessapp.play.characters import Character, character_in
from chessapp.play.modes.playing import Playing
from chessapp.rules.colour import BLACK, COLOURS, WHITE
from chessapp.rules.setup import starting_setup
from chessapp.rules.status import Reason
from chessapp.storage.errors import StorageError
from chessapp.storage.rating_terms import RatingTerms, Unrated, rating_terms_in, ruled_out
from chessapp.storage.ratings import RatedGame, RatingChange

_RETRY_MS = 2000


class RatedPlay(QObject):
    """A game is counted when it ends, and withdrawn if it is opened again.

    Signals:
        changed: `applies`, `reason`, `change` or `trouble` may be different.
    """

    changed = Signal()

    def __init__(self, mode: Playing, profiles: Profiles, engine_uses: Callable[[], int]) -> None:
        """`engine_uses` counts up whenever an engine is set to work in Study."""
        super().__init__(mode)
        self._mode, self._profiles, self._engine_uses = mode, profiles, engine_uses
        self.change: RatingChange | None = None
        self.trouble: StorageError | None = None
        """Why the result is not counted yet. It is tried again for as long as the game is open."""
        self._opponent: Character | None = None
        self._retry = QTimer(self, singleShot=True, interval=_RETRY_MS)
        self._retry.timeout.connect(self.refresh)
        mode.match.about_to_start.connect(self._let_go)
        mode.adopted.connect(self._on_adopted)
        mode.model.undone.connect(self._on_undone)
        mode.changed.connect(self.refresh)

    @property
    def applies(self) -> bool:
        """Whether one person plays a built-in opponent."""
        return self._opponent is not None

    @property
    def reason(self) -> Unrated | None:
        """None for a game that counts."""
        return self._terms.unrated

    def note_hint(self) -> None:
        self._rule_out(Unrated.HINT)

    def refresh(self) -> None:
        if self._opponent is None:
            return
        self.trouble = None
        if not self._mode.model.status.is_over:
            self._withdraw()
            self._check_engine_use()
        elif self.change is None and self.reason is None:
            self._count(self._opponent)
        self.changed.emit()

    @property
    def _terms(self) -> RatingTerms:
        return rating_terms_in(self._mode.open_game.state)

    @property
    def _player(self) -> str:
        return self._mode.seats[self._mode.people[0]].player

    def _let_go(self) -> None:
        if self.trouble is not None:
            self.refresh()
        self._opponent = self.change = None

    def _on_adopted(self, is_new: bool) -> None:
        person = self._mode.match.only_person
        self._opponent = None if person is None else character_in(self._mode.seats[person.opponent])
        if self.applies and is_new:
            terms = RatingTerms(os.urandom(8).hex(), self._flaw_at_start(), str(self._engine_uses()))
            self._mode.open_game.update_state(terms.to_state())
        elif self.applies:
            self.change = self._profiles.ratings.change_by(self._terms.id)

    def _flaw_at_start(self) -> Unrated | None:
        game, seats = self._mode.model.game, self._mode.seats
        if seats[WHITE].control != seats[BLACK].control or any(pieces_given(game.start, c) for c in COLOURS):
            return Unrated.ODDS
        if game.start != starting_setup():
            return Unrated.OTHER_START
        if game.can_undo:
            return Unrated.OPENING
        return Unrated.GUEST if self._profiles.with_id(self._player) is None else None

    def _check_engine_use(self) -> None:
        terms, uses = self._terms, str(self._engine_uses())
        if terms.unrated is None and uses != terms.engine_uses:
            if self._mode.model.game.can_undo:
                self._rule_out(Unrated.ENGINE)
            else:
                self._mode.open_game.update_state(terms._replace(engine_uses=uses).to_state())

    def _on_undone(self) -> None:
        self._rule_out(Unrated.TAKEBACK)

    def _rule_out(self, reason: Unrated) -> None:
        if self.applies and self.reason is None:
            self._mode.open_game.update_state(ruled_out(self._mode.open_game.state, reason))
            self.changed.emit()

    def _count(self, opponent: Character) -> None:
        game = self._mode.model.game
        points = POINTS_FOR_WHITE.get(game.status.result)
        if points is None or game.head.ply < 2 or game.status.reason is Reason.FORFEIT:
            self._rule_out(Unrated.UNPLAYED)
        elif self._profiles.with_id(self._player) is None:
            self._rule_out(Unrated.GUEST)
        else:
            own_points = points if self._mode.people == [WHITE] else 1 - points
            try:
                self._profiles.ratings.add(
                    RatedGame(self._terms.id, self._player, time.time(), opponent.rating, own_points)
                )
            except StorageError as error:
                self.trouble = error
                self._retry.start()
            self.change = self._profiles.ratings.change_by(self._terms.id)

    def _withdraw(self) -> None:
        if self.change is not None:
            self.change = None
            self._rule_out(Unrated.TAKEBACK)
            # If this fails, the result that the game did reach stays counted.
            with suppress(StorageError):
                self._profiles.ratings.withdraw(self._terms.id)
