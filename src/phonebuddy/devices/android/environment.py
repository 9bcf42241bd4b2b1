"""An Android phone as an Environment. It connects on first use, and lets go of all on `close`."""

import re
from base64 import b64decode
from collections.abc import Mapping
from contextlib import ExitStack
from pathlib import Path

from appium.webdriver.webdriver import WebDriver

from phonebuddy.core.episode import Verdict
from phonebuddy.core.errors import Fault, InputError
from phonebuddy.core.protocols import Capabilities
from phonebuddy.core.task import Task
from phonebuddy.devices.android import adb
from phonebuddy.devices.android.apps import Apps, check_names
from phonebuddy.devices.android.discovery import candidates
from phonebuddy.devices.android.health import Health, check_health, check_unlocked
from phonebuddy.devices.android.lease import lease
from phonebuddy.devices.android.phone import AndroidPhone
from phonebuddy.devices.android.reading import display_size
from phonebuddy.devices.android.server import serve
from phonebuddy.devices.android.session import checked_url, remote_host, session
from phonebuddy.devices.android.settling import Patience
from phonebuddy.devices.android.trouble import faults
from phonebuddy.system.processes import free_port

UNCHECKED = "nothing checks this task"


class Android:
    capabilities = Capabilities(elements=True, screenshots=True, accounts=True, remote=True)

    def __init__(
        self,
        pins: Path,
        logs: Path,
        serial: str | None = None,
        *,
        server: str | None = None,
        apps: Mapping[str, str] | None = None,
        picture_side: int = 1200,
        patience: Patience | None = None,
    ) -> None:
        """Without a `serial`, it takes the first phone that no other run holds.

        Without a `server`'s URL, it starts one from `pins`, the workspace's `appium` folder, with
        its log in `logs`. `apps` maps names to packages. `picture_side` is the most pixels that
        a screenshot's longer side has.
        """
        if serial is not None and not re.fullmatch(r"[\w\[]\S*", serial):
            raise InputError(f"{serial!r} is no serial. Give one that `adb devices` lists.")
        if picture_side < 100:
            raise InputError(f"a screenshot's side should be 100 or more, not {picture_side}")
        check_names(apps or {})
        self._pins, self._logs, self._wanted = pins.resolve(), logs, serial
        self._server = None if server is None else checked_url(server)
        self._names, self._picture_side = dict(apps or {}), picture_side
        self._patience = patience or Patience()
        self._running = ExitStack()
        self._connected: tuple[WebDriver, AndroidPhone] | None = None
        self.serial = serial  # of the phone that is held, or was last
        self.health: Health | None = None  # at the last start

    def start(self, task: Task) -> AndroidPhone:
        """Show the home screen of a phone that is fit for work. Its apps stay as they are."""
        driver, phone = self._connected = self._connected or self._connect()
        self.health = check_health(driver, None if self._server else self.serial)
        phone.observe()  # a screen that was just woken counts as locked until it is fully on
        check_unlocked(driver)
        phone.reset()
        return phone

    def verdict(self, task: Task, answer: str) -> Verdict:
        """No state can be read, so no task passes. A phone that died or locked raises Fault."""
        if self._connected is None:
            raise RuntimeError("start a task before asking for its verdict")
        driver, _ = self._connected
        with faults():
            display_size(driver)
        check_unlocked(driver)
        return Verdict(False, (UNCHECKED,))

    def versions(self) -> dict[str, str]:
        """Each app's version code, which Android tells from release 9 on."""
        assert self._connected is not None
        listed = self._connected[1].mobile("listApps")
        apps, codes = Apps(listed, self._names), {p: listed[p].get("versionCode") for p in listed}
        return {apps.name(p): f"{p}=={code}" for p, code in codes.items() if code is not None}

    def pull(self, path: str) -> bytes | None:
        """None if there is no such file. `@package/path` is in a debuggable app's own folder."""
        assert self._connected is not None
        try:
            return b64decode(self._connected[1].mobile("pullFile", remotePath=path))
        except Fault as fault:
            if re.search(r"does not exist|No such file", str(fault)):
                return None
            raise

    def has(self, app: str) -> bool:
        assert self._connected is not None
        return self._connected[1].has(app)

    def wipe(self, app: str) -> None:
        """Clear all of an app's data, its logins included."""
        assert self._connected is not None
        self._connected[1].wipe(app)

    def close(self) -> None:
        self._connected = None
        self._running.close()

    def _connect(self) -> tuple[WebDriver, AndroidPhone]:
        with ExitStack() as stack:
            # Asking adb first also starts its daemon, which all phones share, outside the
            # server's guardian, which would end it.
            serials = candidates(self._wanted, self._server)
            self.serial = stack.enter_context(lease(serials, remote_host(self._server)))
            capabilities: dict[str, object] = {"appium:udid": self.serial}
            if not (url := self._server):  # another's server knows its own free ports
                log = self._logs / f"appium-{re.sub(r'[^A-Za-z0-9.-]', '_', self.serial)}.log"
                url = stack.enter_context(serve(self._pins, adb.sdk_root(), log))
                capabilities["appium:systemPort"] = free_port()
            with faults():
                driver = stack.enter_context(session(url, capabilities))
            self._running = stack.pop_all()
        return driver, AndroidPhone(driver, self._names, self._patience, self._picture_side)
