"""A game of lichess's JSON as PGN, with the tags that lichess's own PGN has."""

import re
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from typing import Any

from chessapp.game.time_control import write_clock
from chessapp.pgn.writer import write_tags

_VARIANTS = {"standard": "Standard", "fromPosition": "From Position", "chess960": "Chess960"}
_RESULTS = {"white": "1-0", "black": "0-1"}
_TERMINATIONS = {"outoftime": "Time forfeit", "timeout": "Abandoned", "cheat": "Rules infraction"}
_MOVE = re.compile(r"[A-Za-z][A-Za-z1-8=+#-]{1,7}")
_EPOCH = datetime.fromtimestamp(0, UTC)


def is_played_here(game: dict[str, Any]) -> bool:
    return game["variant"] in _VARIANTS


def pgn_of(game: dict[str, Any]) -> str:
    """Raises a ValueError, a TypeError or the like if it is not as lichess describes it."""
    tags = _tags_of(game)
    return f"{write_tags(tags)}\n{' '.join([*_words_of(game), tags['Result']])}\n\n"


def _tags_of(game: dict[str, Any]) -> dict[str, str]:
    start = _EPOCH + timedelta(milliseconds=game["createdAt"])
    tags = {
        "Event": f"{'Rated' if game.get('rated') else 'Casual'} {game['speed']} game",
        "Site": f"https://lichess.org/{game['id']}",
        "Date": f"{start:%Y.%m.%d}",
        "Result": _RESULTS.get(game.get("winner", ""), "1/2-1/2"),
        "UTCDate": f"{start:%Y.%m.%d}",
        "UTCTime": f"{start:%H:%M:%S}",
        "Variant": _VARIANTS[game["variant"]],
        "TimeControl": "{initial}+{increment}".format_map(game["clock"]) if "clock" in game else "-",
        "Termination": _TERMINATIONS.get(game["status"], "Normal"),
    }
    for side in ("White", "Black"):
        player = game["players"][side.lower()]
        nameless = f"lichess AI level {player['aiLevel']}" if "aiLevel" in player else "Anonymous"
        tags[side] = str(player.get("user", player).get("name", nameless))
        if "rating" in player:
            tags[f"{side}Elo"] = str(player["rating"])
    if game["variant"] != "standard" and "initialFen" in game:
        tags |= {"SetUp": "1", "FEN": str(game["initialFen"])}
    return tags


def _words_of(game: dict[str, Any]) -> Iterator[str]:
    """The reader needs no move numbers."""
    scores, clocks = game.get("analysis", []), game.get("clocks", [])
    for ply, move in enumerate(game.get("moves", "").split()):
        if not _MOVE.fullmatch(move):
            raise ValueError(move)
        yield move
        score, commands = scores[ply] if ply < len(scores) else {}, []
        if "eval" in score:
            commands.append(f"[%eval {score['eval'] / 100:.2f}]")
        elif "mate" in score:
            commands.append(f"[%eval #{int(score['mate'])}]")
        if ply < len(clocks):
            commands.append(f"[%clk {write_clock(clocks[ply] / 100)}]")
        if commands:
            yield f"{{ {' '.join(commands)} }}"
