"""Goes through the window's screens and dialogs."""

from PySide6.QtWidgets import QAbstractButton, QLabel
from support.scripted_review import SCHOLARS_FINDINGS, SCHOLARS_MATE, game_of, reviewed

DIALOGS = (
    *("preferences", "about", "shortcuts", "engines", "new_profile", "first_steps"),
    *("edit_tags", "edit_position", "host_game", "join_game"),
)


def screens(user):
    """Yields a name and the widget that is on top, for each."""
    window = user.window
    yield "start", window
    for name in DIALOGS:
        user.trigger(name)
        yield name, user.dialog()
        user.dialog().reject()
    user.trigger("new_game")
    for name, tab in user.dialog().tabs.items():
        tab.trigger()
        yield f"new_game_{name}", user.dialog()
    user.dialog().reject()
    user.activate()
    user.drag("e2e4 e7e5 f1c4 b8c6 d1h5 f7f6")
    yield "refusal", window
    user.drag("g8f6 h5f7")
    yield "checkmate", window
    user.bring_to_study(reviewed(game_of(SCHOLARS_MATE), SCHOLARS_FINDINGS))
    yield "study", window
    user.trigger("review")
    yield "review", window
    for name in ("explore", "puzzles", "all_practice", "learn"):
        user.trigger(name)
        yield name, window
    user.push("carry_on")
    yield "lesson", window
    for name in ("library", "insights"):
        user.trigger(name)
        yield name, window
    user.trigger("online_games")
    yield "online_games", user.dialog()


def cut_texts(widget):
    """Those of the labels and buttons that have less room than they ask for."""
    return [
        each.text()
        for kind in (QLabel, QAbstractButton)
        for each in widget.findChildren(kind)
        if each.isVisible() and each.text() and each.width() < each.minimumSizeHint().width()
    ]
