"""Finds or installs what the bench runs on: Chromium, Node, Appium and the apps."""

import hashlib
import os
import re
import shutil
import subprocess
import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from filelock import FileLock

from phonebuddy.core.errors import InputError

NODES = (((20, 19), (21,)), ((22, 12), (23,)), ((24,), (1000,)))  # the ranges that Appium takes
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
GET_NODE = "Install Node 20.19+, 22.12+ or 24+, with npm: `brew install node`, or `nvm install 22`."
GET_BROWSER = "The bench needs Chromium and its driver. Run: " + (
    "brew install --cask google-chrome chromedriver"
    if sys.platform == "darwin"
    else f"sudo {' '.join(APT)}"
)
_NOT_YET = "not installed yet. Run `phonebuddy setup`."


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
    with _install_lock():
        node = _node()
        tools = Tools(node, _appium(pins, node), *_browser(node))
        _apps(pins / "apps" / APPS_LOCK)
        return tools


def ensure_python(lock: Path) -> Path:
    """The Python of a virtual environment that holds what this lock file pins."""
    with _install_lock():
        return _apps(lock)


def ensure_appium(pins: Path) -> tuple[Path, Path]:
    """Node, and a folder whose node_modules hold what the package-lock.json in `pins` pins."""
    with _install_lock():
        node = _node()
        return node, _appium(pins, node)


def find_node() -> Path:
    """Each `find_` gives what `ensure_` would use. It installs nothing: an InputError says how."""
    if found := _system_node():
        return found
    if _is_complete(folder := _place("node", b"22")):
        return folder / "env/bin/node"
    if not (node := shutil.which("node")):
        cause = "Node is not installed"
    elif not (version := _version(node)):
        cause = f"{node} does not run"
    elif _suits_appium(version):
        cause = "npm is not installed"
    else:
        cause = f"{node} is Node {version[0]}.{version[1]}, which Appium does not take"
    raise InputError(f"{cause}. {GET_NODE}")


def find_appium(pins: Path) -> Path:
    if not _is_complete(folder := _place("appium", _pinned(pins / "package-lock.json"))):
        raise InputError(f"the server and driver that {pins}/ pins are {_NOT_YET}")
    return folder


def find_python(lock: Path) -> Path:
    if not _is_complete(folder := _place("bench-apps", _apps_key(lock))):
        raise InputError(f"what {lock} pins is {_NOT_YET}")
    return folder / "bin/python"


def find_browser() -> tuple[Path, Path]:
    if found := _installed_browser():
        return found
    if _is_complete(folder := _place("chrome-for-testing", CHROME_FOR_TESTING[1].encode())):
        return _downloaded_browser(folder)
    browser = next(filter(None, map(shutil.which, BROWSERS)), None)
    said = (
        f"{name} is version {version[0]}"
        if (version := _version(program))
        else f"{name} {'does not run' if program else 'is not installed'}"
        for name, program in (("Chromium", browser), ("its driver", shutil.which("chromedriver")))
    )
    raise InputError(f"{', and '.join(said)}. {GET_BROWSER}")


def cache_folder() -> Path:
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "phonebuddy"


def _install_lock() -> FileLock:
    cache_folder().mkdir(parents=True, exist_ok=True)
    return FileLock(cache_folder() / "install.lock")


def _place(name: str, key: bytes) -> Path:
    return cache_folder() / f"{name}-{hashlib.sha256(key).hexdigest()[:12]}"


def _is_complete(folder: Path) -> bool:
    return (folder / ".complete").exists()


def _pinned(lock: Path) -> bytes:
    if not lock.is_file():
        raise InputError(f"{lock} is missing. Copy it from a new `phonebuddy init` folder.")
    return lock.read_bytes()


def _once(name: str, key: bytes, install: Callable[[Path], None]) -> Path:
    """The cached folder for this key. An install that was cut short is done again."""
    if not _is_complete(folder := _place(name, key)):
        print(f"Installing {name} in {folder}", file=sys.stderr, flush=True)
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir()
        install(folder)
        (folder / ".complete").touch()
    return folder


def _run(command: Sequence[str | Path], remedy: str, node: Path | None = None) -> str:
    env = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
    if node:
        env["PATH"] = f"{node.parent}{os.pathsep}{env.get('PATH', '')}"
    try:
        return subprocess.run(command, env=env, check=True, capture_output=True, text=True).stdout
    except (OSError, subprocess.CalledProcessError) as error:
        cause = str(getattr(error, "stderr", None) or error).strip()[-600:]
        raise InputError(f"{Path(command[0]).name} failed: {cause}\n{remedy}") from None


def _version(program: str | Path | None) -> tuple[int, ...]:
    try:
        output = _run([program, "--version"], "") if program else ""
    except InputError:
        return ()
    found = re.search(r"(\d+)\.(\d+)", output)
    return tuple(map(int, found.groups())) if found else ()


def _suits_appium(version: tuple[int, ...]) -> bool:
    return any(low <= version < high for low, high in NODES)


def _system_node() -> Path | None:
    found = shutil.which("node")
    return Path(found) if found and shutil.which("npm") and _suits_appium(_version(found)) else None


def _node() -> Path:
    if found := _system_node():
        return found
    conda = next(filter(None, map(shutil.which, ("micromamba", "mamba", "conda"))), None)
    if not conda:
        raise InputError(f"Appium needs Node. {GET_NODE}")

    def install(folder: Path) -> None:
        channel = ["--override-channels", "-c", "conda-forge"]
        _run([conda, "create", "-y", "-p", folder / "env", *channel, "nodejs=22"], GET_NODE)

    return _once("node", b"22", install) / "env/bin/node"


def _appium(pins: Path, node: Path) -> Path:
    def install(folder: Path) -> None:
        for name in ("package.json", "package-lock.json"):
            shutil.copy(pins / name, folder)
        command: list[str | Path] = ["npm", "ci", "--ignore-scripts", "--no-audit", "--prefix"]
        _run([*command, folder], "Check that npm can reach its registry.", node)

    return _once("appium", _pinned(pins / "package-lock.json"), install)


def _apps_key(lock: Path) -> bytes:
    if not lock.is_file():
        raise InputError(f"{lock} is missing. Restore it, or correct `lock` in apps.yaml.")
    return lock.read_bytes() + os.fsencode(sys.base_prefix)


def _apps(lock: Path) -> Path:
    def install(folder: Path) -> None:
        _run([sys.executable, "-m", "venv", folder], "Run `sudo apt-get install python3-venv`.")
        pip: list[str | Path] = [folder / "bin/python", "-m", "pip", "install", "-r", lock]
        _run(pip, "Check that pip can reach its index.")

    return _once("bench-apps", _apps_key(lock), install) / "bin/python"


def _installed_browser() -> tuple[Path, Path] | None:
    """A browser and a driver of the same major version."""
    driver = shutil.which(os.environ.get("PHONEBUDDY_CHROMEDRIVER", "chromedriver"))
    chosen = os.environ.get("PHONEBUDDY_CHROMIUM")
    if driver and (major := _version(driver)[:1]):
        for browser in filter(None, map(shutil.which, [chosen] if chosen else BROWSERS)):
            if _version(browser)[:1] == major:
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
        _run(["apt-get", "update", "-qq"], GET_BROWSER)
        _run(APT, GET_BROWSER)
        if found := _installed_browser():
            return found
    installer, milestone = CHROME_FOR_TESTING

    def install(folder: Path) -> None:
        for name in ("chrome", "chromedriver"):
            arguments = [f"{name}@{milestone}", "--path", str(folder), "--format", "{{path}}"]
            output = _run(["npx", "--yes", installer, "install", *arguments], GET_BROWSER, node)
            program = output.strip().splitlines()[-1]
            _run([program, "--version"], GET_BROWSER)  # fails where system libraries are missing
            (folder / f"{name}.path").write_text(program)

    return _downloaded_browser(_once("chrome-for-testing", milestone.encode(), install))


def _downloaded_browser(folder: Path) -> tuple[Path, Path]:
    browser, driver = (folder / f"{name}.path" for name in ("chrome", "chromedriver"))
    return Path(browser.read_text()), Path(driver.read_text())
