"""The Join Network Game dialog."""

from PySide6.QtWidgets import QFormLayout, QLineEdit, QWidget

from chessapp.lan.admission import CODE_LENGTH, tidy_code
from chessapp.play.remote.address import AddressError, parse_address
from chessapp.play.remote.connections import Connections
from chessapp.translation import translate
from chessapp.ui.common.dialog import Button, Dialog
from chessapp.ui.common.settings import Settings
from chessapp.ui.common.widgets import named, plain_label, set_flag
from chessapp.ui.network.identity import greeting, name_field, remember_name
from chessapp.ui.network.nearby_games import NearbyGames


class JoinDialog(Dialog):
    """It stays open until the host has let the player in, so that a slip can be put right."""

    def __init__(self, settings: Settings, connections: Connections, interface: str, parent: QWidget) -> None:
        super().__init__(self.tr("Join Network Game"), Button.Ok | Button.Cancel, parent)
        self._settings, self._connections = settings, connections
        self.buttons.button(Button.Ok).setText(self.tr("Join"))
        self.games = NearbyGames(interface)
        self.name = name_field(settings)
        self.address = named(QLineEdit(maxLength=260), "join_address", self.tr("Address"))
        self.address.setPlaceholderText(self.tr("Pick a game above, or type its address"))
        self.code = named(QLineEdit(maxLength=2 * CODE_LENGTH), "typed_code", self.tr("Join code"))
        self.code.setPlaceholderText(self.tr("Shown on the host's screen"))
        for field in (self.address, self.code):
            field.setMinimumWidth(field.fontMetrics().horizontalAdvance(field.placeholderText()) + 16)
        self.progress = plain_label(wrap=True)
        self._lay_out()
        self.games.picked.connect(self.address.setText)
        self.games.itemClicked.connect(self._ask_for_code)
        self.games.grew.connect(self._pick_first)
        connections.joined.connect(self._on_joined)
        connections.call_failed.connect(self._on_failed)

    def accept(self) -> None:
        try:
            address = parse_address(self.address.text())
        except AddressError as error:
            missing = self.tr("Pick a game, or type its address")
            self._complain(str(error) if self.address.text().strip() else missing, self.address)
            return
        if len(tidy_code(self.code.text())) != CODE_LENGTH:
            text = translate("network", "Enter the {count} letters and digits that the host is shown")
            self._complain(text.format(count=CODE_LENGTH), self.code)
            return
        remember_name(self._settings, self.name.text())
        self._say(translate("network", "Connecting to {address}…").format(address=address), is_problem=False)
        self._connections.join(address, greeting(self._settings, self.code.text()))

    def done(self, result: int) -> None:
        self.games.stop_looking()
        self._connections.hang_up()
        super().done(result)

    def _lay_out(self) -> None:
        form = QFormLayout()
        form.setVerticalSpacing(10)
        form.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        form.addRow(self.tr("&Address"), self.address)
        form.addRow(self.tr("Join &code"), self.code)
        form.addRow(self.tr("Your &name"), self.name)
        self.games.setMinimumWidth(54 * self.fontMetrics().averageCharWidth())
        self.progress.setMinimumHeight(2 * self.fontMetrics().lineSpacing())
        self.body.setSpacing(10)
        self.body.addWidget(self.games)
        self.body.addLayout(form)
        self.body.addWidget(self.progress)
        self.fit_to_contents()
        self.address.setFocus()

    def _pick_first(self) -> None:
        if not self.address.text():
            self.games.setCurrentRow(0)
            if self.focusWidget() is self.address:
                self._ask_for_code()

    def _ask_for_code(self) -> None:
        self.code.setFocus()

    def _on_joined(self) -> None:
        super().accept()

    def _on_failed(self, reason: str, is_final: bool) -> None:
        self._connections.hang_up()
        self._complain(reason, self.code if is_final else self.address)

    def _complain(self, text: str, field: QLineEdit) -> None:
        self._say(text, is_problem=True)
        field.setFocus()
        field.selectAll()

    def _say(self, text: str, is_problem: bool) -> None:
        self.progress.setText(text)
        set_flag(self.progress, "error", is_problem)
