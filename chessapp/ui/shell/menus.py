"""The menu bar: every action of the window, with its keys and what it needs of the mode."""

import sys
from functools import partial

from PySide6.QtCore import QCoreApplication
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu, QMenuBar

from chessapp.play.modes.permissions import Can
from chessapp.ui.common.actions import Actions
from chessapp.ui.common.icons import set_icon

_KEY = QKeySequence.StandardKey
_ROLE = QAction.MenuRole


class MenuBar(QMenuBar):
    def __init__(self, actions: Actions) -> None:
        super().__init__()
        self._actions = actions
        self.menus: list[QMenu] = []
        for title, fill in (
            (self.tr("&File"), self._fill_file),
            (self.tr("&Edit"), self._fill_edit),
            (self.tr("&Game"), self._fill_game),
            (self.tr("&Practice"), self._fill_practice),
            (self.tr("&Library"), self._fill_library),
            (self.tr("&View"), self._fill_view),
            (self.tr("&Help"), self._fill_help),
        ):
            self.menus.append(QMenu(title, self))
            self.addMenu(self.menus[-1]).setMenuRole(_ROLE.NoRole)
            fill()

    def _fill_file(self) -> None:
        self._add("open", self.tr("&Open…"), _KEY.Open)
        self._add_submenu("recent", self.tr("Open &Recent"))
        self._add_submenu("encoding", self.tr("Reopen wi&th Encoding"))
        self._add_line()
        self._add("file_games", self.tr("&Games in File…"), "Ctrl+Shift+L", icon="list")
        self._add("previous_game", self.tr("&Previous Game"), "PgUp", icon="up")
        self._add("next_game", self.tr("&Next Game"), "PgDown", icon="down")
        self._add_line()
        self._add("save", self.tr("&Save"), _KEY.Save, needs=Can.SAVE, icon="save")
        self._add("save_as", self.tr("Save &As…"), "Ctrl+Shift+S", needs=Can.SAVE)
        self._add("export_board", self.tr("&Export Board as Picture…"))
        self._add_line()
        self._add("print_game", self.tr("Pr&int Game…"), _KEY.Print, needs=Can.SAVE)
        self._add("save_pdf", self.tr("Save Game as P&DF…"), needs=Can.SAVE)
        self._add("worksheet", self.tr("&Worksheet…"))
        self._add_line()
        self._add_submenu("profiles", self.tr("Pro&file"))
        self._add("new_profile", self.tr("&New Profile…"), is_listed=False)
        self._add("edit_profile", self.tr("&Change or Remove Profile…"), is_listed=False)
        self._add_line()
        self._add("quit", self.tr("&Quit"), "Ctrl+Q", _KEY.Close, role=_ROLE.QuitRole)

    def _fill_edit(self) -> None:
        self._add("undo", self.tr("&Undo"), _KEY.Undo, needs=Can.UNDO, icon="undo")
        self._add("redo", self.tr("&Redo"), _KEY.Redo, needs=Can.REDO, icon="redo")
        self._add_line()
        self._add_clipboard_actions()
        self._add("copy_evaluation", self.tr("Copy E&valuation"), icon="copy")
        self._add_line()
        self._add("edit_tags", self.tr("Game &Details…"), "Ctrl+I", needs=Can.ANNOTATE)
        self._add("edit_position", self.tr("&Set Up Position…"), "Ctrl+E", needs=Can.ANNOTATE)
        self._add_line()
        self._add("comment", self.tr("Co&mment…"), "C", needs=Can.ANNOTATE)
        self._add_submenu("glyph", self.tr("&Glyph"), Can.MARK_MOVE)
        self._add("promote", self.tr("Promote Var&iation"), needs=Can.PROMOTE)
        self._add("replace_move", self.tr("R&eplace Move"), "Ctrl+R", needs=Can.DELETE)
        self._add("delete_line", self.tr("Delete from &Here"), _KEY.Delete, needs=Can.DELETE)
        self._add("restore_line", self.tr("Restore De&leted Moves"), needs=Can.RESTORE)
        self._add_line()
        self._add("preferences", self.tr("Pre&ferences…"), "Ctrl+,", role=_ROLE.PreferencesRole)

    def _add_clipboard_actions(self) -> None:
        """In macOS's own file dialogs, Cut, Copy, Paste and Select All work only through the menu bar.

        Qt passes them on from the actions that have exactly those titles, and has no other way to name them.
        """
        copy_position = ("copy_fen", self.tr("Copy P&osition (FEN)"), "Ctrl+Shift+C")
        if sys.platform == "darwin":
            title, by_title = partial(QCoreApplication.translate, "QCocoaMenuItem"), _ROLE.TextHeuristicRole
            self._add("cut", title("Cut"), _KEY.Cut, role=by_title)
            self._add("copy_pgn", title("Copy"), _KEY.Copy, role=by_title)
            self._add(*copy_position)
            self._add("paste", title("Paste"), _KEY.Paste, role=by_title)
            self._add("select_all", title("Select All"), _KEY.SelectAll, role=by_title)
        else:
            self._add("copy_pgn", self.tr("&Copy Game (PGN)"), _KEY.Copy)
            self._add(*copy_position)
            self._add("paste", self.tr("&Paste Game or Position"), _KEY.Paste)

    def _fill_game(self) -> None:
        self._add("new_game", self.tr("&New Game…"), _KEY.New, icon="new", label=self.tr("New Game"))
        self._add("host_game", self.tr("H&ost Network Game…"))
        self._add("join_game", self.tr("&Join Network Game…"))
        self._add(
            "continue_in_play",
            self.tr("Cont&inue in Play"),
            needs=Can.CONTINUE,
            icon="pawn",
            label=self.tr("Continue"),
        )
        self._add("play_from_here", self.tr("Play &from Here…"), needs=Can.USE_ENGINE)
        self._add_line()
        self._add("pause", self.tr("&Pause"), "P", needs=Can.PAUSE, icon="pause")
        self._add("hint", self.tr("&Hint"), "H", needs=Can.HINT, icon="hint")
        self._add("type_move", self.tr("&Type a Move"), "M", "/")
        self._add("coach", self.tr("&Coach"))
        self._add("mark_dangers", self.tr("Mar&k Pieces in Danger"), icon="danger", label=self.tr("Dangers"))
        self._add_line()
        self._add("draw", self.tr("Offer &Draw"), needs=Can.END_GAME)
        self._add("resign", self.tr("Re&sign"), needs=Can.END_GAME)
        self._add("play_again", self.tr("Re&match"), needs=Can.REMATCH)
        self._add_line()
        self._add("analyse", self.tr("&Analyse"), "A", needs=Can.USE_ENGINE)
        self._add("explore", self.tr("E&xplore Openings"), "O", needs=Can.USE_ENGINE)
        self._add("show_threat", self.tr("Sho&w Threat"), "X", needs=Can.USE_ENGINE, icon="threat")
        self._add("review", self.tr("Re&view Game"), "R", needs=Can.REVIEW)
        self._add("review_again", self.tr("Review A&gain"), needs=Can.USE_REVIEW)
        self._add("show_why", self.tr("Show Wh&y"), "W", needs=Can.SHOW_WHY)
        self._add("retry_mistakes", self.tr("&Retry My Mistakes"), needs=Can.USE_REVIEW)
        self._add("engines", self.tr("&Engines…"))

    def _fill_practice(self) -> None:
        self._add("today", self.tr("&Today"))
        self._add("all_practice", self.tr("&All Practice"))
        self._add_line()
        self._add(
            "solution",
            self.tr("Show &Solution"),
            needs=Can.SEE_SOLUTION,
            icon="eye",
            label=self.tr("Solution"),
        )
        self._add("restart_exercise", self.tr("Start A&gain"), needs=Can.GO_ON, icon="undo")
        self._add("next_exercise", self.tr("&Next Exercise"), "N", needs=Can.GO_ON)
        self._add(
            "study_exercise",
            self.tr("Open in St&udy"),
            needs=Can.GO_ON,
            icon="analysis",
            label=self.tr("Study"),
        )
        self._add_line()
        self._add("open_exercises", self.tr("&Open PGN as Puzzles…"))
        self._add("add_repertoire", self.tr("Add &Repertoire…"))
        self._add("import_puzzles", self.tr("&Import Puzzle Database…"))

    def _fill_library(self) -> None:
        self._add("my_games", self.tr("&My Games"), "Ctrl+L")
        self._add("insights", self.tr("I&nsights"))
        self._add("recently_deleted", self.tr("Recently &Deleted"))
        self._add("find_position", self.tr("&Find This Position"), needs=Can.USE_ENGINE)
        self._add_line()
        self._add("import_games", self.tr("&Import File…"))
        self._add("online_games", self.tr("&Online Games…"))
        self._add("remove_collection", self.tr("Remove &Collection…"))
        self._add_line()
        self._add("review_games", self.tr("Re&view Selected Games"))
        self._add("export_games", self.tr("&Export Selected Games…"))
        self._add("delete_games", self.tr("De&lete Selected Games"))
        self._add_line()
        self._add("back_up", self.tr("&Back Up…"))
        self._add("restore_backup", self.tr("&Restore from Backup…"))

    def _fill_view(self) -> None:
        self._add("play", self.tr("Pl&ay"), "Ctrl+1", icon="pawn")
        self._add("study", self.tr("S&tudy"), "Ctrl+2", icon="analysis")
        self._add("puzzles", self.tr("Pu&zzles"), "Ctrl+3", icon="puzzle")
        self._add("learn", self.tr("L&earn"), "Ctrl+4", icon="learn")
        self._add("library", self.tr("Li&brary"), "Ctrl+5", icon="library")
        self._add_line()
        self._add("first", self.tr("&Start of Game"), "Home", "Up", needs=Can.GO_BACK, icon="first")
        self._add("previous", self.tr("&Previous Move"), "Left", needs=Can.GO_BACK, icon="previous")
        self._add("next", self.tr("&Next Move"), "Right", needs=Can.GO_FORWARD, icon="next")
        self._add("last", self.tr("&Last Move"), "End", "Down", needs=Can.GO_TO_END, icon="last")
        self._add("other_line", self.tr("Next &Variation"), "V", needs=Can.SWITCH_LINE)
        self._add("replay", self.tr("&Replay"), "Ctrl+Shift+P", needs=Can.REPLAY, icon="play")
        self._add_line()
        self._add("flip", self.tr("&Flip Board"), "F", icon="flip")
        self._add("full_screen", self.tr("F&ull Screen"), _KEY.FullScreen, "F11")
        self._add("presentation", self.tr("Presentat&ion"), "F5", needs=Can.SAVE)
        self._add("demonstration_board", self.tr("&Demonstration Board…"))
        self._add_line()
        self._add("read_position", self.tr("Read &Out Position"), "S")
        self._add("read_clocks", self.tr("Read Out &Clocks"), "T")

    def _fill_help(self) -> None:
        self._add("first_steps", self.tr("The &Rules in Short"))
        self._add("shortcuts", self.tr("&Keyboard Shortcuts"), _KEY.HelpContents, "?")
        self._add_line()
        self._add("about", self.tr("&About chessapp"), role=_ROLE.AboutRole)

    def _add(
        self,
        name: str,
        text: str,
        *keys: str | QKeySequence.StandardKey,
        needs: Can | None = None,
        icon: str = "",
        label: str = "",
        is_listed: bool = True,
        role: QAction.MenuRole = _ROLE.NoRole,
    ) -> None:
        """`name` is the object name, and `label` the short text for a button.

        An action that is not listed here is for a submenu that is filled when it opens.
        """
        action = QAction(text, self, iconVisibleInMenu=False)
        # Left to itself, macOS moves actions to its application menu by guessing from their text.
        action.setMenuRole(role)
        shortcuts = [each for key in keys for each in _sequences(key)]
        action.setShortcuts([key for number, key in enumerate(shortcuts) if key not in shortcuts[:number]])
        if shortcuts:
            native = shortcuts[0].toString(QKeySequence.SequenceFormat.NativeText)
            action.setToolTip(f"{action.toolTip()} ({native})")
        if icon:
            set_icon(action, icon)
        if label:
            action.setIconText(label)
        if is_listed:
            self.menus[-1].addAction(action)
        self._actions.add(name, action, needs)

    def _add_submenu(self, name: str, title: str, needs: Can | None = None) -> None:
        submenu = QMenu(title, self)
        self.menus[-1].addMenu(submenu).setMenuRole(_ROLE.NoRole)
        self._actions.add_submenu(name, submenu, needs)

    def _add_line(self) -> None:
        self.menus[-1].addSeparator()


def _sequences(key: str | QKeySequence.StandardKey) -> list[QKeySequence]:
    return [QKeySequence(key)] if isinstance(key, str) else QKeySequence.keyBindings(key)
