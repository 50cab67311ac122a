"""What goes into the bundle and what stays out. PyInstaller alone takes far more than is used."""

import re
import sys
from collections.abc import Callable, Iterable
from pathlib import Path, PurePath

from tooling.shell import BuildError, run

# As PyInstaller lists a file: its place in the bundle, its source (or a link's target), and its kind.
Entry = tuple[str, str, str]

DOWNLOAD_LIMIT_MB = 50

LIBRARIES = [
    "PySide6.QtNetwork",
    "PySide6.QtPrintSupport",
    "PySide6.QtSvg",
    "_cffi_backend",
    "anyascii._data",
    "librt.vecs",
    "miniaudio",
    "ocn",
    "sqlite3",
]

UNUSED_MODULES = [
    # Under the GPL.
    *("chess", "readline", "_gdbm", "_dbm"),
    # Qt does the downloading, with the system's TLS, and hashlib has its own digests without OpenSSL.
    *("ssl", "_ssl", "_hashlib"),
    *("PIL", "cffi", "pycparser", "setuptools", "pkg_resources", "numpy", "PySide6.QtDBus"),
    # Unused, and PyInstaller would import it at every start.
    "multiprocessing",
    *("curses", "doctest", "pdb", "pydoc", "tkinter", "unittest", "xmlrpc"),
]

# A list of what is wanted, because some of the others (the virtual keyboard) are GPL only.
_PLUGINS = re.compile(
    r"""platforms/(lib)?q(windows|cocoa|xcb|wayland|wayland-generic|offscreen)\.
      | (imageformats|iconengines)/(lib)?qsvg
      | tls/(qschannel|libqsecuretransport|libqopenssl)backend
      | styles/ | platformthemes/ | printsupport/
      | platforminputcontexts/lib(compose|ibus)
      | wayland-decoration-client/ | wayland-shell-integration/libxdg-shell""",
    re.VERBOSE,
)

# Every desktop has these, and a bundled copy would clash with its drivers, themes or font settings.
_SYSTEM_LIBRARY = re.compile(
    r"""lib(EGL|GL\w*|OpenGL|X11|X11-xcb|xcb|wayland-\w+|drm|gbm|fontconfig|freetype)\.so
      | lib(stdc\+\+|gcc_s|mvec|z|dbus-1)\.so
      | lib(glib|gthread|gobject|gio|gtk|gdk|atk|pango|cairo|harfbuzz|gssapi_krb5|cups)
      | api-ms-win- | ucrtbase""",
    re.VERBOSE | re.IGNORECASE,
)

_GPL_LIBRARY = re.compile(
    r"readline|gdbm|Qt6?(VirtualKeyboard|Charts|Graphs|DataVisualization|Quick3D|Lottie|WaylandCompositor)"
)


def trim(binaries: list[Entry], datas: list[Entry]) -> tuple[list[Entry], list[Entry]]:
    return select(binaries, datas, _direct_links)


def _direct_links(binary: str) -> list[str]:
    from PyInstaller.depend.bindepend import get_imports

    if sys.platform == "linux":
        # There PyInstaller asks ldd, which also lists the links of the system's own libraries.
        return re.findall(r"\(NEEDED\).*\[(.+)\]", run("readelf", "--dynamic", binary))
    return [name for name, _ in get_imports(binary)]


def select(
    binaries: list[Entry], datas: list[Entry], links_of: Callable[[str], Iterable[str]]
) -> tuple[list[Entry], list[Entry]]:
    """Keeps Python's modules, the wanted Qt plugins, and the libraries that those link to."""
    by_name: dict[str, list[Entry]] = {}
    for entry in binaries:
        by_name.setdefault(PurePath(entry[0]).name.lower(), []).append(entry)
    needed: set[Entry] = set()
    waiting = [entry for entry in binaries if _is_loaded_by_name(entry)]
    while waiting:
        entry = waiting.pop()
        if entry in needed:
            continue
        if _GPL_LIBRARY.search(entry[0]):
            raise BuildError(f"{entry[0]} is under the GPL and must not be bundled")
        needed.add(entry)
        for link in links_of(entry[1]) if entry[2] != "SYMLINK" else ():
            name = PurePath(link).name
            if not _SYSTEM_LIBRARY.match(name):
                waiting += by_name.get(name.lower(), [])

    dropped = {PurePath(entry[0]) for entry in binaries if entry not in needed}
    dropped_names = {path.name for path in dropped} - {PurePath(entry[0]).name for entry in needed}
    dropped_frameworks = {part for path in dropped for part in path.parts if part.endswith(".framework")}
    names = [PurePath(entry[0]).name for entry in datas]
    qt_translations = {name.replace("chessapp_", "qtbase_") for name in names if name.startswith("chessapp_")}

    def is_used(entry: Entry) -> bool:
        path = PurePath(entry[0])
        is_qt_translation = path.parts[0] == "PySide6" and "translations" in path.parts
        is_spare_translation = is_qt_translation and path.name not in qt_translations
        is_dead_link = entry[2] == "SYMLINK" and path.name in dropped_names
        return not (is_spare_translation or is_dead_link or dropped_frameworks.intersection(path.parts))

    return [entry for entry in binaries if entry in needed], [entry for entry in datas if is_used(entry)]


def _is_loaded_by_name(entry: Entry) -> bool:
    path = PurePath(entry[0])
    if "plugins" in path.parts:
        return _PLUGINS.match("/".join(path.parts[-2:])) is not None
    if path.parts[0] == "zeroconf":
        # Its extensions only speed up the Python files beside them, and weigh 4 MB.
        return False
    return entry[2] == "EXTENSION" or re.match(r"(lib)?python", path.name, re.IGNORECASE) is not None


def size_in_bytes(path: Path) -> int:
    return sum(file.lstat().st_size for file in (path, *path.rglob("*")) if not file.is_dir())


def report_size(path: Path, limit_in_mb: float = sys.maxsize) -> None:
    size = size_in_bytes(path) / 1e6
    print(f"{size:7.1f} MB  {path}", flush=True)
    if size > limit_in_mb:
        raise BuildError(f"{path.name} is {size:.1f} MB, and may be at most {limit_in_mb} MB")
