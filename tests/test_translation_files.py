"""Nothing that the program says is missing or broken in any language."""

import ast
from collections import defaultdict

import pytest
from PySide6.QtCore import QTranslator

from translation_faults import Message, faults_in, read_messages
from update_translations import ROOT, TRANSLATED, collect_words, compiled_file, source_file

UPDATE = "run tools/update_translations.py"


def texts_of(messages):
    return {(each.context, each.source, each.meaning, each.has_count) for each in messages}


@pytest.fixture(scope="module")
def said(tmp_path_factory):
    fresh = tmp_path_factory.mktemp("words") / "chessapp_de.ts"
    collect_words(fresh)
    return texts_of(read_messages(fresh))


@pytest.mark.parametrize("code", TRANSLATED)
def test_each_text_is_translated_with_its_placeholders(code, said):
    messages = read_messages(source_file(code))
    assert texts_of(messages) == said, UPDATE
    assert list(faults_in(messages)) == []


@pytest.mark.parametrize("code", TRANSLATED)
def test_the_compiled_file_holds_the_same(code, qapp):
    translator = QTranslator()
    assert translator.load(str(compiled_file(code)))
    for context, source, meaning, translations, has_count in read_messages(source_file(code)):
        counts = (1, 2, 5) if has_count else (-1,)
        assert {translator.translate(context, source, meaning, n) for n in counts} == set(translations), (
            UPDATE
        )


def test_lupdate_sees_each_call(said):
    """It overlooks one inside an f-string."""
    known = {source for _, source, *_ in said}
    overlooked = defaultdict(list)
    for path in (ROOT / "chessapp").rglob("*.py"):
        for call in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(call, ast.Call):
                is_tr = getattr(call.func, "attr", "") == "tr"
                is_ours = getattr(call.func, "id", "") in ("translate", "QT_TRANSLATE_NOOP")
                for text in call.args[:1] if is_tr else call.args[1:2] if is_ours else ():
                    if isinstance(text, ast.Constant) and text.value not in known:
                        overlooked[path.name].append(text.value)
    assert not overlooked


@pytest.mark.parametrize(
    ("source", "translation", "fault"),
    [
        ("Open", "", "it is missing"),
        ("{name} wins", "gewinnt", "it lacks {name}"),
        ("{name} wins", "{name} {nmae} gewinnt", "there is no {nmae}"),
        ("{name} wins", "{name gewinnt", "expected '}'"),
        ("{name} wins", "{name:akk} gewinnt", "no noun has the form 'akk'"),
        ("{name} wins", "{name} {name:p=gewinnen}", "must be such as"),
        ("{count:,} games", "{count} Partien", "must be written as in English"),
        ("the {piece}", "der {piece} | acc: den", "it lacks {piece}"),
        ("pawn", "Bauer | gender: masculine", "a gender"),
        ("&Open", "Öffnen", "access keys"),
        ("Pictures (*.png)", "Bilder", "file patterns"),
        ("K Q R B N C", "R D T F C C", "six different letters"),
    ],
)
def test_a_fault_is_named(source, translation, fault):
    (found,) = faults_in([Message("play", source, "", [translation])])
    assert fault in found
