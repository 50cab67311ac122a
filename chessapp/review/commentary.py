"""Which moves of a surveyed game deserve a remark, and what it says."""

from collections.abc import Iterator

from chessapp.game.shapes import GREEN, RED
from chessapp.notation.san import write_san
from chessapp.review.appraisal import Appraisal
from chessapp.review.features import is_ending
from chessapp.review.findings import Findings
from chessapp.review.motifs import Motif
from chessapp.review.openings import opening_book
from chessapp.review.points.endings import LEVEL, WON
from chessapp.review.points.mates import Mate
from chessapp.review.reasons import Comparison
from chessapp.review.remark import Demonstration, Remark
from chessapp.review.scale import Verdict, gravity
from chessapp.review.threats import after
from chessapp.review.wording import arrow
from chessapp.rules.moves import Move
from chessapp.rules.position import Position
from chessapp.translation import translate

_SHORTEST_LINE = 4
_PLAYABLE_GAMBIT, _PLAYABLE_SIDELINE = 220, 140
"""The centipawns that a gambit may leave the other side ahead."""
_LOSS_THAT_CONFIRMS = 3


def remarks_on(findings: Findings) -> Iterator[Remark | None]:
    """One for each move, once every round is answered."""
    known, scores = findings.appraisals(), findings.scores()
    for ply, verdict in enumerate(findings.verdicts()):
        position, move = findings.positions[ply], findings.moves[ply]
        if verdict is None:
            rival = findings.rival_of(ply)
            yield None if rival is None else praise(position, move, known[ply], rival)
        elif _is_theory(after(position, move), verdict, scores[ply + 1].value):
            yield None
        else:
            yield criticise(position, move, verdict, known[ply], known[ply + 1])


def criticise(position: Position, move: Move, verdict: Verdict, best: Appraisal, reply: Appraisal) -> Remark:
    """`best` appraises the position, and `reply` the one after `move`."""
    if best.line[:1] in ((), (move,)) or gravity(best.score, reply.score) < _LOSS_THAT_CONFIRMS:
        aside = translate("review", "So say the evaluations that came with the game.")
        return Remark(verdict, aside=aside, demonstration=Demonstration((move,)))
    line, pointer = best.line[:_SHORTEST_LINE], arrow(position, best.line[0], GREEN)
    advice = translate("review", "{move} was better.").format(move=write_san(position, line[0]))
    remark = Remark(verdict, "", advice, line, (pointer,), demonstration=Demonstration(line))
    if (reason := Comparison(position, move, best, reply).reason()) is not None:
        point, colour = reason.point, GREEN if reason.missed else RED
        remark = remark._replace(
            reason=reason.sentence,
            better_line=best.line[: max(_SHORTEST_LINE, point.shown if reason.missed else 0)],
            shapes=tuple(dict.fromkeys([*point.preview(colour), pointer])),
            motif=point.motif,
            is_missed=reason.missed,
            demonstration=point.demonstration(colour, () if reason.missed else (move,)),
        )
    is_in_ending = is_ending(position.board)
    return _with_outcome(remark, best.score.value, -reply.score.value) if is_in_ending else remark


def praise(position: Position, move: Move, played: Appraisal, rival: Appraisal) -> Remark | None:
    """For a tactic that had to be seen: the next best move would have been a mistake for missing it."""
    otherwise = rival.following()
    is_needed = gravity(played.score, otherwise.score) >= Verdict.MISTAKE.least_loss
    if not is_needed or played.line[:1] != (move,) or len(played.line) == 1:
        return None
    point = Comparison(position, rival.line[0], played, otherwise).achievement()
    if point is None or not point.found:
        return None
    # A quiet move may have been made for quite another reason than what comes later.
    if point.told > 1 and not isinstance(point, Mate) and not point.playout.is_forcing(0):
        return None
    remark = Remark(Verdict.GOOD_FIND, point.sentence(point.found), motif=point.motif)
    return remark._replace(shapes=tuple(point.preview(GREEN)), demonstration=point.demonstration(GREEN))


def _is_theory(reached: Position, verdict: Verdict, opponents_score: int) -> bool:
    theory = opening_book().theory_of(reached)
    if theory.is_established:
        return opponents_score <= _PLAYABLE_GAMBIT and (theory.is_gambit or verdict is Verdict.INACCURACY)
    plies = 2 * (reached.fullmove_number - 1) + reached.turn.index
    # Nearly every way to drop a pawn by the second move has a name.
    return theory.is_gambit and opponents_score <= _PLAYABLE_SIDELINE and plies > 4


def _with_outcome(remark: Remark, before: int, now: int) -> Remark:
    """In an ending, something small can change the result."""
    if remark.motif not in (None, Motif.MATERIAL, Motif.PASSED_PAWN, Motif.ACTIVITY):
        return remark
    if before >= WON and abs(now) <= LEVEL:
        outcome = translate("review", "The ending was winning, and is now level.")
    elif before >= -LEVEL and now <= -WON:
        outcome = translate("review", "The ending could be held, and is now losing.")
    else:
        return remark
    return remark._replace(reason=f"{remark.reason} {outcome}".strip(), motif=remark.motif or Motif.ENDING)
