"""Records to JSON values and back. A record's annotations say what may be read into it."""

import re
from dataclasses import is_dataclass
from enum import Enum
from functools import cache
from types import NoneType, UnionType
from typing import Any, TypeVar, cast, get_args, get_origin, get_type_hints

from chessapp.rules.colour import BLACK, WHITE, Colour

T = TypeVar("T")

_COLOURS = {"white": WHITE, "black": BLACK}
_PLAIN = frozenset((NoneType, str, int, bool))
_NUMBERS = range(2**40)


class ShapeError(ValueError):
    """The JSON value is not of the expected form."""


class Tagged:
    """A family of records, told apart in JSON by a `type` that is the class's name in snake case."""


def to_json(value: object) -> Any:
    kind: type = type(value)
    if kind in _PLAIN:
        return value
    if isinstance(value, Enum):
        return value.value
    if isinstance(value, str):
        return str(value)
    if isinstance(value, Colour):
        return value.name.lower()
    if kind is tuple:
        return [to_json(item) for item in cast(tuple[object, ...], value)]
    fields = {"type": _tag(kind)} if isinstance(value, Tagged) else {}
    for name in _fields(kind):
        fields[name] = to_json(getattr(value, name))
    return fields


def from_json(kind: type[T], value: object) -> T:
    """Raises a ShapeError. Unknown fields are ignored, and a missing one counts as null."""
    return cast(T, _read(kind, value))


def _read(kind: Any, value: object) -> object:
    if isinstance(kind, UnionType):
        (wanted,) = set(get_args(kind)) - {NoneType}
        return None if value is None else _read(wanted, value)
    if get_origin(kind) is tuple:
        if isinstance(value, list):
            return tuple(_read(get_args(kind)[0], item) for item in value)
    elif kind in _PLAIN:
        if type(value) is kind and (kind is not int or value in _NUMBERS):
            return value
    elif kind is Colour or issubclass(kind, Enum):
        choices = _COLOURS if kind is Colour else {member.value: member for member in kind}
        if isinstance(value, str) and value in choices:
            return choices[value]
    elif isinstance(value, dict):
        record = _member(kind, value.get("type")) if issubclass(kind, Tagged) else kind
        return record(**{name: _read(field, value.get(name)) for name, field in _fields(record).items()})
    raise ShapeError(f"expected {kind.__name__}")


def _member(family: type, tag: object) -> type:
    for member in [family] if is_dataclass(family) else family.__subclasses__():
        if _tag(member) == tag:
            return member
    raise ShapeError(f"unknown kind of {family.__name__}")


@cache
def _tag(kind: type) -> str:
    return re.sub("(?<=.)(?=[A-Z])", "_", kind.__name__).lower()


@cache
def _fields(kind: type) -> dict[str, Any]:
    return get_type_hints(kind)
