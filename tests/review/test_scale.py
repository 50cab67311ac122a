import pytest

from chessapp.engine.client_text import Score
from chessapp.review.scale import FAULTS, loss_between, standing, verdict_on, win_percent
from chessapp.rules.colour import BLACK, WHITE


@pytest.mark.parametrize(
    ("score", "percent"),
    [
        (Score(0), 50),
        (Score(100), 59.10),
        (Score(-300), 24.89),
        (Score(1000), 97.54),
        (Score(4000), 97.54),
        (Score(0, 7), 97.54),
        (Score(0, -1), 2.46),
        (Score(0, 0), 2.46),
    ],
)
def test_winning_chances_follow_the_published_curve(score, percent):
    assert win_percent(score) == pytest.approx(percent, abs=0.01)


def test_verdicts_begin_at_5_10_and_15_points():
    grave, middling, mild = FAULTS
    verdicts = [verdict_on(loss) for loss in (4.99, 5, 9.99, 10, 14.99, 15, 95)]
    assert verdicts == [None, mild, mild, middling, middling, grave, grave]
    assert [verdict.nag for verdict in FAULTS] == [4, 2, 6]


def test_a_slower_mate_loses_nothing():
    assert loss_between(Score(0, 1), Score(0, -9)) == pytest.approx(0)


@pytest.mark.parametrize(
    ("score", "turn", "words"),
    [
        (Score(20), WHITE, "The game is about even"),
        (Score(90), BLACK, "Black is a little better"),
        (Score(-200), BLACK, "White is clearly better"),
        (Score(-700), WHITE, "Black is winning"),
        (Score(0, -3), BLACK, "White can mate in 3"),
        (Score(0, 0), WHITE, "Black has given checkmate"),
    ],
)
def test_a_score_is_put_into_words(score, turn, words):
    assert standing(score, turn) == words
