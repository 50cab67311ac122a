"""Which engine to run, and with what arguments and options."""

import re
import shutil
from collections.abc import Mapping
from importlib.util import find_spec
from pathlib import Path
from types import MappingProxyType
from typing import Any, NamedTuple

from chessapp.processes import cli_command
from chessapp.translation import translate

_HANDICAP = re.compile("skill|strength|handicap|(?<![a-z])elo(?![a-z])", re.IGNORECASE)
"""In an option's name. UCI has `UCI_LimitStrength` and `UCI_Elo`; engines add their own."""
_COMPILED_PACE, _INTERPRETED_PACE = 295_000, 2_500


class EngineProgram(NamedTuple):
    """With no path, the built-in engine."""

    name: str = ""
    path: str = ""
    options: Mapping[str, str] = MappingProxyType({})
    arguments: tuple[str, ...] = ()
    id: str = ""
    """Tells two entries for one program apart. An entry that has none is known by its path."""

    @property
    def key(self) -> str:
        """It stays the same when the entry is edited."""
        return self.id or self.path

    @property
    def title(self) -> str:
        return self.name or Path(self.path).name or translate("engine", "The built-in engine")

    @property
    def pace(self) -> int | None:
        """The built-in engine's positions a second. A fixed figure makes a review repeatable."""
        if self.path:
            return None
        search = find_spec("chessapp.engine.search.alphabeta")
        return _INTERPRETED_PACE if search and str(search.origin).endswith(".py") else _COMPILED_PACE

    def at_full_strength(self) -> "EngineProgram":
        """For judging moves: without the options that make it an easier opponent."""
        kept = {name: value for name, value in self.options.items() if not _HANDICAP.search(name)}
        return self._replace(options=kept)

    def command(self) -> list[str]:
        return [self.path, *self.arguments] if self.path else [*cli_command(), "uci"]

    def to_json(self) -> dict[str, Any]:
        return self._asdict() | {"options": dict(self.options), "arguments": list(self.arguments)}

    @staticmethod
    def from_json(stored: Mapping[str, Any]) -> "EngineProgram":
        return EngineProgram(
            stored.get("name", ""),
            stored.get("path", ""),
            stored.get("options", {}),
            tuple(stored.get("arguments", ())),
            stored.get("id", ""),
        )


BUILT_IN = EngineProgram()


def find_stockfish() -> EngineProgram | None:
    # A program started by double-click often has none of these on its PATH.
    usual_places = ["/usr/games", "/usr/local/bin", "/opt/homebrew/bin", "/snap/bin"]
    for folder in [None, *usual_places]:
        if path := shutil.which("stockfish", path=folder):
            return EngineProgram("Stockfish", path)
    return None
