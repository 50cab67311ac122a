"""Starting a child process, and ending it with whatever it started."""

import os
import signal
import sys
from contextlib import suppress
from pathlib import Path

_NICENESS = 15
_MAY_SET_INFORMATION, _BELOW_NORMAL = 0x200, 0x4000
_SEARCH_PATHS = ("PATH", "DYLD_LIBRARY_PATH", "QT_PLUGIN_PATH")


def cli_command() -> list[str]:
    """How to start the chessapp-cli that belongs to this very copy of the program."""
    executable = Path(sys.executable)
    if getattr(sys, "frozen", False):
        return [str(executable.with_name("chessapp-cli" + executable.suffix))]
    # -P keeps the working folder off the import path; the package's own folder goes on it instead.
    start = "import sys; sys.path.insert(0, sys.argv.pop(1)); from chessapp.cli import main; sys.exit(main())"
    return [str(executable), "-P", "-c", start, str(Path(__file__).parent.parent)]


def search_paths_without_bundle() -> dict[str, str]:
    """A frozen build puts its own folders on these, and needs them there. An engine must not get them."""
    if (bundle := getattr(sys, "_MEIPASS", None)) is None:
        return {}
    folders = {name: os.environ[name].split(os.pathsep) for name in _SEARCH_PATHS if name in os.environ}
    return {
        name: os.pathsep.join(folder for folder in listed if not Path(folder).is_relative_to(bundle))
        for name, listed in folders.items()
    }


def lower_priority(leader: int) -> None:
    """It then gets the time that nothing else wants. On Windows, only the process itself."""
    if sys.platform == "win32":
        from ctypes import windll

        process = windll.kernel32.OpenProcess(_MAY_SET_INFORMATION, False, leader)
        windll.kernel32.SetPriorityClass(process, _BELOW_NORMAL)
        windll.kernel32.CloseHandle(process)
    else:
        with suppress(OSError):
            os.setpriority(os.PRIO_PGRP, leader, _NICENESS)
            # Linux may share the time out between sessions first, whatever their processes' niceness.
            Path(f"/proc/{leader}/autogroup").write_text(str(_NICENESS))


def end_process_group(leader: int) -> None:
    """On Windows, which has no such groups, only the process itself."""
    with suppress(OSError):
        if sys.platform == "win32":
            os.kill(leader, signal.SIGTERM)
        else:
            os.killpg(leader, signal.SIGKILL)
