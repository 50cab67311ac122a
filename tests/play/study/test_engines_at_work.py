import pytest
from PySide6.QtCore import QObject
from support.fake_engine import fake_analyst

from chessapp.game.game import Game
from chessapp.notation.fen import position_from_fen
from chessapp.notation.san import parse_san
from chessapp.play.analysis.analyst import Analyst
from chessapp.play.analysis.move_judge import MoveJudge
from chessapp.play.engine_program import BUILT_IN, EngineProgram
from chessapp.review.appraisal import numbered_sans

BACK_RANK = position_from_fen("2r3k1/5ppp/8/8/8/8/5PPP/3R2K1 b")
PATIENCE = 30_000


@pytest.fixture
def start(qtbot):
    owner, started = QObject(), []

    def start_one(kind, program=BUILT_IN):
        started.append(Analyst(program, 3, owner) if kind is Analyst else kind(program, owner))
        return started[-1]

    yield start_one
    for each in started:
        each.close()


def test_a_critic_speaks_only_of_the_last_move_that_it_was_given(qtbot, start):
    critic = start(MoveJudge)
    with qtbot.waitSignal(critic.judged, timeout=PATIENCE) as verdict:
        critic.judge(BACK_RANK, parse_san(BACK_RANK, "h6"))
        critic.judge(BACK_RANK, parse_san(BACK_RANK, "Rc2"))
    assert verdict.args[0].reason == "This allows a back-rank mate in one: Rd8#."


def test_a_missing_engine_is_reported(qtbot, start, tmp_path):
    analyst = start(Analyst, EngineProgram("Gone", str(tmp_path / "gone")))
    with qtbot.waitSignal(analyst.failed, timeout=PATIENCE) as failure:
        analyst.analyse(BACK_RANK)
    assert "Gone could not be started" in str(failure.args[0])


def test_an_analyst_follows_a_book_that_cannot_be_turned_off_to_its_first_score(qtbot, start):
    analyst, position = start(Analyst, fake_analyst("--book", 3)), Game().position
    with qtbot.waitSignal(analyst.found, timeout=PATIENCE) as found:
        analyst.analyse(position)
    (best,) = found.args[0].lines
    assert (best.score.centipawns, numbered_sans(position, best.line)) == (-20, ["1.a3", "a5", "2.Ra2", "a4"])


def test_a_judge_needs_no_score_for_a_book_move(qtbot, start):
    judge, position = start(MoveJudge, fake_analyst("--book", 9)), Game().position
    with qtbot.waitSignal(judge.judged, timeout=PATIENCE) as verdict:
        judge.judge(position, parse_san(position, "a3"))
    assert verdict.args == [None]


def test_an_analyst_gives_no_more_lines_than_there_are_moves(qtbot, start):
    analyst = start(Analyst)
    with qtbot.waitSignal(analyst.found, timeout=PATIENCE):
        analyst.analyse(BACK_RANK)
    position = position_from_fen("k7/8/8/8/8/8/8/1R5K b")
    with qtbot.waitSignal(analyst.found, timeout=PATIENCE) as found:
        analyst.analyse(position)
    assert [line.line[0] for line in found.args[0].lines] == position.legal_moves()
