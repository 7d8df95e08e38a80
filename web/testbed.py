"""A local server and a real Chromium, for the browser tests and the benchmark."""

import gzip
import shutil
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache, partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, Playwright

_CHROMIUMS = "chromium-headless-shell", "chromium", "chromium-browser"  # the lightest first
_LATENCY = 0.05  # seconds before a reply starts, on a slow line
_PACKET = 16_384  # bytes


class _Quiet(SimpleHTTPRequestHandler):
    protocol_version, disable_nagle_algorithm = "HTTP/1.1", True  # a connection is used again

    def log_message(self, format: str, *args: Any) -> None:
        pass

    def handle(self) -> None:
        with suppress(ConnectionError):  # a page was closed while it was loading
            super().handle()


class _Line:
    """A connection of so many bits a second, which all downloads share."""

    def __init__(self, rate: float) -> None:
        self._rate, self._free_at, self._lock = rate, 0.0, threading.Lock()

    def carry(self, size: int) -> None:
        with self._lock:
            self._free_at = max(self._free_at, time.monotonic() - 0.01) + 8 * size / self._rate
            done = self._free_at
        time.sleep(max(0, done - time.monotonic()))


@cache
def gzipped(path: Path) -> bytes:
    return gzip.compress(path.read_bytes(), 6)


class _Slow(_Quiet):
    """Sends each file with gzip, as GitHub Pages does, down a slow line."""

    def __init__(self, *given: Any, line: _Line, **named: Any) -> None:
        self._line = line
        super().__init__(*given, **named)

    def do_GET(self) -> None:
        path = Path(self.translate_path(self.path))
        if not path.is_file():
            return super().do_GET()
        body = gzipped(path)
        time.sleep(_LATENCY)
        self.send_response(200)
        self.send_header("Content-Type", self.guess_type(path))
        self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        for packet in (body[at : at + _PACKET] for at in range(0, len(body), _PACKET)):
            self._line.carry(len(packet))
            self.wfile.write(packet)
        return None


@contextmanager
def serve(folder: Path, megabits: float | None = None) -> Iterator[str]:
    """Serve `folder` on loopback, at any speed in `megabits` a second, and give its address."""
    handler = partial(_Slow, line=_Line(megabits * 1e6)) if megabits else partial(_Quiet)
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(handler, directory=folder)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/"
        finally:
            server.shutdown()


def chromium(playwright: Playwright, *options: str) -> Browser | None:
    """The Chromium on PATH, or else Playwright's own, if there is one."""
    path = next(filter(None, map(shutil.which, _CHROMIUMS)), None)
    if not path and not Path(playwright.chromium.executable_path).exists():
        return None
    return playwright.chromium.launch(executable_path=path, args=options)
