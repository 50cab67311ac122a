"""Every lesson can be solved, and python-chess agrees on which moves meet its task."""

import chess
import pytest

from chessapp.notation.fen import position_from_fen, write_fen
from chessapp.notation.san import parse_san
from chessapp.notation.uci import write_uci
from chessapp.pgn.reader import read_games
from chessapp.review.threats import after
from chessapp.training.exercise import Outcome
from chessapp.training.lessons.course import LessonError, read_stage, shipped_stages
from chessapp.training.lessons.tables import NO_WIN, moves_to_win

STAGES = shipped_stages()
POINTS = {
    None: 0,
    chess.PAWN: 1,
    chess.KNIGHT: 3,
    chess.BISHOP: 3,
    chess.ROOK: 5,
    chess.QUEEN: 9,
    chess.KING: 99,
}


def then(board, move):
    board = board.copy(stack=False)
    board.push(move)
    return board


def taken(board, move):
    return 1 if board.is_en_passant(move) else POINTS[board.piece_type_at(move.to_square)]


def loot(board):
    captures = board.generate_legal_captures()
    return max([0, *(taken(board, move) - loot(then(board, move)) for move in captures)])


def net(board, move):
    return taken(board, move) - loot(then(board, move))


def exchange(board, move):
    """What a capture gains, counting only the captures on its square."""
    reached = then(board, move)
    retakes = reached.generate_legal_captures(to_mask=chess.BB_SQUARES[move.to_square])
    return taken(board, move) - max([0, *(exchange(reached, each) for each in retakes)])


def is_safe(board, move):
    reached = then(board, move)
    return all(
        not then(reached, reply).is_checkmate() and exchange(reached, reply) <= taken(board, move)
        for reply in reached.legal_moves
    )


def wins(board, move):
    reached = then(board, move)
    gains = (
        taken(board, move) - taken(reached, each) + loot(then(reached, each)) for each in reached.legal_moves
    )
    return min(gains, default=0) >= 2


def targets(board, square):
    return board.attacks(square) & board.occupied_co[not board.color_at(square)]


def rows(board):
    """A piece of the side that just moved, one that it attacks, and the points of that and the next."""
    for square in chess.SquareSet(board.occupied_co[not board.turn]):
        for front in targets(board, square):
            without = board.copy()
            without.remove_piece_at(front)
            for back in targets(without, square) - targets(board, square):
                yield square, front, POINTS[board.piece_type_at(front)], POINTS[board.piece_type_at(back)]


def discovers(board, move):
    reached = then(board, move)
    unmoved = chess.SquareSet(board.occupied_co[board.turn]) - [move.from_square]
    return any(targets(reached, square) - targets(board, square) for square in unmoved)


GOALS = {
    "move": lambda board, move: True,
    "safe": is_safe,
    "win": wins,
    "check": lambda board, move: board.gives_check(move),
    "mate": lambda board, move: then(board, move).is_checkmate(),
    "stalemate": lambda board, move: then(board, move).is_stalemate(),
    "take most": lambda board, move: (
        exchange(board, move) == max(exchange(board, m) for m in board.legal_moves)
    ),
    "castle": lambda board, move: board.is_castling(move),
    "en passant": lambda board, move: board.is_en_passant(move),
    "promote": lambda board, move: move.promotion,
    "centre": lambda board, move: board.san(move) in ("d4", "e4", "d5", "e5"),
    "develop": lambda board, move: board.san(move)[0] in "NB" and move.uci()[1] in "18",
    "fork": lambda board, move: len(targets(then(board, move), move.to_square)) > 1,
    "pin": lambda board, move: any(
        first < second and front in targets(then(board, move), move.to_square)
        for _, front, first, second in rows(then(board, move))
    ),
    "skewer": lambda board, move: any(
        square == move.to_square and first >= second for square, _, first, second in rows(then(board, move))
    ),
    "discovery": discovers,
}


def meets_task(exercise, position, move):
    board, goals = chess.Board(write_fen(position.setup())), exercise.game.tags["Goal"].split(", ")
    move = board.parse_uci(write_uci(move, position.variant))
    reached, has_begun = then(board, move), exercise.moves_made(position)
    if goals == ["collect"]:
        return all(exchange(reached, reply) <= 0 for reply in reached.legal_moves)
    if goals == ["ending"]:
        return not reached.is_stalemate() and not any(reached.generate_legal_captures())
    if "win" in goals and (has_begun or reached.is_checkmate()):
        so_far = sum(
            (each.captured.value if each.captured else 0) * s
            for each, s in zip(has_begun, (1, -1), strict=False)
        )
        return reached.is_checkmate() or so_far + net(board, move) >= 2
    return all(GOALS[goal](board, move) for goal in goals)


def positions_to_solve(exercise, position=None):
    position = position or exercise.position
    for _ in range(30):
        yield position
        ruling = exercise.rule(position, move := exercise.answer(position))
        if ruling.outcome is Outcome.SOLVED:
            return
        assert ruling.outcome is Outcome.RIGHT
        position = after(position, move, *ruling.sequel.line)
    pytest.fail("It never ends")


@pytest.mark.parametrize("stage", STAGES, ids=lambda stage: stage.title)
def test_each_lesson_is_solved_and_refuses_only_what_fails_its_task(stage):
    assert len(stage.lessons) == 6
    for lesson in stage.lessons:
        exercise = lesson.exercise
        positions, goal = list(positions_to_solve(exercise)), exercise.game.tags["Goal"]
        assert len(positions) <= (exercise.par() or 2)
        # Whether a pawn can still get where it must is beyond these simple tests, and has its own below.
        is_up_to_pawns = goal in ("collect", "ending") and "pawn" in stage.title
        for position in positions[-2:] if goal == "ending" else positions:
            for move in position.legal_moves():
                ruling = exercise.rule(position, move)
                is_accepted, is_right = (
                    ruling.outcome is not Outcome.WRONG,
                    meets_task(exercise, position, move),
                )
                assert is_accepted == bool(is_right) or (is_right and is_up_to_pawns), (exercise.task, move)
                assert is_accepted or ruling.words
                if ruling.outcome is Outcome.RIGHT and "win" in goal:
                    assert list(positions_to_solve(exercise, after(position, move, *ruling.sequel.line)))


def test_the_course_has_a_key_and_a_short_text_for_each_lesson():
    lessons = [lesson for stage in STAGES for lesson in stage.lessons]
    assert len({lesson.key for lesson in lessons}) == len(lessons) >= 120
    assert max(len(lesson.exercise.task) for lesson in lessons) <= 80


def test_the_keys_that_stars_are_stored_under_stay_the_same():
    assert [STAGES[number].lessons[0].key for number in (0, 16)] == ["lesson/d6bba136", "lesson/84592788"]


def lesson(fen, goal, text="Do it."):
    stage = read_stage(
        read_games(f'[FEN "{fen}"]\n[Goal "{goal}"]\n\n{{{text}}} *'), "file", is_trusted=False
    )
    return stage.lessons[0].exercise


def ruling_on(exercise, san):
    return exercise.rule(exercise.position, parse_san(exercise.position, san))


@pytest.mark.parametrize(
    ("fen", "goal", "san", "words", "replies"),
    [
        ("4k3/R7/8/8/8/8/8/1R4K1 w", "mate", "Ra8+", "It is check, but the king escapes to e7.", 1),
        (
            "7k/3r2pp/8/8/8/8/8/R4RK1 w",
            "mate",
            "Ra8+",
            "It is check, but the rook on d7 steps in between.",
            1,
        ),
        (
            "7k/5K2/1Q6/8/8/8/8/8 w",
            "mate",
            "Qg6",
            "No check, and no move left: that is stalemate, only a draw.",
            0,
        ),
        ("8/8/8/4p3/3p4/8/8/3Q4 w", "collect", "Qxd4", "Now the pawn on e5 takes your queen.", 1),
        (
            "4k3/1p5p/2n5/1B6/P2P4/8/5PPP/6K1 w",
            "pin, win",
            "Bxc6+",
            "Now the pawn on b7 takes your bishop.",
            1,
        ),
        ("6k1/3q1p1p/6p1/8/4N3/8/P4PPP/6K1 w", "fork, win", "Ng5", "Now the queen on d7 gives checkmate.", 1),
        ("4k3/8/8/8/8/8/8/R3K3 w", "ending", "Ra8+", "", 1),
        ("8/8/4k3/8/8/8/8/3RK3 w", "ending", "Rd5", "Now the king takes your rook.", 1),
        ("8/4k3/8/8/4K3/4P3/8/8 w", "ending", "Kd3", "can stop your pawn. That is only a draw.", 1),
        ("8/1P6/8/8/8/8/7k/K7 w", "ending", "b8=N", "That piece cannot give checkmate with only a king.", 0),
    ],
)
def test_a_wrong_move_is_answered_with_why(fen, goal, san, words, replies):
    ruling = ruling_on(lesson(fen, goal), san)
    assert ruling.words.endswith(words)
    assert (ruling.outcome is Outcome.WRONG, len(ruling.sequel.line)) == (bool(words), replies)


def test_a_pawn_may_pass_a_star_only_if_it_can_come_back_as_a_queen():
    assert (
        ruling_on(lesson("8/8/8/8/8/8/1P6/8 w", "collect", "[%csl Yb3] Go."), "b4").outcome is Outcome.RIGHT
    )
    assert (
        "never go back" in ruling_on(lesson("8/8/1p6/8/8/8/1P6/8 w", "collect", "[%csl Yb3] Go."), "b4").words
    )


@pytest.mark.parametrize(
    ("fen", "moves"),
    [
        ("R3k3/8/4K3/8/8/8/8/8 b", 0),
        ("7k/R7/6K1/8/8/8/8/8 b", 1),
        ("7k/5Q2/6K1/8/8/8/8/8 b", NO_WIN),
        ("8/4PK2/8/2k5/8/8/8/8 b", 1),
        ("4k3/8/4K3/4P3/8/8/8/8 b", 4),
        ("8/4k3/8/4P3/4K3/8/8/8 b", NO_WIN),
        ("k7/8/K7/P7/8/8/8/8 b", NO_WIN),
    ],
)
def test_the_tables_know_the_textbook_endings_from_either_wing(fen, moves):
    board = chess.Board(fen)
    for each in (board, board.transform(chess.flip_horizontal)):
        assert moves_to_win(position_from_fen(each.fen()).board) == moves


@pytest.mark.parametrize(
    ("fen", "goal", "text", "cause"),
    [
        ("4k3/8/8/8/8/8/8/R3K3 w", "mate", "Mate.", "No solution"),
        ("4k3/8/8/8/8/8/8/B3K3 w", "ending", "Win.", "with a queen"),
        ("k7/8/K7/P7/8/8/8/8 w", "ending", "Win.", "No solution"),
        ("8/8/8/8/8/8/8/B7 w", "collect", "[%csl Ya2] Go.", "No solution"),
        ("4k3/8/8/8/8/8/8/R3K3 w", "collect", "Go.", "must have no king"),
        ("4k3/8/8/8/8/8/8/R3K3 w", "chekc", "Check.", "“chekc” is not a goal"),
        ("4k3/8/8/8/8/8/8/R3K3 w", "check", "", "no comment"),
        ("4k3/8/8/8/8/8/8/R3K3 w", "", "Look.", "neither a Goal tag nor a solution"),
        ("4k3/8/8/8/8/8/8/R3K2 w", "check", "Check.", "rank"),
    ],
)
def test_a_teachers_lesson_that_cannot_work_is_refused_with_the_cause(fen, goal, text, cause):
    with pytest.raises(LessonError, match=f"(?i)Exercise 1: .*{cause}"):
        lesson(fen, goal, text)
