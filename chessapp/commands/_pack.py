"""Internal to an import: reads batches of games on another core."""

import signal
import sys
from argparse import Namespace

from chessapp.storage.catalogue.packers import serve


def run(_: Namespace) -> int:
    # Ctrl-C in a terminal reaches this process too, and is its parent's to answer.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    serve(sys.stdin.buffer, sys.stdout.buffer)
    return 0
