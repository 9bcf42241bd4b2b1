"""One MLflow run for each checkpoint.

A checkpoint's folder holds a card and its curve. A checkpoint that came from another machine, by
`dvc pull`, has no run here, and gets one made from those.
"""

import json
import shutil
import uuid
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import asdict
from importlib.metadata import version
from math import isnan
from pathlib import Path
from tempfile import TemporaryDirectory

import pandas as pd
from mlflow.entities import Metric, Param, RunTag
from mlflow.utils.time import get_current_time_millis

from phonebuddy.core.files import read_yaml
from phonebuddy.core.writing import atomic
from phonebuddy.pipeline import mlflow_pages, paths
from phonebuddy.pipeline.cards import CARD, CURVE, Card, read_card, read_curve
from phonebuddy.pipeline.mlflow_store import Store, opened
from phonebuddy.pipeline.params import START
from phonebuddy.pipeline.provenance import CHECKOUT, head

STATE = "run.json"
COMMIT = "mlflow.source.git.commit"


class Tracker:
    """The MLflow run of a checkpoint in training. `scratch` is emptied, unless an unfinished run
    with the same `key` left it: that one then goes on."""

    def __init__(
        self,
        name: str,
        key: str,
        params: Mapping[str, object],
        parent: str,
        data: Sequence[Path],
        scratch: Path,
    ) -> None:
        self._file, self._key = scratch / STATE, key
        with opened() as self._store:
            client = self._store.client
            left = json.loads(self._file.read_text("utf-8")) if self._file.exists() else {}
            run = _find(self._store, left["card"]["id"]) if left else None
            self.resumed = left.get("key") == key
            self._rows: list[dict[str, float]] = left["rows"] if self.resumed else []
            if self.resumed:
                self.card = Card(**left["card"])
            else:
                if run and client.get_run(run).info.status == "RUNNING":
                    client.set_terminated(run, "KILLED")
                shutil.rmtree(scratch, ignore_errors=True)
                tags = {COMMIT: _commit(), "phonebuddy_version": version("phonebuddy")}
                tags |= {"parent": parent, "inputs": key, **_dvc_hashes(data)}
                self.card, run = Card(name, uuid.uuid4().hex, dict(_flatten(params)), tags), None
                self._save()
            self._run = _filled(self._store, run, self.card, self._rows)
            client.update_run(self._run, "RUNNING")
            if Path(parent).parent == paths.CHECKPOINTS and (Path(parent) / CARD).exists():
                source = run_of(self._store, Path(parent).name)
                client.set_tag(self._run, "parent_run_id", source)

    def log(self, row: dict[str, float]) -> None:
        """A resumed run repeats the updates since its last save. They are logged once."""
        if not self._rows or row["update"] > self._rows[-1]["update"]:
            self._rows.append(row)
            self._save()  # first, since a resumed run sends what MLflow lacks
            with self._store.calls():
                self._store.client.log_batch(self._run, _metrics(row))

    def keep(self, name: str, content: bytes) -> None:
        with TemporaryDirectory() as folder, self._store.calls():
            (file := Path(folder, Path(name).name)).write_bytes(content)
            self._store.client.log_artifact(self._run, str(file), str(Path(name).parent))

    def write(self, folder: Path) -> None:
        rows = pd.DataFrame(self._rows) if self._rows else pd.DataFrame(columns=["update", "loss"])
        rows[["update", *rows.columns.drop("update")]].to_csv(folder / CURVE, index=False)
        (folder / CARD).write_text(json.dumps(asdict(self.card), indent=2) + "\n", "utf-8")

    def end(self, status: str) -> None:
        with self._store.calls():
            self._store.client.set_terminated(self._run, status)

    def _save(self) -> None:
        state = {"key": self._key, "card": asdict(self.card), "rows": self._rows}
        with atomic(self._file) as scratch:
            scratch.write_text(json.dumps(state), "utf-8")


def is_unfinished(scratch: Path, card: Card) -> bool:
    """Whether `scratch` is of another run than the one that made this checkpoint."""
    file = scratch / STATE
    return file.exists() and json.loads(file.read_text("utf-8"))["card"]["id"] != card.id


def log_scores(
    name: str, scores: Mapping[str, float], split: str, report: Path, shown: Sequence[str] = ()
) -> None:
    """Scores are named after their split, so test and validation never share a column.

    Those that are `shown` join task success in the saved view.
    """
    with opened() as store:
        run, now = run_of(store, name), get_current_time_millis()
        metrics = [Metric(f"{split}/{key}", x, now, 0) for key, x in scores.items()]
        store.client.log_batch(run, metrics)
        store.client.log_artifact(run, str(report))
        store.client.set_experiment_tag(store.experiment, *mlflow_pages.scores_view(split, shown))


def pages(base: str) -> dict[str, str]:
    """Links into the UI at `base`, by title. There are none until a checkpoint has a run."""
    names = sorted(card.parent.name for card in paths.CHECKPOINTS.glob(f"*/{CARD}"))
    if not names:
        return {}
    with opened() as store:
        cards = sorted(map(read_card, names), key=lambda card: card.name != START)
        runs = [run for card in cards if (run := _find(store, card.id))]
        tags = store.client.get_experiment(store.experiment).tags
    return mlflow_pages.links(base, store.experiment, runs, tags) if runs else {}


def _find(store: Store, card_id: str) -> str | None:
    wanted = f"tags.checkpoint_id = '{uuid.UUID(card_id).hex}'"
    found = store.client.search_runs([store.experiment], wanted)
    return str(found[0].info.run_id) if found else None


def run_of(store: Store, name: str) -> str:
    card = read_card(name)
    run = _find(store, card.id)
    if not run or store.client.get_run(run).info.status != "FINISHED":
        run = _filled(store, run, card, read_curve(name).to_dict("records"))
        store.client.set_terminated(run)
    return run


def _filled(store: Store, run: str | None, card: Card, rows: Iterable[Mapping[str, float]]) -> str:
    """The run, or a new one, with whatever it lacked of the card and the curve."""
    client, mark = store.client, {"checkpoint_id": card.id}
    found = (
        client.get_run(run) if run else client.create_run(store.experiment, None, mark, card.name)
    )
    run = str(found.info.run_id)
    curves = (key for key in found.data.metrics if key.startswith("train/"))
    logged = {(key, point.step) for key in curves for point in client.get_metric_history(run, key)}
    client.log_batch(
        run,
        [point for row in rows for point in _metrics(row) if (point.key, point.step) not in logged],
        [Param(*item) for item in card.params.items()],
        [RunTag(*item) for item in (card.tags | {"checkpoint": card.name}).items()],
    )
    return run


def _metrics(row: Mapping[str, float]) -> list[Metric]:
    now, step = get_current_time_millis(), int(row["update"])
    values = {key: value for key, value in row.items() if key != "update" and not isnan(value)}
    return [Metric(f"train/{key}", x, now, step) for key, x in values.items()]


def _flatten(values: Mapping[str, object], prefix: str = "") -> Iterator[tuple[str, str]]:
    for key, value in values.items():
        if isinstance(value, Mapping):
            yield from _flatten(value, f"{prefix}{key}.")
        else:
            yield prefix + key, str(value)


def _dvc_hashes(data: Sequence[Path]) -> dict[str, str]:
    """DVC rewrites its lock after each stage, so it holds the hashes of this stage's inputs."""
    lock = Path("dvc.lock")
    stages = read_yaml(lock)["stages"].values() if lock.exists() else []
    outputs = [output for stage in stages for output in stage.get("outs", [])]
    return {f"dvc/{out['path']}": out["md5"] for out in outputs if Path(out["path"]) in data}


def _commit() -> str:
    """The workspace's commit, or, if it has none yet, that of the checkout it was made from."""
    return head(Path()) or head(CHECKOUT) or "none"
