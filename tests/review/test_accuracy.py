import pytest

from chessapp.review.accuracy import move_accuracy, move_weights


@pytest.mark.parametrize(("loss", "accuracy"), [(0, 100), (10, 64.58), (30, 25.78), (95, 0)])
def test_move_accuracy_is_held_between_0_and_100(loss, accuracy):
    assert move_accuracy(loss) == pytest.approx(accuracy, abs=0.01)


def test_in_a_short_game_a_move_weighs_half_its_swing_within_limits():
    assert move_weights([50, 50, 60, 10]) == [0.5, 5, 12]


def test_in_a_longer_game_a_swing_also_weighs_on_the_moves_after_it():
    weights = move_weights([50] * 11 + [58] * 30)
    assert weights[9:14] == pytest.approx([0.5, 12**0.5, 4, 12**0.5, 0.5])
    assert len(weights) == 40
