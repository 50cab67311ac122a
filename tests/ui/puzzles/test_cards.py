import pytest
from support.scripted_review import SCHOLARS_FINDINGS, SCHOLARS_MATE, game_of, reviewed
from support.solver import said, solve, wait_for_ruling, wait_for_turn

from chessapp.notation.fen import setup_from_fen
from chessapp.play.opponents import opponents
from chessapp.play.seat import PERSON, Seat
from chessapp.rules.colour import BLACK, WHITE
from chessapp.ui.new_game.page import Plan

DAY = 24 * 3600
EXERCISES = """[FEN "r3k3/p6p/8/3N4/8/8/5PPP/6K1 w - - 0 1"]

{Win <b>material</b>.} 1. Nc7+ {A fork.} Kd7 2. Nxa8 {The rook is yours.} *

[FEN "6k1/8/8/8/8/8/8/R5K1 w - - 0 1"]

*

[FEN "1r4k1/8/8/8/8/8/5PPP/6K1 b - - 0 1"]

1... Rb1# 0-1
"""


@pytest.fixture
def ada(user):
    profiles = user.wiring.services.profiles
    profiles.choose(profiles.save(profiles.blank("Ada")))
    return user


def summary(user):
    return user.wiring.puzzles.practising.summary.text()


def review_loss(user, date, black="ada"):
    tags = f'[White "Ben"]\n[Black "{black}"]\n[Date "{date}"]\n\n'
    user.bring_to_study(reviewed(game_of(tags + SCHOLARS_MATE), SCHOLARS_FINDINGS))


def test_a_game_lost_to_the_computer_comes_back_the_next_day_as_a_card(ada, open_window):
    ada.prefer(instant_replies=True)
    profile = ada.wiring.services.profiles.current
    seats = {WHITE: opponents()[-1].seat, BLACK: Seat(PERSON, profile.name, player=profile.id)}
    ada.wiring.play.new_games.start(Plan(seats, setup_from_fen("2r3k1/5ppp/8/8/8/8/5PPP/3R2K1 b - - 0 30")))
    ada.drag("c8c2")
    ada.wait_until(lambda: ada.model.status.is_over)
    ada.trigger("review")
    ada.wait_until(lambda: "Puzzles will drill you" in ada.message, 60)
    ada.trigger("puzzles")
    assert summary(ada) == "0 of 10 puzzles done."
    ada.close()

    ada = open_window(days_later=1)
    ada.trigger("puzzles")
    assert said(ada) == "Black to move: You played Rc2?? here. Find a better move."
    assert ada.panel.source.text().startswith(f"A repeat from your game {seats[WHITE].name} – Ada, 20")
    assert summary(ada).startswith("1 card is due.")
    ada.drag("c8c3")
    wait_for_ruling(ada)
    assert said(ada) == "Not Rc3: This allows a back-rank mate in one: Rd8#."
    ada.drag("c8e8")
    wait_for_ruling(ada)
    assert (ada.panel.headline.text(), ada.panel.source.text()) == (
        "Right: Re8",
        "This card comes back tomorrow.",
    )


def test_today_brings_what_is_due_and_then_puzzles_on_what_was_missed(ada):
    for date in ("2026.03.01", "2026.03.02", "2026.03.02"):
        review_loss(ada, date)
    review_loss(ada, "2026.02.01", black="Somebody else")
    ada.trigger("puzzles")
    assert summary(ada) == "0 of 10 puzzles done. You missed 2 mates in your last 2 games."
    assert ada.message.startswith("Give checkmate")
    ada.trigger("play")
    ada.calendar.seconds += DAY
    ada.trigger("puzzles")
    assert ada.panel.source.text() == "A repeat from your game Ben – ada, 2026-03-02."
    solve(ada)
    assert ada.panel.source.text() == "This card comes back in 2 days."
    ada.push("onward")
    assert (ada.message.startswith("Give checkmate"), "due" in summary(ada)) == (True, False)


def test_my_mistakes_says_what_will_be_there_and_runs_ahead_of_the_schedule(ada):
    ada.trigger("all_practice")
    ada.push("mistakes_card")
    assert (ada.panel.source.text(), summary(ada)[:22]) == (
        "You have no cards yet.",
        "Review a game of yours",
    )
    assert ada.panel.onward.text() == "New Game"
    review_loss(ada, "2026.03.02")
    ada.trigger("puzzles")
    solve(ada)
    ada.push("onward")
    assert ada.panel.source.text() == "You have been through all your cards."


def test_a_repertoire_is_drilled_follows_its_file_and_comes_back_in_today(user, tmp_path):
    (path := tmp_path / "Black.pgn").write_text("1. e4 e5 (1... c5) 2. Nf3 Nc6 *")
    user.trigger("add_repertoire")
    user.dialog().fileSelected.emit(str(path))
    user.dialog().close()
    user.push("drill_black")
    user.wait_until(lambda: user.screen.mode)
    wait_for_turn(user)
    assert (user.moves, user.scene.flipped, summary(user)) == (
        ["e4"],
        True,
        "0 of 2 positions begun.",
    )
    user.drag("e7e6")
    assert said(user) == "Not e6: That move is not in your repertoire."
    user.drag("c7c5")
    assert user.message == "Your repertoire also has e5."
    user.push("onward")
    user.trigger("study")
    path.write_text("1. e4 e5 (1... c5) 2. Nf3 Nf6 (2... d6) 3. Nxe5 d6 *")
    user.trigger("puzzles")
    user.wait_until(lambda: summary(user) == "1 of 3 positions begun.")
    wait_for_turn(user)
    user.drag("g8f6")
    assert user.panel.headline.text() == "Solved!"
    path.unlink()
    user.calendar.seconds += DAY
    user.trigger("today")
    assert (user.panel.source.text(), summary(user)[:14]) == (
        "A repeat from your repertoire.",
        "1 card is due.",
    )
    user.trigger("all_practice")
    user.push("remove_repertoire_1")
    user.push("today_card")
    assert summary(user) == "0 of 10 puzzles done."


def open_exercises(user, path):
    user.trigger("all_practice")
    user.wiring.puzzles.files.open_exercises(path)
    user.wait_until(lambda: user.wiring.puzzles.files.bar.work is None)


def test_a_teachers_file_opens_with_its_solutions_hidden_and_carries_on_where_it_was_left(user, tmp_path):
    (path := tmp_path / "homework.pgn").write_text(EXERCISES)
    open_exercises(user, path)
    assert (said(user), user.history, "Nc7" in user.pgn) == ("White to move: Win <b>material</b>.", [], False)
    assert user.banner == "Games left out: 1: Game 2 has no solution to find."
    user.drag("d5c7")
    assert user.message == "A fork."
    solve(user)
    assert (user.message, summary(user)) == ("The rook is yours.", "1 of 2 solved at the first try.")
    open_exercises(user, path)
    assert (said(user), user.scene.flipped) == ("Black to move: Give checkmate in one move.", True)
    user.trigger("play")
    user.calendar.seconds += DAY
    user.trigger("puzzles")
    assert user.panel.source.text() == "Exercise 2 of 2."
    user.trigger("solution")
    open_exercises(user, path)
    user.push("onward")
    solve(user)
    assert (summary(user), path.read_text()) == ("1 of 2 solved at the first try.", EXERCISES)


def test_a_long_task_can_be_scrolled_to_its_end(user, tmp_path):
    (path := tmp_path / "long.pgn").write_text(EXERCISES.replace("Win ", "Look well. " * 300))
    open_exercises(user, path)
    message = user.panel.message
    user.wait_until(lambda: message.height() >= message.heightForWidth(message.width()) > user.panel.height())
    assert user.panel.rect().contains(user.panel.onward.geometry())


@pytest.mark.parametrize(
    ("data", "cause"), [(b"", "no position with moves"), (b"1. e4 e4 *", "1... e4"), (None, "x.pgn")]
)
def test_a_file_with_no_exercises_is_refused_with_the_cause(user, tmp_path, data, cause):
    path = tmp_path / "x.pgn"
    if data is not None:
        path.write_bytes(data)
    open_exercises(user, path)
    assert user.message.startswith("x.pgn cannot be opened as puzzles.")
    assert cause in user.message.split(".", 2)[2]
