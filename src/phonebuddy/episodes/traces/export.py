"""A store's episodes as JSONL or ShareGPT, with their screenshots as files."""

import json
import re
import shutil
import tempfile
from collections import Counter
from contextlib import ExitStack
from pathlib import Path
from typing import Literal, TextIO

from phonebuddy.core.episode import Episode
from phonebuddy.core.errors import InputError
from phonebuddy.episodes.store import EpisodeStore
from phonebuddy.episodes.traces import jsonl, sharegpt
from phonebuddy.episodes.unfolding import sequel_of

Form = Literal["jsonl", "sharegpt"]

_PNG = b"\x89PNG"


def export(store: EpisodeStore, folder: Path, form: Form) -> Counter[str]:
    """Fill a new folder, whole or not at all, and return the episodes in each of its files.

    A step whose screenshot is in another store, as in data/dataset, is written without it.
    """
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise InputError(f"{folder} is not an empty folder. Name a new one.")
    target = folder.resolve()
    target.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(".tmp", f".{target.name[:50]}.", target.parent) as scratch:
        counts = _write(store, Path(scratch), form)
        if not counts:
            raise InputError(
                f"{store.folder} holds no episode with an action. Name an episode store, "
                "such as one that `phonebuddy import` made."
            )
        target.mkdir(exist_ok=True)
        for path in sorted(Path(scratch).iterdir(), key=Path.is_file):  # the screenshots first
            shutil.move(path, target)
    return counts


def _write(store: EpisodeStore, folder: Path, form: Form) -> Counter[str]:
    paths: dict[str, str] = {}

    def image(key: str) -> str | None:
        if key not in store.images() or not re.fullmatch(r"\w{1,100}", key):
            return None
        if key not in paths:
            data = store.image(key)
            paths[key] = f"images/{key}.{'png' if data.startswith(_PNG) else 'jpg'}"
            (folder / "images").mkdir(exist_ok=True)
            (folder / paths[key]).write_bytes(data)
        return paths[key]

    counts: Counter[str] = Counter()
    files: dict[str, TextIO] = {}
    with ExitStack() as stack:
        for episode in store:
            if not any(step.decision.action for step in episode.steps):
                continue
            record, name = jsonl.record_of(episode, image), "episodes.jsonl"
            if form == "sharegpt":
                record, name = sharegpt.conversation_of(record), _file_of(episode)
            if name not in files:
                files[name] = stack.enter_context((folder / name).open("w", encoding="utf-8"))
            files[name].write(json.dumps(record, ensure_ascii=False) + "\n")
            counts[name] += 1
    if form == "sharegpt":
        listed = {
            f"phonebuddy_{Path(n).stem}": {"file_name": n} | sharegpt.DESCRIPTION for n in counts
        }
        (folder / "dataset_info.json").write_text(json.dumps(listed, indent=2) + "\n", "utf-8")
    return counts


def _file_of(episode: Episode) -> str:
    """LLaMA-Factory learns every reply in a file, so what shouldn't be imitated is kept apart."""
    # Steps that serve a sub-goal or a later goal were not chosen from the goal that it shows.
    strays = any(
        step.decision.detour or step.decision.under is not None or sequel_of(step)
        for step in episode.steps
    )
    fit = episode.goal and episode.status in ("success", "unjudged") and not strays
    split = episode.split if episode.split in ("train", "validation") else "test"
    return f"{split}.jsonl" if fit else f"{split}_unfit.jsonl"
