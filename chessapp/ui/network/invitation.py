"""The code and the address that the host gives to the other player."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QFont
from PySide6.QtWidgets import QFrame, QPushButton, QVBoxLayout

from chessapp.play.remote.address import Address
from chessapp.play.remote.permission import permission_hint
from chessapp.translation import translate
from chessapp.ui.common.widgets import emphasise, named, plain_label

_MOST_ADDRESSES = 3


class Invitation(QFrame):
    def __init__(self) -> None:
        super().__init__()
        # It takes the banner's look.
        named(self, "banner", self.tr("Waiting for a player"))
        title = plain_label(self.tr("Waiting for a player"))
        emphasise(title, 1.2)
        advice = plain_label(self.tr("They choose Game ▸ Join Network Game and enter this code"), wrap=True)
        self.code = named(plain_label(), "join_code")
        self.code.setAccessibleDescription(self.tr("Join code"))
        emphasise(self.code, 2.4)
        spaced = self.code.font()
        spaced.setLetterSpacing(QFont.SpacingType.PercentageSpacing, 118)
        self.code.setFont(spaced)
        self.addresses = named(plain_label(wrap=True), "host_address")
        self.stop = named(QPushButton(self.tr("Stop Hosting")), "stop_hosting")
        self.stop.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(12, 8, 12, 10)
        layout.setSpacing(4)
        labels = [title, advice, self.code, self.addresses]
        if hint := permission_hint():
            text = translate("network", "Is the game not in their list? {hint}").format(hint=hint)
            labels.append(plain_label(text, wrap=True, quiet=True))
        for label in labels:
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
            label.setMinimumWidth(1)
            layout.addWidget(label)
        for label in (self.code, self.addresses):
            label.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
            label.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        layout.addWidget(self.stop)

    def fill_in(self, code: str, addresses: Sequence[Address]) -> None:
        self.code.setText(code)
        listed = self.tr("\nor ").join(map(str, addresses[:_MOST_ADDRESSES]))
        self.addresses.setText(translate("network", "Address: {addresses}").format(addresses=listed))
