"""Making, changing and removing a profile."""

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QDialogButtonBox, QLineEdit, QWidget

from chessapp.models.profiles import PICTURES, Profiles
from chessapp.storage.errors import StorageError
from chessapp.storage.profiles import LONGEST_NAME, Profile
from chessapp.translation import translate
from chessapp.ui.common.dialog import Button, Dialog
from chessapp.ui.common.gallery import Gallery
from chessapp.ui.common.widgets import emphasise, error_label, named, plain_label


class ProfileDialog(Dialog):
    def __init__(self, profiles: Profiles, profile: Profile | None, parent: QWidget) -> None:
        """None is for a new one, which then becomes the current one."""
        title = self.tr("New Profile") if profile is None else self.tr("Change Profile")
        super().__init__(title, Button.Save | Button.Cancel, parent)
        self._profiles, self._profile = profiles, profile or profiles.blank()
        self.name = named(
            QLineEdit(self._profile.name, maxLength=LONGEST_NAME), "profile_name", self.tr("Name")
        )
        self.name.setPlaceholderText(self.tr("Your name"))
        emphasise(self.name, 1.3, bold=False)
        self.pictures = named(Gallery(56, QSize(72, 72), columns=6), "profile_pictures", self.tr("Picture"))
        for picture in PICTURES:
            self.pictures.add(picture, "", translate("pictures", picture))
        self.pictures.setCurrentRow(
            PICTURES.index(self._profile.picture) if self._profile.picture in PICTURES else 0
        )
        self.problem = error_label()
        self.problem.hide()
        self.name.textChanged.connect(self.problem.hide)
        note = self.tr("A profile keeps your games and scores apart from those of others at this computer.")
        if profile is not None:
            note = self.tr("Your games and scores stay yours under a new name.")
            remove = self.buttons.addButton(self.tr("&Remove…"), QDialogButtonBox.ButtonRole.ResetRole)
            remove.setObjectName("remove_profile")
            remove.clicked.connect(self._ask_to_remove)
        self.body.setSpacing(10)
        for widget in (self.name, self.pictures, plain_label(note, wrap=True, quiet=True), self.problem):
            self.body.addWidget(widget)
        self.fit_to_contents()
        self.name.selectAll()
        self.name.setFocus()

    def accept(self) -> None:
        changed = self._profile._replace(name=self.name.text(), picture=PICTURES[self.pictures.currentRow()])
        try:
            self._profiles.choose(self._profiles.save(changed))
        except StorageError as error:
            self._complain(error)
        else:
            super().accept()

    def _ask_to_remove(self) -> None:
        question = Dialog(self.tr("Remove Profile"), Button.Ok | Button.Cancel, self)
        question.buttons.button(Button.Ok).setText(self.tr("Remove"))
        question.buttons.button(Button.Cancel).setDefault(True)
        text = translate(
            "shell",
            "Remove the profile of {name}? The ratings, stars and cards go with it. "
            "The games stay in My Games.",
        )
        question.body.addWidget(plain_label(text.format(name=self._profile.name), wrap=True))
        question.accepted.connect(self._remove)
        question.open()

    def _remove(self) -> None:
        try:
            self._profiles.remove(self._profile)
        except StorageError as error:
            self._complain(error)
        else:
            self.reject()

    def _complain(self, error: StorageError) -> None:
        self.problem.setText(str(error))
        self.problem.show()
