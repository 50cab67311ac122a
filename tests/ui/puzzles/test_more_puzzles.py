import os
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
from support.solver import HEADER, row, solve

from chessapp.storage.archives import zstd

DATABASE = zstd.compress((HEADER + "".join(row(f"p{n}", rating=n % 3000) for n in range(9000))).encode())


class Site(BaseHTTPRequestHandler):
    def do_GET(self):
        body = b"<html>Sign in to use this network</html>" if self.path == "/portal" else DATABASE
        self.send_response(404 if self.path == "/gone" else 200)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body[: len(body) // 2] if self.path == "/cut" else body)

    def log_message(self, *_):
        pass


@pytest.fixture
def download(user):
    server = HTTPServer(("127.0.0.1", 0), Site)
    threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
    user.trigger("all_practice")

    def start(name):
        user.wiring.puzzles.more.address = f"http://127.0.0.1:{server.server_port}/{name}"
        user.push("download_tile")

    yield start
    server.shutdown()
    server.server_close()


def puzzle_files(home):
    return sorted(path.name for path in home.glob("puzzles*"))


def test_one_click_downloads_and_imports_the_database(user, download, home, open_window):
    download("puzzles.csv.zst")
    user.wait_until(lambda: user.message)
    assert (user.message, puzzle_files(home)) == ("Puzzles imported: 9,000.", ["puzzles.sqlite"])
    again = open_window()
    again.trigger("puzzles")
    solve(again)
    assert again.moves == ["h6", "Nc7+", "Kd7", "Nxa8"]


@pytest.mark.parametrize(
    ("name", "cause"), [("gone", "Not Found"), ("cut", "closed"), ("portal", "not a table")]
)
def test_a_download_that_fails_says_why_and_leaves_nothing(user, download, home, name, cause):
    download(name)
    user.wait_until(lambda: user.message)
    assert (cause in user.message, puzzle_files(home)) == (True, []), user.message


def test_cancelling_either_step_keeps_the_puzzles_that_were_there(user, download, home, tmp_path):
    more, before = user.wiring.puzzles.more, user.wiring.puzzles.supply.count()
    (path := tmp_path / "few.csv").write_text(HEADER + row("a") + "oops\n")
    more.import_file(path)
    user.wait_until(lambda: user.message)
    assert user.message == "Puzzles imported: 1. Lines that held no puzzle: 1, the first of them line 3."
    download("puzzles.csv.zst")
    user.push("cancel_import")
    path.write_bytes(DATABASE)
    more.import_file(path)
    more.bar.work.take_step(5)
    user.push("cancel_import")
    assert (puzzle_files(home), user.wiring.puzzles.supply.count(), more.bar.isVisible()) == (
        ["puzzles.sqlite"],
        before + 1,
        False,
    )


def test_what_a_killed_import_left_is_removed_unless_it_is_still_being_written(user, home):
    for name in ("puzzles.draft", "puzzles.download"):
        (home / name).write_bytes(b"half")
    os.utime(home / "puzzles.draft", (0, 0))
    user.trigger("puzzles")
    assert puzzle_files(home) == ["puzzles.download"]
