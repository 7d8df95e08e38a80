"""A local server and a real Chromium, for the browser tests and the benchmark."""

import shutil
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, Playwright

_CHROMIUMS = "chromium-headless-shell", "chromium", "chromium-browser"  # the lightest first


class _Quiet(SimpleHTTPRequestHandler):
    protocol_version, disable_nagle_algorithm = "HTTP/1.1", True  # a connection is used again

    def log_message(self, format: str, *args: Any) -> None:
        pass

    def handle(self) -> None:
        with suppress(ConnectionError):  # a page was closed while it was loading
            super().handle()


@contextmanager
def serve(folder: Path) -> Iterator[str]:
    """Serve `folder` on loopback, and give its address."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(_Quiet, directory=folder)) as server:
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
