"""Reviews whose findings are given by the test instead of by an engine."""

from chessapp.engine.client_text import Score
from chessapp.notation.fen import position_from_fen
from chessapp.notation.san import parse_san
from chessapp.pgn.reader import read_games
from chessapp.review.appraisal import Appraisal
from chessapp.review.commentary import criticise, remarks_on
from chessapp.review.record import store_review, survey_of
from chessapp.review.scale import gravity, verdict_on
from chessapp.review.threats import after
from chessapp.rules.variants import STANDARD

SCHOLARS_MATE = "1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6 4. Qxf7# 1-0"
SCHOLARS_FINDINGS = {5: (0, "g6 Qf3 Nf6 Ne2"), 6: ("#1", "Qxf7#")}


def game_of(text):
    (read,) = read_games(text)
    assert not read.problems
    return read.game


def appraisal(position, score, sans=""):
    """`score` is centipawns or as in "#2", for the side to move."""
    position, line = position.copy(), []
    for san in sans.split():
        line.append(parse_san(position, san))
        position.push(line[-1])
    return Appraisal(Score(0, int(score[1:])) if isinstance(score, str) else Score(score), tuple(line))


def criticism(fen, better, played, scores=(0, 500), variant=STANDARD):
    """`played` is the move and its refutation. Each score is for the side to move."""
    position = position_from_fen(fen, variant)
    san, _, refutation = played.partition(" ")
    move = parse_san(position, san)
    best = appraisal(position, scores[0], better)
    reply = appraisal(after(position, move), scores[1], refutation)
    verdict = verdict_on(gravity(best.score, reply.score))
    return verdict and criticise(position, move, verdict, best, reply)


def survey_with(game, findings):
    """By ply, the best line and perhaps the next best. Any other position is level, whatever is played."""
    survey = survey_of(game)
    for questions in survey.rounds():
        for question in questions:
            position, found = survey.findings.positions[question.ply], findings.get(question.ply, ())
            lines = [appraisal(position, *found[first : first + 2]) for first in range(0, len(found), 2)]
            lines = lines or [Appraisal(Score(0), tuple(survey.findings.moves[question.ply :][:1]))]
            if question.among:
                lines = [each for each in lines if each.line[0] in question.among] or [
                    Appraisal(Score(0, -1), question.among[:1])
                ]
            if question.threatener is not None:
                lines = [Appraisal(Score(0))]
            if question.rival is not None:
                lines = [survey.findings.rival_of(question.ply).following()]
            survey.record(question, lines[0])
    return survey


def reviewed(game, findings):
    survey = survey_with(game, findings)
    store_review(game, survey.findings, list(remarks_on(survey.findings)), "Test engine")
    return game
