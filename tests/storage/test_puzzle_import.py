import gzip
import lzma
from pathlib import Path
from random import Random

import pytest
from support.solver import BACK_RANK, FORK, HEADER, row

from chessapp.notation.errors import NotationError
from chessapp.storage.archives import zstd
from chessapp.storage.errors import StorageError
from chessapp.storage.puzzle_bank import PuzzleBank, choose_puzzle
from chessapp.storage.puzzle_import import import_puzzles
from chessapp.training.themes import Theme

ROWS = row("easy", rating=600) + row("hard", rating=2000) + row("mate", BACK_RANK, 1200, "mate mateIn1")
TEXT = HEADER + ROWS


@pytest.fixture
def draft(tmp_path):
    return tmp_path / "data" / "puzzles.draft"


def imported(draft, data):
    (source := draft.parent.with_name("puzzles.csv")).write_bytes(data)
    steps = import_puzzles(source, draft)
    try:
        while True:
            assert 0 <= next(steps) <= 1
    except StopIteration as end:
        return end.value


def chosen(path, theme, rating, unwanted=()):
    bank = PuzzleBank.imported(path)
    found = choose_puzzle([bank], theme, rating, unwanted, Random(1))
    bank.close()
    return found and found[0].id


@pytest.mark.parametrize(
    "data",
    [
        TEXT.encode(),
        zstd.compress(TEXT.encode()),
        lzma.compress(TEXT.encode()),
        gzip.compress(TEXT.encode("utf-16"), mtime=0),
        ROWS.encode(),
        TEXT.replace("\n", "\r\n").encode("utf-8-sig"),
        TEXT.replace(",", ";").encode(),
        TEXT.replace(",", "\t").encode("utf-16"),
        ("\n" + TEXT.replace(",", " , ") + "\n,,,,\n").encode(),
        "".join(",".join(line.split(",")[::-1]) + "\n" for line in TEXT.splitlines()).encode(),
        ("My puzzles\nsep=,\n" + TEXT.replace("PuzzleId", "Puzzle ID")).encode(),
        TEXT.replace(",2000,", ',"2,000",').replace(",1200,", ",1200.0,").encode(),
    ],
    ids=range(12),
)
def test_the_database_is_read_however_it_was_saved(draft, data):
    assert imported(draft, data) == (3, 0, 0)
    assert [chosen(draft, None, rating) for rating in (0, 1100, 3000)] == ["easy", "mate", "hard"]


def test_the_choice_keeps_to_the_theme_and_passes_over_what_was_tried_or_cannot_be_played(draft):
    imported(draft, (TEXT + row("illegal", FORK.replace("d5c7", "d5d7"), 1200)).encode())
    assert [chosen(draft, Theme.FORK, 1200, tried) for tried in ((), {"easy"}, {"easy", "hard"})] == [
        "easy",
        "hard",
        None,
    ]


def test_lines_that_hold_no_puzzle_are_counted(draft):
    assert imported(draft, (TEXT + "oops\n" + row("x", rating="many") + row("y")).encode()) == (4, 2, 5)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "not a table of puzzles"),
        (HEADER.encode(), "holds no puzzles"),
        (b'[Event "x"]\n\n1. e4 *', "not a table of puzzles"),
        (Random(1).randbytes(5000), "not a table of puzzles"),
        (TEXT.replace("Themes", "Tags").encode(), "no column Themes"),
        (zstd.compress((TEXT + "".join(row(n) for n in range(9000))).encode())[:-50], "cut short"),
    ],
    ids=range(6),
)
def test_a_bad_file_is_refused_with_the_cause_and_leaves_nothing(draft, data, cause):
    with pytest.raises(NotationError, match=cause):
        imported(draft, data)
    assert not draft.exists()


def test_a_missing_file_is_named_and_a_stopped_import_leaves_nothing(draft, tmp_path):
    source = tmp_path / "gone.csv"
    with pytest.raises(StorageError, match=r"gone\.csv"):
        next(import_puzzles(source, draft))
    source.write_text(TEXT)
    next(steps := import_puzzles(source, draft))
    assert draft.exists()
    steps.close()
    assert not draft.exists()


def test_the_sample_of_version_1_is_read_and_a_damaged_bank_is_not(tmp_path):
    assert (
        chosen(Path(__file__).parents[1] / "data/puzzles/version-1.sqlite", Theme.MATE_IN_ONE, 900) == "mate"
    )
    (tmp_path / "bad").write_bytes(b"not a database" * 100)
    assert [PuzzleBank.imported(tmp_path / name) for name in ("bad", "missing")] == [None, None]
