"""chessapp-cli puzzles"""

import sys
from argparse import Namespace

from chessapp.resource_files import resource_path
from chessapp.training.puzzle import SHIPPED_FILE


def run(arguments: Namespace) -> int:
    sys.stdout.write(resource_path(SHIPPED_FILE).read_text(encoding="ascii"))
    return 0
