"""The button that shows the open file's encoding, and its menu of others."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QActionGroup
from PySide6.QtWidgets import QToolButton

from chessapp.translation import translate
from chessapp.ui.common.actions import Actions
from chessapp.ui.common.widgets import emphasise, named
from chessapp.ui.files.encodings import ENCODINGS, encoding_name, encoding_title


class EncodingButton(QToolButton):
    """It is hidden, and its menu disabled, for a file that is all Unicode: that can be read in only one way.

    Signals:
        chosen(str): a code page.
    """

    chosen = Signal(str)

    def __init__(self, actions: Actions) -> None:
        super().__init__(popupMode=QToolButton.ToolButtonPopupMode.InstantPopup)
        self._actions, self._code_page = actions, ""
        self._group = QActionGroup(self)
        named(self, "encoding_button", self.tr("Encoding"))
        self.setProperty("flat", True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setMenu(actions.submenu("encoding"))
        emphasise(self, 0.9, bold=False)

    def show_code_page(self, code_page: str) -> None:
        self._code_page = code_page
        self.setVisible(bool(code_page))
        self._actions.offer_if(bool(code_page), "encoding", self._fill_menu)
        if code_page:
            self.setText(encoding_name(code_page) + " ▾")
            tip = translate("study", "Read as {encoding}. If names look wrong, choose another.")
            self.setToolTip(tip.format(encoding=encoding_title(code_page)))

    def _fill_menu(self) -> None:
        menu = self._actions.emptied_submenu("encoding")
        for code_page in ENCODINGS:
            action = menu.addAction(encoding_title(code_page), partial(self.chosen.emit, code_page))
            action.setActionGroup(self._group)
            action.setCheckable(True)
            action.setChecked(code_page == self._code_page)
