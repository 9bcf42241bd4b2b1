"""Makes a folder in which `dvc repro` works."""

import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML

import phonebuddy
from phonebuddy.core.errors import InputError
from phonebuddy.core.files import read_yaml, validate
from phonebuddy.pipeline.params import Params

DEFAULT = "default"
LIBRARY = Path(phonebuddy.__file__).resolve().parent
# A wheel carries the checkout's top-level files: pyproject.toml lists the same ones.
TEMPLATE = LIBRARY / "template" if (LIBRARY / "template").is_dir() else LIBRARY.parents[1]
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
    "tasks",
)


def profiles() -> list[str]:
    return [DEFAULT, *sorted(path.stem for path in (TEMPLATE / "profiles").glob("*.yaml"))]


def find_git() -> str:
    if not (found := shutil.which("git")):
        raise InputError("DVC needs git. Install it: `sudo apt-get install git`, or with brew.")
    return found


def create(folder: Path, profile: str = DEFAULT) -> None:
    """`profile` is a name from `profiles()`, or a YAML file of changes to params.yaml.

    A clone of a workspace gets the links that git leaves out, and nothing else.
    """
    params = _merged(profile)
    find_git()
    try:
        if profile == DEFAULT and (folder / "tasks/run.sh").exists() and _link(folder):
            return
        if folder.exists() and any(entry.name != ".git" for entry in folder.iterdir()):
            raise InputError(f"{folder} is not empty. Name a new folder.")
        for name in FILES:
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            if (TEMPLATE / name).is_dir():
                junk = shutil.ignore_patterns("__pycache__", "node_modules")
                shutil.copytree(TEMPLATE / name, folder / name, ignore=junk)
            else:
                shutil.copy(TEMPLATE / name, folder / name)
        _link(folder)
        with (folder / ".gitignore").open("a") as ignored:
            ignored.write("/src/phonebuddy\n")
        subprocess.run(["git", "init", "--quiet"], cwd=folder, check=True)
        YAML().dump(params, folder / "params.yaml")
    except OSError as error:
        raise InputError(f"{folder} can't be made: {error.strerror or error}") from None


def _link(folder: Path) -> bool:
    """Stages run this Python, and depend on this library's files. Whether a link was missing."""
    links = {folder / ".venv": Path(sys.prefix).resolve(), folder / "src/phonebuddy": LIBRARY}
    missing = [link for link in links if not link.exists()]
    for link in missing:
        link.parent.mkdir(exist_ok=True)
        link.unlink(missing_ok=True)  # one that points nowhere
        link.symlink_to(links[link])
    return bool(missing)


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
