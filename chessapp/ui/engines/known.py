"""The engines that the user has added, as kept in the settings."""

from collections.abc import Sequence
from typing import Any

from chessapp.play.engine_program import EngineProgram, find_stockfish
from chessapp.ui.common.settings import Settings


def known_engines(settings: Settings) -> list[EngineProgram]:
    """With an installed Stockfish, which is looked for now rather than at start-up."""
    stored: list[Any] = settings.get("engines/added", [])
    engines = [EngineProgram.from_json(entry) for entry in stored if _is_engine(entry)]
    stockfish = find_stockfish()
    if stockfish is not None and all(engine.path != stockfish.path for engine in engines):
        engines.append(stockfish)
    return engines


def store_engines(settings: Settings, engines: Sequence[EngineProgram]) -> None:
    settings.set("engines/added", [engine.to_json() for engine in engines])


def _is_engine(entry: object) -> bool:
    if not isinstance(entry, dict) or not isinstance(options := entry.get("options", {}), dict):
        return False
    return all(
        isinstance(text, str) for text in (entry.get("name", ""), entry.get("path"), *options.values())
    )
