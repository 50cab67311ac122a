"""One entry in the list of engines: its name, arguments and options."""

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtWidgets import QFormLayout, QHBoxLayout, QLineEdit, QPushButton, QScrollArea, QWidget

from chessapp.engine.client_errors import EngineError
from chessapp.engine.client_text import Option
from chessapp.engine.conversation import LONGEST_NAME
from chessapp.play.engine_client import EngineClient
from chessapp.play.engine_program import EngineProgram
from chessapp.translation import translate
from chessapp.ui.common.dialog import Button, Dialog
from chessapp.ui.common.widgets import ElidedLabel, named, plain_label, set_flag
from chessapp.ui.engines.arguments import join_arguments, split_arguments
from chessapp.ui.engines.notices import loading_words
from chessapp.ui.engines.options_form import OptionsForm
from chessapp.ui.engines.printout import Printout

_PRINTOUT_INTERVAL_MS = 500


class EntryDialog(Dialog):
    """It starts the engine to learn its name and options. OK needs a start with the arguments shown.

    Signals:
        chosen(EngineProgram)
    """

    chosen = Signal(object)

    def __init__(self, program: EngineProgram, parent: QWidget) -> None:
        super().__init__(
            self.tr("Engine Options"), Button.Ok | Button.Cancel | Button.RestoreDefaults, parent
        )
        self._program = program
        self._client: EngineClient | None = None
        self._offered: dict[str, Option] = {}
        self._form: OptionsForm | None = None
        self._news = ""
        self.name = named(QLineEdit(program.name, maxLength=LONGEST_NAME), "engine_name")
        self.arguments = named(QLineEdit(join_arguments(program.arguments)), "engine_arguments")
        self.arguments.setPlaceholderText(self.tr("Most engines need none"))
        self.arguments.setToolTip(self.tr("Put double quotes round an argument that has a space"))
        self.arguments.textChanged.connect(self._refresh)
        self._start_button = named(QPushButton(self.tr("&Start Again")), "start_engine")
        self._start_button.clicked.connect(self._start)
        self.note, self.printout = plain_label(wrap=True), Printout()
        self._scroller = named(QScrollArea(widgetResizable=True), spoken=self.tr("Options"))
        self._printout_timer = QTimer(self, interval=_PRINTOUT_INTERVAL_MS)
        self._printout_timer.timeout.connect(self._show_printout)
        self.buttons.button(Button.RestoreDefaults).clicked.connect(self._restore_defaults)
        self.finished.connect(self._end_engine)
        self._lay_out()
        self._start()

    def accept(self) -> None:
        if self._form is not None and self._is_checked:
            program = self._program._replace(name=self.name.text().strip(), options=self._form.options())
            super().accept()
            self.chosen.emit(program)

    @property
    def _is_checked(self) -> bool:
        return self._form is not None and split_arguments(self.arguments.text()) == self._program.arguments

    def _lay_out(self) -> None:
        path = ElidedLabel(Qt.TextElideMode.ElideMiddle)
        path.setText(self._program.path)
        row, caption = QHBoxLayout(), plain_label(self.tr("&Arguments"))
        row.addWidget(self.arguments, 1)
        row.addWidget(self._start_button)
        caption.setBuddy(self.arguments)
        form = QFormLayout(fieldGrowthPolicy=QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        form.addRow(self.tr("Program"), path)
        form.addRow(self.tr("&Name"), self.name)
        form.addRow(caption, row)
        # A long word, such as a path, must not widen the dialog.
        self.note.setMinimumWidth(1)
        self.body.addLayout(form)
        self.body.addWidget(self.note)
        self.body.addWidget(self.printout, 1)
        self.body.addWidget(self._scroller, 1)
        self.resize(540, 520)

    def _start(self) -> None:
        self._end_engine()
        options = self._program.options if self._form is None else self._form.options()
        arguments = split_arguments(self.arguments.text())
        self._program, self._form = self._program._replace(options=options, arguments=arguments), None
        # Without its options, so that a bad one can still be put right.
        self._client = EngineClient(self._program._replace(options={}), parent=self)
        self._client.loading_changed.connect(self._explain_loading)
        self._client.identified.connect(self._on_identified)
        self._client.failed.connect(self._on_failed)
        self._printout_timer.start()
        self._show_printout()
        self._tell(loading_words(self._program.title))

    def _end_engine(self) -> None:
        self._printout_timer.stop()
        if self._client is not None:
            self._client.close()
            self._client.deleteLater()
            self._client = None

    def _show_printout(self) -> None:
        if self._client is not None:
            self.printout.show_lines(self._client.conversation.remarks.lines())

    def _explain_loading(self) -> None:
        advice = self.tr("Some engines take minutes. Others answer only if given an argument, such as --uci.")
        self._tell(f"{loading_words(self._program.title)}\n{advice}")

    def _on_identified(self) -> None:
        assert self._client is not None
        conversation = self._client.conversation
        self._end_engine()
        self.name.setText(self.name.text() or conversation.name)
        self._offered = conversation.offered_options
        self._show_options()
        self._tell(translate("engines", "{engine} is working.").format(engine=conversation.name))

    def _on_failed(self, error: EngineError) -> None:
        self._end_engine()
        self.printout.show_lines(error.printed)
        self._tell(str(error), is_error=True)

    def _restore_defaults(self) -> None:
        self._program = self._program._replace(options={})
        self._show_options()

    def _show_options(self) -> None:
        self._form = OptionsForm(self._offered, self._program.options)
        self._scroller.setWidget(self._form)

    def _tell(self, text: str, is_error: bool = False) -> None:
        self._news = text
        set_flag(self.note, "error", is_error)
        self._refresh()

    def _refresh(self) -> None:
        is_untried = self._form is not None and not self._is_checked
        self.note.setText(self.tr("Press Start Again to try these arguments.") if is_untried else self._news)
        self.printout.setVisible(self._form is None)
        self._scroller.setVisible(self._form is not None)
        self.buttons.button(Button.RestoreDefaults).setEnabled(self._form is not None)
        ok = self.buttons.button(Button.Ok)
        ok.setEnabled(self._is_checked)
        (ok if self._is_checked else self._start_button).setDefault(True)
