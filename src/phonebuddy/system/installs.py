"""Programs that are installed once for this user, in a cache."""

import hashlib
import os
import re
import shutil
import subprocess
import sys
from collections.abc import Callable, Sequence
from pathlib import Path

from filelock import FileLock

from phonebuddy.core.errors import InputError

NOT_YET = "not installed yet. Run `phonebuddy setup`."


def cache_folder() -> Path:
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "phonebuddy"


def lock() -> FileLock:
    cache_folder().mkdir(parents=True, exist_ok=True)
    return FileLock(cache_folder() / "install.lock")


def place(name: str, key: bytes) -> Path:
    return cache_folder() / f"{name}-{hashlib.sha256(key).hexdigest()[:12]}"


def is_complete(folder: Path) -> bool:
    return (folder / ".complete").exists()


def once(name: str, key: bytes, install: Callable[[Path], None]) -> Path:
    """The cached folder for this key. An install that was cut short is done again."""
    if not is_complete(folder := place(name, key)):
        print(f"Installing {name} in {folder}", file=sys.stderr, flush=True)
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir()
        install(folder)
        (folder / ".complete").touch()
    return folder


def run(command: Sequence[str | Path], remedy: str, node: Path | None = None) -> str:
    env = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
    if node:
        env["PATH"] = f"{node.parent}{os.pathsep}{env.get('PATH', '')}"
    try:
        return subprocess.run(command, env=env, check=True, capture_output=True, text=True).stdout
    except (OSError, subprocess.CalledProcessError) as error:
        cause = str(getattr(error, "stderr", None) or error).strip()[-600:]
        raise InputError(f"{Path(command[0]).name} failed: {cause}\n{remedy}") from None


def version_of(program: str | Path | None) -> tuple[int, ...]:
    try:
        output = run([program, "--version"], "") if program else ""
    except InputError:
        return ()
    found = re.search(r"(\d+)\.(\d+)", output)
    return tuple(map(int, found.groups())) if found else ()
