"""The pictures of people and of computer opponents."""

from functools import lru_cache

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QIcon, QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer

from chessapp.models.profiles import PICTURES, Profiles
from chessapp.play.characters import character_for_level, character_in
from chessapp.play.seat import COMPUTER, Seat
from chessapp.resource_files import resource_path
from chessapp.storage.profiles import Profile

GUEST = "guest"


def profile_picture(profile: Profile | None) -> str:
    return profile.picture if profile is not None and profile.picture in PICTURES else GUEST


def computer_picture(seat: Seat) -> str:
    character = character_in(seat) or character_for_level(seat.details.get("level"))
    return "engine" if character is None else character.key


def seat_picture(seat: Seat, profiles: Profiles) -> str:
    """Empty for somebody who has none."""
    if seat.kind == COMPUTER:
        return computer_picture(seat)
    profile = profiles.with_id(seat.player)
    return "" if profile is None else profile_picture(profile)


@lru_cache(maxsize=128)
def picture(name: str, size: int, scale: float) -> QPixmap:
    """With rounded corners. `scale` is the screen's device pixel ratio."""
    pixels = round(size * scale)
    square, rounded = QPixmap(pixels, pixels), QPixmap(pixels, pixels)
    square.fill(Qt.GlobalColor.transparent)
    rounded.fill(Qt.GlobalColor.transparent)
    with QPainter(square) as painter:
        QSvgRenderer(str(resource_path(f"pictures/{name}.svg"))).render(painter)
    with QPainter(rounded) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(square)
        painter.drawRoundedRect(QRectF(rounded.rect()), pixels / 6, pixels / 6)
    rounded.setDevicePixelRatio(scale)
    return rounded


def picture_icon(name: str, size: int, scale: float) -> QIcon:
    icon = QIcon(picture(name, size, scale))
    # Left to itself, Qt tints the picture of a selected item.
    icon.addPixmap(picture(name, size, scale), QIcon.Mode.Selected)
    return icon
