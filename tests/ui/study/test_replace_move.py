from support.scripted_review import game_of

GAME = "1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. Ng5 Qe7 1-0"


def begin(user, ply):
    user.bring_to_study(game_of(GAME))
    user.model.view(user.model.game.head.path()[ply - 1])
    user.trigger("replace_move")


def test_the_rest_of_the_game_is_kept_and_one_undo_takes_it_back(user):
    begin(user, 5)
    assert (user.banner, user.model.viewed.san) == (
        "Replace 3. Bc4: Make the right move on the board.",
        "Nc6",
    )
    user.drag("f1b5")
    assert user.history == ["1 e4 e5", "2 Nf3 Nc6", "3 Bb5 Bc5", "4 Ng5 Qe7"]
    assert (user.banner, user.message) == (None, "Replaced 3. Bc4. The later moves are kept")
    assert (user.model.viewed.san, user.model.status.result) == ("Bb5", "1-0")
    user.trigger("undo")
    assert user.movetext == GAME


def test_it_shows_where_the_game_stops_and_entering_goes_on_from_there(user):
    begin(user, 3)
    user.drag("b1c3")
    assert user.banner == (
        "4. Ng5 can no longer be played: No knight can move to g5. "
        "The old moves are in the variation 2. Nf3. The result was removed."
    )
    user.drag("c3d5")
    assert (user.moves, user.banner) == (["e4", "e5", "Nc3", "Nc6", "Bc4", "Bc5", "Nd5"], None)


def test_cancel_goes_back_to_the_move(user):
    begin(user, 5)
    user.push("cancel_replacing")
    assert (user.banner, user.model.viewed.san, user.movetext) == (None, "Bc4", GAME)


def test_after_a_look_elsewhere_a_move_is_a_variation_again(user):
    begin(user, 5)
    user.trigger("previous")
    user.trigger("next")
    user.drag("f1b5")
    assert (user.banner, user.moves[4], user.model.viewed.san) == (None, "Bc4", "Bb5")


def test_the_same_move_again_changes_nothing(user):
    begin(user, 5)
    user.drag("f1c4")
    assert (user.banner, user.movetext, user.action("undo").isEnabled()) == (None, GAME, False)


def test_it_is_not_offered_in_play(user):
    user.drag("e2e4")
    assert not user.action("replace_move").isEnabled()
