"""Games that reach a dead position, and records that go on past one."""

import pytest
from support.positions import LOCKED, NEARLY_LOCKED, game_of, play

from chessapp.game.edits import AddMoves
from chessapp.game.game import Game
from chessapp.notation.san import parse_san
from chessapp.pgn.reader import read_games
from chessapp.pgn.writer import write_game
from chessapp.review.record import survey_of
from chessapp.rules.colour import BLACK, WHITE
from chessapp.rules.refusals import GameOverError
from chessapp.rules.status import ONGOING, Reason, Status
from chessapp.storage.game_record import from_record, to_record

# White must take the queen, and Black has nothing else.
QUEEN_IS_LOST = "7k/8/8/8/8/8/P5q1/7K w - - 0 1"


def add_move(game, san):
    AddMoves(game, game.head, [parse_san(game.position, san)]).execute()


def test_the_game_ends_at_once_and_undo_opens_it_again():
    game = game_of("h4", NEARLY_LOCKED)
    assert (game.status, game.status.result) == (Status(Reason.DEAD), "1/2-1/2")
    with pytest.raises(GameOverError):
        play(game, "Ke7")
    game.undo()
    assert game.status == ONGOING


@pytest.mark.parametrize("lose", [Game.lose_on_time, Game.resign])
@pytest.mark.parametrize(
    ("loser", "ends_when_dead", "winner"), [(WHITE, True, None), (BLACK, True, WHITE), (WHITE, False, BLACK)]
)
def test_nobody_loses_to_a_side_that_cannot_mate(lose, loser, ends_when_dead, winner):
    game = game_of(fen=QUEEN_IS_LOST)
    game.ends_when_dead = ends_when_dead
    lose(game, loser)
    assert (game.status.is_over, game.status.winner) == (True, winner)


@pytest.mark.parametrize("result", ["*", "1-0", "0-1", "1/2-1/2"])
@pytest.mark.parametrize("moves", ["1. h4", "1. h4 Ke7 2. Ke2 Ke6"])
def test_a_file_and_the_library_keep_the_moves_and_the_result(moves, result):
    (read,) = read_games(f'[Result "{result}"]\n[FEN "{NEARLY_LOCKED}"]\n\n{moves} {result}\n'.encode())
    assert not read.problems
    for game in (read.game, from_record(to_record(read.game))):
        text = write_game(game)
        assert f'[Result "{result}"]' in text
        assert text.endswith(f"\n{moves} {result}\n\n")


def test_a_game_that_plays_on_still_does_once_stored():
    game = game_of(fen=NEARLY_LOCKED)
    game.ends_when_dead = False
    assert play(from_record(to_record(play(game, "h4"))), "Ke7").status == ONGOING


def test_a_move_after_the_end_is_a_variation():
    game = game_of("h4", NEARLY_LOCKED)
    add_move(game, "Ke7")
    assert (game.head.san, [node.san for node in game.root.descendants()]) == ("h4", ["h4", "h4", "Ke7"])


def test_a_dead_diagram_can_be_played_through():
    game = game_of(fen=LOCKED)
    add_move(game, "Ke2")
    add_move(game, "Ke7")
    assert [node.san for node in game.head.path()] == ["Ke2", "Ke7"]


@pytest.mark.parametrize(
    ("fen", "moves", "asked"),
    [
        (LOCKED, "1. Ke2 Ke7", []),
        (NEARLY_LOCKED, "1. Ke2 Ke7 2. h4 Ke6 3. Ke3", [2, 1, 0]),
        pytest.param("k7/P1K5/8/8/8/8/8/8 b", "1... -- 2. Kc6", [1, 0], id="null moves"),
    ],
)
def test_a_review_asks_no_engine_about_a_games_dead_end(fen, moves, asked):
    (read,) = read_games(f'[FEN "{fen}"]\n\n{moves} 1-0\n'.encode())
    assert [question.ply for question in next(survey_of(read.game).rounds())] == asked
