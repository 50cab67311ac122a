import pytest
from support.scripted_review import game_of

from chessapp.engine.client_text import Score
from chessapp.game.move_time import MoveTime
from chessapp.review.habits import habit_for
from chessapp.review.motifs import Motif
from chessapp.review.record import Review, Step
from chessapp.review.scale import loss_between, verdict_on
from chessapp.review.story import advice_for, deciding_moments
from chessapp.rules.colour import BLACK, COLOURS, WHITE


def review_of(whites_scores, **details):
    """A score after each move. `details` gives, for a field of the steps, its values by ply."""
    game = game_of("Nf3 Nf6 Ng1 Ng8 " * 5 + "*")
    steps = [Step(game.root, Score(0))]
    for node, centipawns in zip(game.head.path(), whites_scores, strict=False):
        score = Score(-centipawns if node.is_white_move else centipawns)
        loss = loss_between(steps[-1].score, score)
        fields = {name: values[node.ply] for name, values in details.items() if node.ply in values}
        steps.append(Step(node, score, loss, verdict_on(loss), **fields))
    return Review(steps, "Test")


def plies(steps):
    return [step.node.ply for step in steps]


def test_the_three_weightiest_moments_are_told_in_order():
    scores = [-130, -130, -130, 0, 0, 0, -400, -400, -400, 0, 0, 0, 0, 250, 250]
    assert plies(deciding_moments(review_of(scores))) == [7, 10, 14]


def test_a_blunder_and_the_miss_that_undid_it_are_one_moment():
    assert len(deciding_moments(review_of([-400, 0, 0, 0]))) == 1


def test_a_loss_that_lasted_goes_before_a_greater_one_that_was_made_good():
    scores = [-300, 0, 0, 0, -300, 0, 0, 0, -300, 0, 0, 0, -200, -200]
    assert 13 in plies(deciding_moments(review_of(scores)))


def test_a_faultless_game_has_no_story():
    review = review_of([0, 0, 0])
    assert (deciding_moments(review), advice_for(review, COLOURS)) == ([], None)


SCORES = [-150, -150, -330, -330, -600, -100, -100]
MOTIFS = {1: Motif.FORK, 3: Motif.PIN, 5: Motif.HANGING, 6: Motif.MATE}


def test_the_advice_is_about_what_cost_most():
    advice = advice_for(review_of(SCORES, motif=MOTIFS), COLOURS)
    assert (advice.side, advice.habit.topic, plies(advice.steps)) == (WHITE, "seeing threats", [1, 3])


def test_the_advice_is_for_the_person_who_played():
    advice = advice_for(review_of(SCORES, motif=MOTIFS, is_missed={6: True}), [BLACK])
    assert (advice.side, advice.habit.topic) == (BLACK, "attacking the king")


@pytest.mark.parametrize(
    ("times", "topic"),
    [
        (dict.fromkeys((1, 3, 5), MoveTime(1, 500)), "taking your time"),
        (dict.fromkeys((1, 3, 5), MoveTime(1, 8)), "your clock"),
        ({5: MoveTime(1, 500)}, "seeing threats"),
    ],
)
def test_haste_is_the_advice_when_it_is_a_habit(times, topic):
    assert advice_for(review_of(SCORES, motif=MOTIFS, time=times), [WHITE]).habit.topic == topic


def test_every_motif_has_a_habit():
    assert all(habit_for(motif, missed).advice for motif in Motif for missed in (False, True))
