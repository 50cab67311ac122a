import errno
import os
from pathlib import Path

import pytest
from support.pgn_games import main_line, played

from chessapp.pgn import splitter
from chessapp.pgn.reader import read_games
from chessapp.pgn.writer import write_game
from chessapp.storage.atomic import save_games
from chessapp.storage.errors import DiskFullError, FileChangedError, PartlyUnderstoodError, StorageError
from chessapp.storage.pgn_file import PgnFile

SAMPLES = sorted((Path(__file__).parents[1] / "data/pgn").glob("*.pgn"))
FIRST = 'Title\n[White "Weiß"]\n1.e4   e5 *\n\n'
SECOND = '[White "B"]\n1.d4 *\n'
THIRD = 'Round two\n\n[White "C"]\n1.c4 Ke3 1-0'
ENCODINGS = ["utf-8", "utf-8-sig", "cp1252", "utf-16", "utf-16-be"]


@pytest.fixture
def path(tmp_path):
    path = tmp_path / "games.pgn"
    path.write_bytes((FIRST + SECOND + THIRD).encode())
    return path


def scanned(path):
    file = PgnFile(path)
    assert [entry for batch in file.scan() for entry in batch.entries] == file.entries
    return file


def assert_agrees_with_reader(file):
    listed = [file.read(entry.number) for entry in file.entries]
    assert [(write_game(read.game), read.problems) for read in listed] == [
        (write_game(read.game), read.problems) for read in read_games(file.path.read_bytes())
    ]
    assert [entry.white for entry in file.entries] == [read.game.tags.get("White", "") for read in listed]


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_the_list_agrees_with_the_reader(path, encoding, line_end):
    text = "\n".join(sample.read_text(encoding="utf-8", errors="replace") for sample in SAMPLES)
    path.write_bytes(text.replace("\ufeff", "").replace("\n", line_end).encode(encoding, "replace"))
    file = scanned(path)
    assert len(file.entries) == sum(len(list(read_games(sample.read_bytes()))) for sample in SAMPLES)
    assert_agrees_with_reader(file)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_games_may_straddle_the_blocks_that_are_read(path, encoding, monkeypatch):
    monkeypatch.setattr(splitter, "_BLOCK", 4001)
    game = '[Round "{}"]\r\n1. e4 {{🙂 [Event "quoted"] ' + "words " * 100 + "}} *\r\n"
    path.write_bytes("".join(game.format(number) for number in range(900)).encode(encoding))
    file = scanned(path)
    assert [entry.round for entry in file.entries] == [str(number) for number in range(900)]
    assert file.read(900).game.tags == {"Round": "899"}


def test_a_scan_reports_progress_and_can_be_cancelled(path):
    path.write_bytes(SECOND.encode() * 2000)
    file = PgnFile(path)
    scan = file.scan()
    batch = next(scan)
    scan.close()
    assert (len(batch.entries), batch.progress, len(file.entries)) == (500, 0.25, 500)
    file.replace_many({500: played("a3")})
    assert len(scanned(path).entries) == 2000
    with pytest.raises(StorageError, match="listed"):
        file.append(played("a3"))


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_saving_one_game_leaves_the_others_byte_for_byte(path, encoding, line_end):
    def stored(text):
        return text.replace("\n", line_end).encode(encoding)

    path.write_bytes(stored(FIRST + SECOND + THIRD))
    file, game = scanned(path), played("a3", White="é")
    file.replace_many({2: game})
    assert path.read_bytes() == stored(FIRST + write_game(game) + THIRD)
    assert file.append(played("h3", White="黑")) == 4
    file.replace_many({1: played("b3 b6")})
    assert [main_line(file.read(number).game) for number in (1, 2, 3, 4)] == ["b3 b6", "a3", "c4", "h3"]
    assert file.entries[3].white == "黑"
    assert_agrees_with_reader(file)


def test_a_game_can_be_added_to_an_empty_file(path):
    path.write_bytes(b"")
    file = scanned(path)
    assert main_line(file.read(file.append(played("e4"))).game) == "e4"


def test_a_change_on_disk_is_noticed_even_with_the_same_size_and_date(path):
    file, before = scanned(path), path.stat()
    changed = path.read_bytes().replace(b"e5", b"e6")
    path.write_bytes(changed)
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))
    with pytest.raises(FileChangedError):
        file.replace_many({2: played("a3")})
    assert (path.read_bytes(), list(path.parent.iterdir())) == (changed, [path])


def test_a_new_date_alone_is_no_change(path):
    file = scanned(path)
    os.utime(path, (1, 1))
    assert main_line(file.read(2).game) == "d4"


def test_a_partly_understood_game_is_replaced_only_on_request(path):
    file = scanned(path)
    with pytest.raises(PartlyUnderstoodError):
        file.replace_many({3: played("a3")})
    file.replace_many({3: played("a3")}, even_if_partly_understood=True)
    assert main_line(file.read(3).game) == "a3"


def test_a_full_disk_leaves_the_old_file(path, monkeypatch):
    def no_space(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    before = path.read_bytes()
    monkeypatch.setattr(os, "fsync", no_space)
    with pytest.raises(DiskFullError):
        save_games(path, [played("e4")])
    assert (path.read_bytes(), list(path.parent.iterdir())) == (before, [path])


@pytest.mark.skipif(os.name == "nt", reason="links and modes are POSIX")
def test_saving_keeps_links_and_permissions(path):
    path.chmod(0o640)
    link = path.with_name("link.pgn")
    link.symlink_to(path)
    save_games(link, [played("e4")])
    assert (link.is_symlink(), path.stat().st_mode & 0o777) == (True, 0o640)
    assert path.read_text() == write_game(played("e4"))


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(StorageError, match="gone"):
        scanned(tmp_path / "gone.pgn")


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_several_games_are_replaced_at_once_and_the_others_keep_their_bytes(path, encoding):
    path.write_bytes((FIRST + SECOND + FIRST + SECOND + SECOND).encode(encoding))
    file = scanned(path)
    file.replace_many({4: played("a3"), 1: played("b3 b6 c3 c6", White="Long " * 40), 2: played("h3")})
    assert [main_line(file.read(n).game) for n in range(1, 6)] == ["b3 b6 c3 c6", "h3", "e4 e5", "a3", "d4"]
    text = path.read_bytes().decode(encoding)
    assert FIRST.removeprefix("Title\n") in text
    assert text.endswith(SECOND)
    assert_agrees_with_reader(file)


def test_one_game_that_cannot_be_replaced_keeps_all_from_being_written(path):
    before = path.read_bytes()
    with pytest.raises(PartlyUnderstoodError):
        scanned(path).replace_many({1: played("a3"), 3: played("h3")})
    assert path.read_bytes() == before
