"""Adds a user's app, or a task, to a workspace's files. Their comments and order stay."""

from pathlib import Path
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap, CommentedSeq

from phonebuddy.core.errors import InputError
from phonebuddy.core.files import load, read_yaml, validate
from phonebuddy.core.screen import HOME
from phonebuddy.core.text import fold
from phonebuddy.core.values import Split
from phonebuddy.core.writing import atomic, yaml_text
from phonebuddy.devices.android.apps import check_names
from phonebuddy.devices.bench.sites import OUTSIDE, address, origin_of
from phonebuddy.lab.spec import TaskFile
from phonebuddy.pipeline import lab, paths
from phonebuddy.pipeline.params import AndroidParams, Params

EXPLORED_STEPS = 300
MAX_NAME = 40  # characters
_ANDROID_TASKS = paths.SUITES / "own-android.yaml"
_EMPTY = """\
# Your own apps and their tasks. docs/own-app.md walks through it, and docs/lab.md has every key.
#
# Splits: a task's `new` values are drawn apart for training, validation and test, so it is scored
# on values that it never met. To hold a task or an app out, give it `split: validation` or `test`.
#
# An app may also have:
#   reset: [python: hooks.py:restore]  # before each task. Without it, each needs a `cleanup`
#   login:
#     accounts: {first: {user: APP_USER, password: APP_PASSWORD}}  # variables of the environment
#     check: {absent: Sign in}
#     steps: [tap: Sign in, fill: {field: User, text: "{user}"}, ...]
version: 1
apps: {}
tasks: []  # `phonebuddy demonstrate --new` adds to these
"""


def add_app(params: Params, name: str, where: str, split: Split) -> tuple[Path, list[str]]:
    """`where` is an address or a package. Gives the task file, and what changed in params.yaml."""
    if not (0 < len(name) <= MAX_NAME and name.isprintable()) or set(name) & set("{}"):
        raise InputError(f"an app's name has from 1 to {MAX_NAME} characters, and no braces")
    if fold(name) in (fold(HOME), fold(OUTSIDE)):
        raise InputError(f"{name!r} is the name of one of the phone's own screens. Give another.")
    real = "web" if ":" in where or "/" in where else "android"
    entry = {"url": _url(where)} if real == "web" else {"package": where}
    check_names({name: where} if real == "android" else {})
    if params.real not in ("bench", real) and (others := _own(params)):
        web = "A web app's address starts with http:// or https://. " if real == "android" else ""
        raise InputError(
            f"this workspace has {others[0]}, and can't train on both web apps and Android's. "
            f"{web}Use another workspace, or set `real: {real}` first."
        )
    path = lab.task_file(params.model_copy(update={"real": real}))
    if not _takes_apps(path):
        path = _ANDROID_TASKS
    document = read_yaml(path) if path.exists() else YAML().load(_EMPTY)
    for other, app in (before := validate(document, TaskFile, path).apps).items():
        if fold(other) == fold(name):
            raise InputError(f"{path} has {other} already. To change it, edit that file.")
        if app.package == where or (
            app.url and origin_of(app.url) == origin_of(entry.get("url", ""))
        ):
            raise InputError(f"{path} has that app already, as {other}.")
        if bool(app.url) != (real == "web"):
            raise InputError(
                f"{path} has {other}, and web apps can't share a file with Android's. "
                "Use another workspace."
            )
    document["apps"] = _in_lines(document.get("apps") or CommentedMap())
    document["apps"][name] = entry | {"split": split}

    settings = read_yaml(paths.PARAMS)
    kept = {app: steps for app, steps in params.collect.explore.items() if app in before}
    explore = kept | ({name: EXPLORED_STEPS} if split == "train" else {})
    wanted: dict[tuple[str, ...], object]
    wanted = {("real",): real, ("collect", "explore"): explore}
    if real == "android":
        wanted["android", "tasks"] = str(path)
    if real != params.real:
        wanted["evaluate", "real_protocol"] = None
    changes = [".".join(keys) for keys, value in wanted.items() if _put(settings, keys, value)]
    validate(settings, Params, paths.PARAMS)
    _save(document, path)
    _save(settings, paths.PARAMS)
    return path, changes


def _own(params: Params) -> list[str]:
    path = lab.task_file(params)
    return list(load(path, TaskFile).apps) if _takes_apps(path) and path.exists() else []


def _takes_apps(path: Path) -> bool:
    """A sheet of goals can't, and the starter suite stays as it is."""
    return is_editable(path) and path != Path(AndroidParams().tasks)


def is_editable(path: Path) -> bool:
    return path.suffix.lower() in (".yaml", ".yml")


def add_task(path: Path, task: Any) -> None:
    document = read_yaml(path)
    document["tasks"] = _in_lines(document.get("tasks") or CommentedSeq())
    document["tasks"].append(task)
    validate(document, TaskFile, path)
    _save(document, path)


def as_yaml(task: dict[str, Any]) -> str:
    """A line for each parameter, step and check."""
    laid_out = CommentedMap(task)
    for key, value in task.items():
        if key in ("apps", "allow"):
            laid_out[key] = _inline(value)
        elif isinstance(value, dict):
            laid_out[key] = {name: _inline(part) for name, part in value.items()}
        elif isinstance(value, list):
            laid_out[key] = [{verb: _inline(part) for verb, part in x.items()} for x in value]
    return yaml_text(laid_out)


def _url(where: str) -> str:
    try:
        return address(where)
    except ValueError as error:
        raise InputError(f"a web app's address {error}") from None


def _put(document: Any, keys: tuple[str, ...], value: object) -> bool:
    for key in keys[:-1]:
        document = document.setdefault(key, {})
    if changes := document.get(keys[-1]) != value:
        document[keys[-1]] = _inline(value)
    return bool(changes)


def _inline(value: Any) -> Any:
    if isinstance(value, dict | list):
        value = CommentedMap(value) if isinstance(value, dict) else CommentedSeq(value)
        value.fa.set_flow_style()
    return value


def _in_lines(node: Any) -> Any:
    node.fa.set_block_style()
    return node


def _save(document: Any, path: Path) -> None:
    with atomic(path.resolve()) as scratch:
        scratch.write_text(yaml_text(document), "utf-8")
