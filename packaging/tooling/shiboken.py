"""Shiboken, which binds Qt, holds Python sources and compiles them at every start: a fifth of a launch.

It prefers a folder `files.dir` beside it, and writes that folder when SBK_EMBED is 0.
"""

import compileall
import os
import shutil
import sys
from importlib.metadata import distribution
from pathlib import Path

from tooling.contents import Entry
from tooling.shell import BuildError, fresh_folder, run


def compiled_support(work: Path) -> list[Entry]:
    """Works on a copy, so that the installed PySide stays as it came."""
    folder = fresh_folder(work / "shiboken")
    shutil.copytree(str(distribution("shiboken6").locate_file("shiboken6")), folder / "shiboken6")
    unpacking = {**os.environ, "SBK_EMBED": "0", "PYTHONPATH": str(folder)}
    run(sys.executable, "-B", "-c", "import shiboken6", cwd=folder, env=unpacking)
    support = folder / "shiboken6" / "files.dir" / "shibokensupport"
    # Bytecode without sources needs no writable folder, and no file times that survive packing.
    if not (support.is_dir() and compileall.compile_dir(support, ddir=support.name, legacy=True, quiet=1)):
        raise BuildError("this version of Shiboken did not unpack its support files")
    return [(str(file.relative_to(folder)), str(file), "DATA") for file in sorted(support.rglob("*.pyc"))]
