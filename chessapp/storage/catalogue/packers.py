"""Reading a large file's games on several cores, in child processes."""

import marshal
import os
import subprocess
from collections import deque
from collections.abc import Generator, Iterator
from contextlib import ExitStack, closing, suppress
from typing import IO, Any

from chessapp.pgn.problems import PgnError
from chessapp.pgn.splitter import GameText
from chessapp.processes import cli_command
from chessapp.storage.catalogue.packing import Packed, pack
from chessapp.storage.errors import StorageError
from chessapp.translation import translate

_BATCH_BYTES, _BYTES_OF_TAGS = 300_000, 200
_NO_CONSOLE: int = getattr(subprocess, "CREATE_NO_WINDOW", 0)
_MOST_PACKERS = 3
"""One process splits and stores, and it keeps no more than these busy."""


def packed_batches(texts: Iterator[GameText]) -> Generator[Packed, None, None]:
    """In the order of the file. The games above a fault come out before its PgnError is raised."""
    batches, busy = _batches(texts), deque[_Packer]()
    # A small file is done before a child could have started.
    yield pack(next(batches, []))
    with ExitStack() as children:
        try:
            for batch in batches:
                if len(busy) < min(os.cpu_count() or 1, _MOST_PACKERS):
                    packer, done = children.enter_context(closing(_Packer())), None
                else:
                    packer = busy.popleft()
                    done = packer.take()
                packer.give(batch)
                busy.append(packer)
                if done is not None:
                    yield done
        except PgnError:
            yield from map(_Packer.take, busy)
            raise
        yield from map(_Packer.take, busy)


def serve(requests: IO[bytes], replies: IO[bytes]) -> None:
    """The child's side. It ends when its parent closes the pipe, or dies."""
    with suppress(EOFError):
        while True:
            _send(replies, tuple(pack(map(GameText.from_tuple, _receive(requests)))))


class _Packer:
    """It has one batch at a time, so neither side ever waits on a full pipe for the other."""

    def __init__(self) -> None:
        pipe = subprocess.PIPE
        self._process = subprocess.Popen(
            [*cli_command(), "_pack"], stdin=pipe, stdout=pipe, creationflags=_NO_CONSOLE
        )

    def give(self, batch: list[GameText]) -> None:
        assert self._process.stdin is not None
        # That it has gone shows when its answer is awaited.
        with suppress(OSError):
            _send(self._process.stdin, [text.to_tuple() for text in batch])

    def take(self) -> Packed:
        assert self._process.stdout is not None
        try:
            return Packed(*_receive(self._process.stdout))
        except EOFError as error:
            raise StorageError(translate("storage", "The process that read the games has stopped")) from error

    def close(self) -> None:
        with suppress(OSError), self._process:
            self._process.kill()


def _batches(texts: Iterator[GameText]) -> Iterator[list[GameText]]:
    batch, size = list[GameText](), 0
    try:
        for text in texts:
            batch.append(text)
            size += len(text.movetext) + _BYTES_OF_TAGS
            if size >= _BATCH_BYTES:
                yield batch
                batch, size = [], 0
    except PgnError:
        if batch:
            yield batch
        raise
    if batch:
        yield batch


def _send(pipe: IO[bytes], message: Any) -> None:
    data = marshal.dumps(message)
    pipe.write(len(data).to_bytes(4) + data)
    pipe.flush()


def _receive(pipe: IO[bytes]) -> Any:
    return marshal.loads(pipe.read(int.from_bytes(pipe.read(4))))
