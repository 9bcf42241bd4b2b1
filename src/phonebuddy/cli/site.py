"""The server behind a page on which one person, on this machine, drives a phone or reviews one."""

import json
import webbrowser
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Lock
from typing import Any

from phonebuddy import evaluation
from phonebuddy.core.errors import Fault, InputError
from phonebuddy.system.processes import LOOPBACK

PAGES = Path(__file__).parent / "pages"
MAX_BODY = 100_000  # bytes of one request
_REPLAY = Path(evaluation.__file__).parent / "pages"
_SHARED = {
    "/phone.css": ("text/css", PAGES),
    "/phone.js": ("text/javascript", PAGES),
    "/replay.css": ("text/css", _REPLAY),
    "/replay.js": ("text/javascript", _REPLAY),
}


@dataclass(frozen=True)
class Site:
    """A route takes a posted JSON object, and every post is answered with the `state`."""

    name: str
    page: str
    routes: Mapping[str, Callable[[dict[str, Any]], object]]
    state: Callable[[], dict[str, Any]]


class _Handler(BaseHTTPRequestHandler):
    timeout = 30

    def __init__(self, site: Site, lock: Lock, *arguments: Any) -> None:
        self._site, self._lock = site, lock
        super().__init__(*arguments)

    def do_GET(self) -> None:
        if not self._is_ours():
            return
        if self.path == "/":
            self._send(HTTPStatus.OK, "text/html", (PAGES / self._site.page).read_bytes())
        elif self.path in _SHARED:
            kind, folder = _SHARED[self.path]
            self._send(HTTPStatus.OK, kind, (folder / self.path[1:]).read_bytes())
        else:
            self._send(HTTPStatus.NOT_FOUND, "text/plain", b"Not found")

    def do_POST(self) -> None:
        if not self._is_ours():
            return
        routes = {**self._site.routes, "/state": len}
        try:
            length = int(self.headers.get("Content-Length", ""))
            if self.path not in routes or not 0 <= length <= MAX_BODY:
                raise ValueError(f"post at most {MAX_BODY:,} bytes to {', '.join(routes)}")
            if not isinstance(body := json.loads(self.rfile.read(length)), dict):
                raise ValueError("post a JSON object")
            with self._lock:
                routes[self.path](body)
                status, answer = HTTPStatus.OK, self._site.state()
        except (InputError, ValueError, TypeError, RecursionError) as error:
            status, answer = HTTPStatus.BAD_REQUEST, {"error": str(error)}
        except (OSError, Fault) as error:  # such as a full disk
            status, answer = HTTPStatus.SERVICE_UNAVAILABLE, {"error": str(error)}
        self._send(status, "application/json", json.dumps(answer).encode())

    def _is_ours(self) -> bool:
        """Another site's page must not use this one, by its own name or by a rebound one."""
        host = self.headers.get("Host", "")
        local = host.partition(":")[0] in (LOOPBACK, "localhost")
        if not (ours := local and self.headers.get("Origin") in (None, f"http://{host}")):
            self._send(HTTPStatus.FORBIDDEN, "text/plain", b"Open this page at 127.0.0.1.")
        return ours

    def _send(self, status: HTTPStatus, kind: str, body: bytes) -> None:
        with suppress(ConnectionError):
            self.send_response(status)
            self.send_header("Content-Type", f"{kind}; charset=utf-8")
            self.send_header("X-Frame-Options", "DENY")
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            self.wfile.write(body)

    def log_message(self, format: str, *arguments: Any) -> None:
        """A line for each tap would only be noise."""


def serve(site: Site, port: int, browse: bool) -> None:
    try:
        server = ThreadingHTTPServer((LOOPBACK, port), partial(_Handler, site, Lock()))
    except (OSError, OverflowError) as error:
        raise InputError(f"port {port} can't be used ({error}). Give another --port.") from None
    with server:
        url = f"http://{LOOPBACK}:{server.server_port}/"
        print(f"{site.name} is at {url} (Ctrl-C stops it)", flush=True)
        if browse:
            webbrowser.open(url)
        server.serve_forever()
