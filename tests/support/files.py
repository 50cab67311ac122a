"""For the tests of the library and PGN files in the window."""

from PySide6.QtCore import QCoreApplication
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QFileDialog
from support.pgn_games import main_line

from chessapp.models.job import Job
from chessapp.pgn.reader import read_games
from chessapp.storage.library import Library

ONE_GAME = '[White "Player A"]\n[Black "Player B"]\n[Event "Open"]\n\n1.e4   e5 *\n\n\n'
THREE_GAMES = (
    ONE_GAME + '[White "Player B"]\n\n1.d4 d5 *\n\n\n[White "Player C"]\n[Event "Open"]\n\n1.c4 *\n\n\n'
)


def stored_games(home, name="library.sqlite"):
    """The main lines of the games that My Games lists, latest first."""
    with Library(home / name) as library:
        return [main_line(library.load(row.id).game) for row in library.search()]


def settle(user):
    """Wait for whatever is being done on other threads."""
    QCoreApplication.processEvents()
    user.wait_until(lambda: not any(job.is_running for job in user.window.findChildren(Job)))


def choose_file(user, path):
    chooser = user.dialog()
    assert isinstance(chooser, QFileDialog)
    chooser.fileSelected.emit(str(path))
    chooser.close()
    settle(user)


def column(dialog, title):
    games = dialog.games
    number = [each.title for each in games.columns].index(title)
    return [games.index(row, number).data() for row in range(games.rowCount())]


def open_file(user, path, text=None):
    if text is not None:
        path.write_bytes(text.encode())
    user.window.file_given.emit(path)
    settle(user)


def pick(user, number):
    """Open that game from the file's list."""
    if user.dialog() is None:
        user.trigger("file_games")
    user.dialog().table.go_to(number)
    user.dialog().open_button.click()
    settle(user)


def paste(user, text):
    QGuiApplication.clipboard().setText(text)
    user.trigger("paste")
    settle(user)


def save(user):
    user.trigger("save")
    settle(user)


def games_in(path):
    return [main_line(read.game) for read in read_games(path.read_bytes())]
