"""chessapp-cli position"""

import json
from argparse import Namespace

from chessapp.commands.start import position_reached
from chessapp.notation.fen import write_fen
from chessapp.notation.uci import write_uci
from chessapp.rules.status import status_of


def run(arguments: Namespace) -> int:
    position = position_reached(arguments)
    report = {
        "fen": write_fen(position.setup()),
        "check": position.is_check(),
        "legal": sorted(write_uci(move, position.variant) for move in position.legal_moves()),
        "status": status_of(position).reason.value,
    }
    print(json.dumps(report))
    return 0
