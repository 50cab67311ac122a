"""The Puzzles place."""

from PySide6.QtCore import Signal

from chessapp.models.progress import Progress
from chessapp.play.practice.practices import Practice, RatedPuzzles, RepertoireDrill, Today
from chessapp.play.practice.puzzle_supply import PuzzleSupply
from chessapp.storage.progress.repertoire_deck import Repertoire
from chessapp.training.themes import Theme
from chessapp.ui.common.actions import Commands
from chessapp.ui.puzzles.more_puzzles import MorePuzzles
from chessapp.ui.puzzles.own_files import OwnFiles
from chessapp.ui.puzzles.practice_page import PracticePage
from chessapp.ui.puzzles.practising import Practising
from chessapp.ui.screen.place import PUZZLES, Place
from chessapp.ui.screen.services import Services


class PuzzlesPlace(Place):
    """It opens on a live board, with today's practice.

    Signals:
        study_asked(Game, Node)
    """

    study_asked = Signal(object, object)

    def __init__(self, progress: Progress, services: Services) -> None:
        super().__init__(PUZZLES)
        self._progress, self.supply = progress, PuzzleSupply(progress)
        self.practising = Practising(progress, services, self)
        self.page = PracticePage(progress, self.supply, services.actions)
        self.more, self.files = (
            MorePuzzles(self.supply, services.settings, services.notices, self),
            OwnFiles(progress, services, self),
        )
        self.commands: Commands = {
            "today": self._begin_today,
            "all_practice": self._show_page,
            "open_exercises": self.files.choose_exercises,
            "add_repertoire": self.files.choose_repertoire,
            "import_puzzles": self.more.choose_file,
        }
        self.addWidget(self.practising.screen)
        self.addWidget(self.page)
        self.page.footer.addWidget(self.more.bar)
        self.page.footer.addWidget(self.files.bar)
        self.page.chosen.connect(self._begin)
        self.page.back.clicked.connect(self._show_board)
        self.page.download.clicked.connect(self.more.download)
        self.more.imported.connect(self.page.refresh)
        self.files.opened.connect(self._begin)
        self.files.repertoire_changed.connect(self.page.refresh)
        self.files.repertoire_changed.connect(self.practising.follow_repertoire)
        self.practising.study_asked.connect(self.study_asked)
        progress.person_changed.connect(self._begin_today)
        self._begin_today()

    def carry_out(self, command: str) -> None:
        """What reads a file shows its progress on the page."""
        if command != "today":
            self._show_page()
        self.commands[command]()

    def drill(self, subject: Theme | Repertoire) -> None:
        if isinstance(subject, Theme):
            self._begin(RatedPuzzles(self._progress, self.supply, subject))
        else:
            self._begin(RepertoireDrill(self._progress, subject))

    def set_in_use(self, is_in_use: bool) -> None:
        if is_in_use:
            self.files.follow_edits()
            self.page.refresh()
            self.practising.catch_up()

    def shut_down(self) -> None:
        self.practising.mode.stop()
        self.practising.mode.close_engine()
        self.more.bar.cancel()
        self.supply.close()

    def _begin_today(self) -> None:
        self._begin(Today(self._progress, self.supply))

    def _begin(self, practice: Practice) -> None:
        self.practising.begin(practice)
        self._show_board()

    def _show_board(self) -> None:
        self.setCurrentWidget(self.practising.screen)

    def _show_page(self) -> None:
        self.page.refresh()
        self.page.message.dismiss()
        self.setCurrentWidget(self.page)
