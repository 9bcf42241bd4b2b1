"""Makes a folder in which `dvc repro` works."""

import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML

from phonebuddy.core.errors import InputError
from phonebuddy.core.files import read_yaml, validate
from phonebuddy.pipeline import release
from phonebuddy.pipeline.params import Params
from phonebuddy.pipeline.release import LINKS, STAGES, TEMPLATE

DEFAULT = "default"
FILES = (
    ".dvc/config",
    ".dvcignore",
    ".gitignore",
    "appium",
    "data/apps",
    "data/corrections.yaml",
    "data/excluded.csv",
    "data/imported/README.md",
    "data/protocols",
    "data/suites",
    "data/verdicts/README.md",
    "dvc.yaml",
    "flows",
)


def profiles() -> list[str]:
    return [DEFAULT, *sorted(path.stem for path in (TEMPLATE / "profiles").glob("*.yaml"))]


def find_git() -> str:
    if not (found := shutil.which("git")):
        raise InputError("DVC needs git. Install it: `sudo apt-get install git`, or with brew.")
    return found


def create(folder: Path, profile: str = DEFAULT) -> list[str]:
    """`profile` is a name from `profiles()`, or a YAML file of changes to params.yaml.

    A folder that is a workspace already is only joined to this install, as a clone or an upgrade
    needs. The result then lists what changed.
    """
    params = _merged(profile)
    find_git()
    try:
        _refuse_another_venv(folder)
        stages = folder / STAGES
        if profile == DEFAULT and stages.is_file() and b"tasks/run.sh" in stages.read_bytes():
            if changed := _join(folder):
                return changed
            raise InputError(
                f"{folder} is not empty: it is a workspace, and needs no change for this install."
            )
        if folder.exists() and any(one.name not in (".git", ".venv") for one in folder.iterdir()):
            raise InputError(f"{folder} is not empty. Name a new folder.")
        for name in FILES:
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            if (TEMPLATE / name).is_dir():
                junk = shutil.ignore_patterns("__pycache__", "node_modules")
                shutil.copytree(TEMPLATE / name, folder / name, ignore=junk)
            else:
                shutil.copy(TEMPLATE / name, folder / name)
        _join(folder)
        subprocess.run(["git", "init", "--quiet"], cwd=folder, check=True)
        YAML().dump(params, folder / "params.yaml")
    except OSError as error:
        raise InputError(f"{folder} can't be made: {error.strerror or error}") from None
    return []


def _refuse_another_venv(folder: Path) -> None:
    """Stages would run its library while DVC watched this one."""
    venv = folder / ".venv"
    if venv.exists() and not venv.is_symlink() and not venv.samefile(sys.prefix):
        raise InputError(
            f"{folder} is not empty: it has its own .venv. Use that one's `phonebuddy`, or move it."
        )


def _join(folder: Path) -> list[str]:
    """Stages run this Python and this release's code, and depend on it. Gives what changed."""
    checkout = release.is_checkout(folder)
    links = {".venv": Path(sys.prefix).resolve()} | ({} if checkout else LINKS)
    changed = [name for name, target in links.items() if _link(folder / name, target)]
    if checkout:
        return changed
    (folder / "tasks").mkdir(exist_ok=True)
    for name, text in release.callers().items():
        if not (folder / name).exists():
            (folder / name).write_text(text)
            changed.append(name)
    with (folder / ".gitignore").open("a+", errors="replace") as ignored:
        ignored.seek(0)
        text = ignored.read()
        if lines := [f"/{link}\n" for link in LINKS if f"/{link}" not in text.split()]:
            ignored.writelines(lines if text.endswith("\n") else ["\n", *lines])
            changed.append(".gitignore")
    return [*changed, STAGES] if release.watch(folder) else changed


def _link(link: Path, target: Path) -> bool:
    if link.exists() and link.samefile(target):
        return False
    if link.exists() and not link.is_symlink():
        raise InputError(f"{link} should be a link to the install. Move it away.")
    link.parent.mkdir(exist_ok=True)
    link.unlink(missing_ok=True)
    link.symlink_to(target)
    return True


def _merged(profile: str) -> Any:
    """A profile changes single keys of a section, but replaces lists and `branches` whole."""
    params = read_yaml(TEMPLATE / "params.yaml")
    if profile == DEFAULT:
        return params
    path = TEMPLATE / "profiles" / f"{profile}.yaml" if profile in profiles() else Path(profile)
    if not path.is_file():
        raise InputError(f"there is no profile {profile!r}. Known: {', '.join(profiles())}")
    changes = read_yaml(path) or {}
    if not isinstance(changes, dict):
        raise InputError(f"{path}: should be a mapping, like params.yaml")
    for key, change in changes.items():
        if key != "branches" and isinstance(change, dict) and isinstance(params.get(key), dict):
            params[key].update(change)
        else:
            params[key] = change
    validate(params, Params, path, lines=changes)
    return params
