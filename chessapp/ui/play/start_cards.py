"""The ways to begin, which fill the move list until a game has begun."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame, QVBoxLayout

from chessapp.play.modes.playing import Playing
from chessapp.ui.common.card_button import CardButton
from chessapp.ui.screen.side_panel import SidePanel


class StartCards(QFrame):
    """Signals:
    page_chosen(str): a page of the New Game dialog.
    help_asked
    """

    page_chosen = Signal(str)
    help_asked = Signal()

    def __init__(self, mode: Playing, panel: SidePanel) -> None:
        super().__init__()
        self.setObjectName("card")
        self._mode = mode
        cover = QVBoxLayout(panel.history.viewport())
        cover.setContentsMargins(0, 0, 0, 0)
        cover.addWidget(self)
        self.hide()
        mode.changed.connect(self._refresh)

    def _add_cards(self) -> None:
        column = QVBoxLayout(self)
        column.setContentsMargins(6, 4, 6, 6)
        column.setSpacing(8)
        column.addStretch()
        for name, icon, title, explanation in (
            (
                "computer",
                "computer",
                self.tr("Play the computer"),
                self.tr("From very gentle to very strong"),
            ),
            (
                "friend",
                "friends",
                self.tr("Play a friend"),
                self.tr("At this computer, with scores and handicaps"),
            ),
            (
                "network",
                "network",
                self.tr("Play over the network"),
                self.tr("With another computer in your home"),
            ),
            ("learn", "learn", self.tr("New to chess?"), self.tr("Learn it step by step")),
        ):
            card = CardButton(f"{name}_card", icon, title, explanation, is_main=name == "computer")
            card.clicked.connect(self.help_asked if name == "learn" else self._on_clicked)
            column.addWidget(card, 100)
        column.addStretch()

    def _on_clicked(self) -> None:
        self.page_chosen.emit(self.sender().objectName().removesuffix("_card"))

    def _refresh(self) -> None:
        # Most launches come back to a game, and are spared building them.
        if self._mode.is_blank and self.layout() is None:
            self._add_cards()
        self.setVisible(self._mode.is_blank)
