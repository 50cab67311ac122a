"""The Preferences dialog."""

from pathlib import Path
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QFileDialog,
    QFormLayout,
    QHBoxLayout,
    QPushButton,
    QWidget,
)

from chessapp.notation.signs import in_own_letters
from chessapp.rules.variants import STANDARD
from chessapp.translation import translate
from chessapp.ui.board.artwork import file_name, load_svg
from chessapp.ui.board.themes import THEMES
from chessapp.ui.common.dialog import Button, Dialog, select_data
from chessapp.ui.common.language import LANGUAGES
from chessapp.ui.common.settings import Preferences, Settings
from chessapp.ui.common.widgets import error_label, named, plain_label


class PreferencesDialog(Dialog):
    """Every change applies at once, except those to the words, which wait for the next start.

    Signals:
        restart_asked()
    """

    restart_asked = Signal()

    def __init__(self, settings: Settings, parent: QWidget) -> None:
        super().__init__(self.tr("Preferences"), Button.Close, parent)
        self._settings = settings
        self.appearance = named(QComboBox(), "appearance")
        for key, title in (
            ("system", self.tr("As the system")),
            ("light", self.tr("Light")),
            ("dark", self.tr("Dark")),
        ):
            self.appearance.addItem(title, key)
        self.language = named(QComboBox(), "language")
        self.language.addItem(self.tr("As the system", "language"), "")
        for code, title in LANGUAGES.items():
            self.language.addItem(title, code)
        self.notation = named(QComboBox(), "notation")
        self.notation.addItem(in_own_letters("Nf3"), False)
        self.notation.addItem("♘f3", True)
        self.restart = named(QPushButton(self.tr("Restart &Now"), autoDefault=False), "restart")
        self.restart.clicked.connect(self.accept)
        self.restart.clicked.connect(self.restart_asked)
        self.restart_note = QWidget()
        row = QHBoxLayout(self.restart_note)
        row.setContentsMargins(0, 0, 0, 0)
        row.addWidget(plain_label(self.tr("This applies from the next start.")), 1)
        row.addWidget(self.restart)
        self.restart_note.hide()
        self.theme = named(QComboBox(), "board_theme")
        for key, theme in THEMES.items():
            self.theme.addItem(translate("themes", theme.title), key)
        self.pieces = named(QComboBox(), "piece_set")
        self.problem = error_label()
        self.problem.hide()
        self.switches = {
            "sound": QCheckBox(self.tr("Play &sounds")),
            "reduced_motion": QCheckBox(self.tr("&Reduce motion")),
            "auto_queen": QCheckBox(self.tr("Always promote to a &queen")),
            "turn_board": QCheckBox(self.tr("&Turn the board after each move when two people play")),
            "mark_loose_pieces": QCheckBox(
                self.tr("&Mark my pieces that can be taken for nothing, or too cheaply")
            ),
            "instant_replies": QCheckBox(self.tr("The computer replies at &once")),
        }
        form = QFormLayout()
        form.setVerticalSpacing(10)
        form.addRow(self.tr("&Language"), self.language)
        form.addRow(self.tr("Mo&ves"), self.notation)
        form.addRow(self.restart_note)
        form.addRow(self.tr("&Window"), self.appearance)
        form.addRow(self.tr("&Board"), self.theme)
        form.addRow(self.tr("&Pieces"), self.pieces)
        self.body.addLayout(form)
        self.body.addWidget(self.problem)
        select_data(self.language, settings.preferences.language)
        self.notation.setCurrentIndex(settings.preferences.figurines)
        select_data(self.appearance, settings.preferences.appearance)
        select_data(self.theme, settings.preferences.board_theme)
        self._list_piece_sets(settings.preferences.piece_folder)
        for name, switch in self.switches.items():
            switch.setObjectName(name)
            switch.setChecked(getattr(settings.preferences, name))
            switch.toggled.connect(self._apply)
            self.body.addWidget(switch)
        self.language.currentIndexChanged.connect(self._offer_restart)
        self.notation.currentIndexChanged.connect(self._offer_restart)
        self.appearance.currentIndexChanged.connect(self._apply)
        self.theme.currentIndexChanged.connect(self._apply)
        self.pieces.activated.connect(self._on_piece_set)
        self.fit_to_contents()
        self.language.setFocus()

    def use_piece_folder(self, folder: str) -> None:
        names = [file_name(piece) for piece in STANDARD.piece_set.by_symbol.values()]
        faulty = [name for name in names if load_svg(Path(folder) / name) is None]
        text = translate("shell", "That folder is not a piece set. Missing or unreadable: {files}")
        self.problem.setText(text.format(files=", ".join(faulty)))
        self.problem.setVisible(bool(faulty))
        if not faulty:
            self._list_piece_sets(folder)
            self._apply()

    def _list_piece_sets(self, folder: str) -> None:
        self.pieces.clear()
        self.pieces.addItem(self.tr("Staunton"), "")
        if folder:
            self.pieces.addItem(Path(folder).name, folder)
        self.pieces.addItem(self.tr("From a folder of wK.svg … bP.svg"))
        select_data(self.pieces, folder)

    def _on_piece_set(self) -> None:
        if self.pieces.currentData() is not None:
            self._apply()
            return
        select_data(self.pieces, self._settings.preferences.piece_folder)
        chooser = QFileDialog(self, self.tr("Choose a Piece Set"), fileMode=QFileDialog.FileMode.Directory)
        chooser.fileSelected.connect(self.use_piece_folder)
        chooser.finished.connect(chooser.deleteLater)
        chooser.open()

    def _offer_restart(self) -> None:
        self._apply()
        self.restart_note.show()
        self.fit_to_contents()

    def _apply(self) -> None:
        switches: dict[str, Any] = {name: switch.isChecked() for name, switch in self.switches.items()}
        chosen = Preferences(
            appearance=self.appearance.currentData(),
            board_theme=self.theme.currentData(),
            piece_folder=self.pieces.currentData() or "",
            language=self.language.currentData(),
            figurines=self.notation.currentData(),
            **switches,
        )
        self._settings.set_preferences(chosen)
