"""The About dialog."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialogButtonBox, QLabel, QPlainTextEdit, QWidget

from chessapp import __version__
from chessapp.resource_files import resource_path
from chessapp.ui.common.dialog import Button, Dialog
from chessapp.ui.common.widgets import emphasise, named, plain_label

_NOTICES = "THIRD-PARTY-NOTICES.txt"


class AboutDialog(Dialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(self.tr("About chessapp"), Button.Close, parent)
        icon = QLabel(pixmap=parent.windowIcon().pixmap(96))
        title = plain_label(f"chessapp {__version__}")
        emphasise(title, 1.6)
        purpose = plain_label(self.tr("Chess for two at one computer, against it, or across a home network."))
        sources = (
            self.tr("Built with Qt and PySide6 (LGPL 3)."),
            self.tr("Opening names: the OCN catalogue by Club d'Escacs Figueres (CC BY 4.0)."),
            self.tr("The engine learnt from games of the lichess.org database (CC0)."),
            self.tr("The review uses the scale of lichess.org."),
        )
        credits = plain_label("\n".join(sources), quiet=True)
        for label in (icon, title, purpose, credits):
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
            self.body.addWidget(label)
        # Only the frozen builds bundle other people's code.
        if resource_path(_NOTICES).is_file():
            licences = self.buttons.addButton(self.tr("&Licences"), QDialogButtonBox.ButtonRole.ActionRole)
            licences.clicked.connect(self._show_notices)
        self.fit_to_contents()

    def _show_notices(self) -> None:
        dialog = Dialog(self.tr("Third-Party Licences"), Button.Close, self)
        text = resource_path(_NOTICES).read_text(encoding="utf-8", errors="replace")
        dialog.body.addWidget(named(QPlainTextEdit(text, readOnly=True), spoken=self.tr("Licences")))
        dialog.resize(680, 520)
        dialog.open()
