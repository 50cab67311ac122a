import io
import shutil
import subprocess
from pathlib import Path
from random import Random

import chess.pgn
import pytest
from support.pgn_games import main_line, played, random_game, tree_of
from support.positions import play

from chessapp.cli import main
from chessapp.pgn.reader import read_games
from chessapp.pgn.writer import export_tags, write_game
from chessapp.rules.colour import BLACK, WHITE

SAMPLES = Path(__file__).parents[1] / "data/pgn"
PGN_EXTRACT = shutil.which("pgn-extract") or shutil.which("/usr/games/pgn-extract")


def reread(text):
    [read] = read_games(text)
    assert read.problems == []
    return read.game


def awkward_game():
    game = played("e4 e5", White='"]\n[Event "x', Black="\\", **{"Odd name]": "{"})
    game.head.comment = '} 2. Ke2 {\n[Event "x"]\n\n% ' + "a % " * 60 + "\0\ud800"
    return game


def test_export_format():
    assert write_game(reread('[ECO "B00"][White "A"] {go} 1.e4! (1.d4 d5) e5 {so} 2.Nf3 1-0')) == (
        '[Event "?"]\n[Site "?"]\n[Date "????.??.??"]\n[Round "?"]\n[White "A"]\n[Black "?"]\n'
        '[Result "1-0"]\n[ECO "B00"]\n\n{ go } 1. e4 $1 ( 1. d4 d5 ) 1... e5 { so } 2. Nf3 1-0\n\n'
    )


@pytest.mark.parametrize("seed", range(40))
def test_nothing_is_lost_in_a_round_trip(seed):
    game = random_game(Random(seed))
    text = write_game(game)
    twin = reread(text)
    assert (twin.start, tree_of(twin), twin.status) == (game.start, tree_of(game), game.status)
    assert game.tags.items() <= twin.tags.items()
    assert write_game(twin) == text
    assert max(map(len, text.split("\n\n", 1)[1].splitlines())) < 80


@pytest.mark.parametrize("seed", range(5))
def test_python_chess_reads_the_same_game(seed):
    game = random_game(Random(seed))
    if game.start.variant.name in ("Standard", "Chess960"):
        peer = chess.pgn.read_game(io.StringIO(write_game(game)))
        assert (peer.errors, " ".join(node.san() for node in peer.mainline())) == ([], main_line(game))
    else:
        pytest.skip("python-chess does not play this variant")


def test_braces_and_quotes_cannot_break_the_text():
    twin = reread(write_game(awkward_game()).encode())
    assert main_line(twin) == "e4 e5"
    assert (twin.tags["White"], twin.tags["Black"]) == ('"] [Event "x', "\\")
    assert twin.head.comment.startswith(") 2. Ke2 (")
    assert "\n%" not in write_game(twin)


def test_undone_moves_are_left_out_but_earlier_variations_stay():
    game = played("e4 e5")
    game.undo()
    play(game, "c5 Nf3").undo()
    assert write_game(game).endswith("\n1. e4 c5 ( 1... e5 ) *\n\n")


@pytest.mark.parametrize(
    ("text", "result"),
    [
        ("1. f3 e5 2. g4 Qh4# 1-0", "1-0"),
        ("1. f3 e5 2. g4 Qh4# *", "*"),
        ("1. " + "Nf3 Nf6 Ng1 Ng8 " * 5 + "0-1", "0-1"),
        ("1. " + "Nf3 Nf6 Ng1 Ng8 " * 5 + "e4 *", "*"),
    ],
)
def test_a_recorded_result_outranks_the_position(text, result):
    game = reread(text)
    twin = reread(write_game(game))
    assert (export_tags(twin)["Result"], main_line(twin)) == (result, main_line(game))


@pytest.mark.parametrize(("ending", "tag"), [("lose_on_time", "time forfeit"), ("forfeit", "abandoned")])
def test_termination_is_derived(ending, tag):
    game = played("e4")
    getattr(game, ending)(BLACK)
    twin = reread(write_game(game))
    assert (twin.tags["Termination"], twin.status, twin.status.winner) == (tag, game.status, WHITE)
    twin.undo()
    assert "Termination" not in export_tags(twin)


@pytest.mark.skipif(PGN_EXTRACT is None, reason="pgn-extract is not installed")
def test_pgn_extract_has_no_complaint(tmp_path):
    games = [
        read.game
        for path in SAMPLES.glob("*.pgn")
        for read in read_games(path.read_bytes())
        if read.is_playable
    ]
    games += [awkward_game(), *(random_game(Random(seed)) for seed in range(40))]
    games = [game for game in games if game.start.variant.name in ("Standard", "Chess960")]
    (tmp_path / "all.pgn").write_bytes("".join(map(write_game, games)).encode())
    run = subprocess.run([PGN_EXTRACT, "-s", "all.pgn"], cwd=tmp_path, capture_output=True, check=True)
    assert run.stderr == b""
    assert run.stdout.count(b"\n[Result ") == len(games)


def test_the_command_writes_games_and_names_problems(capsys):
    assert main(["pgn", str(SAMPLES / "one-bad-game-of-three.pgn")]) == 1
    output = capsys.readouterr()
    assert output.out.count("[Event ") == 3
    assert "Game 2, line 19, 2. Ke3: " in output.err
    assert main(["pgn", str(SAMPLES / "latin1.pgn")]) == 0


def test_the_command_names_a_missing_file(tmp_path, capsys):
    assert main(["pgn", str(tmp_path / "gone.pgn")]) == 1
    assert "gone.pgn" in capsys.readouterr().err
