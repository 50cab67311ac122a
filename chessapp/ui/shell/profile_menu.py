"""The menu of profiles, and the button for it at the foot of the rail."""

from PySide6.QtCore import QObject, QSize, Qt
from PySide6.QtGui import QAction, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QToolButton

from chessapp.models.profiles import Profiles
from chessapp.models.score_words import rating_text
from chessapp.translation import translate
from chessapp.ui.common.actions import Actions
from chessapp.ui.common.pictures import picture_icon, profile_picture
from chessapp.ui.common.settings import Settings
from chessapp.ui.common.widgets import emphasise

CURRENT_PROFILE_KEY = "profile/current"
_PICTURE = 34


class ProfileButton(QToolButton):
    """It shows who is at the computer."""

    def __init__(self, profiles: Profiles, actions: Actions) -> None:
        super().__init__(toolButtonStyle=Qt.ToolButtonStyle.ToolButtonTextUnderIcon)
        self._profiles = profiles
        self.setObjectName("profile")
        self.setProperty("flat", True)
        self.setIconSize(QSize(_PICTURE, _PICTURE))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
        self.setMenu(actions.submenu("profiles"))
        self.setToolTip(self.tr("Who is playing?"))
        emphasise(self, 0.9, bold=False)
        profiles.changed.connect(self._refresh)
        self._refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._refresh()

    def _refresh(self) -> None:
        profile = self._profiles.current
        name = self.tr("Guest") if profile is None else profile.name
        shown = self.fontMetrics().elidedText(name, Qt.TextElideMode.ElideRight, self.width() - 6)
        self.setText(shown.replace("&", "&&"))
        self.setAccessibleName(translate("shell", "Profile: {name}").format(name=name))
        self.setIcon(picture_icon(profile_picture(profile), _PICTURE, self.devicePixelRatioF()))


class ProfileMenu(QObject):
    """It fills the menu, and remembers the choice."""

    def __init__(self, profiles: Profiles, actions: Actions, settings: Settings) -> None:
        super().__init__(profiles)
        self._profiles, self._actions, self._settings = profiles, actions, settings
        profiles.changed.connect(self._remember)

    def fill(self) -> None:
        self._profiles.read_again()
        menu, current = self._actions.emptied_submenu("profiles"), self._profiles.current
        menu.addAction(self.tr("Who is playing?")).setEnabled(False)
        for profile in (*self._profiles.all, None):
            name = self.tr("Guest") if profile is None else profile.name.replace("&", "&&")
            if profile is not None and (rating := self._profiles.ratings.of(profile.id)) is not None:
                name += f"\t{rating_text(rating)}"
            choice = menu.addAction(
                picture_icon(profile_picture(profile), _PICTURE, menu.devicePixelRatioF()), name
            )
            choice.setIconVisibleInMenu(True)
            choice.setCheckable(True)
            choice.setChecked(profile == current)
            choice.setData(profile.id if profile else "")
            choice.triggered.connect(self._choose)
            if profile == current:
                menu.setDefaultAction(choice)
        menu.addSeparator()
        menu.addAction(self._actions["my_games"])
        menu.addAction(self._actions["new_profile"])
        if current is not None:
            menu.addAction(self._actions["edit_profile"])

    def _choose(self) -> None:
        if isinstance(choice := self.sender(), QAction):
            self._profiles.choose(self._profiles.with_id(choice.data()))

    def _remember(self) -> None:
        if self._profiles.current_id != self._settings.get(CURRENT_PROFILE_KEY, ""):
            self._settings.set(CURRENT_PROFILE_KEY, self._profiles.current_id)
