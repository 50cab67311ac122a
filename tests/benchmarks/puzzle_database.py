"""Imports five million puzzles in the window and times choosing one, beside a plain SQLite table of them.

The rows are those of FILE (a part of the lichess puzzle database, as .csv.xz), repeated under new ids.
"""

import argparse
import csv
import io
import itertools
import lzma
import os
import resource
import sqlite3
import statistics
import tempfile
import time
from pathlib import Path

from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtWidgets import QApplication

from chessapp.app import Wiring, build_window
from chessapp.storage.archives import zstd
from chessapp.training.themes import Theme


def write_database(sample, count, path):
    with zstd.open(path, "wt") as output:
        written = 0
        while written < count:
            with lzma.open(sample, "rt") as lines:
                header = next(lines)
                output.write("" if written else header)
                for line in itertools.islice(lines, count - written):
                    output.write(f"{written:x},{line.partition(',')[2]}")
                    written += 1


def milliseconds(work):
    began = time.perf_counter()
    work()
    return 1000 * (time.perf_counter() - began)


def report(name, times):
    print(f"{name}: median {statistics.median(times):.1f} ms, slowest {max(times):.1f} ms")


def time_ours(path):
    window = build_window()
    window.show()
    puzzles = window.findChild(Wiring).puzzles
    window.show_place(puzzles)
    puzzles.carry_out("all_practice")
    QApplication.processEvents()
    loop, ticker, ticks = QEventLoop(), QTimer(interval=5), []
    ticker.timeout.connect(lambda: ticks.append(time.perf_counter()))
    ticker.start()
    puzzles.more.imported.connect(loop.quit)
    puzzles.more.bar.failed.connect(loop.quit)
    puzzles.more.import_file(path)
    print(f"import: {milliseconds(loop.exec) / 1000:.0f} s, {puzzles.page.message.text()}")
    report("the window's pauses", [1000 * (later - earlier) for earlier, later in itertools.pairwise(ticks)])
    print(f"peak memory, with the window: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 977:.0f} MB")
    print(f"on disk: {puzzles.supply.path.stat().st_size / 1e6:.0f} MB")
    themes = [None, *Theme] * 30
    report("next puzzle", [milliseconds(lambda each=each: puzzles.supply.next_task(each)) for each in themes])
    window.close()


def time_plain_table(path):
    connection = sqlite3.connect(path.with_name("plain.sqlite"))
    connection.execute("CREATE TABLE puzzles (id, fen, moves, rating INTEGER, a, b, c, themes, d, e)")
    with zstd.open(path) as packed, connection:
        rows, insert = csv.reader(io.TextIOWrapper(packed)), f"INSERT INTO puzzles VALUES (?{', ?' * 9})"
        index = "CREATE INDEX by_rating ON puzzles (rating)"
        taken = milliseconds(lambda: connection.executemany(insert, rows).execute(index))
    print(f"plain table, import: {taken / 1000:.0f} s")
    query = """SELECT * FROM puzzles WHERE rating BETWEEN ? AND ? AND themes LIKE '%fork%'
        ORDER BY random() LIMIT 1"""
    spans = [(low, low + 50) for low in range(600, 2400, 100)]
    report(
        "plain table, next puzzle",
        [milliseconds(lambda s=s: connection.execute(query, s).fetchone()) for s in spans],
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("--count", type=int, default=5_000_000)
    arguments = parser.parse_args()
    application = QApplication(["chessapp", "-style", "fusion"])
    with tempfile.TemporaryDirectory() as folder:
        os.environ["CHESSAPP_HOME"] = folder
        write_database(arguments.file, arguments.count, path := Path(folder, "puzzles.csv.zst"))
        time_ours(path)
        time_plain_table(path)
    application.quit()


if __name__ == "__main__":
    main()
