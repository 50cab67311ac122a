from random import Random
from statistics import median

import pytest
from support.positions import position

from chessapp.engine.client_text import MATE
from chessapp.game.clock import Clock
from chessapp.game.game import Game
from chessapp.game.time_control import TimeControl
from chessapp.notation.san import parse_san
from chessapp.play.conduct import Conduct
from chessapp.play.practice_openings import OPENINGS
from chessapp.review.openings import opening_book
from chessapp.rules.colour import BLACK, COLOURS, WHITE

MIDDLEGAME = "r1bq1rk1/pp2bppp/2n1pn2/3p4/2PP4/2N2N2/PP2BPPP/R1BQ1RK1 w - - {} {}"


def at_move(number, quiet_plies=0):
    return position(MIDDLEGAME.format(quiet_plies, number))


def having_scored(scores, until):
    conduct = Conduct(Random(1))
    for number, score in enumerate(scores, until - len(scores) + 1):
        conduct.note_score(at_move(number), score)
    return conduct


def clock_of(control):
    return Clock(dict.fromkeys(COLOURS, control), lambda: 0)


@pytest.mark.parametrize(
    ("scores", "move", "rating", "resigns"),
    [
        ([-1050, -1000, -1200], 30, 1500, True),
        ([-1050, -1000, 6 - MATE], 30, 1500, True),
        ([-1050, -1000, -1200], 30, 700, False),
        ([0, -1000, -1200], 30, 1500, False),
        ([-1000, -1200], 30, 1500, False),
        ([-400, -400, -400], 30, 1500, False),
        ([-1050, -1000, 1 - MATE], 30, 1500, False),
        ([-1050, -1000, -1200], 8, 1500, False),
    ],
)
def test_it_resigns_what_has_long_been_hopeless_but_not_to_a_beginner(scores, move, rating, resigns):
    assert having_scored(scores, move).resigns(at_move(move), None, rating) == resigns


def test_a_score_that_is_merely_lost_is_hopeless_only_a_rook_down():
    conduct = having_scored([-700] * 3, 30)
    assert not conduct.resigns(at_move(30), None, 1500)
    assert conduct.resigns(position(MIDDLEGAME.format(0, 30).replace("R1BQ", "2BQ")), None, 1500)


@pytest.mark.parametrize(("increment", "resigns"), [(0, False), (2, True)])
def test_it_plays_on_while_the_other_flag_may_fall(increment, resigns):
    clock = clock_of(TimeControl(300, increment))
    clock.set_remaining(BLACK, 10)
    assert having_scored([-1000] * 3, 30).resigns(at_move(30), clock, 1500) == resigns


def test_scores_of_moves_that_were_taken_back_are_forgotten():
    conduct = having_scored([5, -1000, -1000, -1000], 30)
    conduct.forget_from(28)
    assert (conduct.last_score, conduct.resigns(at_move(30), None, 1500)) == (5, False)


def test_it_offers_a_draw_in_a_long_level_game_and_then_not_for_a_long_while():
    conduct, offered = Conduct(Random(1)), []
    for number in range(1, 70):
        conduct.note_score(now := at_move(number, 20), 10)
        offered += [number] * conduct.offers_draw(now)
    assert offered == [35, 55]
    assert not having_scored([0] * 9, 40).offers_draw(at_move(40, 0))
    assert not having_scored([-200] * 9, 40).offers_draw(at_move(40, 20))


def test_it_is_quick_in_the_opening_and_to_take_back():
    def usual(now, text):
        conduct = Conduct(Random(1))
        return median(conduct.seconds_over(now, parse_san(now, text), None) for _ in range(99))

    exchange = at_move(20)
    exchange.push(parse_san(exchange, "cxd5"))
    assert 2 * max(usual(exchange, "exd5"), usual(at_move(1), "h3")) < usual(at_move(20), "h3") < 4


@pytest.mark.parametrize("control", [TimeControl(60), TimeControl(15, 1), TimeControl(600)])
def test_its_clock_lasts_a_very_long_game_and_is_used(control):
    conduct, clock, now, lag, spent = Conduct(Random(1)), clock_of(control), at_move(20), 0.03, 0
    for _ in range(120):
        seconds = conduct.seconds_over(now, now.legal_moves()[0], clock)
        spent += seconds
        assert clock.remaining(WHITE) > seconds + lag
        clock.set_remaining(WHITE, clock.remaining(WHITE) - seconds - lag + control.increment)
    assert spent > control.base / 2


@pytest.mark.parametrize("name", OPENINGS)
def test_each_opening_to_practise_is_what_the_catalogue_calls_it(name):
    game = Game()
    for text in OPENINGS[name].split():
        game.play(parse_san(game.position, text))
    assert name in opening_book().names_for(game).at(game.head).name
