"""Checkpoints as versions of one registered model, and which of them is the champion."""

import json
import re
import shutil
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path
from tempfile import TemporaryDirectory

from mlflow.entities.model_registry import ModelVersion, RegisteredModel
from mlflow.utils.file_utils import local_file_uri_to_path
from mlflow.utils.uri import is_local_uri

from phonebuddy.core.errors import Fault, InputError
from phonebuddy.pipeline import cards, paths, tracking
from phonebuddy.pipeline.mlflow_store import Store, lock, opened

MODEL, CHAMPION = "phonebuddy", "champion"
FOLDER = "checkpoint"  # among a run's artifacts
HISTORY = "champions"  # the model's tag: version numbers, oldest first, with null for none
LINK_BYTES = 1_000_000  # smaller files are copied, since a person may edit one in place
_RESERVED = re.compile(rf"{CHAMPION}|latest|v\d+", re.IGNORECASE)  # the last two by MLflow


@dataclass(frozen=True)
class Version:
    number: int
    name: str  # the checkpoint's

    def __str__(self) -> str:
        return f"version {self.number} ({self.name})"


def register(name: str) -> Version:
    """The version that holds checkpoints/NAME, made if there is none. It gets the alias NAME."""
    if _RESERVED.fullmatch(name):
        raise InputError(f"`{name}` can't be a checkpoint's alias in MLflow. Choose another name.")
    card = cards.read_card(name)
    with lock("registry"):
        store = Store()
        with store.calls():
            if not _model(store):
                store.client.create_registered_model(MODEL)
            run = tracking.run_of(store, name)
            known = {one.tags.get("checkpoint_id"): one for one in _versions(store)}
        with store.calls(transfer=card.id not in known):
            if not (found := known.get(card.id)):
                source = _keep(store, run, paths.CHECKPOINTS / name)  # first: no version is half
                tags = {"checkpoint": name, "checkpoint_id": card.id}
                found = store.client.create_model_version(MODEL, source, run, tags)
            store.client.set_registered_model_alias(MODEL, name, str(found.version))
    return _version(found)


def champion() -> Version | None:
    with opened() as store:
        return _numbered(store, _champions(store)[-1])


@contextmanager
def files(version: Version) -> Iterator[Path]:
    """The version's checkpoint folder. Only read it: it may be the store's own."""
    with opened() as store:
        found = _existing(store, version)
    if is_local_uri(found.source):
        yield _checked(Path(local_file_uri_to_path(found.source)), version)
        return
    # Not in the system's temporary folder, which may be too small for weights.
    with TemporaryDirectory(prefix="version-", dir=paths.SCRATCH) as folder:
        with store.calls(transfer=True):
            if store.client.list_artifacts(str(found.run_id), FOLDER):
                store.client.download_artifacts(str(found.run_id), FOLDER, folder)
        yield _checked(Path(folder, FOLDER).resolve(), version)


def promote(version: Version, over: Version | None) -> None:
    """Make `version` the champion, provided that `over` still is."""
    with lock("registry"), opened() as store:
        _existing(store, version)
        history = _champions(store)
        if (current := _numbered(store, history[-1])) != over:
            raise InputError(
                f"the champion is now {current or 'none'}, and no longer {over or 'none'}. "
                "Compare with it again."
            )
        if version != current:
            _remember(store, [*history, version.number])
            store.client.set_registered_model_alias(MODEL, CHAMPION, str(version.number))


def undo() -> Version | None:
    """Take back the last promotion that stands. Returns the champion after that."""
    with lock("registry"), opened() as store:
        *earlier, _ = history = _champions(store)
        if not earlier:
            raise InputError("there is no promotion to undo.")
        _remember(store, history)
        if earlier[-1] is None:
            store.client.delete_registered_model_alias(MODEL, CHAMPION)
        else:
            store.client.set_registered_model_alias(MODEL, CHAMPION, str(earlier[-1]))
        _remember(store, earlier)
        return _numbered(store, earlier[-1])


def note(version: Version, tags: Mapping[str, str]) -> None:
    if taken := tags.keys() & {"checkpoint", "checkpoint_id"}:
        raise ValueError(f"{', '.join(sorted(taken))} tells which checkpoint a version is")
    with opened() as store:
        _existing(store, version)
        for key, value in tags.items():
            store.client.set_model_version_tag(MODEL, str(version.number), key, value)


def _champions(store: Store) -> list[int | None]:
    """The line of champions, from None to the present one, without any that were deleted.

    The alias and the tag can't be written at once, so the alias decides. A kill between the two
    writes leaves the tag one ahead. Any other difference is a person's move, and a promotion too.
    """
    if not (model := _model(store)):
        return [None]
    alias = model.aliases.get(CHAMPION)
    current = int(alias) if alias else None
    numbers = re.findall(r"\d+|null", model.tags.get(HISTORY, ""))  # anyone can edit a tag
    line = [None, *(None if number == "null" else int(number) for number in numbers)]
    line = line[:-1] if line[-2:-1] == [current] else [*line, current]
    left = {None, *(int(one.version) for one in _versions(store))}
    return [number for number, _ in groupby(number for number in line if number in left)]


def _remember(store: Store, history: list[int | None]) -> None:
    store.client.set_registered_model_tag(MODEL, HISTORY, json.dumps(history))


def _model(store: Store) -> RegisteredModel | None:
    found = store.client.search_registered_models(f"name = '{MODEL}'")
    return store.client.get_registered_model(MODEL) if found else None


def _versions(store: Store) -> list[ModelVersion]:
    return store.client.search_model_versions(f"name = '{MODEL}'")


def _existing(store: Store, version: Version) -> ModelVersion:
    for found in _versions(store):
        if _version(found) == version:
            return found
    raise InputError(f"MLflow's model {MODEL} has no {version}. Was it deleted?")


def _numbered(store: Store, number: int | None) -> Version | None:
    return _version(store.client.get_model_version(MODEL, str(number))) if number else None


def _version(found: ModelVersion) -> Version:
    return Version(int(found.version), found.tags.get("checkpoint", "unnamed"))


def _keep(store: Store, run: str, folder: Path) -> str:
    """Put the folder among the run's artifacts, and return its address there."""
    source = f"{store.client.get_run(run).info.artifact_uri}/{FOLDER}"
    if is_local_uri(source):
        shutil.rmtree(target := local_file_uri_to_path(source), ignore_errors=True)
        try:
            shutil.copytree(folder, target, copy_function=_link_or_copy)
        except OSError as error:
            raise Fault(f"{folder} can't be copied to {target}: {error}") from None
    else:
        store.client.log_artifacts(run, str(folder), FOLDER)
    return source


def _link_or_copy(source: str, target: str) -> None:
    """Training and DVC replace a checkpoint's files and never write into them, so a link holds."""
    file = Path(source).resolve()
    if file.stat().st_size >= LINK_BYTES:
        with suppress(OSError):  # another disk, or one without links
            Path(target).hardlink_to(file)
            return
    shutil.copyfile(file, target)


def _checked(folder: Path, version: Version) -> Path:
    if not (folder / cards.CARD).is_file():
        raise InputError(
            f"the files of {version} are gone from MLflow's artifacts. Restore them, or delete "
            "that version in MLflow."
        )
    return folder
