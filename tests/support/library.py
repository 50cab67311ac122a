"""For the tests of the Library place and of what works across games."""

from support.files import settle

from chessapp.storage.catalogue.importing import Importer, Tally
from chessapp.storage.library import Library


def pgn(moves, result="1-0", **tags):
    lines = [f'[{name} "{value}"]' for name, value in (tags | {"Result": result}).items()]
    return "\n".join([*lines, "", f"{moves} {result}", "", ""])


def import_file(library, path, *games):
    if games:
        path.write_text("".join(games), encoding="utf-8")
    list(Importer(library, tally := Tally()).import_file(path))
    return tally


def stock(home, name, *games):
    """Put the games into the library of that home, as the collection of that name."""
    home.mkdir(exist_ok=True)
    with Library(home / "library.sqlite") as library:
        return import_file(library, home / f"{name}.pgn", *games).collection


def my_games(user, search=""):
    user.trigger("my_games")
    tab = user.wiring.library.games_tab
    tab.filters.search.setText(search)
    settle(user)
    return tab


def open_from_my_games(user, search="", game_id=None):
    my_games(user, search).table.go_to(game_id)
    push(user, "open_game")


def go_to_collection(user, title):
    user.trigger("library")
    settle(user)
    tab = user.wiring.library.games_tab
    tab.sources.setCurrentRow([source.title for source in tab.sources.sources].index(title))
    settle(user)
    return tab


def push(user, name):
    user.push(name)
    settle(user)
