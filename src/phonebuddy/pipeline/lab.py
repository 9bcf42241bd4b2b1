"""A workspace's own apps, on Android or the web, with their tasks, their guard and their judge."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Any

from phonebuddy.core.errors import InputError
from phonebuddy.core.values import digest
from phonebuddy.devices.android.apps import aliases, check_names
from phonebuddy.devices.android.discovery import candidates
from phonebuddy.devices.android.environment import Android
from phonebuddy.devices.android.session import checked_url
from phonebuddy.devices.android.settling import Patience
from phonebuddy.devices.bench.sites import Site
from phonebuddy.devices.bench.web import WebApps
from phonebuddy.judge.rubric import Judge
from phonebuddy.lab import ledger
from phonebuddy.lab.accounts import read_secrets
from phonebuddy.lab.environment import LabPhone
from phonebuddy.lab.suite import RealSuite
from phonebuddy.models.connecting import connect
from phonebuddy.pipeline import paths
from phonebuddy.pipeline.params import Params
from phonebuddy.rollout.arena import Arena
from phonebuddy.rollout.guard import Guard
from phonebuddy.system.asking import person


class NoTaskYet(InputError):
    """As after `phonebuddy app add`."""


def task_file(params: Params) -> Path:
    path = paths.WEB_TASKS if params.real == "web" else Path(params.android.tasks)
    if not path.resolve().is_relative_to(paths.SUITES.resolve()):
        raise InputError(
            f"{paths.PARAMS}: android.tasks: move {path} to {paths.SUITES}/, which DVC watches."
        )
    return path


def suite(params: Params) -> RealSuite:
    path = task_file(params)
    if params.real == "web" and not path.exists():
        raise InputError(f"there is no {path}. Make it: `phonebuddy app add NAME URL`.")
    found = RealSuite(path, params.android.apps if params.real == "android" else None)
    check_names(found.packages)
    for name, app in found.apps.items():
        if bool(app.url) != (params.real == "web"):
            problem = "a url, which needs `real: web`" if app.url else "no url"
            raise InputError(f"{path}: {name} has {problem}, and `real` is {params.real}.")
    origins = {site.origin: site.name for site in sites(found)}
    for site in sites(found):
        if origins[site.origin] != site.name:
            raise InputError(
                f"{path}: {site.name} and {origins[site.origin]} are both at {site.origin}. "
                "Give each app a host or a port of its own."
            )
    return found


def sites(tasks: RealSuite) -> list[Site]:
    return [Site(name, name, app.split, app.url) for name, app in tasks.apps.items() if app.url]


def check(params: Params) -> None:
    """Refuse now what would otherwise stop a run hours later."""
    tasks, where = suite(params), task_file(params)
    read_secrets(tasks.apps)
    Patience(**params.android.patience.model_dump())
    if params.android.server:
        checked_url(params.android.server)
    if not tasks.templates:
        raise NoTaskYet(f"{where} has no task yet. Record one: `phonebuddy demonstrate --new`.")
    trained = tasks.serving("train") if params.collect.episodes or params.real_rl else []
    if not params.judge and (odd := [t.id for t in trained if t.by_rubric]):
        raise InputError(
            f"{where}: only a judge can check {odd[0]}. Fill in `judge` in {paths.PARAMS}."
        )
    if params.evaluate.on_real and not tasks.serving(params.evaluate.split):
        raise InputError(f"{where} has no {params.evaluate.split} task. Add some.")
    if (params.collect.episodes or params.real_rl) and not trained:
        raise InputError(f"{where} has no train task. Add some.")
    if params.collect.episodes and not (params.collect.teacher or any(t.solver for t in trained)):
        raise InputError(
            f"{where} has no solver to demonstrate with. Name a collect.teacher in {paths.PARAMS}, "
            "or set collect.episodes to 0 and run `phonebuddy demonstrate`."
        )


def serials(params: Params) -> list[str]:
    """Web apps get one browser, since a second would see the first one's work."""
    if params.real == "web":
        return [f"browser-{digest(sorted(site.origin for site in sites(suite(params))))[:6]}"]
    return params.android.phones or candidates(None, params.android.server)


@contextmanager
def arena(params: Params, judged: bool = True) -> Iterator[Arena]:
    tasks = suite(params)
    with ExitStack() as stack:
        guard = Guard(
            allow=tasks.allowed,
            ask=person(),
            record=paths.GUARD_LOG,
            spare=tasks.spare,
            aliases=aliases(tasks.packages),
        )
        name = "the web" if params.real == "web" else "Android"
        found = Arena(name, tasks, _Phones(params, tasks, stack), guard)
        if judged and params.judge and any(t.by_rubric for t in tasks.templates.values()):
            chat = stack.enter_context(connect(params.judge))
            judge = Judge(chat, params.judge, paths.JUDGE_CACHE)
            found = replace(
                found,
                judge=lambda episode: next(judge.judge([episode])),
                screenshots=bool(params.judge.screenshots),
            )
        yield found


class _Phones(Sequence[LabPhone]):
    """They are looked for when first needed, so a stage with no real work needs no phone."""

    def __init__(self, params: Params, tasks: RealSuite, stack: ExitStack) -> None:
        self._params, self._tasks, self._stack = params, tasks, stack

    def __len__(self) -> int:
        return len(self._found)

    def __getitem__(self, index: Any) -> Any:
        return self._found[index]

    @cached_property
    def _found(self) -> list[LabPhone]:
        """One that is out of work comes last, since the explorer takes the first."""
        found = sorted(serials(self._params), key=lambda s: bool(ledger.read(s).unavailable))
        return [self._stack.enter_context(closing(self._one(serial))) for serial in found]

    def _one(self, serial: str) -> LabPhone:
        if self._params.real == "web":
            hosts = [host for app in self._tasks.apps.values() for host in app.hosts]
            browser = WebApps(paths.PINS, paths.LOGS / "web", sites(self._tasks), hosts)
            return LabPhone(browser, serial, self._tasks)
        settings = self._params.android
        device = Android(
            paths.PINS,
            paths.LOGS,
            serial,
            server=settings.server,
            apps=self._tasks.packages,
            patience=Patience(**settings.patience.model_dump()),
        )
        return LabPhone(device, serial, self._tasks)
