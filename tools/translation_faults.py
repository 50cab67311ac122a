"""What can be wrong in a Qt Linguist file of ours."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree

from chessapp.translation import GENDER, SEPARATOR, choices_of, fields_of, forms_of

_GENDERS = {"m", "f", "n", "p"}
_LETTERS = "K Q R B N C"
_NUMBER_FORMAT = re.compile(r",|g|\.\d[f%]")
_ACCESS_KEY = re.compile(r"&\w")
_FILE_PATTERN = re.compile(r"\*[.\w]*")


class Message(NamedTuple):
    context: str
    source: str
    meaning: str
    translations: list[str]
    """One for each of the language's plurals, if it has a count."""
    has_count: bool = False


def read_messages(path: Path) -> list[Message]:
    """An unfinished translation is as good as none."""
    messages = []
    for context in ElementTree.parse(path).iter("context"):
        for message in context.iter("message"):
            translation = next(message.iter("translation"))
            texts = [each.text or "" for each in translation.findall("numerusform") or [translation]]
            names = (context.findtext("name", ""), message.findtext("source", ""))
            finished = [""] if translation.get("type") else texts
            messages.append(
                Message(*names, message.findtext("comment", ""), finished, "numerus" in message.attrib)
            )
    return messages


def faults_in(messages: list[Message]) -> Iterator[str]:
    cases = {name for message in messages for text in message.translations for name in forms_of(text)}
    for message in messages:
        for text in message.translations:
            try:
                faults = (
                    list(_faults(message, text, cases - {GENDER} | {"nom"})) if text else ["it is missing"]
                )
            except ValueError as error:
                faults = [str(error)]
            yield from (f"{message.context}: {message.source!r}: {fault}" for fault in faults)


def _faults(message: Message, text: str, cases: set[str]) -> Iterator[str]:
    source = message.source.split(SEPARATOR)[-1]
    forms = dict(forms_of(text))
    # Such a context is a class, whose `tr` gives plain text.
    if not message.context.islower() and (len(forms) > 1 or "{" in text + source):
        yield "it can have neither forms nor placeholders"
    if not all(forms.values()) or forms.pop(GENDER, "m") not in _GENDERS:
        yield f"a form must be such as 'acc: words', and a gender one of {sorted(_GENDERS)}"
    for words in forms.values():
        yield from _placeholder_faults(source, words, cases)
        if _marks(words) != _marks(source):
            yield "its line breaks, access keys or file patterns differ from the English"
    if source == _LETTERS and not len(set(text.split())) == len(text.split()) == len(_LETTERS.split()):
        yield "it needs six different letters"


def _placeholder_faults(source: str, words: str, cases: set[str]) -> Iterator[str]:
    wanted = {name: (spec or "", mark) for _, name, spec, mark in fields_of(source) if name is not None}
    filled = set()
    for _, name, spec, mark in fields_of(words):
        if name is None or spec is None:
            continue
        if name not in wanted:
            yield f"there is no {{{name}}}"
        elif "=" in spec:
            choices = choices_of(spec)
            if not set(choices) <= {*_GENDERS, ""} or "" not in choices:
                yield f"{{{name}:{spec}}} must be such as {{{name}:f=die;der}}"
        else:
            filled.add(name)
            is_number = name == "count" or _NUMBER_FORMAT.fullmatch(wanted[name][0])
            if mark != wanted[name][1] or (is_number and spec != wanted[name][0]):
                yield f"{{{name}}} must be written as in English"
            elif not is_number and spec.lower() not in cases:
                yield f"no noun has the form {spec!r}"
    yield from (f"it lacks {{{name}}}" for name in wanted if name not in filled)


def _marks(words: str) -> tuple[int, int, list[str]]:
    return words.count("\n"), len(_ACCESS_KEY.findall(words)), _FILE_PATTERN.findall(words)
