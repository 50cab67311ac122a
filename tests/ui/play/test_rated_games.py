"""Games against the built-in opponents, and the rating that they give."""

import sqlite3
from contextlib import closing

import pytest

from chessapp.game.edits import SetDetails
from chessapp.notation.san import parse_san
from chessapp.play.characters import CHARACTERS
from chessapp.play.conduct import Conduct
from chessapp.resource_files import resource_path
from chessapp.rules.colour import BLACK, WHITE
from chessapp.rules.status import Reason, Status
from chessapp.ui.common.dialog import select_data


def start(user, name="Anna", opponent="Bolt", prepare=lambda dialog: None):
    user.prefer(instant_replies=True)
    user.trigger("new_game")
    dialog = user.dialog()
    dialog.computer.person.set_name(name)
    dialog.computer.gallery.setCurrentRow([each.name for each in CHARACTERS].index(opponent))
    prepare(dialog)
    dialog.accept()


def move(user, text=None):
    position, count = user.model.game.position, len(user.moves)
    user.mode.play(parse_san(position, text) if text else position.legal_moves()[0])
    user.wait_until(lambda: len(user.moves) == count + 2 or user.model.status.is_over)


def note(user):
    card = user.wiring.play.end_card
    return " ".join(label.text() for label in (card.rating, card.rating_note) if label.isVisible())


def rating(user):
    profiles = user.wiring.services.profiles
    found = profiles.ratings.of(profiles.named("Anna").id)
    return found and round(found.value)


def suggested(dialog):
    return dialog.computer.gallery._badge[0].text().split()[0]


def test_every_opponent_has_a_picture_of_its_own():
    pictures = {resource_path(f"pictures/{each.key}.svg").read_text() for each in CHARACTERS}
    assert len(pictures) == len(CHARACTERS) == 12


def test_results_give_a_rating_that_outlives_the_window_and_leads_the_suggestion(open_window):
    user = open_window()
    start(user)
    move(user, "e4")
    assert note(user) == "Rated game"
    user.resign("white")
    assert (note(user), rating(user)) == ("Your first rating: about 625", 625)
    user.push("rematch")
    user.wait_until(lambda: user.moves)
    move(user)
    user.match.resign(WHITE)
    assert note(user) == f"Your rating: about {rating(user)} (+{rating(user) - 625})"
    said, reached = note(user), rating(user)
    user.close()

    later = open_window()
    assert (note(later), rating(later)) == (said, reached)
    later.trigger("new_game")
    dialog = later.dialog()
    assert (dialog.computer.rating.text(), suggested(dialog)) == (f"Rating: about {reached}", "Bolt")


def test_the_suggestion_follows_the_name(user):
    start(user, opponent="Rivet")
    move(user)
    user.resign("white")
    user.trigger("new_game")
    dialog = user.dialog()
    assert suggested(dialog) == "Copper"
    dialog.computer.person.set_name("Ben")
    assert (suggested(dialog), dialog.computer.rating.text()) == ("Bolt", "No rating yet")


def take_back(user):
    user.trigger("undo")
    user.trigger("redo")


def ask_for_hint(user):
    user.trigger("hint")
    user.wait_until(lambda: user.shapes("hint"))


def analyse(user):
    user.trigger("analyse")
    user.trigger("play")


def review(user):
    user.trigger("review")
    user.trigger("play")


@pytest.mark.parametrize(
    ("act", "reason"),
    [
        (take_back, "there was a takeback"),
        (ask_for_hint, "a hint was given"),
        (analyse, "an engine was used in Study"),
        (review, "an engine was used in Study"),
    ],
)
def test_help_makes_a_game_unrated_for_good_but_not_the_next(open_window, act, reason):
    user = open_window()
    start(user)
    move(user, "e4")
    act(user)
    assert note(user) == f"Not rated: {reason}"
    user.close()
    later = open_window()
    later.resign("white")
    assert (note(later), rating(later)) == (f"Not rated: {reason}", None)
    later.push("rematch")
    assert note(later) == "Rated game"


def test_an_engine_used_while_the_game_is_put_away_counts_too(user):
    start(user)
    move(user, "e4")
    put_away = user.mode.open_game
    user.mode.start_from()
    analyse(user)
    user.wiring.play.new_games.continue_game(put_away)
    assert note(user) == "Not rated: an engine was used in Study"


def test_looking_at_study_or_using_its_engine_before_the_first_move_is_no_help(user):
    start(user)
    analyse(user)
    user.study.engine_page.stop()
    move(user, "e4")
    user.trigger("study")
    user.trigger("play")
    assert note(user) == "Rated game"


def test_a_review_afterwards_changes_nothing_but_opening_the_game_again_does(user):
    start(user)
    move(user, "e4")
    user.resign("white")
    analyse(user)
    assert rating(user) == 625
    user.trigger("undo")
    assert (note(user), rating(user)) == ("Not rated: there was a takeback", None)


def test_a_result_that_is_typed_in_does_not_count(user):
    start(user)
    move(user, "e4")
    game = user.model.game
    user.mode.apply(SetDetails(game, game.head, game.tags, Status(Reason.RECORDED, WHITE)))
    assert (note(user), rating(user)) == ("Not rated: the game was edited", None)


def test_resigning_before_anything_is_played_does_not_count(user):
    start(user)
    user.resign("white")
    assert (note(user), rating(user)) == ("Not rated: it was not played out", None)


def time_odds(dialog):
    select_data(dialog.terms.clock.presets, "custom")
    dialog.terms.clock.fields["black"].setValue(3)


@pytest.mark.parametrize(
    ("name", "prepare", "reason"),
    [
        ("", lambda dialog: None, "a guest has no rating"),
        ("Anna", time_odds, "one side gives odds"),
        (
            "Anna",
            lambda dialog: dialog.terms.fen.setText("rnb1kbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w"),
            "one side gives odds",
        ),
        (
            "Anna",
            lambda dialog: select_data(dialog.terms.variant, "Almost Chess"),
            "it is not the usual start",
        ),
    ],
)
def test_unequal_terms_are_unrated_from_the_start(user, name, prepare, reason):
    start(user, name, prepare=prepare)
    move(user)
    assert note(user) == f"Not rated: {reason}"


def test_a_result_that_the_library_refused_is_counted_once_it_can_be(user, home):
    start(user)
    move(user, "e4")
    with closing(sqlite3.connect(home / "library.sqlite", isolation_level=None)) as holder:
        holder.execute("BEGIN IMMEDIATE")
        user.match.resign(WHITE)
        assert note(user).startswith("The rating could not be stored.")
    user.wait_until(lambda: rating(user) == 625)


def test_a_chosen_opening_is_on_the_board_and_again_in_the_rematch(user):
    start(user, prepare=lambda dialog: select_data(dialog.computer.opening, "French Defense"))
    assert (user.moves, note(user)) == (["e4", "e6", "d4", "d5"], "Not rated: the opening was chosen")
    move(user, "e5")
    assert user.model.game.tags["Opening"].startswith("French Defense: Advance")
    user.resign("white")
    user.push("rematch")
    user.wait_until(lambda: len(user.moves) == 5)
    assert (user.moves[:4], user.mode.people) == (["e4", "e6", "d4", "d5"], [BLACK])


def test_an_opening_cannot_go_with_other_rules(user):
    def prepare(dialog):
        select_data(dialog.computer.opening, "French Defense")
        select_data(dialog.terms.variant, "Chess960")

    start(user, prepare=prepare)
    assert "standard rules" in user.dialog().problem.text()


# No slip of Black's allows a mate in one, which it would let White give.
LOST_FOR_BLACK = "6k1/ppp2ppp/8/8/8/8/PPP2PPP/1NB1KBN1 w - - 0 30"


@pytest.mark.parametrize(("opponent", "ending"), [("Vega", Reason.RESIGNATION), ("Bolt", Reason.ONGOING)])
def test_a_strong_opponent_resigns_and_a_beginners_plays_on(user, opponent, ending):
    start(user, opponent=opponent, prepare=lambda dialog: dialog.terms.fen.setText(LOST_FOR_BLACK))
    for text in ("Nf3", "Nc3", "Be3"):
        move(user, text)
    assert user.model.status.reason is ending


@pytest.mark.parametrize(
    ("fen", "ending"),
    [(LOST_FOR_BLACK, Reason.AGREEMENT), ("1nbqkbn1/ppp2ppp/8/8/8/8/PPP2PPP/6K1 w - - 0 40", Reason.ONGOING)],
)
def test_it_takes_a_draw_when_worse_and_not_when_better(user, fen, ending):
    start(user, prepare=lambda dialog: dialog.terms.fen.setText(fen))
    move(user, "h3")
    user.trigger("draw")
    user.wait_until(lambda: user.match.offer is None)
    assert user.model.status.reason is ending


def test_its_offer_of_a_draw_stands_after_its_move_and_can_be_accepted(user, monkeypatch):
    monkeypatch.setattr(Conduct, "offers_draw", lambda *_: True)
    start(user)
    move(user, "e4")
    assert "Bolt (800) offers a draw" in user.banner
    user.push("accept")
    assert (user.model.status.reason, rating(user)) == (Reason.AGREEMENT, 800)


def test_it_claims_a_draw_that_saves_it(user):
    start(user, prepare=lambda dialog: dialog.terms.fen.setText("6k1/8/8/8/8/8/8/R3K3 w - - 98 90"))
    move(user, "Ra2")
    assert user.model.status.reason is Reason.FIFTY_CLAIMED


def test_it_takes_its_time_unless_replies_are_to_be_instant(user, monkeypatch):
    monkeypatch.setattr(Conduct, "seconds_over", lambda *_: 1000)
    start(user)
    move(user, "e4")
    user.prefer(instant_replies=False)
    user.mode.play(user.model.game.position.legal_moves()[0])
    pause = user.match.players[BLACK]._pause
    user.wait_until(pause.isActive)
    assert (pause.interval() > 900_000, len(user.moves)) == (True, 3)


def test_the_strongest_does_not_think_for_minutes_when_replies_are_to_be_instant(user):
    def long_clock(dialog):
        select_data(dialog.terms.clock.presets, "custom")
        for side in ("white", "black"):
            dialog.terms.clock.fields[side].setValue(180)

    start(user, opponent="Zenith", prepare=long_clock)
    move(user, "Na3")
    assert len(user.moves) == 2
