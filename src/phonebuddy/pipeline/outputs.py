"""Checks that DVC will have room for a stage's outputs.

DVC goes on when it can't copy one to its cache, and then cuts dvc.lock short, which it can't mend.
"""

import re
from pathlib import Path

from phonebuddy.core.files import read_yaml
from phonebuddy.system.disks import need_room


def check_room(name: str, *items: str) -> None:
    """What is older than dvc.lock is taken to be in the cache already."""
    stage = read_yaml(Path("dvc.yaml"))["stages"].get(name, {})
    listed = stage.get("do", stage).get("outs", [])
    names = (out if isinstance(out, str) else next(iter(out)) for out in listed)
    given = dict(zip((f"item.{axis}" for axis in stage.get("matrix", ())), items, strict=False))
    given = given or dict.fromkeys(("key", "item"), "".join(items[:1]))
    outputs = [Path(re.sub(r"\$\{(.+?)\}", lambda m: given.get(m[1], m[0]), out)) for out in names]
    files = [path.stat() for out in outputs for path in (out, *out.rglob("*")) if path.is_file()]
    since = lock.stat().st_mtime if (lock := Path("dvc.lock")).exists() else 0
    need_room(Path(".dvc"), sum(file.st_size for file in files if file.st_mtime >= since))
