from itertools import pairwise

import pytest
from support.scripted_review import SCHOLARS_MATE, appraisal, game_of, survey_with

from chessapp.engine.client_text import Line, Score
from chessapp.notation.uci import write_uci
from chessapp.review.appraisal import Appraisal, numbered_sans, read_line
from chessapp.review.question import ENGINE_COUNT, Question, share_out
from chessapp.review.record import survey_of
from chessapp.review.scale import Verdict
from chessapp.rules.colour import BLACK, WHITE
from chessapp.rules.variants import STANDARD

SHUFFLE = "Nf3 Nf6 Ng1 Ng8 "


def answered(survey, answers, rival=None, glanced=None):
    """The rounds. `answers` has one for each side to move; the others are scores for single rounds."""
    rounds = []
    for questions in survey.rounds():
        rounds.append(questions)
        for question in questions:
            score, sans = answers[question.position.turn]
            if question.rival and rival is not None:
                score = rival
            elif len(rounds) == 1 and question.ply == 0 and glanced is not None:
                score = glanced
            survey.record(
                question,
                appraisal(question.position, score, "" if question.threatener or question.rival else sans),
            )
    return rounds


def test_a_mate_is_not_put_to_the_engine_and_later_positions_come_first():
    first_round = next(survey_of(game_of(SCHOLARS_MATE)).rounds())
    assert [question.ply for question in first_round] == [6, 5, 4, 3, 2, 1, 0]


def test_no_position_is_worth_less_than_the_move_made_in_it():
    survey = survey_with(game_of(SCHOLARS_MATE), {5: (0, "g6"), 6: (50, "d3")})
    assert survey.findings.appraisals()[6] == Appraisal(Score(0, 1), (survey.findings.moves[6],))


def test_when_the_engines_own_choice_fails_it_is_asked_about_the_others():
    survey = survey_of(game_of("1. f3 e5 2. g4 Qh4# 0-1"))
    rounds = survey.rounds()
    for question in next(rounds):
        survey.record(question, Appraisal(Score(0), (survey.findings.moves[question.ply],)))
    second_look = next(question for question in next(rounds) if question.ply == 2)
    assert "searchmoves" in second_look.search(None).limits
    assert "g2g3" in second_look.search(None).limits
    assert "g2g4" not in second_look.search(None).limits


def test_a_rival_that_fails_on_a_closer_look_is_not_held_against_the_move():
    survey = survey_of(game_of("1. e4 *"))
    answered(survey, {WHITE: (300, "d4"), BLACK: (0, "e5")})
    assert survey.findings.appraisals()[0].line[0] == survey.findings.moves[0]


@pytest.mark.parametrize(("glanced", "verdict"), [(60, Verdict.INACCURACY), (50, None)])
def test_a_slight_loss_counts_only_if_both_looks_see_it(glanced, verdict):
    survey = survey_of(game_of("1. e4 *"))
    answered(survey, {WHITE: (60, "d4"), BLACK: (0, "e5")}, rival=-60, glanced=glanced)
    assert survey.findings.verdicts() == [verdict]


def test_the_quiet_moves_around_a_fault_are_asked_what_they_threaten():
    survey = survey_of(game_of("1. f3 *"))
    *_, probes, _, _ = answered(survey, {WHITE: (50, "e4"), BLACK: (150, "e5")}, rival=-50)
    assert [(each.position.turn, write_uci(each.threatener, STANDARD)) for each in probes] == [
        (BLACK, "e7e5"),
        (WHITE, "e2e4"),
    ]


@pytest.mark.parametrize(("reply", "plies"), [("a6", [1, 0]), ("e5", [])])
def test_only_a_mistake_with_no_reason_gets_a_last_and_longer_look(reply, plies):
    survey = survey_of(game_of("1. f3 *"))
    *_, looks, _ = answered(survey, {WHITE: (50, "h3"), BLACK: (100, reply)}, rival=-50)
    assert [each.ply for each in looks] == plies


def test_an_engine_with_a_pace_is_given_positions_instead_of_time():
    question = Question(0, game_of("1. e4 *").position, 0.25)
    assert [question.search(pace).limits for pace in (1000, None)] == ["nodes 250", "movetime 250"]


def test_a_claimed_draw_is_level_whatever_the_material():
    game = game_of(f'[FEN "rnb1kbnr/8/8/8/8/8/8/RNBQKBNR w - - 0 1"]\n\n{SHUFFLE * 2} 1/2-1/2')
    assert survey_with(game, {8: (900, "Qd4")}).findings.appraisals()[8].score == Score(0)


def test_forty_moves_that_all_look_bad_fit_the_time_and_progress_never_goes_back():
    survey = survey_of(game_of(SHUFFLE * 20))
    seconds, progress = 0, []
    for questions in survey.rounds():
        seconds += max(sum(each.seconds for each in share) for share in share_out(questions, ENGINE_COUNT))
        for question in questions:
            reply = "h3" if question.position.turn is WHITE else "h6"
            survey.record(question, appraisal(question.position, 300, "" if question.threatener else reply))
            progress.append(survey.progress)
    assert seconds < 12
    assert all(earlier <= later for earlier, later in pairwise(progress))
    assert progress[-1] == pytest.approx(1, abs=0.1)


def test_an_engines_line_is_kept_as_far_as_it_is_legal():
    position = game_of("1. e4 *").position
    found = read_line(position, Line(Score(5), ("e7e5", "g1f3", "e5e4", "b8c6")))
    assert (found.score, numbered_sans(position, found.line)) == (Score(5), ["1…e5", "2.Nf3"])
