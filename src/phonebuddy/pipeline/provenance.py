"""What a training run keeps so that its code, parameters and data can be had again."""

import json
import os
import subprocess
from collections.abc import Sequence
from importlib.metadata import distribution
from pathlib import Path
from tempfile import TemporaryDirectory

import phonebuddy
from phonebuddy.pipeline import paths

FOLDER = "provenance"  # among a run's artifacts
RECORD, LOCK = "record.json", "dvc.lock"
CHECKOUT = Path(phonebuddy.__file__).resolve().parents[2]  # if the library is in one
# Only what stages read goes into a patch. Any other file may hold a secret.
_LIBRARY = ("src", "tasks", "pyproject.toml", "requirements.lock")
# Of the files in those folders that git doesn't track, only these: a .env or a key may lie there.
_SOURCES = (
    *(".py", ".sh", ".js", ".html", ".css", ".yaml", ".yml", ".csv", ".md", ".in", ".lock", ".dvc"),
    *("/package.json", "/package-lock.json", "/capabilities.json"),
)
_WORKSPACE = (
    *(".dvcignore", ".gitignore", "dvc.yaml", *_LIBRARY),
    *(paths.PARAMS, paths.PINS, paths.SUITES, paths.OWN_APPS, paths.PROTOCOLS),
    *(paths.CORRECTIONS, paths.EXCLUDED, paths.IMPORTED),
)


def snapshot() -> dict[str, bytes]:
    """The artifacts, by name: each repository's commit and its changes since, and DVC's lock."""
    trees = {"workspace": (Path(), _WORKSPACE)} | (
        {"library": (CHECKOUT, _LIBRARY)} if Path.cwd().resolve() != CHECKOUT else {}
    )
    installed = distribution("phonebuddy")
    origin = json.loads(installed.read_text("direct_url.json") or "{}").get("vcs_info", {})
    record: dict[str, object] = {"version": 1}
    if "library" in trees:
        record["release"] = " at ".join(filter(None, (installed.version, origin.get("commit_id"))))
    files = {path.name: path.read_bytes() for path in (paths.PARAMS, Path(LOCK)) if path.exists()}
    for name, (folder, read) in trees.items():
        if state := _state(folder, read):
            commit, changed, patch = state
            record[name] = {"commit": commit, "changed": changed}
            files |= {f"{name}.patch": patch} if patch else {}
    files[RECORD] = json.dumps(record, indent=2).encode()
    return {f"{FOLDER}/{name}": content for name, content in files.items()}


def git(folder: Path, *arguments: str, index: Path | None = None) -> bytes | None:
    """None if it fails."""
    env = os.environ | ({"GIT_INDEX_FILE": str(index)} if index else {})
    try:
        done = subprocess.run(["git", "-C", folder, *arguments], env=env, capture_output=True)
    except OSError:
        return None
    return None if done.returncode else done.stdout


def head(folder: Path) -> str:
    """The commit of the repository whose top this is. It is empty if there is none."""
    found = git(folder, "rev-parse", "--verify", "HEAD") if (folder / ".git").exists() else None
    return (found or b"").decode().strip()


def _state(folder: Path, read: Sequence[str | Path]) -> tuple[str, list[str], bytes] | None:
    """The commit, which may be empty, the files that differ from it, and their patch."""
    if not (folder / ".git").exists():
        return None
    commit, names = head(folder), list(map(str, read))
    with TemporaryDirectory() as scratch:
        index = Path(scratch, "index")  # the user's own stays as it is
        git(folder, "read-tree", commit or "--empty", index=index)
        new = git(folder, "ls-files", "-z", "-o", "--exclude-standard", "--", *names, index=index)
        untracked = os.fsdecode(new or b"").split("\0")[:-1]
        if sources := [name for name in untracked if name in names or name.endswith(_SOURCES)]:
            git(folder, "add", "-N", "--", *sources, index=index)
        # Unlike `diff`, it heeds none of the user's settings for colours, prefixes and tools.
        git(folder, "update-index", "-q", "--refresh", index=index)
        changed = git(folder, "diff-files", "--name-only", "-z", "--", *names, index=index)
        patch = git(folder, "diff-files", "--binary", "--", *names, index=index)
    if changed is None or patch is None:
        return None
    return commit, changed.decode(errors="replace").split("\0")[:-1], patch
