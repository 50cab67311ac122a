import pytest
from support.scripted_review import SCHOLARS_FINDINGS, SCHOLARS_MATE, game_of, reviewed

from chessapp.game.replacing import ReplaceMove
from chessapp.notation.san import parse_san
from chessapp.pgn.writer import write_game
from chessapp.review.record import erase_review_from, stored_review


def movetext(game):
    return " ".join(write_game(game).partition("\n\n")[2].split())


def replace(game, old, new):
    node = next(node for node in game.root.descendants() if repr(node) == old)
    edit = ReplaceMove(game, node, parse_san(game.position_at(node.parent), new), erase_review_from)
    edit.execute()
    return edit


@pytest.mark.parametrize(
    ("before", "old", "new", "after"),
    [
        pytest.param(
            "1. e4 e5 2. Nf3 a6 $2 {slow} 3. Nc3 (3. d4 {sharp}) 3... d6 1-0",
            "2... a6",
            "h6",
            "1. e4 e5 2. Nf3 h6 $2 {slow} 3. Nc3 (3. d4 {sharp}) 3... d6 1-0",
            id="notes, variations and a resignation",
        ),
        pytest.param(
            "1. Nf3 d5 2. g3 e6 3. Nd4 *",
            "1. Nf3",
            "Nc3",
            "1. Nc3 (1. Nf3 d5 2. g3 e6 3. Nd4) 1... d5 2. g3 e6 *",
            id="as far as it is legal",
        ),
        pytest.param(
            "1. Nf3 d5 2. Nd4 (2. g3) 0-1",
            "1. Nf3",
            "Nc3",
            "1. Nc3 (1. Nf3 d5 2. Nd4 (2. g3)) 1... d5 *",
            id="no variation slips into the game, and it can be continued",
        ),
        pytest.param(
            "1. Nf3 d5 2. g3 (2. Nd4) 1-0",
            "1. Nf3",
            "Nc3",
            "1. Nc3 (1. Nf3 d5 2. g3 (2. Nd4)) 1... d5 2. g3 1-0",
            id="a variation that no longer fits",
        ),
        pytest.param(
            "1. d4 d5 2. e3 e6 3. Nd2 *", "2. e3", "Nf3", "1. d4 d5 2. Nf3 e6 3. Nbd2 *", id="two knights now"
        ),
        pytest.param(
            "1. Nc3 d6 2. Ne4 e6 3. Ng5 *",
            "2. Ne4",
            "Nf3",
            "1. Nc3 d6 2. Nf3 e6 3. Ng5 *",
            id="the other knight",
        ),
        pytest.param(
            "1. e4 d6 2. Nf3 e6 3. e5 f6 4. Bb5+ c6 *",
            "1... d6",
            "h6",
            "1. e4 h6 2. Nf3 e6 3. e5 f6 4. Bb5 c6 *",
            id="no longer check",
        ),
        pytest.param("1. f3 e5 2. g4 Qh4# 0-1", "1. f3", "a3", "1. a3 e5 2. g4 Qh4 *", id="no longer mate"),
        pytest.param(
            "1. a3 e5 2. g4 Qh4 3. b3 1-0",
            "1. a3",
            "f3",
            "1. f3 (1. a3 e5 2. g4 Qh4 3. b3) 1... e5 2. g4 Qh4# 0-1",
            id="mate now",
        ),
        pytest.param(
            "1. e4 (1. d4 d5 2. c4) 1... e5 1-0",
            "1... d5",
            "Nf6",
            "1. e4 (1. d4 Nf6 2. c4) 1... e5 1-0",
            id="in a variation",
        ),
        pytest.param(
            "1. e4 (1. d4 d5) 1... e6 *",
            "1. e4",
            "d4",
            "1. d4 (1. d4 d5) 1... e6 *",
            id="by a variation's move",
        ),
        pytest.param("1. e4 -- 2. d4 *", "1. e4", "c4", "1. c4 -- 2. d4 *", id="a pass"),
        pytest.param(
            "1. e4 {[%clk 0:05:00] [%eval 0.3]} e6 {[%eval 0.4] solid} *",
            "1. e4",
            "d4",
            "1. d4 {[%clk 0:05:00]} 1... e6 {solid} *",
            id="scores go, and times stay",
        ),
    ],
)
def test_the_later_moves_follow_the_new_one(before, old, new, after):
    game = game_of(before)
    original = write_game(game)
    edit = replace(game, old, new)
    assert movetext(game) == movetext(game_of(after))
    edit.undo()
    assert write_game(game) == original
    edit.redo()
    assert movetext(game) == movetext(game_of(after))


def test_it_says_where_it_stops_and_why():
    edit = replace(game_of("1. e4 e5 2. Nf3 d6 3. a3 a6 4. b3 *"), "3. a3", "Bb5+")
    assert (repr(edit.stop.node), repr(edit.outcome)) == ("3... a6", "3. Bb5+")
    assert "check" in str(edit.stop.cause)


def test_a_review_stays_only_before_the_new_move():
    game = reviewed(game_of(SCHOLARS_MATE), SCHOLARS_FINDINGS)
    original, second = write_game(game), game.head.path()[3]
    edit = replace(game, repr(second), "a6")
    assert [step.node.ply for step in stored_review(game).steps] == [0, 1, 2, 3]
    assert not any(node.comment or node.nags or node.children[1:] for node in game.head.path()[3:])
    edit.undo()
    assert write_game(game) == original
