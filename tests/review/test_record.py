from pathlib import Path

import pytest
from support.scripted_review import SCHOLARS_FINDINGS, SCHOLARS_MATE, game_of, reviewed

from chessapp.game.comments import command_of, with_words, words_of
from chessapp.notation.san import parse_san
from chessapp.notation.uci import write_uci
from chessapp.pgn.writer import write_game
from chessapp.review.notes import ReviewNote
from chessapp.review.record import stored_review
from chessapp.review.scale import Verdict
from chessapp.rules.colour import BLACK, WHITE

WORDS = "Blunder. This allows mate in one: Qxf7#. g6 was better."
OTHER_FINDINGS = {5: (0, "Qe7 Nf3"), 6: ("#1", "Qxf7#")}
NO_FAULT = {}
SAMPLES = sorted((Path(__file__).parents[1] / "data" / "review").glob("version-*.pgn"))


def scholars(text=SCHOLARS_MATE):
    game = reviewed(game_of(text), SCHOLARS_FINDINGS)
    return game, game.head.parent


def variations(node):
    return [[each.san for each in (first, *first.continuation())] for first in node.parent.children[1:]]


def test_a_blunder_gets_a_glyph_an_eval_words_and_the_better_line():
    _, blunder = scholars()
    assert blunder.nags == (4,)
    assert command_of(blunder.comment, "eval") == "#1"
    assert words_of(blunder.comment) == WORDS
    assert variations(blunder) == [["g6", "Qf3", "Nf6", "Ne2"]]


def test_evals_are_from_whites_side():
    game = reviewed(game_of("1. f3 e5 2. g4 *"), {1: (80, "d5"), 2: (-70, "Nc3"), 3: ("#1", "Qh4#")})
    assert [command_of(node.comment, "eval") for node in game.head.path()] == ["-0.80", "-0.70", "#-1"]


@pytest.mark.parametrize(
    "text",
    [write_game(scholars()[0]), *(each.read_text(encoding="utf-8") for each in SAMPLES)],
    ids=["now", "1", "2"],
)
def test_a_stored_review_is_read_back(text):
    game = game_of(text)
    review, note = stored_review(game), ReviewNote(game, game.head.parent)
    assert review.covers(game)
    assert review.marked(BLACK, Verdict.BLUNDER) == [game.head.parent]
    assert review.accuracy(WHITE) == pytest.approx(100)
    # Moves of 100, 100 and 10.85, which weigh 0.5, 0.5 and 12: means of 17.7 and, harmonic, 26.7.
    assert review.accuracy(BLACK) == pytest.approx(22.2, abs=0.1)
    assert (note.words, len(note.shapes)) == (WORDS, 3)
    assert note.better == game.head.parent.parent.children[1].move


@pytest.mark.parametrize(("sample", "first"), list(zip(SAMPLES, ["g7g6", "g8f6"], strict=True)))
def test_a_stored_review_can_be_played_out_and_replaced(sample, first):
    game = game_of(sample.read_text(encoding="utf-8"))
    line = ReviewNote(game, game.head.parent).demonstration.line
    assert write_uci(line[0], game.start.variant) == first
    assert write_game(reviewed(game, OTHER_FINDINGS)) == write_game(
        reviewed(game_of(SCHOLARS_MATE), OTHER_FINDINGS)
    )


def test_reviewing_twice_adds_nothing_twice():
    once = write_game(scholars()[0])
    assert write_game(scholars(once)[0]) == once


def test_another_review_replaces_the_first():
    again = reviewed(game_of(write_game(scholars()[0])), OTHER_FINDINGS)
    assert write_game(again) == write_game(reviewed(game_of(SCHOLARS_MATE), OTHER_FINDINGS))


def test_the_users_notes_outlast_any_number_of_reviews():
    notes = "$5 $18 { [%clk 0:01:00] [%eval 9.9] Brave.\n\nOr not. } ( 3... g6 { safe } ) ( 3... Qf6 )"
    game, blunder = scholars(SCHOLARS_MATE.replace("Nf6", f"Nf6 {notes}"))
    assert words_of(blunder.comment) == f"Brave.\n\nOr not. {WORDS}"
    for findings in (OTHER_FINDINGS, NO_FAULT):
        game = reviewed(game_of(write_game(game)), findings)
    blunder = game.head.parent
    assert (blunder.nags, words_of(blunder.comment)) == ((5, 18), "Brave.\n\nOr not.")
    assert (command_of(blunder.comment, "clk"), blunder.comment.count("%eval")) == ("0:01:00", 1)
    assert variations(blunder) == [["g6"], ["Qf6"]]


def test_what_the_user_adds_to_a_review_is_kept():
    game, blunder = scholars()
    blunder.comment = with_words(blunder.comment, f"Oops. {WORDS} I see.")
    blunder.parent.children[1].children[0].comment = "Then this"
    reviewed(game, NO_FAULT)
    assert (blunder.nags, words_of(blunder.comment)) == ((), "Oops. I see.")
    assert variations(blunder) == [["g6", "Qf3"]]


def test_a_better_move_that_was_then_played_stays_in_the_game():
    game, _ = scholars()
    game.undo(), game.undo()
    game.record_ending(None)
    game.play(parse_san(game.position, "g6"))
    assert not stored_review(game).covers(game)
    reviewed(game, NO_FAULT)
    assert game.head.san == "g6"
    assert stored_review(game).covers(game)


def test_a_pass_is_not_judged():
    game = reviewed(game_of("1. e4 -- 2. d4 *"), {1: (0, "e5"), 2: (400, "d4"), 3: (-400, "d5")})
    assert stored_review(game).accuracy(BLACK) is None
    assert [node.nags for node in game.head.path()] == [(), (), ()]


def test_evals_from_elsewhere_are_not_taken_for_a_review():
    assert stored_review(game_of("{ [%eval 0.2] } 1. e4 { [%eval 0.3] } *")) is None


@pytest.mark.parametrize(
    "receipt",
    [
        "better=zz words=x:y added=,, shapes=Q",
        "better=e2e4 words=²:1 added=e2e4 nag",
        "words=1:0 mark=9 motif=x line=e2e9 key=²",
    ],
)
def test_a_damaged_receipt_costs_nothing(receipt):
    game = reviewed(game_of(f"1. e4 $1 {{ [%review {receipt}] Mine }} e5 *"), NO_FAULT)
    first = game.root.children[0]
    assert (first.san, first.nags, words_of(first.comment)) == ("e4", (1,), "Mine")
