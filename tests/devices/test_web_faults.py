"""A user's web app behind a proxy that fails for a moment, in the real browser."""

import threading
from contextlib import closing
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from types import SimpleNamespace

import pytest

from phonebuddy.core.action import Action
from phonebuddy.core.errors import Fault
from phonebuddy.core.script import Target
from phonebuddy.devices.bench.sites import Site
from phonebuddy.devices.bench.web import WebApps
from phonebuddy.screens.targets import resolve

pytestmark = pytest.mark.servers

PAGE = """<meta name="viewport" content="width=device-width">
<p><a href="/STATUS">Link</a><p><a href="/STATUS?empty">Empty</a>
<p><button onclick="fetch('/STATUS')">Fetch</button>
<p><button onclick="r = new XMLHttpRequest(); r.open('GET', '/STATUS'); r.send()">Request</button>
"""


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        asked = self.path[1:4]
        self.send_response(int(asked) if asked.isdigit() else 200)
        self.send_header("Content-Type", "text/html")
        self.end_headers()
        if "empty" not in self.path:
            self.wfile.write(PAGE.replace("STATUS", str(self.server.status)).encode())

    def log_message(self, *_):
        pass


@pytest.fixture(scope="module")
def tap(tmp_path_factory):
    server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    site = Site("Notes", "Notes", "train", f"http://127.0.0.1:{server.server_port}/")
    pins, logs = Path(__file__).parents[2] / "appium", tmp_path_factory.mktemp("logs")

    def tap(label, status):
        server.status = status
        phone = apps.start(SimpleNamespace(split="train", apps=("Notes",)))
        phone.act(Action("open_app", text="Notes"))
        phone.act(Action("click", (resolve(phone.observe(), Target(label=label)).centre,)))
        return phone.observe()

    with closing(WebApps(pins, logs, [site], ())) as apps:
        yield tap
    server.shutdown()
    server.server_close()


@pytest.mark.parametrize(
    ("label", "status"), [("Link", 502), ("Empty", 503), ("Fetch", 504), ("Request", 502)]
)
def test_a_gateway_error_is_a_fault_though_the_app_is_up_again(tap, label, status):
    with pytest.raises(Fault, match=str(status)):
        tap(label, status)


@pytest.mark.parametrize(("label", "status"), [("Link", 404), ("Link", 500), ("Fetch", 500)])
def test_an_error_that_a_policy_can_cause_is_no_fault(tap, label, status):
    assert tap(label, status).app == "Notes"
