"""The Study place."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Signal

from chessapp.game.node import Node
from chessapp.models.open_game import OpenGame
from chessapp.models.open_games import OpenGames
from chessapp.pgn.problems import Problem
from chessapp.play.modes.studying import Studying
from chessapp.play.practice.mistake_collecting import MistakeCollector
from chessapp.ui.common.banner import Choice, Notice
from chessapp.ui.common.problems import ProblemsDialog
from chessapp.ui.common.widgets import ElidedLabel, named
from chessapp.ui.engines.known import note_engine_use
from chessapp.ui.files.opener import FileOpener
from chessapp.ui.screen.game_place import GamePlace
from chessapp.ui.screen.services import Services
from chessapp.ui.study.engine_page import EnginePage
from chessapp.ui.study.games_page import GamesPage
from chessapp.ui.study.openings_page import OpeningsPage
from chessapp.ui.study.replace_notices import ReplaceNotices
from chessapp.ui.study.retrying import Retrying
from chessapp.ui.study.review_page import ReviewPage
from chessapp.ui.study.reviewing import Reviewing
from chessapp.ui.study.show_why import ShowWhy
from chessapp.ui.study.tabs import Tabs

_TOOLS = ["undo", "redo", "save", "continue_in_play"]


class StudyPlace(GamePlace):
    """Signals:
    continue_asked(OpenGame): it is to be carried on in Play.
    """

    continue_asked = Signal(object)

    mode: Studying

    def __init__(
        self, games: OpenGames, services: Services, opener: FileOpener, collector: MistakeCollector
    ) -> None:
        super().__init__(mode := Studying(games), services, _TOOLS, compact=True)
        screen, self._services = self.main_screen, services
        self._retrying: Retrying | None = None
        self._why: ShowWhy | None = None
        self._last_path: str | None = None
        self._copy_label = named(ElidedLabel(), "copy_label")
        self._copy_label.setContentsMargins(8, 3, 8, 1)
        self._copy_label.setText(self.tr("A copy. Changes here do not reach the game in Play."))
        self._copy_label.hide()
        self.games_page = GamesPage(mode, games, opener, services)
        self.engine_page = EnginePage(mode, screen, services.settings, services.actions)
        self.review_page = ReviewPage(mode, services.actions)
        self.openings_page = OpeningsPage(mode, games, services)
        self._reviewing = Reviewing(mode, screen, self.review_page, services.settings, collector)
        ReplaceNotices(mode, screen.panel)
        self.tabs = Tabs()
        self.tabs.add("games_tab", self.tr("Games"), self.games_page, share=6)
        self.tabs.add("engine_tab", self.tr("Engine"), self.engine_page, share=6)
        self.tabs.add("review_tab", self.tr("Review"), self.review_page, share=9)
        self.tabs.add("openings_tab", self.tr("Openings"), self.openings_page, share=6)
        screen.panel.above_history.insertWidget(0, self._copy_label)
        screen.panel.add_tabs(self.tabs)
        screen.commands |= {
            "replace_move": mode.begin_replacing,
            "analyse": self._toggle_engine,
            "explore": partial(self.tabs.switch_to, self.openings_page),
            "find_position": self._find_position,
            "show_threat": self._toggle_threat,
            "review": self._reviewing.open,
            "review_again": self._reviewing.run,
            "show_why": self._show_why,
            "retry_mistakes": self._reviewing.retry,
            "continue_in_play": self._ask_to_continue,
        }
        self.openings_page.game_asked.connect(self._show_explored)
        self.tabs.switched.connect(self._follow_tab)
        self._reviewing.wanted.connect(self._show_review)
        self._reviewing.retry_asked.connect(self._retry)
        mode.model.loaded.connect(self._on_game_loaded)
        mode.model.changed.connect(self._end_exercises)
        mode.changed.connect(self._refresh)

    def show_game(self, game: OpenGame, problems: Sequence[Problem] = (), viewed: Node | None = None) -> None:
        self._end_exercises()
        self.mode.take_up(game, viewed)
        if problems:
            choices = [
                Choice("problem_details", self.tr("Details"), partial(self._list_problems, problems)),
                Choice("problems_noted", self.tr("OK"), self._withdraw_problems),
            ]
            panel = self.main_screen.panel
            panel.banner.post("problems", Notice(self.tr("Only partly understood"), "", choices, True))
            panel.message.say(problems[0].message, problem=True)

    def set_flipped(self, has_black_below: bool) -> None:
        self.main_screen.scene.set_flipped(has_black_below)

    def carry_out(self, command: str) -> None:
        """The command was given in Play, so Analyse must start the engine and never stop it."""
        if command == "analyse":
            self.engine_page.stop()
        self.main_screen.commands[command]()

    def shut_down(self) -> None:
        self._stop_engines()

    def _find_position(self) -> None:
        self.tabs.switch_to(self.openings_page)
        self.openings_page.find_in_library()

    def _stop_engines(self) -> None:
        self._end_exercises()
        self.engine_page.stop()
        self._reviewing.cancel()

    def _on_game_loaded(self) -> None:
        """Someone who is going through a file, or has the engine on, keeps their tab."""
        self._withdraw_problems()
        origin = self.mode.open_game.origin
        if origin is not None and origin.is_one_of_many:
            if origin.path != self._last_path:
                self.tabs.switch_to(self.games_page)
        elif self.review_page.is_filled and not self.engine_page.is_filled:
            self.tabs.switch_to(self.review_page)
        self._last_path = None if origin is None else origin.path

    def _refresh(self) -> None:
        self._copy_label.setVisible(self.mode.is_copy)
        if not self.mode.allows_help:
            self._stop_engines()

    def _follow_tab(self) -> None:
        self._reviewing.set_explaining(self.tabs.shows(self.review_page))

    def _toggle_engine(self) -> None:
        if self.engine_page.is_filled and self.tabs.shows(self.engine_page):
            self.engine_page.stop()
        else:
            self.tabs.switch_to(self.engine_page)
            self.engine_page.start()

    def _toggle_threat(self) -> None:
        self.tabs.switch_to(self.engine_page)
        self.engine_page.start()
        self.engine_page.toggle_threat()

    def _show_explored(self, game: OpenGame, viewed: Node | None) -> None:
        self.show_game(game, viewed=viewed)
        self.tabs.switch_to(self.openings_page)

    def _show_review(self) -> None:
        self.tabs.switch_to(self.review_page)

    def _retry(self, mistakes: list[Node]) -> None:
        if self._retrying is None:
            self._retrying = Retrying(self._services, self)
            self._retrying.ended.connect(self._uncover)
            self.addWidget(self._retrying.screen)
        note_engine_use(self._services.settings)
        self._retrying.begin(self.mode.model.game, mistakes)
        self.setCurrentWidget(self._retrying.screen)

    def _show_why(self) -> None:
        if self._why is None:
            self._why = ShowWhy(self._services, self)
            self._why.ended.connect(self._uncover)
            self.addWidget(self._why.screen)
        model = self.mode.model
        self._why.begin(model.game, model.viewed, self.main_screen.scene.flipped)
        self.setCurrentWidget(self._why.screen)

    def _end_exercises(self) -> None:
        if self._retrying is not None:
            self._retrying.stop()
        if self._why is not None:
            self._why.stop()

    def _uncover(self, remark: str = "") -> None:
        self.setCurrentWidget(self.main_screen)
        if remark:
            self.main_screen.panel.message.say(remark)

    def _ask_to_continue(self) -> None:
        game, source = self.mode.open_game, self.mode.open_game.copy_of
        if source is None or source.game.status.is_over:
            self.continue_asked.emit(game)
        elif game.is_draft:
            self.continue_asked.emit(source)
        else:
            choices = [
                Choice("continue_game", self.tr("The Game"), partial(self.continue_asked.emit, source)),
                Choice("continue_copy", self.tr("This Copy"), partial(self.continue_asked.emit, game)),
            ]
            text = self.tr("You have changed this copy. My Games keeps both.")
            notice = Notice(self.tr("Continue which one?"), text, choices)
            self._services.notices.post("continue", notice, is_passing=True)

    def _list_problems(self, problems: Sequence[Problem]) -> None:
        ProblemsDialog(problems, self).open()

    def _withdraw_problems(self) -> None:
        self.main_screen.panel.banner.post("problems", None)
