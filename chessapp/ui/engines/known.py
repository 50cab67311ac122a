"""The engines that the user has added, as kept in the settings."""

import os
from collections.abc import Sequence
from itertools import count
from typing import Any

from chessapp.play.engine_program import BUILT_IN, EngineProgram, find_stockfish
from chessapp.ui.common.settings import Settings

ENGINES_KEY = "engines/added"
_STUDY_KEY = "study/engine"
_USES_KEY = "study/engine_uses"


def known_engines(settings: Settings) -> list[EngineProgram]:
    """With an installed Stockfish, which is looked for now rather than at start-up."""
    stored: list[Any] = settings.get(ENGINES_KEY, [])
    engines: list[EngineProgram] = []
    for number, engine in enumerate(map(EngineProgram.from_json, filter(_is_engine, stored))):
        # A release that knows no ids drops them when it stores the list.
        is_taken = any(engine.key == other.key for other in engines)
        engines.append(engine._replace(id=f"{number} {engine.path}") if is_taken else engine)
    stockfish = find_stockfish()
    if stockfish is not None and all(engine.key != stockfish.key for engine in engines):
        engines.append(stockfish)
    return engines


def store_engines(settings: Settings, engines: Sequence[EngineProgram]) -> None:
    settings.set(ENGINES_KEY, [engine.to_json() for engine in engines])


def study_engine(settings: Settings) -> EngineProgram:
    """For analysis and review: the one chosen if it is still listed, else any installed Stockfish."""
    listed = {each.key: each for each in (BUILT_IN, *known_engines(settings))}
    usual = listed[(find_stockfish() or BUILT_IN).key]
    return listed.get(settings.get(_STUDY_KEY, usual.key), usual).at_full_strength()


def choose_study_engine(settings: Settings, key: str) -> None:
    settings.set(_STUDY_KEY, key)


def as_new_entry(engine: EngineProgram) -> EngineProgram:
    return engine._replace(id=os.urandom(8).hex())


def with_own_name(engine: EngineProgram, listed: Sequence[EngineProgram]) -> EngineProgram:
    """Scores are kept by name, so a name that another entry has gets a number."""
    taken = {other.title for other in listed if other.key != engine.key}
    if engine.title not in taken:
        return engine
    names = (f"{engine.title} ({number})" for number in count(2))
    return engine._replace(name=next(name for name in names if name not in taken))


def _is_engine(entry: object) -> bool:
    if not isinstance(entry, dict):
        return False
    options, arguments = entry.get("options", {}), entry.get("arguments", [])
    if not (isinstance(options, dict) and isinstance(arguments, list)):
        return False
    texts = (entry.get("name", ""), entry.get("path"), entry.get("id", ""), *options.values(), *arguments)
    return all(isinstance(text, str) for text in texts)


def engine_uses(settings: Settings) -> int:
    """How often an engine has been set to work in Study. A game is rated only if this stands still."""
    return settings.get(_USES_KEY, 0)


def note_engine_use(settings: Settings) -> None:
    settings.set(_USES_KEY, engine_uses(settings) + 1)
