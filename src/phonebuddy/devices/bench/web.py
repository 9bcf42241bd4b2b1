"""The bench's browser, on web apps that the user runs. Like a phone, it stays logged in."""

from collections.abc import Collection, Sequence
from contextlib import ExitStack
from pathlib import Path
from urllib.parse import urlsplit

from phonebuddy.core.episode import Verdict
from phonebuddy.core.errors import Fault
from phonebuddy.core.protocols import Capabilities
from phonebuddy.core.task import Task
from phonebuddy.core.text import fold
from phonebuddy.devices.bench.browser import open_browser
from phonebuddy.devices.bench.launcher import Launcher
from phonebuddy.devices.bench.phone import BrowserPhone, faults
from phonebuddy.devices.bench.sites import Site


class WebApps:
    capabilities = Capabilities(elements=True, screenshots=True, remote=True)

    def __init__(
        self, pins: Path, logs: Path, sites: Sequence[Site], hosts: Collection[str]
    ) -> None:
        """`hosts` are those that the apps load from, besides their own."""
        self._pins, self._logs = pins.resolve(), logs
        self._sites = {fold(site.name): site for site in sites}
        self._hosts = sorted({*hosts, *(urlsplit(site.origin).hostname or "" for site in sites)})
        self._running = ExitStack()
        self._booted: tuple[BrowserPhone, Launcher] | None = None

    def start(self, task: Task) -> BrowserPhone:
        self._require_up(task)
        phone, launcher = self._booted = self._booted or self._boot()
        launcher.show(task.split, task.apps)
        phone.go_home()
        return phone

    def verdict(self, task: Task, answer: str) -> Verdict:
        """It can't tell, but it raises if an app has died."""
        assert self._booted is not None
        self._booted[0].observe()  # the last action's write may still be on its way
        self._require_up(task)
        return Verdict(False, open=True)

    def pull(self, path: str) -> bytes | None:
        """The app's files are on this machine, if anywhere."""
        try:
            return Path(path).expanduser().read_bytes()
        except FileNotFoundError:
            return None
        except OSError as error:
            raise Fault(f"{path} can't be read: {error.strerror}") from None

    def wipe(self, app: str) -> None:
        assert self._booted is not None
        self._booted[0].forget(self._sites[fold(app)].origin)

    def has(self, app: str) -> bool:
        return fold(app) in self._sites

    def close(self) -> None:
        self._booted = None
        self._running.close()

    def _require_up(self, task: Task) -> None:
        for name in task.apps or self._sites:
            if site := self._sites.get(fold(name)):
                site.require_up()

    def _boot(self) -> tuple[BrowserPhone, Launcher]:
        # No tap reaches the browser's own "Are you sure?", so the tap that raised it stands.
        answer = {"unhandledPromptBehavior": "accept"}
        driver = open_browser(self._pins, self._logs, self._running, self._hosts, **answer)
        # A held-out app may be owed a clean-up. The guard keeps a policy out of it.
        launcher = Launcher(list(self._sites.values()), {}, opens_any=True)
        self._running.callback(launcher.stop)
        with faults():
            return BrowserPhone(driver, launcher, launcher.first_pages.values()), launcher
