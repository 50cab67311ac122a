import re

import pytest
from support.files import column, settle
from support.library import push
from support.sites import START, Sites, chess_com_game, lichess_game

from chessapp import __version__
from chessapp.online.site import Site, account_name
from chessapp.pgn.writer import write_game
from chessapp.storage.library import Library


@pytest.fixture
def sites(user, monkeypatch):
    server = Sites()
    for site in ("lichess.Lichess", "chess_com.ChessCom"):
        monkeypatch.setattr(f"chessapp.online.{site}.address", server.address)
    yield server
    server.close()


def ask(user, site="lichess", name="Anna"):
    user.trigger("online_games")
    user.push(f"site_{site}")
    user.dialog().name.setText(name)
    user.dialog().accept()


def fetch(user, site="lichess", name="Anna"):
    ask(user, site, name)
    settle(user)
    return user.message


def collections(user):
    return {each.title: each.size for each in user.wiring.library.games_tab.sources.sources if each.key > 1}


def test_nothing_is_fetched_unasked_and_later_only_the_new_games_are(user, sites, open_window):
    sites.games = [lichess_game(number) for number in range(250)]
    assert (fetch(user), collections(user)) == ("Games added: 250.", {"Anna on lichess": 250})
    ((_, query, headers),) = sites.requests
    assert (query["clocks"], query["evals"], headers["User-Agent"]) == (
        "true",
        "true",
        f"chessapp/{__version__}",
    )
    user.close()
    sites.games.append(lichess_game(250))
    again = open_window()
    again.trigger("library")
    settle(again)
    assert len(sites.requests) == 1
    assert fetch(again, name="https://lichess.org/@/ANNA") == "Games added: 1."
    push(again, "fetch_new")
    assert (again.message, collections(again)) == ("Games added: 0.", {"Anna on lichess": 251})


def test_a_game_keeps_its_clocks_and_scores_and_its_names_stay_text(user, sites, home):
    game = lichess_game(1, moves="f3 e5 g4 Qh4#", winner="black", clock={"initial": 300, "increment": 2})
    game |= {"clocks": [30003, 30003, 29850, 6100], "analysis": [{"eval": -50}, {"eval": -60}, {"mate": -1}]}
    game["players"]["black"] = {"user": {"name": 'x"]\n[Result "*'}}
    sites.games = [game]
    fetch(user)
    with Library(home / "library.sqlite") as library:
        stored = library.load(library.search()[0].id).game
    text = " ".join(write_game(stored).split())
    assert "2. g4 { [%eval #-1] [%clk 0:04:58.5] } 2... Qh4# { [%clk 0:01:01] } 0-1" in text
    assert (stored.tags["Black"], stored.tags["TimeControl"]) == ('x"] [Result "*', "300+2")
    assert (stored.tags["Date"], stored.tags["WhiteElo"]) == ("2023.11.14", "1500")


def test_a_long_game_is_not_missed_when_it_ends_after_later_ones(user, sites):
    sites.games = [lichess_game(1), lichess_game(2, status="started"), lichess_game(3)]
    assert fetch(user) == "Games added: 2."
    sites.games[1] = lichess_game(2)
    assert fetch(user) == "Games added: 1. Already in the library: 1."
    fetch(user)
    assert sites.requests[-1][1]["since"] == str(START + 3001)


@pytest.mark.parametrize("is_in_order", [True, False])
def test_a_stream_that_is_cut_leaves_no_gap(user, sites, is_in_order):
    sites.games, sites.faults = [lichess_game(number) for number in range(40)], ["cut"]
    sites.is_in_order = is_in_order
    ask(user)
    user.wait_until(lambda: re.search(": [1-9]", user.wiring.library.importing.fetching.bar.title.text()))
    sites.may_cut.set()
    settle(user)
    # Qt sometimes asks again by itself, and then the second reply follows on the broken line.
    assert user.message.startswith(("The connection to lichess failed", "The reply from lichess was cut off"))
    assert 0 < collections(user)["Anna on lichess"] < 40
    fetch(user)
    assert collections(user) == {"Anna on lichess": 40}
    assert ("since" in sites.requests[-1][1]) == is_in_order


def test_other_variants_are_counted_and_chess960_is_read(user, sites):
    fen = "bbqnnrkr/pppppppp/8/8/8/8/PPPPPPPP/BBQNNRKR w KQkq - 0 1"
    sites.games = [
        lichess_game(1, variant="crazyhouse", moves="e4 d5 exd5 Qxd5 P@e4"),
        lichess_game(2, variant="chess960", initialFen=fen, moves="Nf3 Nf6"),
        lichess_game(3, status="aborted", moves=""),
    ]
    assert fetch(user) == "Games added: 1. Skipped as variants that are not played here: 1."
    assert column(user.wiring.library.games_tab, "Moves") == ["1"]


def test_one_game_that_is_misshapen_does_not_hold_up_the_others(user, sites):
    sites.games = [lichess_game(1, players={}), lichess_game(2, moves="e4 }{"), lichess_game(3)]
    assert fetch(user) == "Games added: 1. Not readable: 2."


def test_a_deleted_game_does_not_come_back(user, sites):
    sites.games = [lichess_game(1, status="started"), lichess_game(2)]
    fetch(user)
    push(user, "delete")
    fetch(user)
    assert collections(user) == {"Anna on lichess": 0}


@pytest.mark.parametrize("site", ["lichess", "chess.com"])
class TestEitherSite:
    def test_an_unknown_name_makes_no_collection(self, user, sites, site):
        assert (fetch(user, site, "nobody"), collections(user)) == (f"{site} has no player called nobody", {})

    def test_a_player_with_no_games(self, user, sites, site):
        assert (fetch(user, site), collections(user)) == ("Games added: 0.", {f"Anna on {site}": 0})

    def test_no_network(self, user, sites, site):
        sites.close()
        assert fetch(user, site) == f"The connection to {site} failed: Connection refused"

    @pytest.mark.parametrize("body", [b"<html>Log in to the hotel's network</html>", b"[1]\n", b'{"a": 1}\n'])
    def test_a_reply_that_is_something_else(self, user, sites, site, body):
        sites.faults = [body]
        assert fetch(user, site) == f"The reply from {site} was cut off, or is not a list of games"

    def test_an_error_of_the_site(self, user, sites, site):
        sites.faults = [503]
        assert fetch(user, site) == f"{site} answered with error 503. Try again later"

    def test_after_a_429_it_waits_a_minute_even_if_it_is_asked_again(self, user, sites, site):
        sites.faults = [429]
        bar = user.wiring.library.importing.fetching.bar
        for _ in range(2):
            ask(user, site)
            user.wait_until(lambda: "has asked for a pause" in bar.title.text())
            assert 30 < int(bar.title.text().split()[-2]) <= 60
            push(user, "cancel_fetch")
        assert len(sites.requests) == 1

    def test_it_goes_on_after_the_wait_but_not_for_ever(self, user, sites, site, monkeypatch):
        monkeypatch.setattr(Site, "seconds_to_wait", 0)
        sites.faults = [429] * 5
        assert fetch(user, site) == f"{site} is getting too many requests. Try again later"
        assert fetch(user, site) == "Games added: 0."


def test_chess_com_is_asked_again_only_for_the_last_months_and_with_their_etags(user, sites):
    sites.months = {f"2024/0{month}": [chess_com_game(month)] for month in range(1, 5)}
    sites.months["2024/01"].append({"rules": "bughouse"})
    assert fetch(user, "chess.com") == "Games added: 4. Skipped as variants that are not played here: 1."
    sites.requests.clear()
    sites.months["2024/04"].append(chess_com_game(40))
    sites.months["2024/05"] = [chess_com_game(50)]
    assert fetch(user, "chess.com") == "Games added: 2. Already in the library: 1."
    asked = [(path[-7:], "If-None-Match" in headers) for path, _, headers in sites.requests[1:]]
    assert asked == [("2024/03", True), ("2024/04", True), ("2024/05", False)]


def test_a_month_that_chess_com_does_not_give_is_fetched_later(user, sites):
    sites.months = {f"2024/0{month}": [chess_com_game(month)] for month in range(1, 6)}
    sites.faults = [None, None, 404]
    assert "did not give the games of 2024/02" in fetch(user, "chess.com")
    assert fetch(user, "chess.com").startswith("Games added: 1.")
    assert collections(user) == {"Anna on chess.com": 5}


def test_a_name_that_cannot_be_one_is_never_sent(user, sites):
    ask(user, name="anna ../x?y")
    assert (user.dialog().problem.isVisible(), sites.requests) == (True, [])


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        (" @Anna-1 ", "Anna-1"),
        ("https://www.chess.com/member/anna_b", "anna_b"),
        ("lichess.org/@/ab/all", "ab"),
        ("a b", None),
        ("", None),
        ("..", None),
    ],
)
def test_names_as_people_type_them(typed, name):
    assert account_name(typed) == name
