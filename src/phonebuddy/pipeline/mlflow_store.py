"""Where MLflow's records go: to the server in `MLFLOW_TRACKING_URI`, or else into `mlruns/`."""

import logging
import os
import re
import sqlite3
import textwrap
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import unquote

from filelock import FileLock
from mlflow import MlflowClient
from mlflow.exceptions import MlflowException
from requests import RequestException

from phonebuddy.core.errors import Fault, InputError, first_cause
from phonebuddy.core.writing import scratch_folder
from phonebuddy.pipeline import paths
from phonebuddy.system.variables import variables

VARIABLE = "MLFLOW_TRACKING_URI"
EXPERIMENT = "phonebuddy"
DATABASE = paths.MLRUNS / "mlflow.db"
TRAINING_VIEW = {"mlflow.experimentKind": "custom_model_development"}
ANSWER_SECONDS, TRANSFER_SECONDS = 6, 120  # for each of three tries

_SETTINGS = {
    # By itself, MLflow tries a dead server for four minutes and a silent one for twenty.
    "MLFLOW_HTTP_REQUEST_MAX_RETRIES": "2",
    "MLFLOW_HTTP_REQUEST_BACKOFF_FACTOR": "1",
    "MLFLOW_HTTP_REQUEST_BACKOFF_JITTER": "0",
    "MLFLOW_HTTP_RESPECT_RETRY_AFTER_HEADER": "false",
    "MLFLOW_SUPPRESS_PRINTING_URL_TO_STDOUT": "true",
    "MLFLOW_ENABLE_ARTIFACTS_PROGRESS_BAR": "false",
}
# The login ends at the last @, so that no part of an unescaped password passes for the host.
_ADDRESS = re.compile(r"(https?://)(?:([^:]*):?(.*)@)?([^/@?#\s][^@?#\s]*)", re.DOTALL)
_PATH_COLUMNS = (
    ("runs", "artifact_uri"),
    ("model_versions", "source"),
    ("model_versions", "storage_location"),
    ("experiments", "artifact_location"),
)


@dataclass(frozen=True)
class Server:
    url: str  # without the login, so it can be shown
    login: dict[str, str] = field(repr=False)  # as MLflow's own variables


def server() -> Server | None:
    if not (uri := os.environ.get(VARIABLE, "").strip()):
        return None
    if not (parts := _ADDRESS.fullmatch(uri)):
        raise InputError(
            f"{VARIABLE} should be a tracking server's address, such as https://HOST:PORT. "
            f"Correct it, or unset it to use {paths.MLRUNS}/."
        )
    scheme, user, password, place = parts.groups("")
    login = {"MLFLOW_TRACKING_USERNAME": user, "MLFLOW_TRACKING_PASSWORD": password}
    return Server(scheme + place.rstrip("/"), {k: unquote(v) for k, v in login.items() if v})


class Store:
    """The client and its experiment, which is made if it is missing. Use them within `calls()`."""

    def __init__(self) -> None:
        for noisy in ("mlflow", "alembic"):
            logging.getLogger(noisy).setLevel(logging.WARNING)
        logging.getLogger("urllib3.connectionpool").setLevel(logging.ERROR)  # a line for each try
        logging.getLogger("mlflow.store.db").setLevel(logging.CRITICAL)  # it logs what it raises
        self._server = server()
        self.uri = self._server.url if self._server else f"sqlite:///{DATABASE.resolve()}"
        with lock("mlflow"), self.calls():  # stages may run side by side
            if not self._server:
                if not DATABASE.exists():
                    _create()
                with suppress(FileExistsError):
                    Path(DATABASE.name).symlink_to(DATABASE)  # where a bare `mlflow ui` looks
            self.client = MlflowClient(self.uri, self.uri)
            self.experiment = self._experiment()

    @contextmanager
    def calls(self, *, transfer: bool = False) -> Iterator[None]:
        """Trouble with the store becomes a Fault. A `transfer` gets longer to be answered."""
        seconds = TRANSFER_SECONDS if transfer else ANSWER_SECONDS
        ours = _SETTINGS | {"MLFLOW_HTTP_REQUEST_TIMEOUT": str(seconds)}
        unset = {key: value for key, value in ours.items() if key not in os.environ}
        try:
            # MLflow takes these from the environment only. No child should inherit them.
            with variables(unset | (self._server.login if self._server else {})):
                yield
        # MLflow raises the last if a server is too old for traces, or doesn't tell its version.
        except (MlflowException, RequestException, NotImplementedError) as error:
            raise Fault(self._explain(error)) from None

    def _experiment(self) -> str:
        artifacts = None if self._server else (paths.MLRUNS / "artifacts").resolve().as_uri()
        if not (found := self.client.get_experiment_by_name(EXPERIMENT)):
            return self.client.create_experiment(EXPERIMENT, artifacts, TRAINING_VIEW)
        if found.lifecycle_stage == "deleted":
            self.client.restore_experiment(found.experiment_id)
        if artifacts and found.artifact_location != artifacts:
            _relocate(found.artifact_location, artifacts)
        return str(found.experiment_id)

    def _explain(self, error: Exception) -> str:
        cause = textwrap.shorten(str(first_cause(error)), 300)
        if not self._server:
            return f"MLflow can't use {DATABASE}: {cause}"
        return (
            f"MLflow at {self.uri} can't be used: {cause}\n"
            f"Check the server and your login, or unset {VARIABLE} to use {paths.MLRUNS}/."
        )


@contextmanager
def opened() -> Iterator[Store]:
    store = Store()
    with store.calls():
        yield store


def lock(name: str) -> FileLock:
    return FileLock(paths.LOCKS / name)


def _create() -> None:
    """MLflow makes its tables in many steps, and can't go on from the middle of them."""
    with scratch_folder(DATABASE) as folder:
        uri = f"sqlite:///{(folder / DATABASE.name).resolve()}"
        MlflowClient(uri, uri).search_experiments()
        (folder / DATABASE.name).rename(DATABASE)


def _relocate(old: str, new: str) -> None:
    """MLflow stores whole paths, and has no call to change them. A workspace that was moved would
    lose its champion's files, and one that was copied would write into the original."""
    with closing(sqlite3.connect(DATABASE, timeout=60)) as database, database:
        for table, column in _PATH_COLUMNS:
            database.execute(
                f"UPDATE {table} SET {column} = :new || substr({column}, length(:old) + 1) "
                f"WHERE instr({column}, :old) = 1",
                {"old": old, "new": new},
            )
