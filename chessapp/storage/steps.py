"""Slow work is written as a generator, which yields between its steps and returns its outcome."""

from collections.abc import Callable, Generator
from pathlib import Path
from typing import Any, TypeVar

from chessapp.storage.library import Library

T = TypeVar("T")


def finished(steps: Generator[Any, None, T]) -> T:
    """For a caller that may wait."""
    while True:
        try:
            next(steps)
        except StopIteration as end:
            outcome: T = end.value
            return outcome


def in_library(
    path: Path, work: Callable[..., Generator[Any, None, T]], *arguments: Any
) -> Generator[Any, None, T]:
    """A library belongs to one thread, so it is opened by whichever takes the steps."""
    with Library(path, checks=False) as library:
        return (yield from work(library, *arguments))
