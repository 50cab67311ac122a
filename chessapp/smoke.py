"""The check that ends every frozen build: is everything there, and can a move be played?

CHESSAPP_SMOKE_TEST names the folder for report.txt and screenshot.png. The exit status is 0 or 1.
"""

import bz2
import gzip
import lzma
import os
import pkgutil
import sys
import traceback
from collections.abc import Callable, Iterator
from contextlib import closing
from importlib import import_module
from importlib.machinery import SourcelessFileLoader
from pathlib import Path
from tempfile import TemporaryDirectory
from types import FunctionType
from zipfile import ZIP_DEFLATED, ZipFile

from PySide6.QtCore import QDeadlineTimer, QEvent, QLibraryInfo, QPointF, QProcess, QRectF, Qt, QTimer
from PySide6.QtGui import QAction, QImage, QMouseEvent
from PySide6.QtNetwork import QSslSocket
from PySide6.QtWidgets import QApplication, QGraphicsView, QWidget

import chessapp
from chessapp.notation.fen import position_from_fen
from chessapp.play.engine_program import BUILT_IN
from chessapp.processes import cli_command
from chessapp.resource_files import resource_path
from chessapp.review.openings import opening_book
from chessapp.rules.perft import perft
from chessapp.rules.position import Position
from chessapp.rules.setup import starting_setup
from chessapp.storage.archives import zstd
from chessapp.storage.catalogue.book import explore_book
from chessapp.storage.catalogue.explorer import explore
from chessapp.storage.catalogue.importing import Importer, Tally
from chessapp.storage.catalogue.listing import Order, list_ids
from chessapp.storage.catalogue.selection import Selection
from chessapp.storage.library import Library
from chessapp.storage.pgn_file import PgnFile
from chessapp.storage.puzzle_bank import PuzzleBank
from chessapp.storage.steps import finished
from chessapp.training.lessons.course import shipped_stages
from chessapp.ui.printing.game_pages import game_document
from chessapp.ui.printing.paper import save_pdf

_PATIENCE_MS = 20_000
_GAMES_IMPORTED = 2000
_SQUARE = 100
_START = {file + rank for file in "abcdefgh" for rank in "1278"}
_AFTER_E4 = _START - {"e2"} | {"e4"}
# A piece has a dark outline or body and a light body or detail; a square or a marker is flatter.
_PIECE_CONTRAST = 100
_SICILIAN = "rnbqkbnr/pp1ppppp/8/2p5/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2"
_RUSSIAN_NAME = "Ботвинник, Михаил"
_RUSSIAN_GAME = f'[White "{_RUSSIAN_NAME}"]\n\n1. e4 {{Белые сразу занимают центр}} e5 *\n'.encode("cp1251")


class SmokeTestError(Exception):
    pass


def start(window: QWidget) -> None:
    _SmokeTest(window, Path(os.environ["CHESSAPP_SMOKE_TEST"]))


class _SmokeTest(QTimer):
    def __init__(self, window: QWidget, folder: Path) -> None:
        super().__init__(window, singleShot=True)
        self._window = window
        self._folder = folder
        self.timeout.connect(self._run)
        self.start(0)

    def _run(self) -> None:
        # The crash dialog would wait for a click that never comes.
        faults: list[BaseException] = []
        sys.excepthook = lambda _kind, error, _stack: faults.append(error)
        lines: list[str] = []
        self._folder.mkdir(parents=True, exist_ok=True)
        try:
            for line in self._checks():
                lines.append(line)
        except Exception as error:
            faults.append(error)
        lines += ["".join(traceback.format_exception(fault)) for fault in faults]
        lines.append("failed" if faults else "passed")
        self._window.grab().save(str(self._folder / "screenshot.png"))
        (self._folder / "report.txt").write_text("\n".join(lines) + "\n", encoding="utf-8")
        QApplication.exit(1 if faults else 0)

    def _checks(self) -> Iterator[str]:
        board, undo = self._window.findChild(QGraphicsView, "board"), self._window.findChild(QAction, "undo")
        if board is None or undo is None:
            raise SmokeTestError("the window has no board or no undo action")
        _wait_for("the window to appear", self._window.windowHandle().isExposed)
        _wait_for("32 pieces on their squares", lambda: _occupied(board) == _START)
        yield f"32 pieces drawn, on {QApplication.platformName()}"
        _drag(board, "e2", "e4")
        _wait_for("the pawn to stand on e4", lambda: undo.isEnabled() and _occupied(board) == _AFTER_E4)
        yield "e2-e4 played by mouse"
        yield f"the engine answered {_engine_reply()}"
        with TemporaryDirectory(dir=self._folder) as scratch:
            files = _write_russian_files(Path(scratch))
            for file in files:
                _check_reading(file)
            yield f"Windows-1251 read by both programs from {', '.join(file.suffix for file in files)}"
            _check_search(files[0])
            yield "a Cyrillic name found by its Latin spelling"
            yield _check_import(Path(scratch))
            yield _check_pdf(files[0])
        yield _check_training()
        if not QSslSocket.supportsSsl():
            raise SmokeTestError("there is no TLS, so nothing can be downloaded")
        yield f"TLS by {QSslSocket.activeBackend()}"
        yield f"{_import_everything()} modules imported"
        if getattr(sys, "frozen", False):
            _check_bundle()
            yield "compiled rules, libraries, print support, opening names and licence notices found"


def _wait_for(what: str, condition: Callable[[], bool]) -> None:
    deadline = QDeadlineTimer(_PATIENCE_MS)
    while not condition():
        if deadline.hasExpired():
            raise SmokeTestError(f"waited in vain for {what}")
        QApplication.processEvents()


def _centre(square: str) -> QPointF:
    return QPointF("abcdefgh".index(square[0]) + 0.5, "87654321".index(square[1]) + 0.5) * _SQUARE


def _occupied(board: QGraphicsView) -> set[str]:
    """Judged by pixels, since a missing SVG library leaves the scene's items in place but unseen."""
    picture = board.viewport().grab().toImage()

    def contrast(square: str) -> int:
        middle = QRectF(0, 0, 0.6 * _SQUARE, 0.6 * _SQUARE)
        middle.moveCenter(_centre(square))
        shown = board.viewportTransform().mapRect(middle)
        scale = picture.devicePixelRatio()
        part = picture.copy(QRectF(shown.topLeft() * scale, shown.size() * scale).toRect())
        greys = part.convertToFormat(QImage.Format.Format_Grayscale8).scaled(32, 32)
        pixels = bytes(greys.constBits())
        return max(pixels) - min(pixels)

    squares = (file + rank for file in "abcdefgh" for rank in "12345678")
    return {square for square in squares if contrast(square) > _PIECE_CONTRAST}


def _drag(board: QGraphicsView, origin: str, target: str) -> None:
    left, none = Qt.MouseButton.LeftButton, Qt.MouseButton.NoButton
    for kind, square, button, held in (
        (QEvent.Type.MouseButtonPress, origin, left, left),
        (QEvent.Type.MouseMove, target, none, left),
        (QEvent.Type.MouseButtonRelease, target, left, none),
    ):
        point = QPointF(board.mapFromScene(_centre(square)))
        on_screen = board.viewport().mapToGlobal(point)
        event = QMouseEvent(kind, point, on_screen, button, held, Qt.KeyboardModifier.NoModifier)
        QApplication.sendEvent(board.viewport(), event)


def _engine_reply() -> str:
    program, *arguments = BUILT_IN.command()
    engine = QProcess()
    engine.start(program, arguments)
    # At a rating and out of the book, it reads all three of its files.
    engine.write(
        b"uci\nsetoption name UCI_LimitStrength value true\nposition startpos moves b1a3\ngo depth 2\n"
    )
    words: list[str] = []
    while "bestmove" not in words and (engine.canReadLine() or engine.waitForReadyRead(_PATIENCE_MS)):
        if engine.canReadLine():
            words = bytes(engine.readLine().data()).decode().split()
    engine.closeWriteChannel()
    if not engine.waitForFinished(_PATIENCE_MS) or "bestmove" not in words or words[1][1] not in "78":
        errors = bytes(engine.readAllStandardError().data()).decode(errors="replace")
        raise SmokeTestError(f"the engine gave no move for Black, or did not end: {words} {errors}")
    return words[1]


def _write_russian_files(folder: Path) -> list[Path]:
    packers: dict[str, Callable[[bytes], bytes]] = {
        "pgn": bytes,
        "gz": gzip.compress,
        "bz2": bz2.compress,
        "xz": lzma.compress,
        "zst": zstd.compress,
    }
    for suffix, pack in packers.items():
        (folder / f"game.{suffix}").write_bytes(pack(_RUSSIAN_GAME))
    with ZipFile(folder / "game.zip", "w", ZIP_DEFLATED) as archive:
        archive.writestr("game.pgn", _RUSSIAN_GAME)
    return [folder / f"game.{suffix}" for suffix in (*packers, "zip")]


def _check_reading(file: Path) -> None:
    """Also by chessapp-cli, which on Windows and macOS has its own copy of the modules."""
    names = [entry.white for batch in PgnFile(file).scan() for entry in batch.entries]
    if names != [_RUSSIAN_NAME]:
        raise SmokeTestError(f"the window misread {file.name}: {names}")
    program, *arguments = cli_command()
    reader = QProcess()
    reader.setProcessChannelMode(QProcess.ProcessChannelMode.MergedChannels)
    reader.start(program, [*arguments, "pgn", str(file)])
    reader.waitForFinished(_PATIENCE_MS)
    if _RUSSIAN_NAME not in (output := bytes(reader.readAll().data()).decode(errors="replace")):
        raise SmokeTestError(f"chessapp-cli misread {file.name}: {output!r}")


def _check_search(file: Path) -> None:
    with Library(file.with_name("library.sqlite")) as library:
        list(Importer(library, Tally()).import_file(file))
        if not finished(list_ids(library.database, Selection(player="botvinnik"), Order())):
            raise SmokeTestError("a search in Latin letters found no Cyrillic name")


def _check_import(folder: Path) -> str:
    """Of enough games for child processes to read some."""
    path, start = folder / "many.pgn", Position(starting_setup())
    path.write_text("".join(f'[White "{number}"]\n\n1. d4 d5 *\n\n' for number in range(_GAMES_IMPORTED)))
    with Library(folder / "imported.sqlite") as library:
        list(Importer(library, Tally()).import_file(path))
        found = finished(explore(library.database, Selection(), start))
    if [(move.san, move.games) for move in found.moves] != [("d4", _GAMES_IMPORTED)]:
        raise SmokeTestError(f"the imported games were not found by position: {found.moves}")
    return f"{found.games} games imported and found by position; {explore_book(start).games} in the book"


def _check_pdf(file: Path) -> str:
    pgn, path = PgnFile(file), file.with_suffix(".pdf")
    (game,) = [pgn.read(entry.number).game for batch in pgn.scan() for entry in batch.entries]
    finished(save_pdf(game_document(game, None, is_flipped=False), path))
    written = path.read_bytes()
    if not written.startswith(b"%PDF") or b"/FontFile" not in written:
        raise SmokeTestError("the game's PDF is missing or has no text")
    return f"a game saved as a PDF of {len(written) // 1000} kB"


def _check_training() -> str:
    stages = shipped_stages()
    # The last lesson needs the tables of the endings.
    exercise = stages[-1].lessons[-1].exercise
    exercise.answer(exercise.position)
    with closing(PuzzleBank.shipped()) as bank:
        return f"{len(stages)} stages of lessons and {bank.count()} puzzles read"


def _import_everything() -> int:
    """Much is imported only when a menu is first used, and so could be missing unnoticed."""
    names = [module.name for module in pkgutil.walk_packages(chessapp.__path__, "chessapp.")]
    return len([import_module(name) for name in names if name != "chessapp.__main__"])


def _check_bundle() -> None:
    # Not by the file's suffix: mypyc reports that of the system it ran on, even when cross-compiling.
    if isinstance(perft, FunctionType):
        raise SmokeTestError("the rules are not compiled")
    if not isinstance(sys.modules["shibokensupport"].__loader__, SourcelessFileLoader):
        raise SmokeTestError("Shiboken does not use its compiled support files, which slows every launch")
    for library in ("PySide6.QtNetwork", "PySide6.QtPrintSupport", "miniaudio", "sqlite3", "zeroconf"):
        import_module(library)
    if opening_book().opening_on_the_way_to(position_from_fen(_SICILIAN)) is None:
        raise SmokeTestError("the opening names are missing")
    # Elsewhere Qt prints without a plug-in. Asking for the printers could wait on the network.
    plugins = Path(QLibraryInfo.path(QLibraryInfo.LibraryPath.PluginsPath))
    if sys.platform == "linux" and not any(plugins.glob("printsupport/*cups*")):
        raise SmokeTestError("the print plug-in is missing")
    if not resource_path("THIRD-PARTY-NOTICES.txt").is_file():
        raise SmokeTestError("the licence notices are missing")
