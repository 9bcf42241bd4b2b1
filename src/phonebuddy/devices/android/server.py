"""An Appium server with the UiAutomator2 driver, on this machine."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from phonebuddy.core.errors import InputError
from phonebuddy.devices.node import ensure_appium
from phonebuddy.system.processes import LOOPBACK, Service, free_port

START_SECONDS = 120


def ensure_driver(pins: Path) -> tuple[Path, Path]:
    """Node, and the folder in which the server and the driver are installed for this user."""
    for name in ("package.json", "package-lock.json"):
        if not (path := pins / "android" / name).is_file():
            raise InputError(f"{path} is missing. Copy it from a new `phonebuddy init` folder.")
    return ensure_appium(pins / "android")


@contextmanager
def serve(pins: Path, sdk: Path, log: Path, port: int | None = None) -> Iterator[str]:
    """Gives the server's URL. `pins` is the workspace's `appium` folder, and `sdk` holds adb."""
    (node, home), port = ensure_driver(pins), port or free_port()
    # Any fuller log would hold the text that is typed.
    options = ["--address", LOOPBACK, "--port", str(port), "--log-level", "warn", "--log-no-colors"]
    options.append("--allow-insecure=*:session_discovery")  # so that a lost session can be ended
    env = {"APPIUM_HOME": str(home), "ANDROID_HOME": str(sdk)}
    command = [node, home / "node_modules/appium/index.js"]
    with Service("Appium", [*command, *options], log, env) as service:
        url = f"http://{LOOPBACK}:{port}"
        service.wait_until_up(f"{url}/status", START_SECONDS)
        yield url
