"""A loopback TCP proxy for an HTTP server, which delays requests and drops connections."""

import re
import socket
import socketserver
import threading
import time
from collections import Counter
from collections.abc import Mapping
from random import Random
from typing import NamedTuple
from urllib.parse import urlsplit

REQUEST, REPLY = "request", "reply"  # what a drop loses. With a reply, the server has acted.


class Call(NamedTuple):
    text: str  # the method, the path and the body
    lost: str | None


class BadLink(socketserver.ThreadingTCPServer):
    """`plan` has what to lose of the nth call that matches a pattern, counted from 1. Of the calls
    that match `unlucky`, the share `rate` is dropped too. `calls` has every one."""

    daemon_threads = True

    def __init__(
        self,
        url: str,
        plan: Mapping[str, Mapping[int, str]],
        *,
        unlucky: str = "",
        rate: float = 0,
        delay: float = 0,
        seed: int = 0,
    ) -> None:
        super().__init__(("127.0.0.1", 0), _Relay)
        self.url, self.port = f"http://127.0.0.1:{self.server_address[1]}", urlsplit(url).port
        self.calls: list[Call] = []
        self._plan, self._unlucky, self._rate, self._delay = plan, unlucky, rate, delay
        self._rng, self._seen, self._lock = Random(seed), Counter(), threading.Lock()
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()

    def fate(self, text: str) -> tuple[str | None, float]:
        with self._lock:
            lost = None
            if re.search(self._unlucky, text) and self._rng.random() < self._rate:
                lost = self._rng.choice((REQUEST, REPLY))
            for pattern, losses in self._plan.items():
                if re.search(pattern, text):
                    self._seen[pattern] += 1
                    lost = losses.get(self._seen[pattern], lost)
            self.calls.append(Call(text, lost))
            return lost, self._delay * self._rng.random() ** 4  # mostly short, at times long

    def __exit__(self, *_) -> None:
        self.shutdown()
        self.server_close()


class _Relay(socketserver.StreamRequestHandler):
    def handle(self):
        while request := _message(self.rfile):
            head, _, body = request.decode().partition("\r\n\r\n")
            lost, delay = self.server.fate(f"{head.partition(' HTTP/')[0]} {body}")
            time.sleep(delay)
            if lost == REQUEST:
                return
            with socket.create_connection(("127.0.0.1", self.server.port)) as server:
                server.sendall(request)
                reply = _message(server.makefile("rb"))
            if lost or not reply:
                return
            self.wfile.write(reply)


def _message(stream) -> bytes:
    head = b""
    while (line := stream.readline()).strip():
        head += line
    length = re.search(rb"(?i)content-length: *(\d+)", head)
    return head and head + line + stream.read(int(length[1]) if length else 0)
