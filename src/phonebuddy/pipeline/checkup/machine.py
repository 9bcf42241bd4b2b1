"""Checks of this machine: ports and disks."""

import os
import shutil
from pathlib import Path

from phonebuddy.core.errors import InputError
from phonebuddy.pipeline.checkup.finding import Caution
from phonebuddy.system.processes import is_free

PORTS = {"Prefect": 4200, "MLflow": 5000}
GB = 10**9
FULL, LOW = 1 * GB, 5 * GB  # free bytes under which a disk fails, and gets a warning


def port(server: str) -> str:
    if not is_free(PORTS[server]):
        raise Caution(
            f"{PORTS[server]} is busy, so `phonebuddy ui` will pick another. To choose one, "
            f"give it --{server.lower()}-port."
        )
    return f"{PORTS[server]} is free"


def disk(folder: Path, elsewhere: str) -> str:
    """`elsewhere` says how to use another disk."""
    there = _nearest(folder)
    if not (there.is_dir() and os.access(there, os.W_OK | os.X_OK)):
        raise InputError(f"{there} is no folder that you can write to. Mend that, or {elsewhere}.")
    free = free_bytes(folder)
    said = f"{folder} has {amount(free)} free"
    if free < LOW:
        trouble, least = (InputError, FULL) if free < FULL else (Caution, LOW)
        raise trouble(f"{said}, which is under {least // GB} GB. Make room, or {elsewhere}.")
    return said


def free_bytes(folder: Path) -> int:
    return shutil.disk_usage(_nearest(folder)).free


def amount(size: int) -> str:
    return f"{size / GB:,.1f} GB" if size >= GB else f"{size // 10**6} MB"


def _nearest(folder: Path) -> Path:
    """A cache is made when it is first needed."""
    return next(one for one in (folder, *folder.absolute().parents) if one.exists())
