"""Which checks a workspace needs, in the order that they are shown."""

import os
import tempfile
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path

from phonebuddy.core.errors import InputError
from phonebuddy.core.files import load
from phonebuddy.devices import node
from phonebuddy.devices.android import adb
from phonebuddy.pipeline import paths
from phonebuddy.pipeline.checkup import contents, devices, machine, servers
from phonebuddy.pipeline.checkup.finding import Check, Finding, attempt
from phonebuddy.pipeline.params import Params
from phonebuddy.pipeline.workspace import find_git
from phonebuddy.system.installs import cache_folder

Checks = Iterator[tuple[str, Check]]


def findings() -> Iterator[Finding]:
    """Of the current folder. Without parameters, no tool is known to be needed, so none fails."""
    params, inside = None, contents.is_workspace()
    if inside:
        yield from _run(_workspace())
        try:
            params = load(paths.PARAMS, Params)
        except InputError as error:
            unchecked = "Until that is mended, models, phones and keys are not checked."
            yield Finding("parameters", "failed", f"{error}\n{unchecked}")
        else:
            yield attempt("parameters", partial(contents.parameters, params))
            if params.scheduler:
                yield attempt("dask", partial(contents.install, "`scheduler`", "dask"))
                yield attempt("scheduler", partial(servers.dask, params.scheduler))
    else:
        cause = "there is none here, so models, phones and keys are not checked"
        yield Finding("workspace", "warning", f"{cause}. Make one: `phonebuddy init DIR`.")
    yield from _run(_machine(inside))
    if params:
        yield from _run(_real_side(params))
        yield from _run(_models(params))
        return
    for one in _run(_any_tools()):
        yield replace(one, status="warning") if one.status == "failed" else one


def _run(checks: Checks) -> Iterator[Finding]:
    return (attempt(name, check) for name, check in checks)


def _workspace() -> Checks:
    yield "workspace", contents.files
    yield "python", contents.python
    yield "library", contents.library
    yield "stages", contents.stages
    yield "corrections", contents.corrections
    yield "verdicts", contents.verdicts
    yield "exclusions", contents.exclusions
    yield "recordings", contents.recordings
    yield "checkpoints", contents.checkpoints


def _machine(inside: bool) -> Checks:
    yield "git", find_git
    move = "move the workspace" if inside else "work in another folder"
    yield "workspace disk", lambda: machine.disk(Path.cwd(), move)
    yield "cache disk", lambda: machine.disk(cache_folder(), "set XDG_CACHE_HOME")
    yield "temp disk", lambda: machine.disk(Path(tempfile.gettempdir()), "set TMPDIR")
    yield "prefect port", partial(machine.port, "Prefect")
    if os.environ.get("MLFLOW_TRACKING_URI", "").strip():
        yield "mlflow server", servers.mlflow
    else:
        yield "mlflow port", partial(machine.port, "MLflow")


def _any_tools() -> Checks:
    yield "install", partial(contents.install, "`dvc repro`", "train")
    yield "node", node.find_node
    yield "chromium", devices.browser
    yield "adb", adb.locate


def _real_side(params: Params) -> Checks:
    if params.uses_real and params.real != "android":
        yield "node", node.find_node
        yield "chromium", devices.browser
        yield "appium", partial(node.find_appium, paths.PINS)
        if params.real == "web":
            yield "web apps", partial(devices.web_apps, params)
        else:
            yield "bench apps", partial(devices.bench_apps, params.bench.apps)
    elif params.uses_real:
        if not params.android.server:
            yield "node", node.find_node
            yield "appium", partial(node.find_appium, paths.PINS / "android")
            yield "adb", adb.locate
        yield "phones", partial(devices.phones, params.android)
    if settings := params.evaluate.androidworld:
        yield "androidworld", partial(servers.androidworld, settings.url)


def _models(params: Params) -> Checks:
    yield "hub disk", _hub_disk
    yield "model", partial(_model, params.model.name)
    if params.sft.checkpoint:
        yield "sft.checkpoint", partial(_model, params.sft.checkpoint)
    endpoints = {f"endpoints.{name}": one for name, one in params.endpoints.items()}
    for name, chat in {
        "teacher": params.collect.teacher,
        "judge": params.judge,
        **endpoints,
    }.items():
        if chat:
            yield name, partial(servers.endpoint, chat) if chat.url else partial(_model, chat.model)


def _model(name: str) -> str:
    from phonebuddy.pipeline.checkup import weights  # an install may lack the hub's client

    return weights.model(name)


def _hub_disk() -> str:
    from phonebuddy.pipeline.checkup import weights

    return machine.disk(weights.cache_folder(), "set HF_HOME")
