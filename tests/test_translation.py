"""The grammar that a translation may use."""

import pytest

from chessapp.translation import Translation, translate

PAWN = Translation("пешка | acc: пешку | gender: f")
KNIGHT = Translation("конь | acc: коня | gender: m")


def on_e4(piece):
    return Translation("{piece} на {square}").format(piece=piece, square="e4")


def test_a_noun_shows_its_usual_form():
    assert PAWN == "пешка"


def test_a_case_reaches_the_nouns_inside_a_phrase():
    both = Translation("{0} и {1}").format(on_e4(PAWN), KNIGHT)
    assert Translation("берёт {prize:acc}").format(prize=both) == "берёт пешку на e4 и коня"


@pytest.mark.parametrize(
    ("subject", "words"),
    [(on_e4(PAWN), "Пешка на e4 связана"), (KNIGHT, "Конь связан"), ("e4", "e4 связан")],
)
def test_words_agree_with_the_gender_and_only_a_noun_gets_a_capital(subject, words):
    assert Translation("{it:Nom} {it:f=связана;связан}").format(it=subject) == words


def test_what_is_filled_in_stays_text():
    name = "{name} | acc: {0"
    inner = Translation("{name} wins").format(name=name)
    assert Translation("{inner:acc}!").format(inner=inner) == f"{name} wins!"


@pytest.mark.parametrize(("count", "words"), [(0, "0 games"), (1, "1 game"), (1200, "1,200 games")])
def test_english_has_its_plurals_without_a_translator(count, words):
    assert translate("test", "1 game | {count:,} games", None, count) == words
