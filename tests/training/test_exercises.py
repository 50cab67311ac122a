"""Puzzles, a teacher's exercises, mistakes and repertoires, with an engine's answers given by the test."""

import csv
import subprocess
import sys

import chess
import pytest
from support.scripted_review import SCHOLARS_FINDINGS, SCHOLARS_MATE, appraisal, game_of, reviewed

from chessapp.notation.san import parse_san, write_san
from chessapp.review.record import stored_review
from chessapp.review.threats import after
from chessapp.rules.colour import BLACK, WHITE
from chessapp.training.excerpt import Excerpt
from chessapp.training.exercise import Outcome
from chessapp.training.hints import hints_for
from chessapp.training.mistakes import mistakes_of
from chessapp.training.repertoire import branches_in
from chessapp.training.teachers_file import exercise_in
from chessapp.training.themes import Theme, find_themes

FORK = '[FEN "r3k3/p6p/8/3N4/8/8/5PPP/6K1 w - - 0 1"]\n\n'
BACK_RANK = '[FEN "6k1/p4ppp/8/8/8/8/5PPP/1R2R1K1 w - - 0 1"]\n\n'


def ruling_on(exercise, san, **replies):
    """`replies` has, for each move that is weighed, the opponent's score and line."""
    position = exercise.position
    ruling = exercise.rule(position, move := parse_san(position, san))
    if not replies:
        return ruling
    found = {
        each: appraisal(after(position, each), *replies[write_san(position, each).strip("+")])
        for each in ruling.to_weigh
    }
    return exercise.conclude(position, move, found)


def test_any_mate_in_one_is_accepted():
    exercise = exercise_in(game_of(BACK_RANK + "1. Rb8# *"))
    assert (exercise.task, ruling_on(exercise, "Re8#").outcome) == (
        "Give checkmate in one move.",
        Outcome.SOLVED,
    )


def test_a_miss_is_explained_without_giving_the_solution_away():
    exercise, best = exercise_in(game_of(FORK + "1. Nc7+ Kd7 2. Nxa8 *")), (-500, "Kd7 Nxa8")
    hanging = ruling_on(exercise, "Nb6", Nb6=(700, "axb6 h3"), Nc7=best)
    assert (hanging.words, len(hanging.sequel.line)) == (
        "This leaves the knight on b6 hanging: axb6 takes it.",
        1,
    )
    idle = ruling_on(exercise, "h3", h3=(200, "Rd8 Ne3"), Nc7=best)
    assert idle.words == "After Rd8 the chance is gone. Black is clearly better."


def test_a_variation_is_as_its_mark_says_or_else_as_the_engine_does():
    text = "1. Nc7+ (1. Nf6+! Ke7) (1. Nb6? {Too hasty.} axb6) (1. h3) (1. h4 {Slow.}) Kd7 2. Nxa8 *"
    exercise, best = exercise_in(game_of(FORK + text)), (-500, "Kd7 Nxa8")
    assert ruling_on(exercise, "Nf6+").outcome is Outcome.SOLVED
    assert ruling_on(exercise, "Nb6")[:2] == (Outcome.WRONG, "Too hasty.")
    assert ruling_on(exercise, "h3", h3=(-490, "a5"), Nc7=best).outcome is Outcome.SOLVED
    assert ruling_on(exercise, "h4", h4=(200, "Rd8"), Nc7=best)[:2] == (Outcome.WRONG, "Slow.")


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ('[FEN "6k1/p4ppp/8/8/8/8/5PPP/1R2R1K1 b - - 0 1"]\n\n1... a6 2. Rb8# 1-0', "Rb8#"),
        ('[FEN "r3k3/p6p/8/3N4/8/8/5PPP/6K1 b - - 0 1"]\n\n1... h6? 2. Nc7+ Kd7 3. Nxa8 *', "Nc7+"),
        (FORK + "1. h3? (1. Nc7+ Kd7 2. Nxa8) Rd8 *", "Nc7+"),
        (FORK + "1. Nc7+ Kd7 1-0", "Nc7+"),
        (FORK + "1. Nb6 axb6 *", "Nb6"),
        ('[FEN "r3k3/p6p/8/3N4/8/8/5PPP/6K1 b - - 0 1"]\n\n1... h6 2. Nc7+ Kd7 3. Nxa8 *', "Nc7+"),
        ('[Orientation "black"]\n' + FORK + "1. h3 Rd8 *", "Rd8"),
        ("1. e4 e5 2. Qh5 Nc6 3. Bc4! Nf6?? 4. Qxf7# 1-0", "Bc4"),
        ("1. e4 e5 2. Nf3 f6? 3. Nxe5 fxe5 4. Qh5+ *", "Nxe5"),
        ("1. e4 e5 2. Nf3 d6 3. Bc4 Bg4 4. Nc3 g6 5. Nxe5 Bxd1 6. Bxf7+ Ke7 7. Nd5# 1-0", "Bxf7+"),
    ],
)
def test_a_teachers_exercise_begins_at_the_solvers_move(text, answer):
    exercise = exercise_in(game_of(text))
    assert write_san(exercise.position, exercise.answer(exercise.position)) == answer


@pytest.mark.parametrize("text", [FORK + "*", "1. e4 e5 2. Nf3 1-0"])
def test_a_bare_position_or_an_unmarked_game_is_no_exercise(text):
    assert exercise_in(game_of(text)) is None


def test_a_teachers_mate_accepts_another_that_is_as_short_and_no_slower_one():
    exercise = exercise_in(game_of('[FEN "7k/8/R7/1R6/8/8/8/6K1 w - - 0 1"]\n\n1. Ra7 Kg8 2. Rb8# *'))
    best = ("#-1", "Kg8 Rb8#")
    twin = ruling_on(exercise, "Rb7", Rb7=("#-1", "Kg8 Ra8#"), Ra7=best)
    assert (*twin[:2], len(twin.sequel.line)) == (Outcome.SOLVED, "That works too. The file has Ra7.", 2)
    slow = ruling_on(exercise, "Kg2", Kg2=("#-2", "Kg8 Rb7 Kf8 Ra8#"), Ra7=best)
    assert slow[:2] == (Outcome.WRONG, "That is no bad move, but there is a stronger one.")


def test_hints_give_the_idea_then_the_piece_then_the_move():
    exercise = exercise_in(game_of(FORK + "1. Nc7+ Kd7 2. Nxa8 *"))
    exercise.idea = "A fork."
    words = [hint.words for hint in hints_for(exercise, exercise.position)]
    assert words == ["A fork.", "Look at the knight on d5.", "Move the knight on d5 to c7."]


@pytest.fixture
def card():
    game = reviewed(game_of(SCHOLARS_MATE), SCHOLARS_FINDINGS)
    assert not list(mistakes_of(WHITE, game, stored_review(game)))
    (mistake,) = mistakes_of(BLACK, game, stored_review(game))
    return mistake.exercise()


@pytest.mark.parametrize(
    ("tried", "played", "outcome"),
    [
        (30, ("#1", "Qxf7#"), Outcome.SOLVED),
        (120, ("#1", "Qxf7#"), Outcome.WRONG),
        (0, (20, "Qf3"), Outcome.WRONG),
    ],
)
def test_a_card_takes_a_move_that_is_nearly_the_best_but_none_as_bad_as_the_mistake(
    card, tried, played, outcome
):
    assert ruling_on(card, "Qe7", Qe7=(tried, "Nf3"), g6=(0, "Qf3"), Nf6=played).outcome is outcome


def test_a_card_needs_no_engine_for_the_best_move_or_the_mistake(card):
    assert [ruling_on(card, san).outcome for san in ("g6", "Nf6")] == [Outcome.SOLVED, Outcome.WRONG]


def test_a_repertoire_has_only_its_sides_moves_and_none_that_is_marked_as_bad():
    game = game_of("1. e4 e5 (1... c5 {Sharp.}) (1... f6? 2. d4 g5) (1... g5?!) 2. Qh5?? Nc6?! *")
    first, second = branches_in(game, BLACK)
    assert (first.moves, second.moves) == ({"e7e5": "", "c7c5": "Sharp."}, {"b8c6": ""})
    assert ruling_on(first.exercise(), "c5")[:2] == (Outcome.SOLVED, "Sharp. Your repertoire also has e5.")
    assert ruling_on(first.exercise(), "e6").outcome is Outcome.WRONG


@pytest.mark.parametrize(
    ("fen", "moves", "themes"),
    [
        ("r3k3/p6p/8/3N4/8/8/5PPP/6K1 b", "h7h6 d5c7 e8d7 c7a8", (Theme.FORK, Theme.ENDING)),
        ("4q3/p6p/8/8/4k3/8/5PPP/R5K1 b", "h7h6 a1e1 e4d5 e1e8", (Theme.SKEWER, Theme.ENDING)),
        (
            "6k1/p4ppp/8/8/8/8/8/1R4K1 b",
            "a7a6 b1b8",
            (Theme.BACK_RANK, Theme.MATE_IN_ONE, Theme.MATE, Theme.ENDING),
        ),
    ],
)
def test_themes_come_from_the_reviews_detectors(fen, moves, themes):
    game = Excerpt(fen, moves).game()
    mistake, *solution = game.moves()
    assert find_themes(game.position_at(game.root.children[0]), solution, mistake) == themes


def test_the_command_prints_the_puzzles_that_ship_and_each_is_legal_and_as_its_themes_say():
    run = subprocess.run(
        [sys.executable, "-m", "chessapp.cli", "puzzles"], capture_output=True, text=True, check=True
    )
    header, *_ = lines = run.stdout.splitlines()
    assert header == "PuzzleId,FEN,Moves,Rating,RatingDeviation,Popularity,NbPlays,Themes,GameUrl,OpeningTags"
    rows = list(csv.DictReader(lines))
    assert len({row["PuzzleId"] for row in rows}) == len(rows) >= 3000
    for row in rows:
        board, moves, themes = chess.Board(row["FEN"]), row["Moves"].split(), row["Themes"].split()
        for move in moves:
            board.push_uci(move)
        assert len(moves) % 2 == 0
        assert (board.is_checkmate(), len(moves) == 2 and board.is_checkmate()) == (
            "mate" in themes,
            "mateIn1" in themes,
        )
