import pytest
from PySide6.QtCore import QObject

from chessapp.notation.fen import position_from_fen
from chessapp.notation.san import parse_san
from chessapp.play.engine_program import BUILT_IN, EngineProgram
from chessapp.play.study.analyst import Analyst
from chessapp.play.study.move_judge import MoveJudge

BACK_RANK = position_from_fen("2r3k1/5ppp/8/8/8/8/5PPP/3R2K1 b")
PATIENCE = 30_000


@pytest.fixture
def start(qtbot):
    owner, started = QObject(), []

    def start_one(kind, program=BUILT_IN):
        started.append(kind(program, owner))
        return started[-1]

    yield start_one
    for each in started:
        each.close()


def test_a_critic_speaks_only_of_the_last_move_that_it_was_given(qtbot, start):
    critic = start(MoveJudge)
    with qtbot.waitSignal(critic.judged, timeout=PATIENCE) as verdict:
        critic.judge(BACK_RANK, parse_san(BACK_RANK, "h6"))
        critic.judge(BACK_RANK, parse_san(BACK_RANK, "Rc2"))
    assert verdict.args[0].reason == "This allows mate in one: Rd8#."


def test_a_missing_engine_is_reported(qtbot, start, tmp_path):
    analyst = start(Analyst, EngineProgram("Gone", str(tmp_path / "gone")))
    with qtbot.waitSignal(analyst.failed, timeout=PATIENCE) as failure:
        analyst.analyse(BACK_RANK)
    assert "Gone could not be started" in failure.args[0]


def test_an_analyst_gives_no_more_lines_than_there_are_moves(qtbot, start):
    analyst = start(Analyst)
    with qtbot.waitSignal(analyst.found, timeout=PATIENCE):
        analyst.analyse(BACK_RANK)
    position = position_from_fen("k7/8/8/8/8/8/8/1R5K b")
    with qtbot.waitSignal(analyst.found, timeout=PATIENCE) as found:
        analyst.analyse(position)
    assert [line.line[0] for line in found.args[0]] == position.legal_moves()
