"""Brings each file in translations/ up to date with the program's words, checks it, and compiles it.

    python tools/update_translations.py

It ends with 1 while a translation is missing or broken.
"""

import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import PySide6

from chessapp.review.opening_words import OPENINGS, translated_names
from chessapp.training.lessons.course import COURSE, shipped_stages
from chessapp.ui.common.language import LANGUAGES
from translation_faults import faults_in, read_messages

ROOT = Path(__file__).parent.parent
TRANSLATED = [code for code in LANGUAGES if code != "en"]


def source_file(code: str) -> Path:
    return ROOT / "translations" / f"chessapp_{code}.ts"


def compiled_file(code: str) -> Path:
    return ROOT / "resources" / "translations" / f"chessapp_{code}.qm"


def collect_words(*files: Path) -> None:
    """What is translated in them stays, and what the program no longer says goes."""
    with TemporaryDirectory() as folder:
        # lupdate reads only source code.
        data = Path(folder, "data.py")
        contexts = {COURSE: _words_of_lessons(), OPENINGS: sorted(translated_names())}
        calls = (f"translate({name!r}, {text!r})\n" for name in contexts for text in contexts[name] if text)
        data.write_text("".join(calls), encoding="utf-8")
        options = ("-extensions", "py", "-no-obsolete", "-locations", "none", "-source-language", "en")
        _run_qt_tool("lupdate", *options, ROOT / "chessapp", data, "-ts", *files)


def _words_of_lessons() -> list[str]:
    words = []
    for stage in shipped_stages():
        words += [stage.chapter, stage.title]
        for lesson in stage.lessons:
            words += [lesson.exercise.task, lesson.exercise.praise]
    return words


def _run_qt_tool(name: str, *arguments: str | Path) -> None:
    subprocess.run([Path(PySide6.__file__).with_name(name), "-silent", *arguments], check=True)


def main() -> int:
    collect_words(*map(source_file, TRANSLATED))
    faults = []
    for code in TRANSLATED:
        _run_qt_tool("lrelease", source_file(code), "-qm", compiled_file(code))
        faults += [f"{code}: {fault}" for fault in faults_in(read_messages(source_file(code)))]
    print("\n".join(faults) or "Every translation is complete.")
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main())
