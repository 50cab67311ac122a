"""Bringing games into the library, from a file, the clipboard or a chess site."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from chessapp.models.job import Steps
from chessapp.online.chess_com import ChessCom
from chessapp.online.fetching import fetch_games
from chessapp.online.lichess import Lichess
from chessapp.online.site import Site, Waiting
from chessapp.pgn.problems import Problem
from chessapp.play import web
from chessapp.storage.catalogue import jobs
from chessapp.storage.catalogue.collection import MY_GAMES, Collection
from chessapp.storage.catalogue.importing import Tally
from chessapp.storage.save_queue import SaveQueue
from chessapp.storage.steps import in_library
from chessapp.translation import translate
from chessapp.ui.common.file_chooser import FileChooser
from chessapp.ui.common.problems import ProblemsDialog
from chessapp.ui.common.widgets import push_button
from chessapp.ui.files.encodings import chosen_encoding
from chessapp.ui.library.online_dialog import OnlineDialog
from chessapp.ui.library.slow_work import SlowWork
from chessapp.ui.screen.services import Services


class Importing(QObject):
    """A fetch can take many minutes, so it has a bar of its own.

    Signals:
        imported(int): into the collection with that id.
    """

    imported = Signal(int)

    def __init__(self, queue: SaveQueue, services: Services, slow_work: SlowWork, parent: QWidget) -> None:
        super().__init__(parent)
        self._queue, self._services, self._work, self._parent = queue, services, slow_work, parent
        self._sites: dict[str, Site] = {site.name: site(web.get) for site in (Lichess, ChessCom)}
        self._problems: list[Problem] = []
        self._fetched, self._account = Tally(), Collection(0, "", "")
        self.fetching = SlowWork("fetch", services.notices, self)
        self.fetching.stepped.connect(self._show_fetching)
        self.details = push_button("import_details", self.tr("Details"), self._show_problems)
        self.details.hide()

    def choose_file(self) -> None:
        if self._work.is_free():
            FileChooser(
                self.tr("Import Games"), self._services.settings, self._parent, self.import_file
            ).open()

    def import_file(self, path: Path) -> None:
        tally, code_page = Tally(), chosen_encoding(self._services.settings, path.resolve())
        steps = in_library(self._queue.path, jobs.import_file, path, code_page, tally)
        self._start(self._work, steps, translate("library", "Importing {name}").format(name=path.name), tally)

    def import_text(self, pgn: bytes) -> None:
        steps = in_library(self._queue.path, jobs.import_text, pgn, MY_GAMES, tally := Tally())
        self._start(self._work, steps, self.tr("Importing the pasted games"), tally)

    def choose_account(self) -> None:
        if self.fetching.is_free():
            dialog = OnlineDialog(list(self._sites), self._parent)
            if self._account.name and not self._fetched.collection:
                dialog.suggest(self._account.kind, self._account.name)
            dialog.chosen.connect(self._fetch_chosen)
            dialog.open()

    def fetch(self, account: Collection) -> None:
        if self.fetching.is_free() and (site := self._sites.get(account.kind)) is not None:
            self._account, self._fetched = account, Tally()
            steps = in_library(
                self._queue.path, fetch_games, site, account.name, account.profile, self._fetched
            )
            self._start(
                self.fetching,
                steps,
                translate("library", "Fetching {account}").format(account=account.title),
                self._fetched,
            )

    def _fetch_chosen(self, site: str, name: str, is_mine: bool) -> None:
        current = self._services.profiles.current
        self.fetch(Collection(0, site, name, None if not is_mine else "" if current is None else current.id))

    def _show_fetching(self, waiting: Waiting) -> None:
        if waiting.seconds:
            text = translate("library", "{site} has asked for a pause. Going on in {seconds} s")
        else:
            text = translate("library", "Fetching {account}: {count:,} new so far")
        account, count = self._account, self._fetched.added
        self.fetching.bar.set_title(
            text.format(site=account.kind, account=account.title, seconds=waiting.seconds, count=count)
        )

    def _start(self, slow_work: SlowWork, steps: Steps, title: str, tally: Tally) -> None:
        slow_work.start(steps, title, partial(self._tell, tally), partial(self._tell_stopped, tally))

    def _tell(self, tally: Tally, _: object = None, lead: str = "", has_failed: bool = False) -> None:
        words, self._problems = f"{lead} {tally.words()}".strip(), tally.problems
        # A variant has been named in the counts already.
        is_misread = len(tally.problems) > tally.other_variants
        if is_misread and not has_failed:
            words = translate("library", "{counts} Not all was understood.").format(counts=words)
        self._services.notices.say(words, problem=has_failed or is_misread)
        self.details.setVisible(bool(tally.problems))
        if tally.collection:
            self.imported.emit(tally.collection)

    def _tell_stopped(self, tally: Tally, cause: str) -> None:
        if cause and not (tally.added or tally.known):
            self._services.notices.complain(cause)
        else:
            self._tell(
                tally,
                lead=f"{cause.rstrip('.')}."
                if cause
                else self.tr("Cancelled; doing it again adds the rest."),
                has_failed=bool(cause),
            )

    def _show_problems(self) -> None:
        ProblemsDialog(self._problems, self._parent).open()
