"""The bench as an Environment. It starts its servers on first use, and stops them all."""

import re
import tempfile
from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path

from phonebuddy.core.cells import State
from phonebuddy.core.episode import Verdict
from phonebuddy.core.files import read_text
from phonebuddy.core.protocols import Capabilities
from phonebuddy.core.task import Task
from phonebuddy.devices.bench.apps import ServedApp, load_apps, load_hosts
from phonebuddy.devices.bench.browser import open_browser, temporary_folder
from phonebuddy.devices.bench.launcher import Launcher
from phonebuddy.devices.bench.phone import BrowserPhone, faults
from phonebuddy.devices.bench.tools import ensure_python
from phonebuddy.system.disks import need_room
from phonebuddy.verify.verifier import verify


class Bench:
    capabilities = Capabilities(elements=True, screenshots=True, remote=True)

    def __init__(self, pins: Path, logs: Path, apps: Sequence[str] | None = None) -> None:
        """`pins` is the workspace's `appium` folder. Each server logs to a file in `logs`.

        `apps` are the ids of the apps and hosts to serve, in place of all that are not optional.
        """
        self._pins, self._logs, self._ids = pins.resolve(), logs, apps
        self._running = ExitStack()
        self._apps: list[ServedApp] = []
        self._phone: BrowserPhone | None = None
        self._launcher: Launcher  # made with the phone
        self._before: State = {}

    def start(self, task: Task) -> BrowserPhone:
        phone = self._phone = self._phone or self._boot()
        self._launcher.show(task.split)
        phone.reset()
        for app in self._apps:
            app.seed(task.split, task.seed)
        self._before = self._state()
        return phone

    def verdict(self, task: Task, answer: str) -> Verdict:
        assert self._phone is not None
        need_room(Path(tempfile.gettempdir()))  # or an app's lost write would fail the task
        for served in self._apps:
            # A dead app shows as an error page, which must not pass for the policy's doing.
            served.service.wait_until_up(served.site.origin + served.app.health, 10)
        return verify(task, self._before, self.tables(), answer, self._phone.observe())

    def versions(self) -> dict[str, str]:
        files = self._pins / "apps"
        return {
            app.name: pins
            for app in (served.app for served in self._apps)
            if (pins := _pinned(files / app.lock, files / app.script))
        }

    def close(self) -> None:
        self._phone, self._apps = None, []
        self._running.close()

    @property
    def seeded(self) -> State:
        """The tables as they were when the task started."""
        return self._before

    def tables(self) -> State:
        """The tables now, as the verifier sees them: rows by id, under `app.table`."""
        if self._phone:
            self._phone.observe()  # the last action's write may still be on its way
        return self._state()

    def _state(self) -> State:
        return {name: rows for app in self._apps for name, rows in app.state().items()}

    def _boot(self) -> BrowserPhone:
        folder, files = temporary_folder(self._running), self._pins / "apps"
        for key, app in load_apps(self._pins, self._ids).items():
            command = [ensure_python(files / app.lock), files / app.script]
            self._apps.append(ServedApp(key, app, command, folder, self._logs))
            self._running.enter_context(self._apps[-1].service)
        sites = [served.site for served in self._apps]
        launcher = self._launcher = Launcher(sites, load_hosts(self._pins, self._ids))
        self._running.callback(launcher.stop)
        driver = open_browser(self._pins, self._logs, self._running)
        for served in self._apps:
            served.wait()
        single_page = [served.site.first_page for served in self._apps if served.app.single_page]
        with faults():
            return BrowserPhone(driver, launcher, single_page)


def _pinned(lock: Path, script: Path) -> str:
    """The pins of what was asked for by name. Apps can share a lock, so the script must name it."""
    asked = lock.with_suffix(".in")
    names = re.findall(r"^\w[\w.-]*", read_text(asked if asked.exists() else lock).lower(), re.M)
    pins = dict(re.findall(r"^(\w[\w.-]*)==([^\s;]+)", read_text(lock).lower(), re.M))
    words = set(re.findall("[a-z0-9]+", read_text(script).lower()))
    return " ".join(f"{n}=={pins[n]}" for n in names if n in pins and n.split("-")[0] in words)
