"""The names of openings in the reader's language. Games and the library keep the English ones."""

import re
from functools import cache

from chessapp.resource_files import resource_path
from chessapp.translation import translate

OPENINGS = "openings"
"""Their context in a translation."""
_CODE_OR_BREAK = re.compile(r"(^[A-E]\d\d |[:,] )")


@cache
def translated_names() -> frozenset[str]:
    """Each opening, and the commonest variations. The other thousands stay in English."""
    return frozenset(resource_path("translations/openings.txt").read_text(encoding="utf-8").splitlines())


def shown_opening(name: str) -> str:
    """Part by part, of such as "B90 Sicilian Defense: Najdorf Variation"."""
    known = translated_names()
    return "".join(
        translate(OPENINGS, part) if part in known else part for part in _CODE_OR_BREAK.split(name)
    )
