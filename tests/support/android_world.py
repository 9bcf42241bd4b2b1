"""A stand-in for AndroidWorld's server, as strict as the real one, with a small phone behind it.

    with android_world.serve() as server:
        AndroidWorld(server.url)

`solution(goal)` gives the actions that solve a task. As on the real server, whatever a handler
raises is a bare status 500. `server.errors` keeps what was raised.
"""

import json
import re
import threading
import unicodedata
from contextlib import contextmanager
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple
from urllib.parse import parse_qsl, urlsplit

from PIL import Image, ImageDraw

from phonebuddy.core.action import SCROLLS, Action

WIDTH, HEIGHT = 54, 120
COLOURS = {"home": (20, 40, 200), "settings": (200, 40, 20), "markor": (40, 200, 20)}
PACKAGES = {"com.android.settings": "settings", "net.gsantner.markor": "markor"}
SWITCHES = ("wifi", "bluetooth", "airplane")  # two to a page of Settings, each half of the screen

TYPES = {"click", "double_tap", "long_press", "scroll", "swipe", "input_text", "keyboard_enter"}
TYPES |= {"navigate_home", "navigate_back", "open_app", "wait", "answer", "status", "unknown"}
FIELDS = {"action_type", "index", "x", "y", "text", "direction", "goal_status", "app_name"}
FIELDS |= {"keycode", "clear_text"}
PATH_FIELDS = {"x2", "y2", "duration"}  # only the PhoneBuddy authors' copy has these

# Each is (goal, score). `{seed}` is the suite's, and `{time}` is when the suite was made.
TASKS = {
    "NotesCount": (
        "How many notes are in folder {seed}?",
        lambda phone, values: phone.answer == str(values["seed"] + 12),
    ),
    "SystemAirplaneOn": ("Turn airplane mode on.", lambda phone, _: "airplane" in phone.on),
    "SystemWifiOn": ("Turn wifi on.", lambda phone, _: "wifi" in phone.on),
    "WifiAndBluetoothOn": (
        "Turn wifi and bluetooth on.",
        lambda phone, _: len(phone.on & {"wifi", "bluetooth"}) / 2,
    ),
}
# The real suite's odd ones, for `serve(tasks=QUIRKS)`.
QUIRKS = {
    "CalendarEventsOnDate": ("What is on {date}?", lambda phone, _: phone.answer == "Lunch"),
    "MarkorCreateFolder": (
        "Create a folder named folder_{time}.",
        lambda phone, values: phone.text == f"folder_{values['time']}\n",
    ),
    "RetroPlayingQueue": ("Fill the queue.", lambda phone, _: {"wifi": 1}[min(phone.on)]),
}


def solution(goal):
    """The actions that solve the task with this goal, `finish` included."""
    settings, finish = Action("open_app", text="Settings"), Action("finish")
    top, bottom = Action("click", ((500, 250),)), Action("click", ((500, 750),))
    if folder := re.search(r"in folder (\d+)", goal):
        return [Action("finish", text=str(int(folder[1]) + 12))]
    if name := re.search(r"folder_\w+", goal):
        return [Action("open_app", text="Markor"), Action("type", text=name[0]), finish]
    if goal.startswith("What is on"):
        return [Action("finish", text="Lunch")]
    if "airplane" in goal:
        return [settings, Action("scroll", SCROLLS["down"]), top, finish]
    return [settings, top, bottom, finish] if "bluetooth" in goal else [settings, top, finish]


class Request(NamedTuple):
    method: str
    route: str
    query: dict
    body: object


class Refusal(Exception):
    """Its one argument is a status."""


@dataclass
class Phone:
    """Settings has switches, and Markor has one field, which is focused."""

    app: str = "home"
    page: int = 0
    on: set = field(default_factory=set)
    text: str = ""
    answer: str = ""

    def pixels(self):
        image = Image.new("RGB", (WIDTH, HEIGHT), COLOURS[self.app])
        pen = ImageDraw.Draw(image)
        for row, name in enumerate(self._switches()):
            pen.text((2, row * HEIGHT // 2), name, "white" if name in self.on else "black")
        pen.text((2, 2), self.text[:9] if self.app == "markor" else "", "black")
        data = iter(image.tobytes())
        return [[[next(data) for _ in "rgb"] for _ in range(WIDTH)] for _ in range(HEIGHT)]

    def execute(self, action):
        kind, text = action["action_type"], str(action.get("text") or "")
        if kind in ("click", "double_tap", "long_press"):
            x, y = int(action["x"]), int(action["y"])
            if kind == "click" and 0 <= x < WIDTH and 0 <= y < HEIGHT:
                self.on ^= set(self._switches()[2 * y // HEIGHT :][:1])
        elif kind in ("scroll", "swipe"):
            self._move(action)
        elif kind == "input_text" and text:
            self._type(text, action.get("clear_text"))
        elif kind in ("navigate_home", "navigate_back"):
            self.app = "home"
        elif kind == "open_app":
            name = action["app_name"]
            known = (app for app in PACKAGES.values() if name.lower().startswith(app))
            self.app, self.page = next(known, None) or PACKAGES[name], 0
        elif kind == "answer":
            self.answer = text
            if re.search(r'["`\0]|\$[({]|\\$', text):
                raise RuntimeError("the shell trips over the answer")

    def _switches(self):
        return SWITCHES[2 * self.page :][:2] if self.app == "settings" else ()

    def _move(self, action):
        if "y2" in action:
            finger = "up" if action["y2"] < action["y"] else "down"
        elif action["action_type"] == "swipe":
            finger = action.get("direction")
        else:
            finger = {"down": "up", "up": "down"}.get(action.get("direction"))
        self.page = {"up": 1, "down": 0}.get(finger, self.page)

    def _type(self, text, clear):
        """The real one escapes for the shell, then reduces to ASCII, and ends with Enter."""
        plain = {c: unicodedata.normalize("NFKD", c).encode("ascii", "ignore") for c in text}
        bare = b"".join(made for c, made in plain.items() if not c.isascii())
        if re.search(rb"[();|&<>'\"`]", bare) or "\0" in text or "\t" in text.split(" "):
            raise RuntimeError("the shell trips over the text")
        if max(map(len, text.split()), default=0) > 500:
            raise RuntimeError("adb times out on a word")
        if self.app == "markor":
            typed = b"".join(plain[c] for c in text).decode()
            self.text = ("" if clear else self.text) + typed + "\n"


@dataclass
class Instance:
    name: str
    values: dict
    ready: bool = False


class Server(ThreadingHTTPServer):
    daemon_threads = True

    def __init__(self, tasks, paths):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.tasks, self.fields = tasks, FIELDS | PATH_FIELDS if paths else FIELDS
        self.log, self.errors, self.scored = [], [], []
        self.stopping, self.lock = threading.Event(), threading.Lock()
        self._spoilers, self._seconds = {}, 0
        self.restart()

    def restart(self):
        """As a new process: a fresh phone, and the suite of the server's own seed."""
        self.phone, self.closed = Phone(), False
        self.reinitialize()

    def spoil(self, route, *replies):
        """The route's next requests get these in turn: a status, a body, "hang" or "drop".

        None lets one through.
        """
        self._spoilers[route] = list(replies)

    def spoiler(self, route):
        waiting = self._spoilers.get(route)
        return waiting.pop(0) if waiting else None

    @property
    def actions(self):
        return [request.body for request in self.log if request.route == "/execute_action"]

    @property
    def set_up(self):
        """The tasks that are set up and not torn down."""
        return [one.name for ones in self.suite.values() for one in ones if one.ready]

    def handle_error(self, request, client_address):
        """A client that gave up has closed its socket."""

    def reinitialize(self, n_task_combinations=2, seed=42, task_family="android_world"):
        if task_family != "android_world":
            raise Refusal(400)
        self._seconds += 1
        values = {"date": "October 15 2023", "time": f"20260101_{self._seconds:06}"}
        self.suite = {
            name: [Instance(name, values | {"seed": seed + n}) for n in range(n_task_combinations)]
            for name in sorted(self.tasks)
        }

    def task_list(self, max_index):
        return {"task_list": list(self.suite)[: None if max_index < 0 else max_index]}

    def task_length(self, task_type):
        return {"length": len(self.suite[task_type])}

    def template(self, task_type, task_idx):
        return {"template": self.tasks[self.suite[task_type][task_idx].name][0]}

    def goal(self, task_type, task_idx):
        return {"goal": self.tasks[task_type][0].format(**self.suite[task_type][task_idx].values)}

    def initialize(self, task_type, task_idx):
        if (task := self.suite[task_type][task_idx]).ready:
            raise RuntimeError("initialized twice")
        self._live()
        self.phone = Phone("markor")  # setting up may leave an app open
        task.ready, task.values["date"] = True, "today"

    def score(self, task_type, task_idx):
        if not (task := self.suite[task_type][task_idx]).ready:
            raise RuntimeError("scored before initialize")
        score = float(self.tasks[task_type][1](self._live(), task.values))
        self.scored.append((task_type, task.values["seed"]))
        return {"score": score}

    def tear_down(self, task_type, task_idx):
        self._live().on = set()
        self.suite[task_type][task_idx].ready = False

    def reset(self, go_home):
        phone = self._live()
        phone.app, phone.answer = "home" if go_home else phone.app, ""

    def screenshot(self, wait_to_stabilize):
        return {"pixels": self._live().pixels()}

    def execute_action(self, action):
        if unknown := set(action) - self.fields:
            raise TypeError(f"unknown fields {sorted(unknown)}")
        if action.get("action_type") not in TYPES:
            raise ValueError("unknown action type")
        given = {key for key, value in action.items() if value is not None}
        if "index" in given and given & {"x", "y"}:
            raise ValueError("an index and a point")
        if (action.get("direction") or "up") not in ("up", "down", "left", "right"):
            raise ValueError("unknown direction")
        if "keycode" in given and not action["keycode"].startswith("KEYCODE_"):
            raise ValueError("unknown keycode")
        if action["action_type"] != "status":
            self._live().execute(action)

    def close_phone(self):
        self.closed = True

    def health(self):
        """It is healthy even when its phone is gone."""

    def _live(self):
        if self.closed:
            raise RuntimeError("the phone is closed")
        return self.phone


def _flag(text):
    return {"true": True, "1": True, "false": False, "0": False}[text.lower()]


_TASK = {"task_type": str, "task_idx": int}
_SUITE = {"n_task_combinations": int, "seed": int, "task_family": str}  # these may be left out
ROUTES = {
    "/health": ("GET", Server.health, {}),
    "/reset": ("POST", Server.reset, {"go_home": _flag}),
    "/close": ("POST", Server.close_phone, {}),
    "/screenshot": ("GET", Server.screenshot, {"wait_to_stabilize": _flag}),
    "/execute_action": ("POST", Server.execute_action, {}),
    "/suite/task_list": ("GET", Server.task_list, {"max_index": int}),
    "/suite/task_length": ("GET", Server.task_length, {"task_type": str}),
    "/suite/reinitialize": ("GET", Server.reinitialize, _SUITE),
    "/task/initialize": ("POST", Server.initialize, _TASK),
    "/task/tear_down": ("POST", Server.tear_down, _TASK),
    "/task/score": ("GET", Server.score, _TASK),
    "/task/goal": ("GET", Server.goal, _TASK),
    "/task/template": ("GET", Server.template, _TASK),
}


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        url, sent = urlsplit(self.path), self.rfile.read(int(self.headers["Content-Length"] or 0))
        body = json.loads(sent) if self.headers["Content-Type"] == "application/json" else None
        request = Request(self.command, url.path, dict(parse_qsl(url.query)), body)
        with self.server.lock:
            self.server.log.append(request)
            reply = self.server.spoiler(request.route) or self._reply(request)
        if reply == "hang":
            self.server.stopping.wait()
        elif reply != "drop":
            status, content = (reply, b"Error") if isinstance(reply, int) else (200, reply)
            self.send_response(status)
            self.send_header("Content-Length", str(len(content)))
            self.end_headers()
            self.wfile.write(content)

    do_POST = do_GET

    def _reply(self, request):
        try:
            handle, arguments = _routed(request)
            result = handle(self.server, **arguments) or {"status": "success"}
        except Refusal as refusal:
            return refusal.args[0]
        except Exception as error:
            self.server.errors.append(error)
            return 500
        return json.dumps(result, separators=(",", ":")).encode()

    def log_message(self, *args):
        pass


def _routed(request):
    """Stricter than the real one in one way: it refuses a query key that it does not know."""
    if request.route not in ROUTES:
        raise Refusal(404)
    method, handle, kinds = ROUTES[request.route]
    if request.method != method:
        raise Refusal(405)
    try:
        arguments = {key: kinds[key](value) for key, value in request.query.items()}
    except (KeyError, ValueError):
        raise Refusal(422) from None
    takes_body = request.route == "/execute_action"
    if kinds.keys() - arguments.keys() - _SUITE.keys():
        raise Refusal(422)
    if takes_body and not isinstance(request.body, dict):
        raise Refusal(422)
    return handle, {"action": request.body} if takes_body else arguments


@contextmanager
def serve(tasks=TASKS, paths=False):
    """With `paths`, it takes a swipe's two ends, as the PhoneBuddy authors' copy does."""
    with Server(tasks, paths) as server:
        threading.Thread(target=server.serve_forever, args=[0.005], daemon=True).start()
        try:
            yield server
        finally:
            server.stopping.set()
            server.shutdown()
