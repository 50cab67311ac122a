"""The one PyInstaller spec, for every system. It freezes the installed wheel, not the checkout."""

import sys
from importlib import metadata
from pathlib import Path

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.config import CONF
from PyInstaller.utils.hooks import collect_data_files, collect_submodules

sys.path.append(CONF["specpath"])

from tooling import contents, icons, macos, minimum_systems, notices, shiboken, windows

work = Path(CONF["workpath"])
launchers = Path(CONF["specpath"], "launchers")
icons.render(work / "icons")


def analyse(launcher, *first, **options):
    hooks = [str(launchers / hook) for hook in (*first, "clean_environment.py")]
    # Loose modules are shared by both programs, which shrinks the tar.gz; elsewhere many files start slowly.
    options["noarchive"] = sys.platform == "linux"
    return Analysis(
        [str(launchers / launcher)], excludes=contents.UNUSED_MODULES, runtime_hooks=hooks, **options
    )


# Commands, dialogs and mypyc's shared module are all imported by name.
everything = collect_submodules("chessapp", on_error="raise")
console = analyse("console.py", hiddenimports=[name for name in everything if ".commands." in name])
window = analyse(
    "window.py",
    "pause_collection.py",
    hiddenimports=[*everything, *collect_submodules("zeroconf"), *contents.LIBRARIES],
    datas=[
        *collect_data_files("chessapp"),
        *collect_data_files("anyascii"),
        # The opening names come from its two other tables.
        *collect_data_files("ocn", excludes=["**/ocn-1.csv"]),
        # As loose source files, so that it can be replaced, as its licence asks.
        *collect_data_files("zeroconf", include_py_files=True, includes=["**/*.py"]),
    ],
    module_collection_mode={"zeroconf": "py"},
)
# The window's analysis covers the whole package, so its files serve both programs.
binaries, datas = contents.trim(window.binaries, window.datas)
datas += shiboken.compiled_support(work)
notices_file = notices.write(work, [Path(source) for _, source, kind in binaries if kind == "BINARY"])
datas.append((str(Path("chessapp", "resources", notices_file.name)), str(notices_file), "DATA"))

options = {}
if sys.platform == "win32":
    options = {"icon": str(work / "icons" / "chessapp.ico"), "version": windows.version_resource()}
elif sys.platform == "darwin":
    options = macos.signing_options()


def program(name, analysis, **kind):
    return EXE(
        PYZ(analysis.pure), analysis.scripts, name=name, exclude_binaries=True, upx=False, **kind, **options
    )


folder = COLLECT(
    program("chessapp-cli", console, console=True),
    program("chessapp", window, console=False),
    binaries,
    datas,
    name="chessapp",
    upx=False,
)

if sys.platform == "darwin":
    from PyInstaller.building.osx import BUNDLE

    wheels = [metadata.distribution("chessapp"), *notices.runtime_distributions("chessapp").values()]
    BUNDLE(
        folder,
        name="chessapp.app",
        icon=str(work / "icons" / "chessapp.icns"),
        bundle_identifier=macos.IDENTIFIER,
        info_plist=macos.info_plist(minimum_systems.macos_for(wheels)),
    )
