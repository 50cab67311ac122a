"""A server on the loopback address that answers as lichess and chess.com describe."""

import hashlib
import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qs, urlsplit

from support.library import pgn

START = 1_700_000_000_000


def lichess_game(number, **changes):
    players = {
        "white": {"user": {"name": "Anna"}, "rating": 1500},
        "black": {"user": {"name": "ben"}, "rating": 1400},
    }
    game = {
        "id": f"game{number:04}",
        "rated": True,
        "variant": "standard",
        "speed": "blitz",
        "status": "resign",
    }
    game |= {"createdAt": START + 1000 * number, "players": players, "winner": "white", "moves": "e4 e5"}
    return game | changes


def chess_com_game(number, rules="chess"):
    link = f"https://www.chess.com/game/live/{number}"
    return {"url": link, "rules": rules, "pgn": pgn("1. d4 {[%clk 0:09:58.1]}", White="Anna", Link=link)}


class Sites(ThreadingHTTPServer):
    """Its one player is Anna. Each item of `faults` spoils one reply: a status, some bytes, or "cut"."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.address = f"http://127.0.0.1:{self.server_port}"
        self.games, self.months, self.faults, self.requests = [], {}, [], []
        self.is_in_order, self.may_cut = True, threading.Event()
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()

    def close(self):
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"

    def do_GET(self):
        address, self.close_connection = urlsplit(self.path), True
        query = {name: values[0] for name, values in parse_qs(address.query).items()}
        self.server.requests.append((address.path, query, self.headers))
        fault = self.server.faults.pop(0) if self.server.faults else None
        if isinstance(fault, int):
            self._answer(fault)
        elif isinstance(fault, bytes):
            self._answer(200, fault)
        elif address.path.lower() == "/api/games/user/anna":
            self._stream(query, fault == "cut")
        elif address.path == "/pub/player/anna/games/archives":
            months = [
                f"https://elsewhere.invalid/pub/player/anna/games/{each}" for each in self.server.months
            ]
            self._answer(200, json.dumps({"archives": months}).encode())
        elif (
            games := self.server.months.get(address.path.removeprefix("/pub/player/anna/games/"))
        ) is not None:
            body = json.dumps({"games": games}).encode()
            etag = f'W/"{hashlib.sha1(body).hexdigest()}"'
            self._answer(304) if self.headers["If-None-Match"] == etag else self._answer(200, body, etag)
        else:
            self._answer(404, b'{"error": "Not found"}')

    def _answer(self, status, body=b"", etag=None):
        self.send_response(status)
        self.send_header("Content-Length", str(len(body)))
        if etag:
            self.send_header("ETag", etag)
        self.end_headers()
        self.wfile.write(body)

    def _stream(self, query, is_cut):
        games = [game for game in self.server.games if game["createdAt"] >= int(query.get("since", 0))]
        games = [game for game in games if game["status"] != "started" or query.get("ongoing") == "true"]
        is_ascending = self.server.is_in_order and query.get("sort") == "dateAsc"
        games.sort(key=lambda game: game["createdAt"], reverse=not is_ascending)
        body = "".join(json.dumps(game) + "\n" for game in games).encode()
        body = body[: len(body) // 2 + 20] if is_cut else body
        self.send_response(200)
        self.send_header("Transfer-Encoding", "chunked")
        self.end_headers()
        for start in range(0, len(body), 700):
            self.wfile.write(b"%x\r\n%s\r\n" % (len(chunk := body[start : start + 700]), chunk))
        if is_cut:
            self.server.may_cut.wait(60)
        else:
            self.wfile.write(b"0\r\n\r\n")

    def log_message(self, *_):
        pass
