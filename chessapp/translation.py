"""Words in the reader's language, also for the packages that know nothing of Qt.

docs/development/translating.md describes what a translation may hold.
"""

from collections.abc import Callable, Mapping
from functools import lru_cache
from string import Formatter
from typing import Any, NamedTuple

SEPARATOR = " | "
"""Between the forms of a translation, and between the singular and the plural of an English text."""
GENDER = "gender"
_NO_COUNT = -1


class Translator(NamedTuple):
    look_up: Callable[[str, str, str | None, int], str] = lambda context, text, meaning, count: text
    thousands: str = ","
    decimal: str = "."


_in_use = Translator()


def use_translator(translator: Translator) -> None:
    global _in_use
    _in_use = translator


def translate(context: str, text: str, meaning: str | None = None, count: int = _NO_COUNT) -> str:
    """Has the name and arguments of Qt's own call, so that lupdate collects the text.

    `meaning` tells apart two uses of the same words. With a `count`, a translation has a form for each of
    its plurals, and the text may have two, as in "1 game | {count} games".
    """
    words = _in_use.look_up(context, text, meaning, count)
    if count == _NO_COUNT:
        return Translation(words)
    return Translation(
        text.split(SEPARATOR)[0 if count == 1 else -1] if words == text else words, {"count": count}
    )


def QT_TRANSLATE_NOOP(context: str, text: str) -> str:
    """Marks a constant for lupdate; `translate` is called where it is shown."""
    return text


class Translation(str):
    """A translation, which takes the case that the sentence around it asks for, as in "{piece:acc}".

    What is filled in stays text: only the pattern is searched for forms and placeholders.
    """

    _pattern: str
    _values: Mapping[str, Any]

    def __new__(cls, pattern: str, values: Mapping[str, Any] | None = None) -> "Translation":
        words = super().__new__(cls, _filled(pattern, values or {}, ""))
        words._pattern, words._values = pattern, values or {}
        return words

    def __reduce__(self) -> tuple[Any, ...]:
        return Translation, (self._pattern, self._values)

    def format(self, *numbered: object, **named: object) -> "Translation":
        values = {str(number): value for number, value in enumerate(numbered)}
        return Translation(self._pattern, {**self._values, **values, **named})

    def form(self, case: str) -> str:
        """With a capital, as in "Acc", it begins a sentence."""
        words = _filled(self._pattern, self._values, case.lower())
        return words[:1].upper() + words[1:] if case.istitle() else words

    @property
    def gender(self) -> str:
        """Its own, or else that of the first noun in it."""
        forms = forms_of(self._pattern)
        genders = (_gender(self._values.get(name or "")) for _, name, _, _ in fields_of(forms[""]))
        return forms.get(GENDER) or next(filter(None, genders), "")


@lru_cache(maxsize=4096)
def forms_of(pattern: str) -> dict[str, str]:
    """By name, from such as "пешка | acc: пешку | gender: f". The first has no name."""
    usual, *others = pattern.split(SEPARATOR)
    return {"": usual} | {name: words for name, _, words in (other.partition(": ") for other in others)}


@lru_cache(maxsize=4096)
def fields_of(form: str) -> list[tuple[str, str | None, str | None, str | None]]:
    return list(Formatter().parse(form))


def choices_of(spec: str) -> dict[str, str]:
    """By gender, from such as "f=die;der". The one for all others has no name."""
    return {gender: words for gender, _, words in (each.rpartition("=") for each in spec.split(";"))}


def _filled(pattern: str, values: Mapping[str, Any], case: str) -> str:
    """A placeholder that asks for no case takes that of the whole phrase."""
    forms, parts = forms_of(pattern), []
    for text, name, spec, conversion in fields_of(forms.get(case, forms[""])):
        parts.append(text)
        if name is not None and name not in values:
            parts.append(f"{{{name}}}")
        elif name is not None:
            parts.append(_worded(repr(values[name]) if conversion else values[name], spec or "", case))
    return "".join(parts)


def _worded(value: object, spec: str, case: str) -> str:
    if isinstance(value, int | float):
        return format(value, spec).translate({ord(","): _in_use.thousands, ord("."): _in_use.decimal})
    if "=" in spec:
        choices = choices_of(spec)
        return choices.get(_gender(value), choices.get("", ""))
    return value.form(spec or case) if isinstance(value, Translation) else str(value)


def _gender(value: object) -> str:
    return value.gender if isinstance(value, Translation) else ""
