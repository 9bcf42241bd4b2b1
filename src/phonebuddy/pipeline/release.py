"""The installed release's stages, and how a workspace follows them from one release to the next.

A workspace's tasks/NAME.py only calls `stage`, so editing it never changes the install. DVC sees
the release's code through two links, which git leaves out.
"""

import runpy
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML

import phonebuddy
from phonebuddy.core.errors import InputError
from phonebuddy.core.files import read_own_yaml, read_yaml
from phonebuddy.core.writing import atomic, fingerprint
from phonebuddy.pipeline import paths

LIBRARY = Path(phonebuddy.__file__).resolve().parent
# A wheel carries the checkout's top-level files: pyproject.toml lists the same ones.
TEMPLATE = LIBRARY / "template" if (LIBRARY / "template").is_dir() else LIBRARY.parents[1]
LINKS = {"src/phonebuddy": LIBRARY, "src/tasks": TEMPLATE / "tasks"}
STAGES = "dvc.yaml"
MEND = "Run `phonebuddy init .`"

_IN_EVERY_EPISODE = ("core", "screens", "verify", "models", "policies", "rollout")
_CALL = '''\
"""Runs the installed release's src/tasks/{name}.py. To take the stage over, copy that here."""

from phonebuddy.pipeline.release import stage

main = stage("{name}")
'''
_RUN = """\
# Runs a stage, as the installed release does.
[ ! -f src/tasks/run.sh ] || exec sh src/tasks/run.sh "$@"
echo 'error: src/tasks does not lead to an install. Run `phonebuddy init .`' >&2
exit 2
"""


def stage(name: str) -> Callable[..., None]:
    """The `main` of the release's stage. Workspaces call this, so it stays as it is."""
    if not (path := TEMPLATE / "tasks" / f"{name}.py").is_file():
        raise InputError(f"this release has no stage {name!r}. Remove it from {STAGES}.")
    main: Callable[..., None] = runpy.run_path(str(path))["main"]
    return main


def code_hash(*packages: str) -> str:
    """A hash of these packages, and of those that every episode runs."""
    return fingerprint(LIBRARY / name for name in (*_IN_EVERY_EPISODE, *packages))


def android_pins() -> Path:
    """The workspace's, or outside one, the release's."""
    return paths.PINS if (paths.PINS / "android").is_dir() else TEMPLATE / paths.PINS


def is_checkout(folder: Path) -> bool:
    """Then its stages and its library are the originals."""
    return (library := folder / "src/phonebuddy").is_dir() and not library.is_symlink()


def callers() -> dict[str, str]:
    """The text of a new workspace's files in tasks/, by path."""
    names = sorted(path.stem for path in (TEMPLATE / "tasks").glob("*.py"))
    return {"tasks/run.sh": _RUN} | {f"tasks/{name}.py": _CALL.format(name=name) for name in names}


def taken_over(folder: Path) -> list[str]:
    """The release's stages for which the workspace has code of its own, by path."""
    own = [] if is_checkout(folder) else [path for path in callers() if path.endswith(".py")]
    return [path for path in own if (folder / path).is_file() and not _follows(folder / path)]


def drift(folder: Path) -> str | None:
    """How the code that dvc.yaml lists differs from what the release's stages run, if it does."""
    if is_checkout(folder) or not (folder / STAGES).is_file():
        return None
    changes = list(_changes(folder, read_yaml(folder / STAGES)))
    if gone := sorted({path for _, _, gone in changes for path in gone}):
        return f"{STAGES} lists {', '.join(gone)}, which this release no longer has. {MEND}"
    if added := sorted({path for _, added, _ in changes for path in added}):
        return f"a stage in {STAGES} runs {', '.join(added)}, but does not depend on it. {MEND}"
    return None


def watch(folder: Path) -> bool:
    """Brings the code in dvc.yaml's `deps` up to date, and nothing else. Whether any changed."""
    read_yaml(path := folder / STAGES)  # which refuses a damaged one by its line
    yaml = YAML()
    yaml.indent(mapping=2, sequence=4, offset=2)
    yaml.width, yaml.preserve_quotes = 4096, True
    document = yaml.load(path)
    changes = [change for change in _changes(folder, document) if change[1] or change[2]]
    for deps, added, gone in changes:
        for dep in gone:
            deps.remove(dep)
        deps.extend([dep for dep in added if dep not in deps])
    if changes:
        with atomic(path) as scratch:
            yaml.dump(document, scratch)
    return bool(changes)


def _changes(folder: Path, document: Any) -> Iterator[tuple[list[str], list[str], list[str]]]:
    """For each stage: its `deps`, what they lack, and what in them the release no longer has."""
    released = _deps(read_own_yaml(TEMPLATE / STAGES))
    for name, deps in _deps(document).items():
        wanted = []
        if name in released and _follows(folder / f"tasks/{name}.py"):
            wanted = [f"src/tasks/{name}.py", *filter(_installed, released[name])]
        listed = [path for path in deps if isinstance(path, str) and "${" not in path]
        added = [path for path in wanted if not any(map(Path(path).is_relative_to, listed))]
        gone = [path for path in listed if (target := _installed(path)) and not target.exists()]
        yield deps, added, gone


def _deps(document: Any) -> dict[str, list[str]]:
    try:
        bodies = {name: one.get("do", one) for name, one in document["stages"].items()}
        deps = {name: body.get("deps") for name, body in bodies.items()}
    except (AttributeError, KeyError, TypeError):
        raise InputError(
            f"{STAGES} has no `stages`. Copy it from a new `phonebuddy init` folder."
        ) from None
    return {name: listed for name, listed in deps.items() if isinstance(listed, list)}


def _installed(path: str) -> Path | None:
    """Where a path through one of the links should lead."""
    links = (link for link in LINKS if Path(path).is_relative_to(link))
    return next((LINKS[link] / Path(path).relative_to(link) for link in links), None)


def _follows(caller: Path) -> bool:
    return caller.is_file() and __name__.encode() in caller.read_bytes()
