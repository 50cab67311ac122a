"""Imports a PGN file in the real window, then scrolls, sorts, filters and explores it. Linux only.

    xvfb-run python tests/benchmarks/library_window.py GAMES.pgn [--times 10]

Blocks are timed as in big_file.py. Beside the table's scrolling stands that of a table of fixed text.
"""

import argparse
import gc
import os
import random
import resource
import tempfile
from functools import partial
from pathlib import Path

from big_file import Stopwatch
from library_import import repeat_games, spread, timed
from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtWidgets import QApplication, QTableWidget, QTableWidgetItem

from chessapp.app import Wiring, build_window


def time_scrolling(name, table):
    bar, dice = table.verticalScrollBar(), random.Random(1)

    def jump():
        bar.setValue(dice.randrange(bar.maximum()))
        table.viewport().repaint()

    print(f"  {name}: {spread([timed(jump)[0] for _ in range(100)])}")


def plain_table(size):
    table = QTableWidget(1000, 8)
    for cell in range(8000):
        table.setItem(*divmod(cell, 8), QTableWidgetItem(f"Player {cell}"))
    table.resize(size)
    table.show()
    QApplication.processEvents()
    return table


def measure(pgn):
    window = build_window()
    gc.freeze()
    window.show()
    wiring, watch = window.findChild(Wiring), Stopwatch(window)
    actions = wiring.services.actions
    QTimer.singleShot(4000, (idling := QEventLoop()).quit)
    idling.exec()
    for place in ("library", "learn", "puzzles", "study", "library"):
        watch.measure(f"go to {place}", actions[place].trigger)
    tab = wiring.library.games_tab
    watch.measure("import and list", partial(wiring.library.importing.import_file, pgn))
    time_scrolling("a jump in the table", tab.table)
    watch.measure("sort by White", partial(tab.table.sortByColumn, 0, Qt.SortOrder.AscendingOrder))
    watch.measure("filter", partial(tab.filters.player.setText, "carlsen"))
    watch.measure("clear the filter", tab.filters.clear)
    watch.measure("select all", tab.header.select_all.click)
    watch.measure("open a game", tab.table.chosen.emit)
    wiring.settings.set("study/explorer", str(tab.source.key))
    watch.measure("open the explorer", actions["explore"].trigger)
    for command in ("first", "next", "next", "next", "last"):
        watch.measure(f"explore after {command}", actions[command].trigger)
    print(f"  peak memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1000:.0f} MB")
    time_scrolling("a jump in a plain table", plain_table(tab.table.size()))
    window.close()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pgn", type=Path)
    parser.add_argument("--times", type=int, default=1)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        os.environ["CHESSAPP_HOME"] = name
        repeat_games(arguments.pgn, arguments.times, pgn := Path(name, "games.pgn"))
        QApplication(["chessapp", "-style", "fusion"])
        measure(pgn)


if __name__ == "__main__":
    main()
