"""An engine's line can be anything that is legal."""

from random import Random

import pytest

from chessapp.engine.client_text import Score
from chessapp.notation.fen import position_from_fen
from chessapp.review.appraisal import Appraisal
from chessapp.review.commentary import criticise, praise
from chessapp.review.scale import Verdict
from chessapp.review.threats import after, passed

CASES = 25
STARTS = [
    "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1",
    "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1",
    "n1n5/PPPk4/8/8/8/8/4Kppp/5N1N b - - 0 1",
    "6k1/5ppp/8/1pP5/8/7q/5PPP/R2Q2K1 w - b6 0 1",
]


def random_line(position, chance, most):
    """Captures are favoured, as they are in an engine's lines."""
    position, line = position.copy(), []
    while len(line) < most and (moves := position.legal_moves()):
        line.append(chance.choices(moves, [1 + 8 * bool(move.captured) for move in moves])[0])
        position.push(line[-1])
    return tuple(line)


def random_appraisal(position, chance):
    line = random_line(position, chance, chance.randint(1, 10))
    threat = None
    if line and not (reached := after(position, line[0])).is_check():
        threat = Appraisal(Score(900), random_line(passed(reached), chance, 5))
    return Appraisal(Score(chance.choice([0, 100, 150, 400])), line, threat)


@pytest.mark.parametrize("fen", STARTS)
def test_every_remark_is_whole_and_can_be_played_out(fen):
    chance, reasons = Random(fen), 0
    for _ in range(CASES):
        start = position_from_fen(fen)
        *lead, move = random_line(start, chance, chance.randint(1, 12))
        position = after(start, *lead)
        best, reply = (random_appraisal(each, chance) for each in (position, after(position, move)))
        blamed = criticise(position, move, Verdict.BLUNDER, best, reply)
        for remark in filter(None, (blamed, praise(position, best.line[0], best, reply.preceded_by(move)))):
            reasons += bool(remark.reason)
            assert "{" not in remark.words
            assert "  " not in remark.words
            shown = position.copy()
            for each in remark.demonstration.line:
                assert each in shown.legal_moves()
                shown.push(each)
    assert reasons > CASES // 4
