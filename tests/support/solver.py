"""Solves what is on the board, by mouse."""

from chessapp.notation.uci import write_uci
from chessapp.play.modes.solving import Phase
from chessapp.rules.moves import Promotion
from chessapp.rules.squares import square_name
from chessapp.rules.variants import STANDARD

HEADER = "PuzzleId,FEN,Moves,Rating,RatingDeviation,Popularity,NbPlays,Themes,GameUrl,OpeningTags\n"
FORK = "r3k3/p6p/8/3N4/8/8/5PPP/6K1 b - - 0 1,h7h6 d5c7 e8d7 c7a8"
BACK_RANK = "6k1/p4ppp/8/8/8/8/5PPP/1R2R1K1 b - - 0 1,a7a6 b1b8"


def row(name, line=FORK, rating=1000, themes="crushing fork short"):
    return f"{name},{line},{rating},80,90,500,{themes},https://example.org/{name},\n"


def wait_for_turn(user):
    user.wait_until(lambda: user.mode.phase is not Phase.REPLYING)


def wait_for_ruling(user):
    user.wait_until(lambda: not user.mode.ruling.to_weigh and not user.mode._to_come)


def make(user, move):
    user.drag(write_uci(move, STANDARD)[:4])
    if isinstance(move, Promotion):
        user.click(
            next(square_name(at) for at, piece in user.scene.chooser.choices.items() if piece is move.placed)
        )


def solve(user):
    wait_for_turn(user)
    while user.mode.phase is Phase.ASKING:
        ply = user.model.game.head.ply
        make(user, user.mode.exercise.answer(user.model.viewed_position()))
        assert user.model.game.head.ply > ply, user.message
        wait_for_turn(user)
    assert user.mode.phase is Phase.SOLVED, user.message


def said(user):
    """The headline of the task, and its words."""
    return f"{user.panel.headline.text()}: {user.message}"
