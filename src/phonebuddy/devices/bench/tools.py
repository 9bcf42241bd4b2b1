"""Finds or installs what the bench runs on: Chromium, Node, Appium and the apps."""

import os
import shutil
import sys
from dataclasses import dataclass
from pathlib import Path

from phonebuddy.core.errors import InputError
from phonebuddy.devices.node import ensure_appium
from phonebuddy.system import installs

CHROME_FOR_TESTING = ("@puppeteer/browsers@3.3.3", "156")  # the installer, and the milestone
BROWSERS = (
    "chromium",
    "chromium-browser",
    "google-chrome",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
)
APPS_LOCK = "requirements.lock"
APT = ["apt-get", "install", "-y", "-qq", "chromium", "chromium-driver", "fonts-liberation"]
GET_BROWSER = "The bench needs Chromium and its driver. Run: " + (
    "brew install --cask google-chrome chromedriver"
    if sys.platform == "darwin"
    else f"sudo {' '.join(APT)}"
)


@dataclass(frozen=True, slots=True)
class Tools:
    node: Path
    appium: Path  # the folder that holds node_modules
    chromium: Path
    chromedriver: Path


def ensure_tools(pins: Path) -> Tools:
    """Use what is installed, else install it for this user, else name the command to run.

    `pins` is the workspace's `appium` folder.
    """
    node, appium = ensure_appium(pins)
    with installs.lock():
        tools = Tools(node, appium, *_browser(node))
        _apps(pins / "apps" / APPS_LOCK)
        return tools


def ensure_python(lock: Path) -> Path:
    """The Python of a virtual environment that holds what this lock file pins."""
    with installs.lock():
        return _apps(lock)


def find_python(lock: Path) -> Path:
    if not installs.is_complete(folder := installs.place("bench-apps", _apps_key(lock))):
        raise InputError(f"what {lock} pins is {installs.NOT_YET}")
    return folder / "bin/python"


def find_browser() -> tuple[Path, Path]:
    if found := _installed_browser():
        return found
    if installs.is_complete(
        folder := installs.place("chrome-for-testing", CHROME_FOR_TESTING[1].encode())
    ):
        return _downloaded_browser(folder)
    browser = next(filter(None, map(shutil.which, BROWSERS)), None)
    said = (
        f"{name} is version {version[0]}"
        if (version := installs.version_of(program))
        else f"{name} {'does not run' if program else 'is not installed'}"
        for name, program in (("Chromium", browser), ("its driver", shutil.which("chromedriver")))
    )
    raise InputError(f"{', and '.join(said)}. {GET_BROWSER}")


def _apps_key(lock: Path) -> bytes:
    if not lock.is_file():
        raise InputError(f"{lock} is missing. Restore it, or correct `lock` in apps.yaml.")
    return lock.read_bytes() + os.fsencode(sys.base_prefix)


def _apps(lock: Path) -> Path:
    def install(folder: Path) -> None:
        installs.run(
            [sys.executable, "-m", "venv", folder], "Run `sudo apt-get install python3-venv`."
        )
        pip: list[str | Path] = [folder / "bin/python", "-m", "pip", "install", "-r", lock]
        installs.run(pip, "Check that pip can reach its index.")

    return installs.once("bench-apps", _apps_key(lock), install) / "bin/python"


def _installed_browser() -> tuple[Path, Path] | None:
    """A browser and a driver of the same major version."""
    driver = shutil.which(os.environ.get("PHONEBUDDY_CHROMEDRIVER", "chromedriver"))
    chosen = os.environ.get("PHONEBUDDY_CHROMIUM")
    if driver and (major := installs.version_of(driver)[:1]):
        for browser in filter(None, map(shutil.which, [chosen] if chosen else BROWSERS)):
            if installs.version_of(browser)[:1] == major:
                return Path(browser), Path(driver)
    if chosen or "PHONEBUDDY_CHROMEDRIVER" in os.environ:
        raise InputError(
            "PHONEBUDDY_CHROMIUM and PHONEBUDDY_CHROMEDRIVER must name a browser and a driver "
            "that run and have the same major version."
        )
    return None


def _browser(node: Path) -> tuple[Path, Path]:
    if found := _installed_browser():
        return found
    if os.geteuid() == 0 and shutil.which("apt-get"):
        print("Installing Chromium with apt-get", file=sys.stderr, flush=True)
        installs.run(["apt-get", "update", "-qq"], GET_BROWSER)
        installs.run(APT, GET_BROWSER)
        if found := _installed_browser():
            return found
    installer, milestone = CHROME_FOR_TESTING

    def install(folder: Path) -> None:
        for name in ("chrome", "chromedriver"):
            arguments = [f"{name}@{milestone}", "--path", str(folder), "--format", "{{path}}"]
            output = installs.run(
                ["npx", "--yes", installer, "install", *arguments], GET_BROWSER, node
            )
            program = output.strip().splitlines()[-1]
            installs.run(
                [program, "--version"], GET_BROWSER
            )  # fails where system libraries are missing
            (folder / f"{name}.path").write_text(program)

    return _downloaded_browser(installs.once("chrome-for-testing", milestone.encode(), install))


def _downloaded_browser(folder: Path) -> tuple[Path, Path]:
    browser, driver = (folder / f"{name}.path" for name in ("chrome", "chromedriver"))
    return Path(browser.read_text()), Path(driver.read_text())
