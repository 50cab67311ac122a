import pytest

from chessapp.training.glicko import Rating


def test_glickmans_own_example():
    games = [(Rating(1400, 30), 1), (Rating(1550, 100), 0), (Rating(1700, 300), 0)]
    value, deviation, volatility = Rating(1500, 200).after(games)
    assert (value, deviation) == pytest.approx((1464.06, 151.52), abs=0.02)
    assert volatility == pytest.approx(0.059996, abs=0.000001)


def test_it_settles_at_the_strength_that_the_results_show():
    rating = Rating(800)
    for game in range(60):
        rating = rating.after([(Rating(1400, 60), game % 2)])
    assert rating.value == pytest.approx(1400, abs=40)
    assert not rating.is_provisional


def test_rest_makes_it_uncertain_up_to_a_limit_and_a_clock_set_back_does_nothing():
    rating = Rating(1000, 60)
    assert rating.after_rest(-5) == rating
    assert 60 < rating.after_rest(10).deviation < rating.after_rest(10**6).deviation == Rating(1000).deviation


@pytest.mark.parametrize(("opponent", "points"), [(400, 0), (400, 1), (2900, 0), (2900, 1)])
def test_any_run_of_results_leaves_a_sane_rating(opponent, points):
    rating = Rating(3300 - opponent)
    for _ in range(500):
        rating = rating.after([(Rating(opponent, 60), points)])
        assert 100 <= rating.value < 6000
