"""The Linux downloads: a tar.gz that runs where it is unpacked, and a .deb."""

import os
import platform
import shutil
from pathlib import Path

from tooling import bundle, contents, minimum_systems, system_packages, trial
from tooling.project import APP_ICON, BUILD, DIST, PACKAGING, VERSION, metadata
from tooling.shell import announce, fresh_folder, run

_BUNDLE_LIMIT_MB = 135
_FILES = PACKAGING / "linux"
_NOTICES = "_internal/chessapp/resources/THIRD-PARTY-NOTICES.txt"


def build() -> None:
    # Readable by everyone once installed, whatever the builder's own habit.
    os.umask(0o022)
    system_packages.provide_qt(system_packages.WINDOW_LIBRARIES)
    system_packages.provide_programs(
        {"gcc": "build-essential", "strip": "binutils", "Xvfb": "xvfb", "libdeflate-gzip": "libdeflate-tools"}
    )
    icons = bundle.freeze_here()
    folder = DIST / "chessapp"
    _strip(folder / "_internal")
    glibc = minimum_systems.glibc_for(folder)
    trial.try_copy_of(folder)
    contents.report_size(folder, _BUNDLE_LIMIT_MB)
    contents.report_size(make_archive(folder), contents.DOWNLOAD_LIMIT_MB)
    if shutil.which("dpkg-deb"):
        contents.report_size(make_deb(folder, icons, glibc), contents.DOWNLOAD_LIMIT_MB)
    else:
        announce("No .deb was made, because dpkg-deb is not installed")


def _strip(libraries: Path) -> None:
    # Not Qt's own: they come stripped, and strip can damage a library that patchelf has edited.
    packages = ("chessapp/**/*.so", "chardet/**/*.so", "backports/**/*.so", "librt/*.so", "*__mypyc*.so")
    for pattern in ("libpython*", "_*.so", "**/lib-dynload/*.so", *packages):
        if files := list(libraries.glob(pattern)):
            run("strip", "--strip-unneeded", *files)


def make_archive(folder: Path) -> Path:
    announce("Packing the tar.gz")
    archive = folder.parent / f"chessapp-{VERSION}-linux-{platform.machine()}.tar.gz"
    top = fresh_folder(BUILD / "archive") / "chessapp"
    shutil.copytree(folder, top, symlinks=True)
    shutil.copy(APP_ICON, top / "chessapp.svg")
    for name in ("chessapp.desktop", "chessapp-pgn.xml", "add-to-menu"):
        shutil.copy(_FILES / name, top)
    (top / "add-to-menu").chmod(0o755)
    # Ordinary gzip format, 2 MB smaller than gzip itself makes it.
    options = ["--owner=0", "--group=0", "--sort=name", "--use-compress-program=libdeflate-gzip -10"]
    run("tar", "--create", *options, "--file", archive, top.name, cwd=top.parent)
    return archive


def make_deb(folder: Path, icons: Path, glibc: str) -> Path:
    announce("Packing the .deb")
    root = fresh_folder(BUILD / "deb")

    def place(path: str) -> Path:
        (root / path).parent.mkdir(parents=True, exist_ok=True)
        return root / path

    shutil.copytree(folder, place("usr/lib/chessapp"), symlinks=True)
    for program in ("chessapp", "chessapp-cli"):
        place(f"usr/bin/{program}").symlink_to(f"../lib/chessapp/{program}")
    shared = {
        "applications/chessapp.desktop": _FILES / "chessapp.desktop",
        "mime/packages/chessapp-pgn.xml": _FILES / "chessapp-pgn.xml",
        "doc/chessapp/copyright": folder / _NOTICES,
        "icons/hicolor/scalable/apps/chessapp.svg": APP_ICON,
        "icons/hicolor/48x48/apps/chessapp.png": icons / "48.png",
        "icons/hicolor/256x256/apps/chessapp.png": icons / "256.png",
    }
    for path, source in shared.items():
        shutil.copyfile(source, place(f"usr/share/{path}"))

    architecture = run("dpkg", "--print-architecture").strip()
    template = (_FILES / "control").read_text(encoding="utf-8")
    control = template.format(
        version=VERSION,
        architecture=architecture,
        kibibytes=contents.size_in_bytes(root) // 1024,
        glibc=glibc,
        description=metadata()["description"],
    )
    place("DEBIAN/control").write_text(control, encoding="utf-8")
    package = folder.parent / f"chessapp_{VERSION}_{architecture}.deb"
    run("dpkg-deb", "--root-owner-group", "-Zxz", "-z3", "--build", root, package)
    return package
