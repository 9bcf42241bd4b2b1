"""The way from an MLflow run back to its code, parameters and data."""

import json
import re
from dataclasses import dataclass, field
from pathlib import Path
from shlex import join, quote
from typing import Any

import yaml
from mlflow.entities import Run

from phonebuddy.core.errors import InputError
from phonebuddy.pipeline import paths
from phonebuddy.pipeline.mlflow_store import Store, opened
from phonebuddy.pipeline.provenance import CHECKOUT, FOLDER, LOCK, RECORD, git
from phonebuddy.pipeline.tracking import COMMIT


@dataclass
class Way:
    run: str
    checkpoint: str
    parent: str
    commit: str | None  # of the workspace
    changed: list[str] | None  # the files that differed from it. None if that is unknown
    data: dict[str, str]  # DVC's hashes, by path
    data_commit: str | None  # one whose dvc.lock has them all
    folder: str  # that the commands make
    commands: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


def way_to(name: str) -> Way:
    """`name` is a run's id, or its start. The commands change nothing in this workspace."""
    paths.require_workspace()
    with opened() as store:
        run = _run(store, name)
        key, tags = run.info.run_id, run.data.tags
        (saved := Path.cwd() / paths.SCRATCH / FOLDER / key).mkdir(parents=True, exist_ok=True)
        with store.calls(transfer=True):
            if store.client.list_artifacts(key, FOLDER):
                store.client.download_artifacts(key, FOLDER, str(saved))
    saved /= FOLDER
    record = json.loads((saved / RECORD).read_bytes()) if (saved / RECORD).exists() else {}
    if record.get("version", 1) != 1:
        raise InputError(f"run {key} has format version {record['version']}. Upgrade phonebuddy.")
    own = record.get("workspace") or {"commit": tags.get(COMMIT, ""), "changed": None}
    data = {tag[4:]: value for tag, value in sorted(tags.items()) if tag.startswith("dvc/")}
    way = Way(
        run=key,
        checkpoint=tags.get("checkpoint", run.info.run_name),
        parent=tags.get("parent", "unknown"),
        commit=own["commit"] if re.fullmatch("[0-9a-f]{40,64}", own["commit"]) else None,
        changed=own["changed"],
        data=data,
        data_commit=_commit_with(data),
        folder=str(Path.cwd().with_name(f"{Path.cwd().name}-{key[:8]}")),
    )
    if way.commit or way.changed:
        _library(way, record, saved)
        _workspace(way, saved)
        _data(way, saved)
    else:
        way.notes.append("The run names no commit, so its code and data can't be had again.")
    if not Path(way.parent).is_relative_to(paths.CHECKPOINTS):
        way.notes.append(f"It started from {way.parent}, of which only the name is kept.")
    elif parent := tags.get("parent_run_id"):
        way.notes.append(f"For the checkpoint that it started from: phonebuddy provenance {parent}")
    return way


def _run(store: Store, name: str) -> Run:
    found: list[Run] = []
    if re.fullmatch("[0-9a-f]{4,32}", name := name.strip().lower()):
        found = store.client.search_runs([store.experiment], f"attributes.run_id LIKE '{name}%'")
    if len(found) != 1:
        raise InputError(
            f"MLflow at {store.uri} has {len(found) or 'no'} runs whose id starts with {name!r}. "
            "Copy the Run ID from the run's page."
        )
    return found[0]


def _library(way: Way, record: dict[str, Any], saved: Path) -> None:
    if library := record.get("library"):
        folder = f"{way.folder}-library"
        patch = saved / "library.patch" if library["changed"] else None
        way.commands += _clone(way, CHECKOUT, library["commit"], folder, patch)
        if library["changed"]:
            way.notes.append(f"The library was dirty: {_some(library['changed'])}.")
        way.notes.append(f"Install {folder}, and run `phonebuddy init .` in the new folder.")
    elif release := record.get("release"):
        way.notes.append(
            f"Install phonebuddy {release}, and run `phonebuddy init .` in the new folder."
        )


def _workspace(way: Way, saved: Path) -> None:
    # A run that was resumed from a clean tree still holds the patch of its dirty start.
    patch = saved / "workspace.patch" if way.changed else None
    way.commands += _clone(way, Path.cwd(), way.commit, way.folder, patch)
    if not way.commit:
        way.notes.append("The workspace had no commit, so the run's patch holds all its files.")
        way.commands += ["mkdir .dvc", join(["cp", str(Path.cwd() / ".dvc/config"), ".dvc"])]
    elif way.changed:
        way.notes.append(
            f"The workspace was dirty: {_some(way.changed)}. The patch holds the changes."
        )
    elif way.changed is None:
        way.notes.append(
            "The tree may have been dirty: this run has no record of it, as when its checkpoint "
            "came by `dvc pull`. Check params.yaml against the run's parameters."
        )


def _clone(
    way: Way, source: Path, commit: str | None, folder: str, patch: Path | None
) -> list[str]:
    """By a fetch, since a commit may be on no branch."""
    commands = [join(["git", "init", "--quiet", folder]), f"cd {quote(folder)}"]
    if commit:
        commands += [
            join(["git", "fetch", "--quiet", str(source), commit]),
            join(["git", "checkout", "--quiet", commit]),
        ]
        if git(source, "cat-file", "-e", f"{commit}^{{commit}}") is None:
            way.notes.append(
                f"{source} lacks the commit {commit}. Fetch it from where it was made."
            )
    if patch:
        commands.append(join(["git", "apply", "--whitespace=nowarn", str(patch)]))
    return commands


def _data(way: Way, saved: Path) -> None:
    if not way.data:
        way.notes.append("The run names no data of DVC's.")
        return
    if not way.data_commit:
        way.notes.append(
            "The data's hashes are in no commit, so `dvc gc` deletes that data once dvc.lock "
            "moves on, and no remote may have it. Commit dvc.lock after each run, and `dvc push`."
        )
    if (saved / LOCK).exists():
        way.commands.append(join(["cp", str(saved / LOCK), LOCK]))
    elif way.data_commit:
        show = join(["git", "-C", str(Path.cwd()), "show", f"{way.data_commit}:{LOCK}"])
        way.commands.append(f"{show} > {LOCK}")
    else:
        return
    targets = join(["--", *way.data])
    way.commands += [
        f'dvc cache dir --local "$(cd {quote(str(Path.cwd()))} && dvc cache dir)"',
        f"{{ dvc checkout {targets} || dvc pull {targets}; }}",
    ]


def _commit_with(data: dict[str, str]) -> str | None:
    """Experiments count. A lock first has all the hashes where the last of them is added."""
    for md5 in data.values():
        log = git(Path(), "log", "--all", "--reverse", "--format=%H", f"-S{md5}", "--", LOCK)
        for commit in (log or b"").decode().split():
            try:
                stages = yaml.safe_load(git(Path(), "show", f"{commit}:{LOCK}") or "")["stages"]
                made = {(o["path"], o.get("md5")) for s in stages.values() for o in s["outs"]}
            except (yaml.YAMLError, TypeError, KeyError):  # deleted there, or badly merged
                continue
            if made.issuperset(data.items()):
                return commit
    return None


def _some(names: list[str]) -> str:
    return ", ".join(names[:5]) + (f" and {len(names) - 5} more" if names[5:] else "")
