"""Who this computer's player is to a host."""

import hmac
import secrets

from PySide6.QtWidgets import QLineEdit

from chessapp.lan.admission import tidy_code
from chessapp.lan.messages import Hello
from chessapp.lan.sheet import LONGEST_NAME, plain_name
from chessapp.translation import translate
from chessapp.ui.common.settings import Settings
from chessapp.ui.common.widgets import named


def own_name(settings: Settings) -> str:
    return plain_name(settings.get("network/name", ""))


def remember_name(settings: Settings, name: str) -> None:
    settings.set("network/name", name)


def name_field(settings: Settings) -> QLineEdit:
    field = QLineEdit(own_name(settings), maxLength=LONGEST_NAME)
    field.setPlaceholderText(translate("network", "Shown to the other player"))
    return named(field, "own_name", translate("network", "Your name"))


def greeting(settings: Settings, typed_code: str) -> Hello:
    """The ticket follows from the code, so the seat can be had back even if the game was never stored."""
    if not (secret := settings.get("network/secret", "")):
        settings.set("network/secret", secret := secrets.token_hex(16))
        settings.flush()
    code = tidy_code(typed_code)
    return Hello(code, hmac.new(secret.encode(), code.encode(), "sha256").hexdigest(), own_name(settings))
