"""The bench as an Environment. It starts its servers on first use, and stops them all."""

import json
import os
import re
import sys
import tempfile
from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from appium import webdriver
from appium.options.common.base import AppiumOptions
from appium.webdriver.client_config import AppiumClientConfig
from selenium.webdriver.common.proxy import Proxy, ProxyType

from phonebuddy.core.episode import Verdict
from phonebuddy.core.errors import InputError
from phonebuddy.core.files import read_text
from phonebuddy.core.protocols import Capabilities
from phonebuddy.core.tables import State
from phonebuddy.core.task import Task
from phonebuddy.devices.bench.apps import ServedApp, load_apps, load_hosts
from phonebuddy.devices.bench.launcher import Launcher
from phonebuddy.devices.bench.phone import BrowserPhone, faults
from phonebuddy.devices.bench.tools import Tools, ensure_python, ensure_tools
from phonebuddy.system.disks import need_room
from phonebuddy.system.processes import LOOPBACK, Service, free_port
from phonebuddy.verify.verifier import verify

COMMAND_SECONDS = 60


class Bench:
    capabilities = Capabilities(elements=True, screenshots=True, state=True, remote=True)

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
            served.service.wait_until_up(served.origin + served.app.health, 10)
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
        apps = load_apps(self._pins, self._ids)
        tools, keep = ensure_tools(self._pins), self._running.enter_context
        scratch = tempfile.TemporaryDirectory(prefix="bench-", ignore_cleanup_errors=True)
        folder, files = Path(keep(scratch)), self._pins / "apps"
        for key, app in apps.items():
            command = [ensure_python(files / app.lock), files / app.script]
            self._apps.append(ServedApp(key, app, command, folder, self._logs))
            keep(self._apps[-1].service)
        port = free_port()
        server = [tools.node, tools.appium / "node_modules/appium/index.js"]
        options = ["--address", LOOPBACK, "--port", str(port), "--log-level", "warn"]
        # The browser's scratch files go where they are removed with the rest.
        env = {"APPIUM_HOME": str(tools.appium), "TMPDIR": str(folder)}
        appium = keep(Service("Appium", [*server, *options], self._logs / "appium.log", env))
        launcher = self._launcher = Launcher(self._apps, load_hosts(self._pins, self._ids))
        self._running.callback(launcher.stop)
        url = f"http://{LOOPBACK}:{port}"
        appium.wait_until_up(f"{url}/status", 120)
        direct = Proxy({"proxyType": ProxyType.DIRECT})
        client = AppiumClientConfig(url, timeout=COMMAND_SECONDS, proxy=direct)
        wanted = AppiumOptions().load_capabilities(self._capabilities(tools, folder))
        with faults():
            driver = webdriver.Remote(url, options=wanted, client_config=client)
        for served in self._apps:
            served.wait()
        single_page = [served.first_page for served in self._apps if served.app.single_page]
        with faults():
            return BrowserPhone(driver, launcher, single_page)

    def _capabilities(self, tools: Tools, folder: Path) -> dict[str, Any]:
        path = self._pins / "capabilities.json"
        try:
            capabilities: dict[str, Any] = json.loads(read_text(path))
        except json.JSONDecodeError as error:
            raise InputError(f"{path}:{error.lineno}: not valid JSON: {error.msg}") from None
        # Appium's driver runs `pkill -f` on the executable's path. A path of our own keeps that
        # from matching anybody else's process.
        (folder / "chromedriver").symlink_to(tools.chromedriver)
        capabilities["appium:executable"] = str(folder / "chromedriver")
        capabilities["appium:chromedriverPort"] = free_port()
        capabilities["platformName"] = "mac" if sys.platform == "darwin" else "linux"
        browser = capabilities["goog:chromeOptions"]
        browser["binary"] = str(tools.chromium)
        if os.geteuid() == 0:
            browser["args"].append("--no-sandbox")  # Chromium refuses root otherwise
        return capabilities


def _pinned(lock: Path, script: Path) -> str:
    """The pins of what was asked for by name. Apps can share a lock, so the script must name it."""
    asked = lock.with_suffix(".in")
    names = re.findall(r"^\w[\w.-]*", read_text(asked if asked.exists() else lock).lower(), re.M)
    pins = dict(re.findall(r"^(\w[\w.-]*)==([^\s;]+)", read_text(lock).lower(), re.M))
    words = set(re.findall("[a-z0-9]+", read_text(script).lower()))
    return " ".join(f"{n}=={pins[n]}" for n in names if n in pins and n.split("-")[0] in words)
