import random
from collections import Counter

import chess
import chess.pgn
import pytest
from support.library import import_file, pgn
from support.pgn_games import played

from chessapp.notation.fen import position_from_fen
from chessapp.storage.catalogue.book import explore_book
from chessapp.storage.catalogue.cataloguing import catalogue_saved_games
from chessapp.storage.catalogue.explorer import explore
from chessapp.storage.catalogue.selection import Selection
from chessapp.storage.steps import finished

STARTS = [chess.STARTING_FEN, "r3k2r/1P4p1/8/3pP2P/8/8/1p6/R3K2R w KQkq d6 0 1"]


def explored(library, position, collection=0):
    list(catalogue_saved_games(library))
    found = finished(explore(library.database, Selection(collection), position))
    return found.games, {move.san: move[2:] for move in found.moves}


def narrow_game(dice):
    """From few moves, with every odd kind among them, so that games meet and repeat themselves."""
    board = chess.Board(dice.choice(STARTS))
    while board.ply() < 24 and (moves := sorted(board.legal_moves, key=str)):
        odd = [
            move for move in moves if move.promotion or board.is_castling(move) or board.is_en_passant(move)
        ]
        board.push(dice.choice(odd + moves[:2] + moves[-3:]))
    return board


@pytest.mark.parametrize("seed", range(3))
def test_it_agrees_with_python_chess(library, tmp_path, seed):
    dice = random.Random(seed)
    games, expected = [], {}
    for number in range(120):
        end = narrow_game(dice)
        game, board, seen = chess.pgn.Game.from_board(end), end.root(), set()
        game.headers.update(White=str(number), Result="1-0")
        games.append(f"{game}\n\n")
        for move in [*end.move_stack, None]:
            if board.epd() not in seen:
                seen.add(board.epd())
                expected.setdefault(board.epd(), Counter())[move and board.san(move)] += 1
            if move:
                board.push(move)
    assert import_file(library, tmp_path / "a.pgn", *games).added == len(games)
    shared = [epd for epd, counts in expected.items() if counts.total() > 1]
    for epd in shared + dice.sample(sorted(expected), 150):
        total, moves = explored(library, position_from_fen(epd))
        assert total == expected[epd].total(), epd
        assert {san: counts[0] for san, counts in moves.items()} == {
            san: n for san, n in expected[epd].items() if san
        }


def test_any_move_order_counts_and_a_game_counts_once(library, tmp_path):
    games = [
        pgn("1. Nf3 Nf6 2. d4 g6"),
        pgn("1. d4 Nf6 2. Nf3 g6", "1/2-1/2"),
        pgn("1. d4 Nf6 2. Nf3", "0-1"),
    ]
    games += [pgn("1. d4 Nf6 2. Nf3 Ng8 3. Ng1 Nf6 4. Nf3 e6", "*"), pgn("1. e4 (1. d4 Nf6 2. Nf3 c5)")]
    import_file(library, tmp_path / "a.pgn", *games)
    assert explored(library, played("d4 Nf6 Nf3").position) == (4, {"g6": (2, 1, 1, 0), "Ng8": (1, 0, 0, 0)})


def test_it_follows_imports_edits_and_deletions(library, tmp_path):
    position = played("e4").position
    number = import_file(library, tmp_path / "a.pgn", pgn("1. e4 e5")).collection
    import_file(library, tmp_path / "b.pgn", pgn("1. e4 c5"))
    assert [set(explored(library, position, source)[1]) for source in (number, 0)] == [{"e5"}, {"e5", "c5"}]
    import_file(library, tmp_path / "a.pgn", pgn("1. e4 c5"))
    library.save(played("e4 e6"), {}, library.load(1).key)
    assert set(explored(library, position, number)[1]) == {"e6", "c5"}
    library.delete([2])
    assert set(explored(library, position, number)[1]) == {"e6"}
    library.restore([2])
    assert explored(library, position, number)[0] == 2


def test_the_book_has_results_by_any_move_order():
    one, other = (explore_book(played(moves).position) for moves in ("d4 Nf6 c4 e6", "c4 e6 d4 Nf6"))
    assert one == other
    assert one.moves[0].san in ("Nc3", "Nf3")
    assert one.games >= sum(move.games for move in one.moves) > 100
    assert all(move.white + move.draws + move.black == move.games for move in one.moves)
    assert explore_book(played("a3 h6 h3 a6 Ra2").position).games == 0
