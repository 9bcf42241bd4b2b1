"""Finds or installs Node, and the Appium that runs on it."""

import shutil
from pathlib import Path

from phonebuddy.core.errors import InputError
from phonebuddy.system import installs

NODES = (((20, 19), (21,)), ((22, 12), (23,)), ((24,), (1000,)))  # the ranges that Appium takes
GET_NODE = "Install Node 20.19+, 22.12+ or 24+, with npm: `brew install node`, or `nvm install 22`."


def ensure_appium(pins: Path) -> tuple[Path, Path]:
    """Node, and a folder whose node_modules hold what the package-lock.json in `pins` pins."""
    with installs.lock():
        node = _node()
        return node, _appium(pins, node)


def find_node() -> Path:
    """Each `find_` gives what `ensure_` would use. It installs nothing: an InputError says how."""
    if found := _system_node():
        return found
    if installs.is_complete(folder := installs.place("node", b"22")):
        return folder / "env/bin/node"
    if not (node := shutil.which("node")):
        cause = "Node is not installed"
    elif not (version := installs.version_of(node)):
        cause = f"{node} does not run"
    elif _suits_appium(version):
        cause = "npm is not installed"
    else:
        cause = f"{node} is Node {version[0]}.{version[1]}, which Appium does not take"
    raise InputError(f"{cause}. {GET_NODE}")


def find_appium(pins: Path) -> Path:
    if not installs.is_complete(
        folder := installs.place("appium", _pinned(pins / "package-lock.json"))
    ):
        raise InputError(f"the server and driver that {pins}/ pins are {installs.NOT_YET}")
    return folder


def _pinned(lock: Path) -> bytes:
    if not lock.is_file():
        raise InputError(f"{lock} is missing. Copy it from a new `phonebuddy init` folder.")
    return lock.read_bytes()


def _suits_appium(version: tuple[int, ...]) -> bool:
    return any(low <= version < high for low, high in NODES)


def _system_node() -> Path | None:
    found = shutil.which("node")
    return (
        Path(found)
        if found and shutil.which("npm") and _suits_appium(installs.version_of(found))
        else None
    )


def _node() -> Path:
    if found := _system_node():
        return found
    conda = next(filter(None, map(shutil.which, ("micromamba", "mamba", "conda"))), None)
    if not conda:
        raise InputError(f"Appium needs Node. {GET_NODE}")

    def install(folder: Path) -> None:
        channel = ["--override-channels", "-c", "conda-forge"]
        installs.run([conda, "create", "-y", "-p", folder / "env", *channel, "nodejs=22"], GET_NODE)

    return installs.once("node", b"22", install) / "env/bin/node"


def _appium(pins: Path, node: Path) -> Path:
    def install(folder: Path) -> None:
        for name in ("package.json", "package-lock.json"):
            shutil.copy(pins / name, folder)
        command: list[str | Path] = ["npm", "ci", "--ignore-scripts", "--no-audit", "--prefix"]
        installs.run([*command, folder], "Check that npm can reach its registry.", node)

    return installs.once("appium", _pinned(pins / "package-lock.json"), install)
