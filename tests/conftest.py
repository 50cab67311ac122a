import gc
import os
import sys
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
# The tests read English, whatever the system speaks.
os.environ["LANGUAGE"] = "en"
if sys.platform == "win32":
    # The offscreen platform finds no fonts there by itself, and warns.
    os.environ.setdefault("QT_QPA_FONTDIR", str(Path(os.environ["WINDIR"], "Fonts")))

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def qapp_args():
    return ["chessapp", "-style", "fusion"]


@pytest.fixture(scope="session", autouse=True)
def bytecode_for_children(tmp_path_factory):
    """Where no bytecode is kept, each engine and command that a test starts would compile its source anew."""
    with pytest.MonkeyPatch.context() as patch:
        if os.environ.get("PYTHONDONTWRITEBYTECODE"):
            own = tmp_path_factory.getbasetemp()
            shared = own.parent if "PYTEST_XDIST_WORKER" in os.environ else own
            patch.delenv("PYTHONDONTWRITEBYTECODE")
            patch.setenv("PYTHONPYCACHEPREFIX", str(shared / "bytecode"))
        yield


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the user's own library, settings or printers."""
    folder = tmp_path / "home"
    monkeypatch.setenv("CHESSAPP_HOME", str(folder))
    monkeypatch.setenv("CUPS_SERVER", str(tmp_path / "no-printers"))
    return folder


@pytest.fixture
def open_window(qtbot, monkeypatch):
    """Opens real windows, each with a hand-wound clock, and closes them after the test."""
    from support.network import keep_to_loopback
    from support.user import User

    keep_to_loopback(monkeypatch)
    # On a busy machine any engine is slow to start, and its notice would cover the one under test.
    monkeypatch.setattr("chessapp.play.engine_client.EngineClient.quick_start_seconds", 600)
    # Tests must not depend on what is installed.
    monkeypatch.setattr("chessapp.ui.engines.known.find_stockfish", lambda: None)
    monkeypatch.setattr("chessapp.play.modes.solving.Solving.pause_ms", 0)
    # No test may reach the real site, whatever it clicks.
    monkeypatch.setattr("chessapp.ui.puzzles.more_puzzles.MorePuzzles.address", "")
    for site in ("lichess.Lichess", "chess_com.ChessCom"):
        monkeypatch.setattr(f"chessapp.online.{site}.address", "")
    users = []

    def open_one(*command_line, **options):
        users.append(User(qtbot, *command_line, **options))
        return users[-1]

    yield open_one
    for each in users:
        each.close()


@pytest.fixture
def user(open_window):
    return open_window()


def pytest_configure(config):
    config.addinivalue_line("markers", "long: takes many seconds, and so is started first")


@pytest.hookimpl(wrapper=True)
def pytest_collection():
    """All that is collected lives to the end, so the garbage collector need never go through it."""
    gc.disable()
    try:
        return (yield)
    finally:
        gc.collect()
        gc.freeze()
        gc.enable()


def pytest_collection_modifyitems(items):
    # Started last, a long test would leave the other workers idle.
    items.sort(key=lambda item: item.get_closest_marker("long") is None)
    # The offscreen platform has no window manager, and on macOS its default font does not exist.
    # Every other Qt warning is a failure.
    harmless = pytest.mark.qt_log_ignore(
        r"^This plugin does not support (propagateSizeHints|raise|grabbing)",
        r"^Populating font family aliases took",
    )
    for item in items:
        item.add_marker(harmless)
