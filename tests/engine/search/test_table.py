import pytest

from chessapp.engine.search.scores import INFINITE, MATE
from chessapp.engine.search.table import Table


def test_a_mate_is_counted_from_wherever_the_position_is_met_again():
    table = Table(1)
    table.store(5, None, 3, 4, 0, MATE - 7, INFINITE)
    assert table.find(5).verdict(2, 0) == MATE - 5
    assert table.find(6) is None


def test_a_bound_decides_only_windows_that_lie_beyond_it():
    table = Table(1)
    table.store(5, None, 3, 0, 0, -INFINITE, 40)
    assert table.find(5).decides(0, 40, 41)
    assert not table.find(5).decides(0, 39, 40)


@pytest.mark.parametrize(
    "numbers", [(0, -INFINITE, -INFINITE, -MATE), (100, 20_000, MATE, INFINITE), (7, -1, 0, 1)]
)
@pytest.mark.parametrize("key", [0, 2**61 - 1])
def test_an_entry_comes_back_as_it_was_stored(key, numbers):
    table, (depth, *scores) = Table(1), numbers
    assert table.find(key) is None
    table.store(key, None, depth, 0, *scores)
    entry = table.find(key)
    assert (entry.depth, entry.estimate, entry.lower, entry.upper) == numbers


def test_a_deep_entry_gives_way_to_a_shallow_one_only_in_a_later_think():
    table = Table(1)
    for _ in range(300):
        table.store(5, None, 9, 0, 0, 40, INFINITE)
        table.store(5, None, 1, 0, 0, 50, INFINITE)
        assert table.find(5).lower == 40
        table.grow_older()
        table.store(5, None, 1, 0, 0, 50, INFINITE)
        assert table.find(5).lower == 50
