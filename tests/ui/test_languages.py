"""The window in German, Spanish, French and Russian."""

import os
import subprocess
import sys

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QDialogButtonBox, QLabel, QLineEdit, QMenu
from support.scripted_review import SCHOLARS_FINDINGS, SCHOLARS_MATE, game_of, reviewed
from support.tour import cut_texts, screens

from chessapp.models.score_words import count_of_games
from chessapp.notation.fen import position_from_fen
from chessapp.notation.signs import use_figurines
from chessapp.notation.typed import completions, parse_typed
from chessapp.notation.uci import write_uci
from chessapp.rules.refusals import RefusalError
from chessapp.ui.common.dialog import select_data
from chessapp.ui.common.language import apply_language
from chessapp.ui.common.settings import Settings
from chessapp.ui.library.games_tab import GamesTab

OTHERS = ("de", "es", "fr", "ru")


@pytest.fixture(autouse=True)
def back_to_english(qapp):
    yield
    apply_language("en")
    use_figurines(False)


@pytest.fixture
def speaker_of(open_window, home):
    def open_in(code, **preferences):
        settings = Settings(home / "settings.ini")
        settings.set_preferences(settings.preferences._replace(language=code, **preferences))
        settings.flush()
        return open_window()

    return open_in


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux takes its language from the environment")
@pytest.mark.parametrize(
    ("wanted", "chosen", "spoken"),
    [
        ("de_AT", "", "de"),
        ("ja:ru:en", "", "ru"),
        ("en_GB:fr", "", "en"),
        ("de", "es", "es"),
        ("fr", "xx", "fr"),
    ],
)
def test_the_system_decides_until_a_language_is_chosen(wanted, chosen, spoken):
    ask = f"from chessapp.ui.common.language import language_for; print(language_for({chosen!r}))"
    environment = os.environ | {"LANGUAGE": wanted}
    assert subprocess.check_output([sys.executable, "-c", ask], env=environment, text=True).strip() == spoken


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux takes its language from the environment")
@pytest.mark.parametrize(
    ("wanted", "written"), [("de", "1.200 Partien Dez"), ("es_MX", "1,200 partidas dic")]
)
def test_numbers_and_dates_follow_the_language_and_its_country(wanted, written):
    ask = """
from PySide6.QtCore import QCoreApplication, QLocale
from chessapp.models.score_words import count_of_games
from chessapp.ui.common.language import apply_language
application = QCoreApplication()
apply_language("")
print(count_of_games(1200), QLocale().monthName(12)[:3])"""
    environment = os.environ | {"LANGUAGE": wanted, "LANG": "C.UTF-8"}
    assert subprocess.check_output([sys.executable, "-c", ask], env=environment, text=True).strip() == written


def test_a_language_chosen_in_preferences_is_spoken_after_the_restart(open_window):
    first = open_window()
    first.drag("e2e4 e7e5 g1f3")
    first.trigger("preferences")
    select_data(first.dialog().language, "de")
    first.push("restart")
    assert first.window.is_to_reopen
    first.close()
    second = open_window()
    assert second.history == ["1 e4 e5", "2 Sf3"]
    second.trigger("edit_tags")
    assert second.dialog().buttons.button(QDialogButtonBox.StandardButton.Cancel).text() == "Abbrechen"


@pytest.mark.parametrize(
    ("code", "figurines", "row"),
    [("es", False, "2 Cf3 Re7"), ("ru", False, "2 Кf3 Крe7"), ("fr", True, "2 ♘f3 ♔e7")],
)
def test_moves_are_shown_in_own_letters_and_saved_in_standard_ones(speaker_of, code, figurines, row):
    user = speaker_of(code, figurines=figurines)
    user.drag("e2e4 e7e5 g1f3 e8e7")
    assert user.history[1] == row
    assert user.movetext == "1. e4 e5 2. Nf3 Ke7 *"


def test_a_review_is_stored_with_standard_moves_and_a_persons_words_are_left_alone(speaker_of):
    user = speaker_of("fr")
    game = reviewed(game_of(SCHOLARS_MATE), SCHOLARS_FINDINGS)
    blunder = game.head.parent
    blunder.comment = f"Rg1 et Qh5 {blunder.comment}"
    user.bring_to_study(game)
    (note,) = (row for row in user.history if "Rg1" in row)
    assert note.startswith("Rg1 et Qh5 ")
    assert "Dxf7#" in note
    assert "Qxf7#" in blunder.comment
    assert "Dxf7" not in user.pgn


# King and rook can both go to f1, and bishop and knight to d3.
TYPING = "4k3/P7/8/8/2B5/8/1N6/4K2R w K - 0 1"


@pytest.mark.parametrize(
    ("code", "typed", "meant"),
    [
        *[("de", typed, "b2d3") for typed in ("Sd3", "sd3", "Nd3", "♘d3", "b2d3")],
        ("de", "Ld3", "c4d3"),
        ("de", "a8=S", "a7a8n"),
        ("de", "a8d+", "a7a8q"),
        *[(code, typed, "e1f1") for code in ("es", "fr") for typed in ("Rf1", "rf1", "Kf1")],
        ("fr", "Tf1", "h1f1"),
        ("fr", "fd3", "c4d3"),
        ("fr", "a8=C", "a7a8n"),
        ("es", "Ad3", "c4d3"),
        ("es", "0-0", "e1g1"),
        *[("ru", typed, "e1f1") for typed in ("Крf1", "крf1", "Kpf1")],
        *[("ru", typed, "b2d3") for typed in ("Кd3", "кd3", "Kd3", "Nd3")],
        ("ru", "Сd3", "c4d3"),
        ("ru", "Се6", "c4e6"),
        ("ru", "а8=Ф", "a7a8q"),
        ("ru", "О-О", "e1g1"),
    ],
)
def test_a_move_is_typed_in_the_languages_letters(code, typed, meant):
    apply_language(code)
    position = position_from_fen(TYPING)
    assert write_uci(parse_typed(position, typed), position.variant) == meant


@pytest.mark.parametrize("typed", ["Rh5", "rh5"])
def test_a_french_r_never_moves_the_rook(typed):
    apply_language("fr")
    position = position_from_fen(TYPING)
    with pytest.raises((RefusalError, ValueError), match="roi"):
        parse_typed(position, typed)
    assert completions(position, "rf") == ["Rf1", "Rf2"]


def test_a_typed_move_is_played(speaker_of):
    user = speaker_of("de")
    user.trigger("type_move")
    QTest.keyClicks(user.window.findChild(QLineEdit, "move_box"), "Sf3")
    QTest.keyClick(user.window.findChild(QLineEdit, "move_box"), Qt.Key.Key_Return)
    user.wait_until(lambda: user.moves == ["Nf3"])


def test_counts_have_the_languages_plurals_and_separators():
    apply_language("ru")
    assert list(map(count_of_games, (21, 3, 11))) == ["21 партия", "3 партии", "11 партий"]
    apply_language("de")
    assert count_of_games(1200) == "1.200 Partien"


@pytest.mark.parametrize("code", OTHERS)
def test_no_two_entries_of_a_menu_share_an_access_key(speaker_of, code):
    bar = speaker_of(code).window.menu_bar
    for menu in (bar, *bar.findChildren(QMenu)):
        keys = [each.text().partition("&")[2][:1].lower() for each in menu.actions() if "&" in each.text()]
        assert sorted(keys) == sorted(set(keys)), [each.text() for each in menu.actions()]


@pytest.mark.parametrize("code", OTHERS)
def test_each_screen_fits_a_small_laptop_with_no_text_cut(speaker_of, qapp, code):
    user = speaker_of(code)
    user.window.resize(1366, 700)
    for name, widget in screens(user):
        qapp.processEvents()
        assert cut_texts(widget) == [], name
        assert widget.width() <= 1366, name
        assert widget.height() <= 730, name


def test_an_opening_is_named_and_found_in_the_language_and_stored_in_english(speaker_of):
    user = speaker_of("de")
    user.drag("e2e4 c7c5")
    assert user.window.findChild(QLabel, "opening").text() == "B20 Sizilianische Verteidigung"
    assert '[Opening "Sicilian Defense"]' in user.pgn
    user.trigger("my_games")
    games = user.wiring.library.findChild(GamesTab).games
    for typed, count in (("sizilian", 1), ("französ", 0), ("sicilian", 1)):
        user.window.findChild(QLineEdit, "opening_filter").setText(typed)
        user.wait_until(lambda count=count: len(games.ids) == count)


@pytest.mark.parametrize("code", OTHERS)
def test_no_tab_or_library_button_is_cut_in_a_narrow_window(speaker_of, qapp, code):
    user = speaker_of(code)
    user.window.resize(1000, 700)
    user.drag("e2e4")
    user.trigger("study")
    qapp.processEvents()
    assert cut_texts(user.study.tabs) == []
    user.trigger("my_games")
    preview = user.wiring.library.findChild(GamesTab).preview
    user.wait_until(preview.isVisible)
    qapp.processEvents()
    assert cut_texts(preview) == []
