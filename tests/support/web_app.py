"""A small web app of a user's own: a list of pets, with no way to reset it."""

import threading
from html import escape
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qs, quote, unquote

_HEAD = """<!doctype html><meta name="viewport" content="width=device-width, initial-scale=1">
<style>body * { display: block; margin: 12px }</style>
<div role="menu"><a href="/">All pets</a></div>"""
_FORM = """<h1>New pet</h1><form method="post"><label>Name <input name="name"></label>
<button>Save</button></form>"""
_DELETE = """<form method="post" onsubmit="return confirm('Sure?')"><button>Delete"""


class Pets(ThreadingHTTPServer):
    daemon_threads = True

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.pets, self.url = ["Rex"], f"http://localhost:{self.server_port}/"
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()

    def close(self):
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        if self.path == "/new":
            page = _FORM
        elif self.path.startswith("/pet/"):
            page = f"<h1>{escape(unquote(self.path[5:]))}</h1>{_DELETE}"
        else:
            rows = (
                f'<li><a href="/pet/{quote(pet)}">{escape(pet)}</a>' for pet in self.server.pets
            )
            page = f'<h1>Pets</h1><a href="/new">Add a pet</a><ul>{"".join(rows)}</ul>'
        self._answer(200, ("Content-Type", "text/html; charset=utf-8"), _HEAD + page)

    def do_POST(self):
        form = parse_qs(self.rfile.read(int(self.headers["Content-Length"])).decode())
        if self.path == "/new":
            self.server.pets += form.get("name", [])
        else:
            self.server.pets.remove(unquote(self.path[5:]))
        self._answer(303, ("Location", "/"))

    def _answer(self, status, header, text=""):
        self.send_response(status)
        self.send_header(*header)
        self.send_header("Content-Length", str(len(text.encode())))
        self.end_headers()
        self.wfile.write(text.encode())

    def log_message(self, *args):
        pass
