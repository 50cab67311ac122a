"""A UCI engine that always chooses the first legal move in the alphabet. Its arguments give it habits."""

import argparse
import sys
import time
from pathlib import Path

import chess

parser = argparse.ArgumentParser()
parser.add_argument(
    "--wait", nargs=2, metavar=("COMMAND", "FILE"), help="hold that command until the file exists"
)
parser.add_argument("--fail", metavar="COMMAND", help="complain and exit on that command")
parser.add_argument("--illegal", action="store_true")
parser.add_argument("--book", type=int, default=0, metavar="PLIES", help="give no score so early in a game")
parser.add_argument("--book-switch", action="store_true", help="offer OwnBook")
parser.add_argument("--burst", type=int, default=0, metavar="LINES")
parser.add_argument("--line", type=int, default=1, metavar="PLIES", help="how far it sees")
parser.add_argument("--option", action="append", default=[], help="what follows `option name`")
parser.add_argument("--log", type=Path, help="note every command there")
habits = parser.parse_args()
if habits.book_switch:
    habits.option.append("OwnBook type check default true")


def fail():
    print("\x1b[31m<b>No weights</b>\x1b[0m", file=sys.stderr, flush=True)
    print("info string ERROR: no network\nGoodbye", end="", flush=True)
    sys.exit(2)


def board_of(words):
    start, _, moves = " ".join(words).partition("moves")
    board = chess.Board(start.removeprefix("fen")) if words[0] == "fen" else chess.Board()
    for move in moves.split():
        board.push_uci(move)
    return board


def sequel(board):
    """What follows its move, each with a space before it."""
    board, moves = board.copy(), []
    while len(moves) < habits.line and any(board.legal_moves):
        moves.append(min(move.uci() for move in board.legal_moves))
        board.push_uci(moves[-1])
    return "".join(f" {move}" for move in moves[1:])


def answer(board):
    move = "a1a8" if habits.illegal else min(move.uci() for move in board.legal_moves)
    burst = f"info depth 1 seldepth 1 nodes 1 score cp 5 pv {move}\n" * habits.burst
    score = f"info depth 2 score cp 20 pv {move}{sequel(board)}\n" if board.ply() >= habits.book else ""
    return f"{burst}{score}bestmove {move}"


for line in sys.stdin:
    command, *words = line.split()
    if habits.log:
        with habits.log.open("a") as log:
            log.write(line)
    while habits.wait and command == habits.wait[0] and not Path(habits.wait[1]).exists():
        time.sleep(0.02)
    if command == habits.fail:
        fail()
    elif command == "uci":
        print("id name <b>Fake</b>", *(f"option name {each}" for each in habits.option), "uciok", sep="\n")
    elif command == "isready":
        print("readyok")
    elif words == ["name", "OwnBook", "value", "false"]:
        habits.book = 0
    elif command == "position":
        board = board_of(words)
    elif command == "go":
        print(answer(board))
    sys.stdout.flush()
