"""Imports a PGN file beside Scid, then measures the search by position, the list and the size on disk.

    python tests/benchmarks/library_import.py GAMES.pgn [--times 10]

With --times the file is repeated, each copy with other names, so that no game is skipped as known.
"""

import argparse
import os
import random
import re
import resource
import shutil
import statistics
import subprocess
import tempfile
import threading
import time
from contextlib import suppress
from pathlib import Path

from chessapp.processes import cli_command
from chessapp.storage.catalogue.explorer import explore
from chessapp.storage.catalogue.listing import Order, list_ids, listed_games
from chessapp.storage.catalogue.selection import Selection
from chessapp.storage.library import Library
from chessapp.storage.steps import finished

PLIES = (0, 1, 2, 4, 8, 12, 16, 24, 40, 70, 110)


def timed(work):
    began = time.perf_counter()
    outcome = work()
    return time.perf_counter() - began, outcome


def spread(times):
    return f"median {1000 * statistics.median(times):.1f} ms, worst {1000 * max(times):.1f}"


def megabytes_in(folder):
    return sum(path.stat().st_size for path in folder.iterdir()) / 1e6


def resident_megabytes(process):
    """With its children. Linux only."""
    with suppress(OSError, TypeError):
        own = int(re.search(r"VmRSS:\s+(\d+)", Path(f"/proc/{process}/status").read_text())[1]) / 1000
        children = Path(f"/proc/{process}/task/{process}/children").read_text().split()
        return own + sum(map(resident_megabytes, children))
    return 0


def repeat_games(source, times, target):
    for copy in range(times):
        with source.open("rb") as original, target.open("ab") as repeated:
            repeated.writelines(line.replace(b'[White "', b'[White "' + b"x" * copy) for line in original)
    os.sync()


def import_ours(pgn, home):
    peak, command = [0], [*cli_command(), "import", pgn]
    with subprocess.Popen(
        command, env=os.environ | {"CHESSAPP_HOME": str(home)}, stderr=subprocess.DEVNULL
    ) as run:

        def watch():
            while run.returncode is None:
                peak.append(resident_megabytes(run.pid))
                time.sleep(0.2)

        threading.Thread(target=watch).start()
    return max(peak)


def import_scid(pgn, folder):
    folder.mkdir()
    script = folder.parent / "import.tcl"
    script.write_text(
        f"set b [sc_base create {{{folder}/base}}]\nsc_base import $b {{{pgn}}}\nsc_base close $b\nexit"
    )
    subprocess.run(["xvfb-run", "-a", "tkscid", script], check=True, capture_output=True)


def measure_searches(library):
    database, source, dice = library.database, Selection(2), random.Random(1)
    seconds, ids = timed(lambda: finished(list_ids(database, source, Order())))
    print(f"listing {len(ids):,} games: {seconds:.2f} s")
    seconds, found = timed(lambda: finished(list_ids(database, source._replace(player="carlsen"), Order())))
    print(f"filtering to {len(found):,}: {seconds:.2f} s")
    starts = [dice.randrange(len(ids)) for _ in range(200)]
    pages = [timed(lambda at=at: listed_games(database, ids[at : at + 64]))[0] for at in starts]
    print(f"a page of the table: {spread(pages)}")
    for ply in PLIES:
        times = []
        while len(times) < 10:
            game = library.load(dice.choice(ids)).game
            if len(nodes := [game.root, *game.head.path()]) > ply:
                position = game.position_at(nodes[ply])
                times.append(timed(lambda at=position: finished(explore(database, source, at)))[0])
        print(f"search at ply {ply:3}: {spread(times)}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pgn", type=Path)
    parser.add_argument("--times", type=int, default=1)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        pgn, home, scid = (Path(name, part) for part in ("games.pgn", "home", "scid"))
        repeat_games(arguments.pgn, arguments.times, pgn)
        seconds, peak = timed(lambda: import_ours(pgn, home))
        print(
            f"chessapp: {seconds:.1f} s, {megabytes_in(home):.0f} MB on disk, {peak:.0f} MB of memory in all"
        )
        if shutil.which("tkscid"):
            seconds, _ = timed(lambda: import_scid(pgn, scid))
            print(f"Scid: {seconds:.1f} s, {megabytes_in(scid):.0f} MB on disk")
        with Library(home / "library.sqlite") as library:
            measure_searches(library)
        print(f"memory for all of those: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1000:.0f} MB")


if __name__ == "__main__":
    main()
