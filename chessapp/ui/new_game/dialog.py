"""The New Game dialog."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QAction, QActionGroup
from PySide6.QtWidgets import QHBoxLayout, QStackedWidget, QVBoxLayout, QWidget

from chessapp.models.profiles import Profiles
from chessapp.play.opponents import opponents
from chessapp.rules.setup import Setup
from chessapp.ui.common.dialog import Button, Dialog
from chessapp.ui.common.icons import set_icon
from chessapp.ui.common.settings import Settings
from chessapp.ui.common.widgets import emphasise, error_label, tool_button
from chessapp.ui.engines.known import known_engines
from chessapp.ui.new_game.computer_page import ComputerPage
from chessapp.ui.new_game.friend_page import FriendPage
from chessapp.ui.new_game.last_choices import last_choices, remember_choices
from chessapp.ui.new_game.network_page import NetworkPage
from chessapp.ui.new_game.page import ChoiceError, Page, part_of
from chessapp.ui.new_game.terms_chooser import TermsChooser
from chessapp.ui.new_game.watch_page import WatchPage

_NETWORK = "network"


class NewGameDialog(Dialog):
    """A tab for each kind of game. It opens on the last choices.

    Signals:
        chosen(Plan)
        hosting_asked, joining_asked
    """

    chosen = Signal(object)
    hosting_asked = Signal()
    joining_asked = Signal()

    def __init__(
        self, settings: Settings, profiles: Profiles, parent: QWidget, page: str, start: Setup | None
    ) -> None:
        """`page` names a tab, or is empty for the last one used."""
        super().__init__(self.tr("New Game"), Button.Ok | Button.Cancel, parent)
        self._play = self.buttons.button(Button.Ok)
        self._play.setText(self.tr("Play"))
        self._play.setMinimumWidth(140)
        self._settings, last, choice = settings, last_choices(settings), opponents(known_engines(settings))
        self.computer = ComputerPage(choice, profiles, part_of(last, "computer"))
        self.friend = FriendPage(profiles, part_of(last, "friend"))
        self.watch = WatchPage(choice, part_of(last, "watch"))
        self._pages: dict[str, Page] = {"computer": self.computer, "friend": self.friend, "watch": self.watch}
        self.network = NetworkPage()
        self.terms = TermsChooser(settings, start)
        self.problem = error_label()
        self.problem.hide()
        self.computer.gallery.itemDoubleClicked.connect(self.accept)
        self.friend.clock_needed.connect(self.terms.clock.choose_one)
        self.network.host.clicked.connect(self._host)
        self.network.join.clicked.connect(self._join)
        self.terms.fen.textChanged.connect(self.problem.hide)
        self._tab_group = QActionGroup(self)
        self._tab_group.triggered.connect(self._follow_tab)
        self.tabs: dict[str, QAction] = {}
        self._lay_out()
        if start is not None:
            self.computer.play_from(start)
            self.tabs[_NETWORK].setEnabled(False)
        self.tabs.get(page or str(last.get("page")), self.tabs["computer"]).trigger()

    @property
    def page(self) -> str:
        return next(name for name, tab in self.tabs.items() if tab.isChecked())

    def accept(self) -> None:
        if (page := self._pages.get(self.page)) is None:
            return
        try:
            plan = page.plan(self.terms.terms())
        except ChoiceError as error:
            self.problem.setText(str(error))
            self.problem.show()
            return
        remember_choices(self._settings, self.page, page.to_remember())
        self.terms.remember()
        super().accept()
        self.chosen.emit(plan)

    def _lay_out(self) -> None:
        tabs = QHBoxLayout()
        tabs.setSpacing(0)
        for name, icon, title in (
            ("computer", "computer", self.tr("&Computer")),
            ("friend", "friends", self.tr("&Friend")),
            (_NETWORK, "network", self.tr("Netw&ork")),
            ("watch", "watch", self.tr("&Watch")),
        ):
            tabs.addWidget(self._add_tab(name, icon, title), 1)
        self._local_pages, self._local, self._all_pages = QStackedWidget(), QWidget(), QStackedWidget()
        for page in self._pages.values():
            self._local_pages.addWidget(page)
        column = QVBoxLayout(self._local)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(8)
        column.addWidget(self._local_pages)
        column.addWidget(self.terms)
        self._all_pages.addWidget(self._local)
        self._all_pages.addWidget(self.network)
        self.body.addLayout(tabs)
        self.body.addWidget(self._all_pages)
        self.body.addWidget(self.problem)
        self.fit_to_contents()

    def _add_tab(self, name: str, icon: str, title: str) -> QWidget:
        self.tabs[name] = tab = QAction(title, self._tab_group, checkable=True)
        set_icon(tab, icon)
        button = tool_button(tab, Qt.ToolButtonStyle.ToolButtonTextUnderIcon)
        button.setObjectName(f"{name}_tab")
        button.setProperty("flat", False)
        button.setProperty("tab", True)
        emphasise(button, 1.15)
        return button

    def _follow_tab(self) -> None:
        page = self._pages.get(self.page)
        self._all_pages.setCurrentWidget(self.network if page is None else self._local)
        if page is not None:
            self._local_pages.setCurrentWidget(page)
        self._play.setEnabled(page is not None)
        self.problem.hide()
        (page or self.network).setFocus()

    def _host(self) -> None:
        self.reject()
        self.hosting_asked.emit()

    def _join(self) -> None:
        self.reject()
        self.joining_asked.emit()
