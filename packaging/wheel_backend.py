"""The build backend: setuptools, plus the resources folder and mypyc for the hot modules.

Only wheels are compiled. An editable install never is, because a stale extension would hide edits.
"""

import sys
import tempfile
import tomllib
from pathlib import Path
from typing import Any

from setuptools import Distribution, Extension, build_meta
from setuptools.command.bdist_wheel import bdist_wheel
from setuptools.command.build_py import build_py
from setuptools.command.sdist import sdist
from setuptools.errors import BaseError, CCompilerError

# The same range as in the dev extra, so that what passes the type check also compiles.
MYPYC = "mypy>=2.5,<2.6"

build_editable = build_meta.build_editable
build_sdist = build_meta.build_sdist
build_wheel = build_meta.build_wheel
get_requires_for_build_editable = build_meta.get_requires_for_build_editable
get_requires_for_build_sdist = build_meta.get_requires_for_build_sdist
prepare_metadata_for_build_editable = build_meta.prepare_metadata_for_build_editable
prepare_metadata_for_build_wheel = build_meta.prepare_metadata_for_build_wheel


def get_requires_for_build_wheel(config_settings: Any = None) -> list[str]:
    return [*build_meta.get_requires_for_build_wheel(config_settings), MYPYC]


def hot_modules(root: Path) -> list[str]:
    """The files to compile, relative to the project's root."""
    project = tomllib.loads((root / "pyproject.toml").read_text(encoding="utf-8"))
    files = {file for pattern in project["tool"]["chessapp"]["compiled"] for file in root.glob(pattern)}
    return sorted(file.relative_to(root).as_posix() for file in files if file.name != "__init__.py")


def translate_to_c(scratch: Path, platform: str = sys.platform) -> list[Extension]:
    from mypyc.build import mypycify

    # Type checking is CI's job; here the runtime dependencies are not even installed.
    options = ["--config-file=", "--ignore-missing-imports", "--follow-imports=silent"]
    extensions: list[Extension] = mypycify(
        [*options, f"--platform={platform}", f"--cache-dir={scratch / 'mypy'}", *hot_modules(Path())],
        group_name="chessapp._hot",
        target_dir=str(scratch / "c"),
        debug_level="0",
    )
    for extension in extensions:
        # A newer compiler's new warning must not stop an install.
        extension.extra_compile_args = [flag for flag in extension.extra_compile_args if flag != "-Werror"]
        if platform == "linux":
            # Lets gcc inline list indexing, the commonest call of all: about a tenth more speed.
            extension.extra_compile_args += ["--param=max-inline-insns-auto=80", "-fno-plt"]
        if platform != "win32":
            extension.extra_compile_args += [
                "-include",
                str(Path(__file__).resolve().with_name("fast_type_check.h")),
            ]
    return extensions


def can_compile(scratch: Path) -> bool:
    source = scratch / "probe.c"
    source.write_text("#include <Python.h>\nPyMODINIT_FUNC PyInit_probe(void) { return NULL; }\n")
    command = Distribution({"ext_modules": [Extension("probe", [str(source)])]}).get_command_obj("build_ext")
    command.build_lib = command.build_temp = str(scratch / "probe")
    try:
        command.ensure_finalized()
        command.run()
    except (BaseError, CCompilerError, OSError):
        return False
    return True


class CompiledWheel(bdist_wheel):
    def run(self) -> None:
        # A fresh folder: setuptools would ship whatever an earlier build left in build/.
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
            scratch = Path(folder)
            if can_compile(scratch):
                self.distribution.ext_modules = translate_to_c(scratch)
                self.root_is_pure = False
            else:
                self.warn("no C compiler with Python's headers was found: the engine will be slower")
            self.reinitialize_command("build", reinit_subcommands=True, build_base=str(scratch / "build"))
            self.bdist_dir = str(scratch / "wheel")
            super().run()


class BuildWithResources(build_py):
    def run(self) -> None:
        super().run()
        if not self.editable_mode:
            self.copy_tree("resources", str(Path(self.build_lib, "chessapp", "resources")))


class CompleteSourceArchive(sdist):
    def make_distribution(self) -> None:
        for folder in ("docs", "packaging", "resources", "tests", "tools"):
            files = (path for path in sorted(Path(folder).rglob("*")) if path.is_file())
            self.filelist.extend(str(file) for file in files if file.suffix != ".pyc")
        super().make_distribution()
