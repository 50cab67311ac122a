"""Adding and removing UCI engines."""

from PySide6.QtWidgets import QFileDialog, QHBoxLayout, QListWidget, QPushButton, QWidget

from chessapp.play.engine_client import EngineClient
from chessapp.play.engine_program import EngineProgram, find_stockfish
from chessapp.ui.common.dialog import Button, Dialog
from chessapp.ui.common.settings import Settings
from chessapp.ui.common.widgets import named, plain_label, set_flag
from chessapp.ui.engines.known import known_engines, store_engines
from chessapp.ui.engines.options_dialog import EngineOptionsDialog


class EnginesDialog(Dialog):
    """An engine is started once, to learn its name and options, before it is added or changed."""

    def __init__(self, settings: Settings, parent: QWidget) -> None:
        super().__init__(self.tr("Engines"), Button.Close, parent)
        self._settings = settings
        self._engines: list[EngineProgram] = []
        self._probe: tuple[EngineClient, EngineProgram] | None = None
        self.list = named(QListWidget(), spoken=self.tr("Engines"))
        self.note = plain_label(self.tr("Any UCI engine can be your opponent or analyse for you."), wrap=True)
        self.add_button = QPushButton(self.tr("&Add…"), autoDefault=False)
        self.options_button = QPushButton(self.tr("&Options…"), autoDefault=False)
        self.remove_button = QPushButton(self.tr("&Remove"), autoDefault=False)
        row = QHBoxLayout()
        for button, slot in (
            (self.add_button, self._choose_file),
            (self.options_button, self._ask_options),
            (self.remove_button, self._remove),
        ):
            button.clicked.connect(slot)
            row.addWidget(button)
        self.body.addWidget(self.note)
        self.body.addWidget(self.list, 1)
        self.body.addLayout(row)
        self.list.currentRowChanged.connect(self._refresh_buttons)
        self.finished.connect(self._end_probe)
        self._reload()
        self.resize(480, 340)

    def add(self, path: str) -> None:
        known = next((engine for engine in self._engines if engine.path == path), None)
        self._start_probe(known or EngineProgram(path=path))

    def _choose_file(self) -> None:
        chooser = QFileDialog(self, self.tr("Choose an Engine"), fileMode=QFileDialog.FileMode.ExistingFile)
        chooser.fileSelected.connect(self.add)
        chooser.finished.connect(chooser.deleteLater)
        chooser.open()

    def _ask_options(self) -> None:
        self._start_probe(self._engines[self.list.currentRow()])

    def _remove(self) -> None:
        del self._engines[self.list.currentRow()]
        store_engines(self._settings, self._engines)
        self._reload()

    def _start_probe(self, program: EngineProgram) -> None:
        self._end_probe()
        # Without its options, so that a bad one can still be put right.
        client = EngineClient(program._replace(options={}), parent=self)
        client.identified.connect(self._on_identified)
        client.failed.connect(self._on_failed)
        self._probe = client, program
        self._tell(self.tr("Starting {engine}…").format(engine=program.title))

    def _end_probe(self) -> None:
        if self._probe is not None:
            self._probe[0].close()
            self._probe = None

    def _on_identified(self) -> None:
        assert self._probe is not None
        client, program = self._probe
        self._end_probe()
        self._tell(self.tr("{engine} is working.").format(engine=client.name))
        dialog = EngineOptionsDialog(
            program._replace(name=program.name or client.name), client.offered_options, self
        )
        dialog.chosen.connect(self._keep)
        dialog.open()

    def _on_failed(self, message: str) -> None:
        self._end_probe()
        self._tell(message, error=True)

    def _keep(self, program: EngineProgram) -> None:
        by_path = {engine.path: engine for engine in self._engines} | {program.path: program}
        store_engines(self._settings, list(by_path.values()))
        self._reload()

    def _tell(self, text: str, error: bool = False) -> None:
        self.note.setText(text)
        set_flag(self.note, "error", error)

    def _reload(self) -> None:
        self._engines = known_engines(self._settings)
        self.list.clear()
        self.list.addItems([f"{engine.title}\n{engine.path}" for engine in self._engines])
        self.list.setCurrentRow(len(self._engines) - 1)
        self._refresh_buttons()

    def _refresh_buttons(self) -> None:
        row = self.list.currentRow()
        self.options_button.setEnabled(row >= 0)
        # One that was found rather than added would only be found again.
        self.remove_button.setEnabled(
            0 <= row < len(self._engines) and self._engines[row] != find_stockfish()
        )
