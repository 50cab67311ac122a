"""Finds puzzles in people's games and verifies them with Stockfish, for rate_puzzles.py.

Each line of the output is a FEN, a comma, and UCI moves: the mistake, and then the solution.
"""

import argparse
import zlib
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

import chess
import chess.engine

import people_games
import stockfish_batch
from chessapp.engine.client_text import parse_info
from chessapp.engine.winning_chance import winning_chance
from chessapp.game.game import Game
from chessapp.notation.fen import position_from_fen, write_fen
from chessapp.notation.uci import write_uci
from chessapp.review.threats import after, best_captures, worth
from chessapp.rules.position import Position

_SCAN_DEPTH, _DRAFT_NODES, _PROOF_NODES = 6, 8_000, 150_000
"""To notice a mistake, to find a solution, and to verify each of its moves."""
_SWING, _WINNING, _MARGIN = 20, 70, 18
"""In points of winning chance: what the mistake loses, what the solver then has, and each move's lead."""
_UNDECIDED = 30
_FIRST_PLY, _MOVES_AHEAD, _MOST_MOVES, _LEAST_GAIN = 8, 4, 5, 2
_GAMES_AT_ONCE = 100
_ONE_CAPTURE_IN, _ONE_MATE_IN = 10, 3
"""Most mistakes are punished in one move, so only one in so many of those is kept."""
_VALUES = {chess.PAWN: 1, chess.KNIGHT: 3, chess.BISHOP: 3, chess.ROOK: 5, chess.QUEEN: 9, chess.KING: 0}


class Turn(NamedTuple):
    """A position of a game, and the moves to try in it, each with the FEN that it leads to."""

    fen: str
    tries: dict[str, str]


class OnlyMove(NamedTuple):
    line: list[chess.Move]
    mates: bool


def mistakes_in(games: list[Game], stockfish: str) -> Iterator[list[tuple[str, str]]]:
    """For each game, the FEN and the move of each."""
    turns = [list(_turns_of(game)) for game in games]
    chances = _chances([turn.fen for game in turns for turn in game], stockfish)
    turns = [[turn for turn in game if chances[turn.fen] > _UNDECIDED] for game in turns]
    tried = {fen for game in turns for turn in game for fen in turn.tries.values()}
    chances |= _chances(sorted(tried - chances.keys()), stockfish)
    mistakes = [
        {
            fen: (turn.fen, move)
            for turn in game
            for move, fen in turn.tries.items()
            if chances[fen] >= max(_WINNING, 100 - chances[turn.fen] + _SWING)
        }
        for game in turns
    ]
    leads = _leads([fen for game in mistakes for fen in game], stockfish)
    for found in mistakes:
        yield [mistake for fen, mistake in found.items() if leads[fen] >= _MARGIN * 2 / 3]


class Miner:
    def __init__(self, engine: chess.engine.SimpleEngine) -> None:
        self._engine = engine

    def puzzles_from(self, mistakes: list[tuple[str, str]]) -> Iterator[tuple[str, list[str]]]:
        """Those of one game. The same blow is often there for several moves, and is taken once."""
        blows: set[chess.Move] = set()
        for fen, mistake in mistakes:
            if solution := self._solution(fen, mistake, blows):
                yield fen, [mistake, *map(str, solution)]

    def _solution(self, fen: str, mistake: str, blows: set[chess.Move]) -> list[chess.Move]:
        """Empty unless the mistake makes a puzzle."""
        board = chess.Board(fen)
        board.push_uci(mistake)
        line = self._draft(board.copy())
        share = _ONE_MATE_IN if _mates_in_one(board) else _ONE_CAPTURE_IN
        is_kept = len(line) > 1 or zlib.crc32(fen.encode()) % share == 0
        if not line or line[0] in blows:
            return []
        blows.add(line[0])
        return line if is_kept and self._holds(board, line) else []

    def _draft(self, board: chess.Board) -> list[chess.Move]:
        """It goes on while there is only one good move, and ends in mate or with material won for good."""
        start, line = _material(board), list[chess.Move]()
        while len(line) < 2 * _MOST_MOVES:
            if mates := _mates_in_one(board):
                return [*line, mates[0]]
            if (found := self._only_move(board, _DRAFT_NODES)) is None or len(found.line) < 2:
                break
            move, reply = found.line[:2]
            takes = board.is_capture(move) or move.promotion is not None
            board.push(move)
            gain = -_material(board) - best_captures(position_from_fen(board.fen())) - start
            if takes and gain >= _LEAST_GAIN and not found.mates:
                return [*line, move]
            line += [move, reply]
            board.push(reply)
        return []

    def _holds(self, board: chess.Board, solution: list[chess.Move]) -> bool:
        for ply, move in enumerate(solution):
            if ply % 2 == 0 and move not in _mates_in_one(board):
                found = self._only_move(board, _PROOF_NODES)
                if found is None or found.line[0] != move:
                    return False
            board.push(move)
        return True

    def _only_move(self, board: chess.Board, nodes: int) -> OnlyMove | None:
        if board.legal_moves.count() < 2:
            return None
        best, second = self._engine.analyse(board, chess.engine.Limit(nodes=nodes), multipv=2)
        if _chance(best) < _WINNING or _chance(best) - _chance(second) < _MARGIN:
            return None
        return OnlyMove(best["pv"], best["score"].is_mate())


def _turns_of(game: Game) -> Iterator[Turn]:
    """Few games hold a puzzle, so each player's next moves are tried too early as well."""
    position, moves = Position(game.start), game.moves()
    for ply, played in enumerate(moves):
        if ply >= _FIRST_PLY:
            legal, tries = position.legal_moves(), {}
            for move in (each for each in moves[ply : ply + 2 * _MOVES_AHEAD + 1 : 2] if each in legal):
                reached = after(position, move)
                if reached.legal_moves() and (move is played or best_captures(reached) - worth(move) < 2):
                    tries[write_uci(move, position.variant)] = write_fen(reached.setup())
            yield Turn(write_fen(position.setup()), tries)
        position.push(played)


def _chances(fens: list[str], stockfish: str) -> dict[str, float]:
    return {fen: chances[0] for fen, chances in _scanned(fens, stockfish, 1)}


def _leads(fens: list[str], stockfish: str) -> dict[str, float]:
    return {fen: chances[0] - chances[-1] for fen, chances in _scanned(fens, stockfish, 2)}


def _scanned(fens: list[str], stockfish: str, count: int) -> Iterator[tuple[str, list[float]]]:
    """The chances that the best `count` moves give."""
    reports = stockfish_batch.reports(stockfish, fens, _SCAN_DEPTH, "classical", [f"MultiPV value {count}"])
    for fen, report in zip(fens, reports, strict=True):
        lines = {line.rank: line for line in map(parse_info, report.splitlines()[-3:]) if line is not None}
        yield fen, [winning_chance(lines[rank].score.value) for rank in sorted(lines)]


def _chance(found: chess.engine.InfoDict) -> float:
    return winning_chance(found["score"].relative.score(mate_score=100_000))


def _material(board: chess.Board) -> int:
    """The lead of the side to move."""
    pieces = board.piece_map().values()
    return sum(_VALUES[piece.piece_type] * (1 if piece.color == board.turn else -1) for piece in pieces)


def _mates_in_one(board: chess.Board) -> list[chess.Move]:
    def mates(move: chess.Move) -> bool:
        board.push(move)
        is_mate = board.is_checkmate()
        board.pop()
        return is_mate

    return [move for move in list(board.legal_moves) if mates(move)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    people_games.add_arguments(parser)
    stockfish_batch.add_argument(parser)
    parser.add_argument("--first", type=int, default=0, help="the number of the game to begin with")
    parser.add_argument("--step", type=int, default=1, help="take one game in so many, to share out the work")
    arguments = parser.parse_args()
    games = islice(people_games.games_to_learn_from(arguments), arguments.first, None, arguments.step)
    with chess.engine.SimpleEngine.popen_uci(arguments.stockfish) as engine:
        miner = Miner(engine)
        while batch := list(islice(games, _GAMES_AT_ONCE)):
            for mistakes in mistakes_in(batch, arguments.stockfish):
                for fen, moves in miner.puzzles_from(mistakes):
                    print(fen, " ".join(moves), sep=",", flush=True)


if __name__ == "__main__":
    main()
