"""chessapp: wires the window together and runs it."""

import gc
import os
import signal
import sys
import time
from argparse import Namespace
from collections.abc import Callable, Sequence
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QApplication

from chessapp import __version__
from chessapp.arguments import parse_arguments
from chessapp.game.game import Game
from chessapp.game.node import Node
from chessapp.models.job import stop_jobs
from chessapp.models.open_game import OpenGame
from chessapp.models.open_games import OpenGames
from chessapp.models.profiles import Profiles
from chessapp.notation.errors import FenError
from chessapp.notation.fen import setup_from_fen
from chessapp.notation.signs import use_figurines
from chessapp.pgn.problems import Problem
from chessapp.rules.setup import Setup, is_diagram
from chessapp.storage.save_queue import SaveQueue
from chessapp.storage.state import PLAY, STUDY
from chessapp.translation import translate
from chessapp.ui.common.actions import Actions
from chessapp.ui.common.appearance import apply_appearance
from chessapp.ui.common.banner import Choice, Notice
from chessapp.ui.common.folders import library_path, settings_folder
from chessapp.ui.common.language import apply_language
from chessapp.ui.common.notices import Notices
from chessapp.ui.common.settings import Settings
from chessapp.ui.library.unstored_games import UnstoredGames
from chessapp.ui.moves.opening_name import BookLoader
from chessapp.ui.new_game.page import Plan
from chessapp.ui.play.place import PlayPlace
from chessapp.ui.screen.place import LEARN, LIBRARY, PUZZLES
from chessapp.ui.screen.services import Services
from chessapp.ui.shell.app_nap import prevent_app_nap
from chessapp.ui.shell.crash import install_crash_reporting
from chessapp.ui.shell.main_window import PLACE_KEY, MainWindow
from chessapp.ui.shell.preloader import Preloader
from chessapp.ui.shell.profile_menu import CURRENT_PROFILE_KEY, ProfileButton, ProfileMenu
from chessapp.ui.sound.player import SoundPlayer

if TYPE_CHECKING:
    from chessapp.insights.figures import Drill
    from chessapp.models.progress import Progress
    from chessapp.play.analysis.batch_review import BatchReview
    from chessapp.play.practice.mistake_collecting import MistakeCollector
    from chessapp.storage.catalogue.found import Found
    from chessapp.ui.files.commands import FileCommands
    from chessapp.ui.learn.place import LearnPlace
    from chessapp.ui.library.place import LibraryPlace
    from chessapp.ui.puzzles.place import PuzzlesPlace
    from chessapp.ui.shell.dialogs import Dialogs
    from chessapp.ui.study.place import StudyPlace
    from chessapp.ui.teaching.commands import TeachingCommands

_SECONDS_TO_WAIT_FOR_FILE = 1.0
_DIALOGS = (
    "about",
    "shortcuts",
    "preferences",
    "engines",
    "edit_tags",
    "edit_position",
    "new_profile",
    "edit_profile",
    "first_steps",
)
_PRACTICE_COMMANDS = ("today", "all_practice", "open_exercises", "add_repertoire", "import_puzzles")
_LIBRARY_COMMANDS = (
    "my_games",
    "insights",
    "recently_deleted",
    "import_games",
    "online_games",
    "back_up",
    "restore_backup",
)
_TEACHING_COMMANDS = ("print_game", "save_pdf", "worksheet", "presentation", "demonstration_board")
_REVIEWING_KEY = "library/reviewing"
# Each comes after its larger parts, so that no one import takes long.
_MODULES_FOR_STUDY = (
    "chessapp.pgn.movetext",
    "chessapp.pgn.reader",
    "chessapp.ui.files.commands",
    "chessapp.play.analysis.analyst",
    "chessapp.ui.study.engine_page",
    "chessapp.ui.study.games_page",
    "chessapp.review.record",
    "chessapp.ui.study.review_page",
    "chessapp.training.schedule",
    "chessapp.models.progress",
    "chessapp.ui.study.retrying",
    "chessapp.storage.catalogue.explorer",
    "chessapp.ui.study.openings_page",
    "chessapp.ui.study.place",
)


class Wiring(QObject):
    """The one object that knows all the parts. It builds each when it is first wanted, and connects it."""

    def __init__(self, now: Callable[[], float], unix_time: Callable[[], float]) -> None:
        self.settings = settings = Settings(settings_folder() / "settings.ini")
        apply_language(settings.preferences.language)
        use_figurines(settings.preferences.figurines)
        apply_appearance(settings.preferences.appearance)
        actions, self._notices, self._now = Actions(), Notices(), now
        self._unix_time = unix_time
        self.window = window = MainWindow(settings, actions, self._notices)
        super().__init__(window)
        self.games = OpenGames(SaveQueue(library_path()), self)
        profiles = Profiles(self.games, settings.get(CURRENT_PROFILE_KEY, ""), self)
        self.services = Services(
            settings, actions, self._notices, SoundPlayer(settings, self), BookLoader(self), profiles
        )
        window.rail.add_foot(ProfileButton(profiles, actions))
        self._preloader = Preloader(_MODULES_FOR_STUDY, self)
        self.services.book.loaded.connect(self._preloader.start)
        self.services.book.loaded.connect(self._go_on_reviewing)
        self.unstored = UnstoredGames(self.games, settings, self._notices, window)
        self.unstored.quit_asked.connect(window.close)
        self.games.stored.connect(window.show_title)
        window.close_guards.append(self.unstored.may_close)
        window.file_given.connect(self._open_file)
        window.closed.connect(self._shut_down)
        actions.offer(
            {
                PLAY: self.show_play,
                STUDY: lambda: window.show_place(self.study),
                PUZZLES: lambda: window.show_place(self.puzzles),
                LEARN: lambda: window.show_place(self.learn),
                **{name: partial(self._practise, name) for name in _PRACTICE_COMMANDS},
                "open": lambda: self.files.opener.choose(),
                "recent": lambda: self.files.opener.list_recent(actions.emptied_submenu("recent")),
                "paste": lambda: self.files.pasting.paste(),
                "save": lambda: self.files.saver.save(window.game_place.mode.open_game),
                "save_as": lambda: self.files.saver.choose_file(window.game_place.mode.open_game),
                LIBRARY: lambda: window.show_place(self.library),
                **{name: partial(self._use_library, name) for name in _LIBRARY_COMMANDS},
                "profiles": ProfileMenu(profiles, actions, settings).fill,
                "new_game": self._choose_new_game,
                "host_game": lambda: self.play.ask_to_host(),
                "join_game": lambda: self.play.ask_to_join(),
                "play_from_here": lambda: self.play.new_games.play_from(
                    window.game_place.mode.model.viewed_position()
                ),
                **{name: partial(self._open_dialog, name) for name in _DIALOGS},
                **{name: partial(self._teach, name) for name in _TEACHING_COMMANDS},
            }
        )

    @cached_property
    def play(self) -> PlayPlace:
        play = PlayPlace(self.games, self.services, self._now)
        play.wanted.connect(self.show_play)
        play.study_asked.connect(self._study_played_game)
        play.news_changed.connect(self.window.rail.buttons[PLAY].show_news)
        play.mode.changed.connect(self._bar_help)
        self.window.add_place(play)
        return play

    @cached_property
    def study(self) -> "StudyPlace":
        from chessapp.ui.study.place import StudyPlace

        study = StudyPlace(self.games, self.services, self.files.opener, self.collector)
        study.openings_page.games_asked.connect(self._list_games)
        study.continue_asked.connect(self._continue_game)
        study.mode.bar_help(self._is_built("play") and not self.play.mode.allows_help)
        self.window.add_place(study)
        return study

    @cached_property
    def puzzles(self) -> "PuzzlesPlace":
        from chessapp.ui.puzzles.place import PuzzlesPlace

        puzzles = PuzzlesPlace(self.progress, self.services)
        puzzles.study_asked.connect(self._study_exercise)
        self.window.add_place(puzzles)
        return puzzles

    @cached_property
    def learn(self) -> "LearnPlace":
        from chessapp.ui.learn.place import LearnPlace

        learn = LearnPlace(self.progress, self.services)
        learn.game_asked.connect(self.services.actions["first_steps"].trigger)
        self.window.add_place(learn)
        return learn

    @cached_property
    def library(self) -> "LibraryPlace":
        from chessapp.ui.library.place import LibraryPlace

        library = LibraryPlace(self.games, self.services, self.reviews, self._live_game_id)
        library.selected.opened.connect(self._study_stored_game)
        library.selected.continued.connect(self._continue_game)
        library.drill_asked.connect(self._drill)
        library.games_changed.connect(self._follow_library)
        library.restored.connect(self.services.profiles.read_again)
        library.restored.connect(self.progress.person_changed)
        self.window.add_place(library)
        return library

    @cached_property
    def reviews(self) -> "BatchReview":
        from chessapp.play.analysis.batch_review import BatchReview
        from chessapp.ui.engines.known import study_engine

        reviews = BatchReview(self.games, self.collector, partial(study_engine, self.settings))
        reviews.running_changed.connect(partial(self.settings.set, _REVIEWING_KEY))
        reviews.said.connect(self._notices.say)
        return reviews

    @cached_property
    def collector(self) -> "MistakeCollector":
        from chessapp.play.practice.mistake_collecting import MistakeCollector

        return MistakeCollector(self.progress, self.services.profiles)

    @cached_property
    def progress(self) -> "Progress":
        from chessapp.models.progress import Progress

        progress = Progress(self.games.queue, self.services.profiles, self._unix_time)
        progress.failed.connect(self._tell_lost_progress)
        return progress

    @cached_property
    def files(self) -> "FileCommands":
        from chessapp.ui.files.commands import FileCommands

        files = FileCommands(self.games, self.settings, self._notices, self.window)
        files.opener.file_changed.connect(self._build_study)
        files.opener.opened.connect(self.show_in_study)
        files.pasting.pasted.connect(self.show_in_study)
        files.pasting.import_asked.connect(self._import)
        files.saver.quit_asked.connect(self.window.close)
        self.window.close_guards.insert(0, files.saver.may_close)
        return files

    @cached_property
    def dialogs(self) -> "Dialogs":
        from chessapp.ui.shell.dialogs import Dialogs

        dialogs = Dialogs(self.services, self.window.menu_bar.menus, self.window)
        dialogs.new_game_asked.connect(self._choose_new_game)
        dialogs.game_planned.connect(self._start_game)
        dialogs.restart_asked.connect(self.window.close_to_reopen)
        return dialogs

    @cached_property
    def teaching(self) -> "TeachingCommands":
        from chessapp.storage.puzzle_bank import IMPORTED_FILE
        from chessapp.ui.teaching.commands import TeachingCommands

        return TeachingCommands(self.services, library_path().with_name(IMPORTED_FILE), self.window)

    def launch(self, arguments: Namespace | None) -> None:
        if arguments is None:
            self._come_back()
        elif arguments.file is not None:
            self._launch_with_file(Path(arguments.file))
        elif arguments.host is not None or arguments.join is not None:
            self.play.has_game = True
            self.show_play()
            if arguments.host is not None:
                self.play.lobby.host_from_command_line(arguments.host, arguments.fen)
            else:
                self.play.lobby.join_from_command_line(arguments.join, arguments.code)
        elif arguments.fen is not None:
            self._launch_with_fen(arguments.fen)
        else:
            self._come_back()
        self._notices.say_what_waited()

    def show_play(self) -> None:
        self.window.show_place(self.play)

    def show_in_study(self, game: OpenGame, problems: Sequence[Problem] = ()) -> None:
        self.study.show_game(game, problems)
        self.window.show_place(self.study)

    def _come_back(self) -> None:
        last = self.settings.get(PLACE_KEY, "") or self.games.last_place()
        # Also behind Study, so that a network game is taken up again.
        self.play.come_back()
        self.play.set_in_use(False)
        self.window.show_place(self.study if last == STUDY else self.play)

    def _launch_with_file(self, path: Path) -> None:
        """If the file opens, Play is not built: another copy of the program may be in its network game."""
        self.files.opener.open(path).wait_for_game(_SECONDS_TO_WAIT_FOR_FILE)
        if not self.window.shows_a_place:
            self._come_back()

    def _launch_with_fen(self, fen: str) -> None:
        try:
            start = setup_from_fen(fen)
        except FenError as error:
            self._notices.complain(
                translate("shell", "That FEN cannot be used. {reason}").format(reason=error)
            )
            self._come_back()
        else:
            self.play.mode.start_from(start)
            self.show_play()

    def _is_built(self, part: str) -> bool:
        return part in vars(self)

    def _build_study(self) -> "StudyPlace":
        """While the file's game is being read, so that building and showing are two short pauses."""
        return self.study

    def _open_file(self, path: Path) -> None:
        self.files.opener.open(path)

    def _open_dialog(self, name: str) -> None:
        self.dialogs.open(name, self.window.place)

    def _teach(self, command: str) -> None:
        self.teaching.carry_out(command, self.window.place.screen_in_use)

    def _use_library(self, command: str) -> None:
        self.window.show_place(self.library)
        self.library.carry_out(command)

    def _import(self, pgn: bytes) -> None:
        self._use_library("my_games")
        self.library.importing.import_text(pgn)

    def _list_games(self, found: "Found") -> None:
        self.window.show_place(self.library)
        self.library.show_found(found)

    def _study_stored_game(self, game: OpenGame, viewed: Node | None, has_black_below: bool) -> None:
        self.study.show_game(game, viewed=viewed)
        self.window.show_place(self.study)
        if has_black_below:
            self.study.set_flipped(True)

    def _drill(self, subject: "Drill") -> None:
        self.window.show_place(self.puzzles)
        self.puzzles.drill(subject)

    def _follow_library(self) -> None:
        if self._is_built("files"):
            self.files.opener.find_modified()
        if self._is_built("play"):
            self.play.end_card.recount()

    def _go_on_reviewing(self) -> None:
        if self.settings.get(_REVIEWING_KEY, False):
            self.reviews.resume()

    def _choose_new_game(self, start: Setup | None = None) -> None:
        self.play.new_games.choose(start=start)

    def _start_game(self, plan: Plan) -> None:
        self.play.new_games.start(plan)

    def _continue_game(self, game: OpenGame) -> None:
        if is_diagram(game.game.start):
            self.show_in_study(game)
            self._notices.say(self.tr("This diagram lacks a king, so it cannot be played"), problem=True)
        else:
            self.play.new_games.continue_game(game)

    def _study_played_game(self, command: str) -> None:
        play = self.play
        play.set_in_use(False)
        self.study.show_game(play.mode.open_game, viewed=play.mode.model.viewed)
        self.study.set_flipped(play.main_screen.scene.flipped)
        self.window.show_place(self.study)
        self.study.carry_out(command)

    def _practise(self, command: str) -> None:
        self.window.show_place(self.puzzles)
        self.puzzles.carry_out(command)

    def _study_exercise(self, game: Game, start: Node) -> None:
        self.study.show_game(self.games.new(game), viewed=start)
        self.study.set_flipped(start.is_white_move)
        self.window.show_place(self.study)

    def _tell_lost_progress(self, reason: str) -> None:
        """In a notice, because the next move would wipe out a message."""
        noted = Choice("lost_progress_noted", self.tr("OK"), partial(self._notices.post, "progress", None))
        self._notices.post("progress", Notice(self.tr("Your progress was not stored"), reason, [noted], True))

    def _bar_help(self) -> None:
        if self._is_built("study"):
            self.study.mode.bar_help(not self.play.mode.allows_help)

    def _live_game_id(self) -> int | None:
        is_live = self._is_built("play") and self.play.mode.has_distant_opponent
        key = self.play.mode.open_game.entry.key if is_live else None
        return None if key is None else key.id

    def _shut_down(self) -> None:
        stop_jobs(self.window)
        if self._is_built("reviews"):
            self.reviews.close()
        self._preloader.stop()
        self.unstored.retry_timer.stop()
        self.services.sounds.close()
        self.games.close()


def build_window(
    arguments: Namespace | None = None,
    now: Callable[[], float] = time.monotonic,
    unix_time: Callable[[], float] = time.time,
) -> MainWindow:
    """The whole window. `now` is the clocks' time source, and `unix_time` the calendar's."""
    wiring = Wiring(now, unix_time)
    wiring.launch(arguments)
    return wiring.window


def main() -> int:
    # A double click brings no arguments, and need not wait for a parser.
    arguments = parse_arguments(sys.argv[1:]) if sys.argv[1:] else None
    # Fusion is the one style that obeys a palette on every platform.
    application = QApplication([*sys.argv, "-style", "fusion"])
    application.setApplicationName("chessapp")
    application.setApplicationVersion(__version__)
    application.setDesktopFileName("chessapp")
    install_crash_reporting()
    prevent_app_nap()
    window = build_window(arguments)
    # What has been loaded stays for good, and a collection that went through it would drop frames.
    gc.freeze()
    gc.enable()
    # Python would notice Ctrl-C only at its next line, and an idle window runs none.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    window.show()
    if os.environ.get("CHESSAPP_SMOKE_TEST"):
        from chessapp import smoke

        smoke.start(window)
    status = application.exec()
    while window.is_to_reopen:
        window.deleteLater()
        window = build_window()
        window.show()
        status = application.exec()
    return status
