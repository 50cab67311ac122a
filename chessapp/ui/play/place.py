"""The Play place."""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property, partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Signal

from chessapp.models.open_games import OpenGames
from chessapp.play.character_player import CharacterPlayer
from chessapp.play.characters import character_in
from chessapp.play.engine_player import EnginePlayer
from chessapp.play.modes.playing import Playing
from chessapp.play.player import Player
from chessapp.play.rated_play import RatedPlay
from chessapp.play.remote import REMOTE
from chessapp.play.seat import COMPUTER, Seat
from chessapp.rules.colour import Colour
from chessapp.rules.setup import Setup
from chessapp.ui.engines.known import engine_uses, known_engines
from chessapp.ui.play.coach import Coach
from chessapp.ui.play.end_card import EndCard
from chessapp.ui.play.endings import Endings
from chessapp.ui.play.hints import Hints
from chessapp.ui.play.loose_marks import LooseMarks
from chessapp.ui.play.new_games import NewGames
from chessapp.ui.play.opening_tags import OpeningTags
from chessapp.ui.play.start_cards import StartCards
from chessapp.ui.play.stoppages import Stoppages
from chessapp.ui.screen.game_place import GamePlace
from chessapp.ui.screen.services import Services

if TYPE_CHECKING:
    from chessapp.ui.network.lobby import Lobby

_TOOLS = ["new_game", "undo", "hint", "mark_dangers", "pause"]
_STUDY_COMMANDS = ("analyse", "review", "review_again", "show_why", "retry_mistakes")


class PlayPlace(GamePlace):
    """Signals:
    wanted: a game has begun here at the person's request.
    study_asked(str): its game is to be shown in Study, and that command carried out there.
    news_changed(str): what waits for the person here while they are elsewhere, or "".
    """

    wanted = Signal()
    study_asked = Signal(str)
    news_changed = Signal(str)

    mode: Playing

    def __init__(self, games: OpenGames, services: Services, now: Callable[[], float]) -> None:
        super().__init__(mode := Playing(games, now), services, _TOOLS)
        self._games, self._services = games, services
        self._is_in_use = self._has_unseen_notice = False
        screen, actions = self.main_screen, services.actions
        panel, shapes = screen.panel, screen.scene.shapes
        self.new_games = NewGames(mode, services, self)
        self.new_games.began.connect(self.wanted)
        self.new_games.hosting_asked.connect(self._host)
        self.new_games.joining_asked.connect(self._join)
        self.rated = RatedPlay(mode, services.profiles, partial(engine_uses, services.settings))
        self.end_card = EndCard(mode, self.rated, panel)
        self.end_card.rematch_asked.connect(actions["play_again"].trigger)
        self.end_card.review_asked.connect(actions["review"].trigger)
        services.profiles.changed.connect(self.end_card.recount)
        self.start_cards = StartCards(mode, panel)
        self.start_cards.page_chosen.connect(self.new_games.choose)
        self.start_cards.help_asked.connect(actions["learn"].trigger)
        self._hints = Hints(mode.model, shapes, panel.message)
        self._coach = Coach(mode.match, shapes, panel, services.settings, actions["coach"])
        self._hints.given.connect(self.rated.note_hint)
        self._coach.spoke.connect(self.rated.note_hint)
        stoppages = Stoppages(mode.match, panel.banner, actions["pause"])
        marks = LooseMarks(mode, screen.scene.dangers, services.settings, actions["mark_dangers"])
        OpeningTags(mode, screen.opening_name, services.book)
        screen.commands |= {
            **Endings(mode, screen, actions).commands,
            **{name: partial(self.study_asked.emit, name) for name in _STUDY_COMMANDS},
            "hint": self._hints.ask,
            "coach": self._coach.toggle,
            "mark_dangers": marks.toggle,
            "pause": stoppages.toggle_pause,
        }
        mode.match.player_kinds[COMPUTER] = self._seat_computer
        mode.match.player_kinds[REMOTE] = self._seat_remote_player
        mode.changed.connect(self._tell_news)
        panel.banner.shown.connect(self._on_notice)
        mode.model.status_changed.connect(self._on_notice)

    @cached_property
    def lobby(self) -> Lobby:
        from chessapp.ui.network.lobby import Lobby

        lobby = Lobby(self.mode, self._games, self.main_screen.panel, self._services)
        lobby.entered.connect(self.wanted)
        return lobby

    def ask_to_host(self) -> None:
        self.new_games.ask_first(self._host)

    def ask_to_join(self) -> None:
        self.new_games.ask_first(self._join)

    def set_up(self, start: Setup) -> None:
        self.new_games.ask_first(partial(super().set_up, start))

    def set_in_use(self, is_in_use: bool) -> None:
        super().set_in_use(is_in_use)
        self._is_in_use, self._has_unseen_notice = is_in_use, False
        self.mode.set_in_sight(is_in_use)
        if is_in_use:
            self.rated.refresh()
            self.end_card.recount()
        self._tell_news()

    def shut_down(self) -> None:
        self._hints.withdraw()
        self._coach.leave()
        # The clocks are stored, and a peer is told, before the players go.
        self.mode.close()
        if "lobby" in vars(self):
            self.lobby.close()
        self.mode.match.close()

    def _host(self) -> None:
        self.lobby.ask_to_host()

    def _join(self) -> None:
        self.lobby.ask_to_join()

    def _seat_computer(self, colour: Colour, seat: Seat) -> Player:
        if (character := character_in(seat)) is not None:
            return CharacterPlayer(colour, seat, character, self._wants_instant_replies, self._persons_rating)
        return EnginePlayer(
            colour, seat, partial(known_engines, self._services.settings), self._wants_instant_replies
        )

    def _wants_instant_replies(self) -> bool:
        return self._services.settings.preferences.instant_replies

    def _persons_rating(self) -> float | None:
        person = self.mode.match.only_person
        rating = person and self._services.profiles.ratings.of(self.mode.seats[person].player)
        return rating.value if rating else None

    def _seat_remote_player(self, colour: Colour, seat: Seat) -> Player:
        return self.lobby.connections.seat_player(colour, seat)

    def _on_notice(self) -> None:
        self._has_unseen_notice = not self._is_in_use
        self._tell_news()

    def _tell_news(self) -> None:
        mode, news = self.mode, ""
        if mode.match.needs_consent and not self._is_in_use:
            if self._has_unseen_notice and mode.model.status.is_over:
                news = self.tr("Game over")
            elif self._has_unseen_notice and self.main_screen.panel.banner.notices:
                news = self.tr("News")
            elif mode.has_distant_opponent and mode.model.game.turn in mode.people:
                news = self.tr("Your move")
        self.news_changed.emit(news)
