"""One stand-in phone: a PhoneWorld phone, with the troubles that a test can give it."""

import threading
import time
from pathlib import Path

from phonebuddy.core.action import Action
from phonebuddy.core.episode import Verdict
from phonebuddy.core.screen import Screen
from phonebuddy.core.task import Task
from phonebuddy.world import World
from phonebuddy.world.environment import judge, start

SETTINGS = Path(__file__).parent / "settings.yaml"  # an app for `World.load`
VAULT = SETTINGS.with_name("vault.yaml")  # and one with a login
TASKS = SETTINGS.with_name("tasks.yaml")
LAUNCHER = "com.android.launcher3"
KEYBOARD = "com.android.inputmethod.latin"  # installed, but no app


def package_of(app: str) -> str:
    return "com.android.settings" if app == "stock_settings" else f"org.phoneworld.{app}"


def log_out(phone) -> None:
    session = phone._session
    if "vault.session" in session.store.tables:
        session.store.update("vault.session", {1: {"user": ""}})
        session.shown = None


class Handset:
    def __init__(self, serial: str, world: World) -> None:
        self.serial, self._world = serial, world
        self.names = {package_of(app.id): app.name for app in world.apps.values() if not app.host}
        self.installed = {*self.names, LAUNCHER, KEYBOARD, "com.android.systemui"}
        self.lock = threading.RLock()
        self.instrumentation: threading.Event | None = None  # set, to end it
        self.capabilities: dict = {}  # of the last session
        self.settings: dict = {}
        self.mend()

    def mend(self) -> None:
        """Take every trouble away, and forget what happened."""
        self.state = "device"  # as `adb devices` has it
        self.size = (1080, 2400)
        self.percent, self.celsius = 80, 30.5
        self.locked = self.asleep = self.pinned = self.read_only = False
        self.secure = None  # "refused" or "black": phones do either
        self.source = None  # a page source to give in place of the screen's
        self.unreadable = 0  # how many more reads find no window
        self.lag = 0.0  # seconds for which the old screen stays after an action
        self.after_input = None  # "drop" loses the answer, and "crash" the instrumentation too
        self.actions: list[Action] = []  # all that reached the phone
        self.gestures: list[list[dict]] = []  # as they were sent
        self.files: dict[str, bytes] = {}
        self.intents: list[list[str]] = []  # as `am` got them
        self.switches: dict[str, str] = {}
        self.commands: list[str] = []  # of adb
        self.seed(Task.open_ended("Look around", "mock", 1))

    def seed(self, task: Task) -> None:
        """Give the apps the rows of this PhoneWorld task."""
        with self.lock:
            self.phone = start(self._world, task)
            self.running: set[str] = set()
            self._stale = (0.0, self.phone.observe(), LAUNCHER)

    def judge(self, task: Task, answer: str = "") -> Verdict:
        """The ground truth, which no real phone gives."""
        with self.lock:
            return judge(self.phone, task, answer)

    def log_out(self) -> None:
        """Vault's login expires."""
        with self.lock:
            log_out(self.phone)

    def turn(self) -> None:
        self.size = self.size[::-1]

    def crash(self) -> None:
        if self.instrumentation:
            self.instrumentation.set()
        self.instrumentation = None

    def shown(self) -> tuple[Screen, str]:
        """The screen and its package."""
        until, screen, package = self._stale
        if time.monotonic() < until:
            return screen, package
        place = self.phone.place()
        app = place and (self._world.apps[place[0]].host or place[0])
        return self.phone.observe(), package_of(app) if app else LAUNCHER

    def do(self, action: Action) -> None:
        self._stale = (time.monotonic() + self.lag, *self.shown())
        self.actions.append(action)
        if not (self.pinned and action.text == "home"):
            self.phone.act(action)
        self.running.add(self.shown()[1])

    def launch(self, package: str) -> None:
        """As on Android, an app that runs comes back on the page where it was left."""
        self._stale = (time.monotonic() + self.lag, *self.shown())
        self.actions.append(Action("open_app", text=package))
        app = next(key for key in self._world.apps if package_of(key) == package)
        session = self.phone._session
        session.launch(app, afresh=package not in self.running)
        session.settle()
        session.shown = session.backdrop = None
        self.running.add(package)

    def stop(self, package: str) -> None:
        if package in self.names:
            self.do(Action("close_app", text=self.names[package]))
        self.running.discard(package)
