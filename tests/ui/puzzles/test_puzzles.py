import os
import sqlite3
import subprocess
import sys

import pytest
from support.solver import BACK_RANK, HEADER, row, said, solve, wait_for_ruling, wait_for_turn

from chessapp.play.modes.solving import Phase
from chessapp.storage.library import Library
from chessapp.storage.progress.tables import ProgressTables


def figures(user):
    shown = user.wiring.puzzles.practising.figures
    return shown.change.text()[:1], shown.streak.text()


@pytest.fixture
def solver(user, tmp_path, monkeypatch):
    """Has a knight's fork on the board, and one other puzzle to come."""
    (path := tmp_path / "two.csv").write_text(HEADER + row("fork") + row("mate", BACK_RANK, 3900, "mate"))
    monkeypatch.setattr("chessapp.storage.puzzle_bank.resource_path", lambda _: path)
    user.trigger("puzzles")
    wait_for_turn(user)
    return user


def test_thirty_puzzles_by_mouse_grow_harder_with_the_rating(user):
    user.trigger("puzzles")
    user.wiring.puzzles.supply.chance.seed(1)
    ratings = []
    for _ in range(30):
        solve(user)
        assert user.scene.flipped == (user.mode.exercise.side.name == "Black")
        ratings.append(int(user.panel.source.text().split()[2]))
        user.push("onward")
    assert sum(ratings[-5:]) > sum(ratings[:5]) + 5 * 300
    assert figures(user)[1] == "30"
    assert user.wiring.puzzles.practising.summary.text().startswith("You have done today's practice")


def test_a_clean_solution_raises_the_rating_and_only_then_names_the_theme(solver):
    assert (said(solver), solver.moves, solver.panel.source.text()) == (
        "White to move: Find the best move.",
        ["h6"],
        "",
    )
    solver.drag("d5c7")
    wait_for_turn(solver)
    assert (solver.panel.headline.text(), solver.moves) == ("Right. Keep going", ["h6", "Nc7+", "Kd7"])
    solver.drag("c7a8")
    assert (solver.panel.headline.text(), figures(solver)) == ("Solved!", ("+", "1"))
    assert solver.panel.source.text() == "Puzzle rated 1000 · Fork"
    assert solver.message == "This finds a fork: Nc7+ attacks the king and the rook on a8."


def test_a_miss_is_played_out_and_solving_it_afterwards_wins_nothing_back(solver, running_engines):
    solver.drag("d5b6")
    assert figures(solver) == ("−", "0")
    solver.trigger("play")
    solver.trigger("puzzles")
    wait_for_ruling(solver)
    assert said(solver) == "Not Nb6: This leaves the knight on b6 hanging: axb6 takes it."
    assert solver.moves[:3] == ["h6", "Nb6", "axb6"]
    solver.push("onward")
    solve(solver)
    assert figures(solver) == ("−", "0")
    solver.trigger("play")
    solver.wait_until(lambda: running_engines() == 0)


def test_hints_come_in_steps_and_leave_the_rating_alone(solver):
    steps = []
    while solver.action("hint").isEnabled():
        solver.trigger("hint")
        steps.append((solver.message.split()[0], solver.shapes("exercise")))
    assert steps == [("One", set()), ("Look", {"d5"}), ("Move", {"d5c7"})]
    solve(solver)
    assert figures(solver) == ("", "0")


def test_the_solution_is_played_out_and_counts_as_a_miss(solver):
    solver.trigger("solution")
    solver.wait_until(lambda: solver.mode.phase is Phase.SOLVED)
    assert (solver.moves, figures(solver)) == (["h6", "Nc7+", "Kd7", "Nxa8"], ("−", "0"))


def test_study_gets_the_whole_puzzle_and_the_try_is_then_unrated(solver):
    assert "Nc7" not in solver.pgn
    solver.trigger("study_exercise")
    assert (solver.place, solver.moves, solver.model.viewed.san) == (
        "study",
        ["h6", "Nc7+", "Kd7", "Nxa8"],
        "h6",
    )
    solver.trigger("puzzles")
    solve(solver)
    assert figures(solver) == ("", "0")


def test_a_theme_keeps_to_its_puzzles_and_a_repeat_is_not_rated(solver):
    solver.push("all_practice_button")
    assert not any(solver.action(name).isEnabled() for name in ("hint", "save", "undo", "edit_tags", "flip"))
    solver.push("theme_mate")
    wait_for_turn(solver)
    solver.drag("e1e8")
    assert (solver.panel.title.text(), figures(solver)) == ("Any mate", ("+", "1"))
    solver.push("onward")
    assert solver.panel.source.text().startswith("A repeat")
    solve(solver)
    assert figures(solver) == ("", "1")
    solver.trigger("all_practice")
    solver.push("theme_pin")
    assert (solver.panel.source.text(), solver.panel.onward.text()) == (
        "There are no puzzles of this kind.",
        "All Practice",
    )


def test_a_library_that_cannot_be_written_is_told_and_the_puzzles_go_on(solver, home):
    with sqlite3.connect(home / "library.sqlite", isolation_level=None) as other:
        other.execute("BEGIN IMMEDIATE")
        solve(solver)
    other.close()
    assert solver.banner == "Your progress was not stored: Another program is using the game library"
    solver.push("onward")
    solve(solver)


KILLED = """
import os
from PySide6.QtWidgets import QApplication
from chessapp.app import Wiring, build_window
application, window = QApplication([]), build_window()
wiring = window.findChild(Wiring)
wiring.learn.map.carry_on.click()
for mode in (wiring.learn.mode, wiring.puzzles.practising.mode):
    while mode.phase.name != "SOLVED":
        application.processEvents()
        if mode.phase.name == "ASKING":
            mode.play(mode.exercise.answer(mode.model.viewed_position()))
os._exit(9)
"""


def test_progress_survives_a_kill(home):
    assert subprocess.run([sys.executable, "-c", KILLED], env=os.environ, timeout=120).returncode == 9
    with Library(home / "library.sqlite") as library:
        tables = ProgressTables(library, "")
        assert (list(tables.solved.stars().values()), tables.puzzles.streak()) == ([3], (1, 1))
