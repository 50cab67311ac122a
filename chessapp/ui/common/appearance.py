"""The window's light and dark looks."""

from functools import cache
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QGuiApplication, QPalette
from PySide6.QtWidgets import QApplication

from chessapp.resource_files import resource_path


class Look(NamedTuple):
    window: str
    card: str
    control: str
    line: str
    text: str
    quiet_text: str
    accent: str
    on_accent: str
    accent_wash: str
    problem: str
    problem_wash: str


LIGHT = Look(
    window="#edebe7",
    card="#ffffff",
    control="#f7f6f3",
    line="#d5d1ca",
    text="#26241f",
    quiet_text="#69655d",
    accent="#27734f",
    on_accent="#ffffff",
    accent_wash="#dcede3",
    problem="#a82a1e",
    problem_wash="#fbe4e0",
)
DARK = Look(
    window="#1b1a18",
    card="#292825",
    control="#363430",
    line="#494640",
    text="#ebe8e2",
    quiet_text="#a7a298",
    accent="#63c494",
    on_accent="#10201a",
    accent_wash="#27402f",
    problem="#ff9d90",
    problem_wash="#4a2622",
)

_STYLE_SHEET = """
QFrame#card, ChartCard, QFrame#status[large="true"] {{ background: {card}; border-radius: 8px; }}
QFrame#player {{ background: {card}; border-radius: 8px; border: 2px solid {card}; }}
QFrame#banner {{ background: {accent_wash}; border-radius: 8px; }}
QFrame#banner[problem="true"] {{ background: {problem_wash}; }}
QFrame#status[result="true"] {{ background: {accent_wash}; border-radius: 8px; }}
AdviceRow {{ background: {accent_wash}; border-radius: 8px; }}
TaskCard {{ background: {card}; border-radius: 8px; }}
TaskCard[result="true"] {{ background: {accent_wash}; }}
TaskCard[problem="true"] {{ background: {problem_wash}; }}
SourceList, Continuations {{ background: transparent; border: none; outline: none; }}
LibraryTable {{ border: none; }}
WorkBar, ReviewBar {{ background: {card}; border-radius: 8px; }}
QLabel[gain="true"] {{ color: {accent}; }}
MessageLine {{ padding: 4px 10px; border-radius: 8px; }}
TaskPanel MessageLine {{ padding: 4px 0; }}
MessageLine[problem="true"] {{ background: {problem_wash}; color: {problem}; }}
QFrame#status[result="true"] MessageLine {{ background: none; }}
QLabel#clock {{ padding: 0 8px; border-radius: 6px; color: {quiet_text}; }}
QLabel#clock[active="true"] {{ background: {accent_wash}; color: {text}; }}
QLabel#clock[problem="true"] {{ background: {problem_wash}; color: {problem}; }}
QLabel#heading {{ padding: 6px; border-bottom: 2px solid {line}; }}
QLabel[quiet="true"] {{ color: {quiet_text}; }}
QLabel[error="true"] {{ color: {problem}; }}
QToolButton[flat="true"] {{ border: 2px solid transparent; border-radius: 6px; padding: 2px 0; }}
QToolButton[flat="true"]:hover {{ background: {line}; }}
QToolButton[flat="true"]:pressed, QToolButton[flat="true"]:checked {{ background: {accent_wash}; }}
QToolButton[flat="true"]:focus {{ border-color: {accent}; }}
RailButton[flat="true"] {{ padding: 6px 0; }}
RailButton[flat="true"]:checked {{ background: {card}; }}
QToolButton[chooser="true"] {{ padding: 0 11px 0 0; }}
QToolButton[chooser="true"]::menu-indicator {{ subcontrol-position: right center; }}
QToolButton[tab="true"] {{ border: none; border-bottom: 2px solid {line}; padding: 5px 0; }}
QToolButton[tab="true"]:!checked:!hover {{ color: {quiet_text}; }}
QToolButton[tab="true"]:checked {{ border-color: {accent}; }}
QToolButton[tab="true"]:focus {{ background: {accent_wash}; }}
QPushButton {{ background: {control}; border: 1px solid {line}; border-radius: 6px; padding: 6px 12px; }}
QPushButton:hover, QPushButton:pressed {{ border-color: {accent}; }}
QPushButton:default, QPushButton[primary="true"] {{ background: {accent}; color: {on_accent}; }}
QPushButton:checked {{ background: {accent_wash}; border: 2px solid {accent}; padding: 5px 11px; }}
QPushButton:focus {{ border: 2px solid {text}; padding: 5px 11px; }}
QPushButton:disabled {{ background: {window}; color: {quiet_text}; }}
Gallery {{ background: transparent; border: none; outline: none; }}
Gallery::item {{ background: {card}; border: 2px solid {card}; border-radius: 8px; padding: 4px 0; }}
Gallery::item:hover {{ border-color: {line}; }}
Gallery::item:selected {{ background: {accent_wash}; border-color: {accent}; color: {text}; }}
QMenu#profiles {{ icon-size: 32px; }}
ProfileButton::menu-indicator, EncodingButton::menu-indicator {{ image: none; }}
HistoryView {{ border: 2px solid transparent; border-radius: 6px; background: {card}; }}
HistoryView:focus {{ border-color: {accent}; }}
QCheckBox::indicator {{ width: 14px; height: 14px; background: {card}; }}
QCheckBox::indicator {{ border: 1px solid {quiet_text}; border-radius: 3px; }}
QCheckBox::indicator:checked {{ background: #27734f; border-color: {accent}; image: url("{tick}"); }}
QCheckBox::indicator:disabled {{ background: {window}; border-color: {line}; }}
QComboBox QAbstractItemView {{ border: 1px solid {quiet_text}; }}
QDialogButtonBox {{ dialogbuttonbox-buttons-have-icons: 0; }}
QScrollBar {{ background: transparent; }}
QScrollBar:vertical {{ width: 10px; }}
QScrollBar:horizontal {{ height: 10px; }}
QScrollBar::handle {{ background: {line}; border-radius: 3px; margin: 2px; min-height: 24px; }}
QScrollBar::add-line, QScrollBar::sub-line {{ width: 0; height: 0; }}
QScrollBar::add-page, QScrollBar::sub-page {{ background: none; }}
"""


@cache
def current_look() -> Look:
    """For widgets that paint themselves."""
    return DARK if QGuiApplication.palette().window().color().lightness() < 128 else LIGHT


def judgement_colour(nag: int) -> str | None:
    """The colour of a move that is marked as good, or as an inaccuracy, a mistake or a blunder."""
    if current_look() is DARK:
        return {1: DARK.accent, 6: "#6cb8f0", 2: "#f0ab3c", 4: "#ff8073"}.get(nag)
    return {1: LIGHT.accent, 6: "#1a6aa8", 2: "#a35f00", 4: "#c0271a"}.get(nag)


def apply_appearance(choice: str) -> None:
    """`choice` is "light", "dark", or anything else to follow the system."""
    system_is_dark = QGuiApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark
    look = {"light": LIGHT, "dark": DARK}.get(choice, DARK if system_is_dark else LIGHT)
    QApplication.setPalette(_palette(look))
    current_look.cache_clear()
    application = QApplication.instance()
    assert isinstance(application, QApplication)
    tick = resource_path("icons/tick.svg").as_posix()
    style_sheet = _STYLE_SHEET.format(**look._asdict(), tick=tick)
    if application.styleSheet() != style_sheet:
        application.setStyleSheet(style_sheet)


def _palette(look: Look) -> QPalette:
    palette = QPalette(QColor(look.control), QColor(look.window))
    role = QPalette.ColorRole
    for colour, roles in (
        (look.card, (role.Base, role.ToolTipBase)),
        (look.control, (role.AlternateBase,)),
        (look.text, (role.WindowText, role.Text, role.ButtonText, role.ToolTipText)),
        (look.quiet_text, (role.PlaceholderText,)),
        (look.accent, (role.Highlight, role.Accent, role.Link)),
        (look.on_accent, (role.HighlightedText,)),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    faded = QColor(look.quiet_text)
    faded.setAlphaF(0.6)
    for each in (role.WindowText, role.Text, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, each, faded)
    return palette
