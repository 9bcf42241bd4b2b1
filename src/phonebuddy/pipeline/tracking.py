"""One MLflow run for each checkpoint.

A checkpoint's folder holds a card and its curve. A checkpoint that came from another machine, by
`dvc pull`, has no run here, and gets one made from those.
"""

import json
import logging
import shutil
import subprocess
import uuid
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass
from importlib.metadata import version
from math import isnan
from pathlib import Path
from tempfile import TemporaryDirectory

import pandas as pd
from filelock import FileLock
from mlflow import MlflowClient
from mlflow.entities import Metric, Param, RunTag
from mlflow.utils.time import get_current_time_millis

from phonebuddy.core.errors import InputError
from phonebuddy.core.files import atomic, read_yaml
from phonebuddy.pipeline import paths

EXPERIMENT = "phonebuddy"
CARD, CURVE = "phonebuddy.json", "curve.csv"
TRAINING_VIEW = {"mlflow.experimentKind": "custom_model_development"}
COMMIT = "mlflow.source.git.commit"


@dataclass(frozen=True)
class Card:
    name: str
    id: str
    params: dict[str, str]
    tags: dict[str, str]
    version: int = 1


def read_card(name: str) -> Card:
    return card_in(paths.CHECKPOINTS / name)


def card_in(folder: Path) -> Card:
    try:
        return Card(**json.loads((folder / CARD).read_text("utf-8")))
    except (OSError, ValueError, TypeError) as error:
        raise InputError(f"{folder / CARD} can't be read: {error}. Run `dvc repro`.") from None


def read_curve(name: str) -> pd.DataFrame:
    return pd.read_csv(paths.CHECKPOINTS / name / CURVE)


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
        self._client, experiment = _open()
        self._file, self._key = scratch / "run.json", key
        left = json.loads(self._file.read_text("utf-8")) if self._file.exists() else {}
        run = _find(self._client, experiment, left["card"]["id"]) if left else None
        self.resumed = left.get("key") == key
        self._rows: list[dict[str, float]] = left["rows"] if self.resumed else []
        if self.resumed:
            self.card = Card(**left["card"])
        else:
            if run and self._client.get_run(run).info.status == "RUNNING":
                self._client.set_terminated(run, "KILLED")
            shutil.rmtree(scratch, ignore_errors=True)
            tags = {COMMIT: _commit(), "phonebuddy_version": version("phonebuddy")}
            tags |= {"parent": parent, "inputs": key, **_dvc_hashes(data)}
            self.card, run = Card(name, uuid.uuid4().hex, dict(_flatten(params)), tags), None
            self._save()
        self._run = run or _start(self._client, experiment, self.card, self._rows)
        self._client.update_run(self._run, "RUNNING")
        if Path(parent).parent == paths.CHECKPOINTS and (Path(parent) / CARD).exists():
            source = _run_of(self._client, experiment, Path(parent).name)
            self._client.set_tag(self._run, "parent_run_id", source)

    def log(self, row: dict[str, float]) -> None:
        """A resumed run repeats the updates since its last save. They are logged once."""
        if not self._rows or row["update"] > self._rows[-1]["update"]:
            _log_row(self._client, self._run, row)
            self._rows.append(row)
            self._save()

    def keep(self, name: str, content: bytes) -> None:
        with TemporaryDirectory() as folder:
            (file := Path(folder, Path(name).name)).write_bytes(content)
            self._client.log_artifact(self._run, str(file), str(Path(name).parent))

    def write(self, folder: Path) -> None:
        rows = pd.DataFrame(self._rows) if self._rows else pd.DataFrame(columns=["update", "loss"])
        rows[["update", *rows.columns.drop("update")]].to_csv(folder / CURVE, index=False)
        (folder / CARD).write_text(json.dumps(asdict(self.card), indent=2) + "\n", "utf-8")

    def end(self, status: str) -> None:
        self._client.set_terminated(self._run, status)

    def _save(self) -> None:
        state = {"key": self._key, "card": asdict(self.card), "rows": self._rows}
        with atomic(self._file) as scratch:
            scratch.write_text(json.dumps(state), "utf-8")


def log_scores(name: str, scores: Mapping[str, float], split: str, report: Path) -> None:
    """Scores are named after their split, so test and validation never share a column."""
    client, experiment = _open()
    run, now = _run_of(client, experiment, name), get_current_time_millis()
    client.log_batch(run, [Metric(f"{split}/{key}", x, now, 0) for key, x in scores.items()])
    client.log_artifact(run, str(report))


def _open() -> tuple[MlflowClient, str]:
    for noisy in ("mlflow", "alembic"):
        logging.getLogger(noisy).setLevel(logging.WARNING)
    paths.MLRUNS.mkdir(exist_ok=True)
    database = paths.MLRUNS / "mlflow.db"
    with FileLock(paths.SCRATCH / "locks/mlflow"):  # stages may run side by side
        with suppress(FileExistsError):
            Path(database.name).symlink_to(database)  # where a bare `mlflow ui` looks
        client = MlflowClient(f"sqlite:///{database.resolve()}")
        if not (found := client.get_experiment_by_name(EXPERIMENT)):
            artifacts = (paths.MLRUNS / "artifacts").resolve().as_uri()
            return client, client.create_experiment(EXPERIMENT, artifacts, TRAINING_VIEW)
        if found.lifecycle_stage == "deleted":
            client.restore_experiment(found.experiment_id)
        return client, found.experiment_id


def _start(
    client: MlflowClient, experiment: str, card: Card, rows: Iterable[Mapping[str, float]]
) -> str:
    run: str = client.create_run(experiment, run_name=card.name).info.run_id
    tags = card.tags | {"checkpoint": card.name, "checkpoint_id": card.id}
    client.log_batch(
        run,
        params=[Param(*item) for item in card.params.items()],
        tags=[RunTag(*item) for item in tags.items()],
    )
    for row in rows:
        _log_row(client, run, row)
    return run


def _find(client: MlflowClient, experiment: str, card_id: str) -> str | None:
    found = client.search_runs([experiment], f"tags.checkpoint_id = '{uuid.UUID(card_id).hex}'")
    return str(found[0].info.run_id) if found else None


def _run_of(client: MlflowClient, experiment: str, name: str) -> str:
    card = read_card(name)
    if not (run := _find(client, experiment, card.id)):
        run = _start(client, experiment, card, read_curve(name).to_dict("records"))
        client.set_terminated(run)
    return run


def _log_row(client: MlflowClient, run: str, row: Mapping[str, float]) -> None:
    now, step = get_current_time_millis(), int(row["update"])
    values = {key: value for key, value in row.items() if key != "update" and not isnan(value)}
    client.log_batch(run, [Metric(f"train/{key}", x, now, step) for key, x in values.items()])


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
    for folder in (Path(), Path(__file__).resolve().parents[3]):
        if (folder / ".git").exists():
            with suppress(OSError, subprocess.CalledProcessError):
                command = ["git", "-C", str(folder), "rev-parse", "--verify", "--quiet", "HEAD"]
                return subprocess.check_output(command, text=True).strip()
    return "none"
