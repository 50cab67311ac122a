def test_a_replay_starts_from_the_beginning_pauses_and_stops_at_the_end(user):
    assert not user.action("replay").isEnabled()
    user.drag("e2e4 e7e5 g1f3")
    ticker = user.screen.replay.ticker
    user.trigger("replay")
    ticker.timeout.emit()
    assert (user.model.viewed.san, ticker.isActive()) == ("e4", True)
    user.trigger("replay")
    assert (user.model.viewed.san, ticker.isActive()) == ("e4", False)
    user.trigger("replay")
    ticker.timeout.emit()
    assert (user.model.viewed.san, ticker.isActive()) == ("Nf3", False)
    assert user.moves == ["e4", "e5", "Nf3"]


def test_browsing_or_another_game_pauses_it(user):
    user.drag("e2e4 e7e5 g1f3")
    ticker = user.screen.replay.ticker
    for interrupt in (user.model.view_next, user.action("study").trigger, user.match.rematch):
        user.trigger("play")
        user.trigger("first")
        user.trigger("replay")
        assert ticker.isActive()
        interrupt()
        assert not ticker.isActive()
