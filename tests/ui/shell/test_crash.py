"""Each case is a real process, because pytest and pytest-qt take over the exception hooks."""

import json
import os
import subprocess
import sys

import pytest

PROGRAM = """
import json, threading
from PySide6.QtCore import QThread, QTimer
from PySide6.QtWidgets import QApplication, QMessageBox, QWidget
from chessapp.ui.shell.crash import install_crash_reporting

real_exec = QMessageBox.exec

def read_and_close(box):
    print(json.dumps([box.text(), box.textFormat().name, box.detailedText()]), flush=True)
    QTimer.singleShot(0, box.accept)
    real_exec(box)
    QTimer.singleShot(0, QApplication.quit)

def fail(*_):
    raise ValueError("<b>Ход</b>")

QMessageBox.exec = read_and_close
install_crash_reporting()
"""

FAULTS = {
    "slot": "QTimer.singleShot(0, fail)",
    "slot, again and again": "timer = QTimer(); timer.timeout.connect(fail); timer.start(0)",
    "paint": "widget = type('Broken', (QWidget,), {'paintEvent': fail})(); widget.show()",
    "Python thread": "threading.Thread(target=fail).start()",
    "Qt thread": "thread = type('Broken', (QThread,), {'run': fail})(); thread.start(); thread.wait()",
}


def run(code, home):
    environment = {**os.environ, "CHESSAPP_HOME": str(home), "QT_QPA_PLATFORM": "offscreen"}
    done = subprocess.run(
        [sys.executable, "-c", PROGRAM + code], env=environment, capture_output=True, timeout=60
    )
    return done.returncode, [json.loads(line) for line in done.stdout.splitlines()]


def in_running_app(code):
    return f"app = QApplication(); {code}; app.exec()"


@pytest.mark.parametrize("place", FAULTS)
def test_an_exception_is_shown_once_as_plain_text_and_logged(place, tmp_path):
    status, [(text, text_format, details)] = run(in_running_app(FAULTS[place]), tmp_path)
    log = tmp_path / "errors.log"
    assert status == 0
    assert "ValueError: <b>Ход</b>" in text
    assert str(log) in text
    assert text_format == "PlainText"
    assert "in fail" in details
    assert log.read_text(encoding="utf-8").count(details) == 1


def test_an_exception_before_the_application_exists_is_shown(tmp_path):
    status, [(text, _, _)] = run("fail()", tmp_path)
    assert status == 1
    assert "ValueError" in text


def test_the_dialog_claims_no_log_when_none_can_be_written(tmp_path):
    (tmp_path / "file").touch()
    _, [(text, _, _)] = run(in_running_app(FAULTS["slot"]), tmp_path / "file")
    assert "ValueError" in text
    assert "saved" not in text


@pytest.mark.skipif(sys.platform != "linux", reason="other systems open a crash report of their own")
def test_a_native_crash_leaves_its_stack_in_the_log(tmp_path):
    status, _ = run(
        "import os, resource; resource.setrlimit(resource.RLIMIT_CORE, (0, 0)); os.abort()", tmp_path
    )
    assert status != 0
    assert "Fatal Python error" in (tmp_path / "errors.log").read_text()


def test_a_long_log_is_set_aside(tmp_path):
    (tmp_path / "errors.log").write_text("x" * 2_000_000)
    run("", tmp_path)
    assert (tmp_path / "errors.log").stat().st_size == 0
    assert (tmp_path / "errors.old.log").stat().st_size == 2_000_000
