import json
import os
import threading
from contextlib import closing
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from phonebuddy.models import endpoint
from phonebuddy.system import telemetry

telemetry.switch_off()
os.environ.pop("MLFLOW_TRACKING_URI", None)  # no test logs to a developer's own server


def pytest_collection_modifyitems(items):
    """The longest file starts first, or one core would end up waiting for it."""
    items.sort(key=lambda item: item.path.name != "test_smoke.py")


class ChatServer(ThreadingHTTPServer):
    """An OpenAI-compatible stand-in. `answer` takes a request's handler, and returns the reply's
    text, or None if it has responded by itself."""

    daemon_threads = True
    request_queue_size = 64

    def __init__(self, answer):
        super().__init__(("127.0.0.1", 0), ChatHandler)
        self.answer, self.seen = answer, []
        self.url = f"http://127.0.0.1:{self.server_port}/v1"

    def handle_error(self, request, client_address):
        """A client that gave up has closed its socket."""


class ChatHandler(BaseHTTPRequestHandler):
    def do_POST(self):
        self.body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.system, self.text = (message["content"] for message in self.body["messages"])
        self.server.seen.append(self)
        if (text := self.server.answer(self)) is not None:
            self.complete(text)

    def complete(self, text, reason="stop"):
        choices = [{"message": {"content": text}, "finish_reason": reason}]
        usage = {"prompt_tokens": 10, "completion_tokens": 2}
        self.respond(200, json.dumps({"choices": choices, "usage": usage}))

    def respond(self, status, text="", headers=()):
        self.send_response(status)
        for header in (("Content-Length", str(len(text.encode()))), *headers):
            self.send_header(*header)
        self.end_headers()
        self.wfile.write(text.encode())

    def log_message(self, *args):
        pass


@pytest.fixture
def chat_server(monkeypatch):
    monkeypatch.setattr(endpoint, "FIRST_PAUSE", 0.001)
    servers = []

    def serve(answer):
        servers.append(ChatServer(answer))
        threading.Thread(target=servers[-1].serve_forever, args=[0.01], daemon=True).start()
        return servers[-1]

    yield serve
    for server in servers:
        server.shutdown()
        server.server_close()


@pytest.fixture(scope="session")
def stand_in_lab(tmp_path_factory):
    from phonebuddy.world import World
    from phonebuddy.world.loading import STARTER
    from stand_in import SETTINGS, VAULT, Lab

    world = World.load([path.stem for path in STARTER.glob("*.yaml")], [SETTINGS, VAULT])
    folder = tmp_path_factory.mktemp("android")
    # Leases hold across processes, so serials differ between test runs that share a machine.
    serials = [f"stand-in-{os.getpid()}-{number}" for number in (1, 2)]
    with closing(Lab(folder, world, serials)) as lab:
        yield lab


@pytest.fixture
def vault_secrets(monkeypatch, tmp_path):
    """The account that stand_in.TASKS names, and a ledger of this test's own."""
    from phonebuddy.lab import ledger

    monkeypatch.setenv("VAULT_USER", "ann")
    monkeypatch.setenv("VAULT_PASSWORD", "correct horse")
    monkeypatch.setenv(ledger.FOLDER_VARIABLE, str(tmp_path / "ledger"))


@pytest.fixture
def stand_in(stand_in_lab, monkeypatch):
    """Two untroubled Android phones, which hide any real one. See tests/support/stand_in."""
    monkeypatch.setenv("ANDROID_HOME", str(stand_in_lab.sdk))
    for phone in stand_in_lab.phones.values():
        phone.mend()
    return stand_in_lab


@pytest.fixture(scope="session")
def lively(tmp_path_factory):
    """The folder of a tiny model, by its architecture. See tests/support/networks.py."""
    from networks import save_lively

    return cache(lambda kind: save_lively(kind, tmp_path_factory.mktemp(kind)))


@pytest.fixture
def float32(monkeypatch):
    """Whatever the hardware, so that results can be compared closely."""
    import torch

    from phonebuddy.models import hardware

    monkeypatch.setattr(hardware, "choose", lambda: (torch.device("cpu"), torch.float32))


@pytest.fixture
def metered(monkeypatch, tmp_path):
    """Begins a run with these limits, as a flow does, and gives what reads its meter."""
    from phonebuddy.system import meter

    def begin(**limits):
        meter.Meter(limits).write(path := tmp_path / "meter.json")
        monkeypatch.setenv(meter.VARIABLE, str(path))
        return lambda: meter.Meter.read(path)

    return begin
