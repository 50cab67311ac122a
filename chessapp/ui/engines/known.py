"""The engines that the user has added, as kept in the settings."""

from collections.abc import Sequence
from typing import Any

from chessapp.play.engine_program import BUILT_IN, EngineProgram, find_stockfish
from chessapp.ui.common.settings import Settings

_STUDY_KEY = "study/engine"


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


def study_engine(settings: Settings) -> EngineProgram:
    """The one chosen for analysis and review, if it is still in the list."""
    path = settings.get(_STUDY_KEY, "")
    return next((each for each in known_engines(settings) if path and each.path == path), BUILT_IN)


def choose_study_engine(settings: Settings, path: str) -> None:
    settings.set(_STUDY_KEY, path)


def _is_engine(entry: object) -> bool:
    if not isinstance(entry, dict) or not isinstance(options := entry.get("options", {}), dict):
        return False
    return all(
        isinstance(text, str) for text in (entry.get("name", ""), entry.get("path"), *options.values())
    )
