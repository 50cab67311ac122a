import pytest
from PySide6.QtWidgets import QMenu
from support.files import choose_file, open_file, paste, save, settle, stored_games

from chessapp.storage.library import Library

# No detector could tell Turkish from Icelandic by one letter.
TURKISH = '[White "Yılmaz"]\n\n1. e4 *\n\n[White "Şanal"]\n\n1. d4 *\n\n'.encode("cp1254")


@pytest.fixture
def path(tmp_path):
    (path := tmp_path / "games.pgn").write_bytes(TURKISH)
    return path


def reopen(user, letters):
    user.choose_from("encoding", letters)
    settle(user)


def test_the_encoding_shows_even_for_one_game_and_only_if_there_is_a_doubt(user, path):
    text = '[White "Ботвинник, Михаил"]\n\n1. e4 *\n'
    path.write_bytes(text.encode("cp1251"))
    open_file(user, path)
    button, menu = user.study.games_page.encoding, user.window.findChild(QMenu, "encoding")
    assert user.model.game.tags["White"] == "Ботвинник, Михаил"
    assert button.isVisible()
    assert button.text().startswith("Windows-1251")
    menu.aboutToShow.emit()
    assert [action.text() for action in menu.actions() if action.isChecked()] == ["Cyrillic (Windows-1251)"]
    open_file(user, path, text)
    assert not button.isVisible()
    assert not menu.menuAction().isEnabled()


def test_reopening_keeps_the_place_and_the_choice_outlasts_a_restart(user, open_window, path):
    open_file(user, path)
    user.trigger("next_game")
    settle(user)
    assert user.model.game.tags["White"] != "Şanal"
    reopen(user, "Turkish")
    assert user.model.game.tags["White"] == "Şanal"
    assert path.read_bytes() == TURKISH
    user.close()
    assert open_window(str(path)).model.game.tags["White"] == "Yılmaz"


def test_a_save_is_in_the_chosen_encoding_and_leaves_the_other_game(user, path):
    open_file(user, path)
    reopen(user, "Turkish")
    user.comment("Doğru")
    save(user)
    assert "{ Doğru }".encode("cp1254") in path.read_bytes()
    assert path.read_bytes().endswith(TURKISH[TURKISH.index(b"[White", 1) :])


def test_a_game_is_added_in_the_chosen_encoding(user, path):
    open_file(user, path)
    reopen(user, "Turkish")
    paste(user, '[White "Doğan"]\n\n1. c4 *')
    user.trigger("save_as")
    choose_file(user, path)
    user.push("add_to_file")
    settle(user)
    assert path.read_bytes().startswith(TURKISH)
    assert "Doğan" in path.read_bytes().decode("cp1254")


def test_with_unsaved_changes_reopening_asks_and_my_games_keeps_them(user, path, home):
    open_file(user, path)
    user.drag("e7e5")
    reopen(user, "Turkish")
    assert user.model.game.tags["White"] != "Yılmaz"
    user.push("reopen_file")
    settle(user)
    assert user.model.game.tags["White"] == "Yılmaz"
    assert stored_games(home) == ["e4 e5"]


def test_an_import_follows_the_choice(user, path, home):
    open_file(user, path)
    reopen(user, "Turkish")
    user.trigger("import_games")
    choose_file(user, path)
    with Library(home / "library.sqlite") as library:
        assert {row.white for row in library.search()} == {"Yılmaz", "Şanal"}
