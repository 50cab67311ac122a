import pytest

from chessapp.engine.search.scores import MATE
from chessapp.engine.strategy import Line, Progress
from chessapp.engine.uci.info import progress_lines
from chessapp.rules.variants import STANDARD


@pytest.mark.parametrize(("score", "words"), [(200, "cp 220"), (-200, "cp -220"), (MATE - 3, "mate 2")])
def test_centipawns_are_reported_on_the_scale_of_lichess_and_mates_as_they_are(score, words):
    progress = Progress(lines=[Line(depth=1, score=score, moves=[])], nodes=1, deepest=1)
    assert f" score {words} " in progress_lines(progress, 1, STANDARD)[0]
