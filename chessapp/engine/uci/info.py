"""The `info` lines that tell how a search is going."""

from chessapp.engine.search.scores import is_mate, moves_to_mate
from chessapp.engine.strategy import Line, Progress
from chessapp.notation.uci import write_uci
from chessapp.rules.variants import Variant

_TO_LICHESS_SCALE = 1.1
"""Verdicts use lichess's curve of winning chances, for which the search's own scores are too small."""


def progress_lines(progress: Progress, seconds: float, variant: Variant) -> list[str]:
    speed = int(progress.nodes / max(seconds, 0.001))
    effort = f"nodes {progress.nodes} nps {speed} time {int(seconds * 1000)}"
    return [
        f"info depth {line.depth} seldepth {max(progress.deepest, len(line.moves))} multipv {place} "
        f"score {_score(line)} {effort} pv {' '.join(write_uci(move, variant) for move in line.moves)}"
        for place, line in enumerate(progress.lines, 1)
    ]


def _score(line: Line) -> str:
    centipawns = round(line.score * _TO_LICHESS_SCALE)
    score = f"mate {moves_to_mate(line.score)}" if is_mate(line.score) else f"cp {centipawns}"
    return score if line.is_exact else f"{score} lowerbound"
