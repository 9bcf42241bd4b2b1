"""Checks of what a run talks to: endpoints, MLflow, Dask and AndroidWorld. Each is asked once."""

import re
import textwrap
from contextlib import closing

from phonebuddy.core.errors import Fault, InputError, first_cause
from phonebuddy.core.settings import ChatSettings
from phonebuddy.devices.androidworld.client import Client
from phonebuddy.models.chat import Request
from phonebuddy.models.endpoint import Endpoint, read_key
from phonebuddy.pipeline import cluster, paths
from phonebuddy.pipeline.checkup import finding

REPLY_TOKENS = 16  # the fewest that OpenAI takes


class _AskedOnce(Endpoint):
    def __init__(self, settings: ChatSettings) -> None:
        super().__init__(settings)
        self._closed.set()  # which ends each pause before another attempt


def endpoint(settings: ChatSettings) -> str:
    key, seconds = read_key(settings), min(settings.timeout, finding.ANSWER_SECONDS)
    brief = {"reply_tokens": REPLY_TOKENS, "parallel": 1, "timeout": seconds}
    try:
        with closing(_AskedOnce(settings.model_copy(update=brief))) as chat:
            (reply,) = chat.replies([Request("Reply with one word.", "Ready?")])
        if not isinstance(reply, Fault):
            return f"{settings.model} answers at {settings.url}"
        said = f"{reply}. Check that the server is up, and the url, the model's name and the key."
    except InputError as error:
        said = str(error)
    # The client takes a short key for a dummy, and leaves it in what the server said.
    raise Fault(re.sub(rf"(?<!\w){re.escape(key)}(?!\w)", "[key]", said) if key else said)


def mlflow() -> str:
    """It only reads, where opening the store would make the experiment."""
    from mlflow.exceptions import MlflowException
    from mlflow.utils.credentials import get_default_host_creds
    from mlflow.utils.rest_utils import http_request

    from phonebuddy.pipeline.mlflow_store import VARIABLE, server

    remote = server()
    assert remote is not None
    login = get_default_host_creds(remote.url)
    login.username = remote.login.get("MLFLOW_TRACKING_USERNAME", login.username)
    login.password = remote.login.get("MLFLOW_TRACKING_PASSWORD", login.password)
    try:
        reply = http_request(
            login,
            "/api/2.0/mlflow/experiments/search",
            "GET",
            params={"max_results": 1},
            max_retries=0,
            raise_on_status=False,
            timeout=finding.ANSWER_SECONDS,
        )
    except MlflowException as error:
        first = first_cause(error)
        cause = f"can't be reached: {textwrap.shorten(str(first), 200)}. Check the server"
    else:
        if reply.ok and reply.text.lstrip().startswith("{"):
            return f"{remote.url} answers"
        if reply.status_code in (401, 403):
            cause = f"refused the login (status {reply.status_code}). Correct it"
        else:
            cause = f"did not answer as MLflow does (status {reply.status_code}). Check the address"
    raise Fault(f"{remote.url} {cause}, or unset {VARIABLE} to use {paths.MLRUNS}/.")


def dask(scheduler: str) -> str:
    if not (workers := cluster.check(scheduler)):
        raise finding.Caution(f"{scheduler} has no worker yet")
    return f"{scheduler} has {workers} worker(s), with this release"


def androidworld(url: str) -> str:
    names = finding.promptly(f"AndroidWorld at {url}", Client(url).names)
    return f"{url} has {len(names)} types of task"
