"""A workspace's Android phones, with their tasks, their guard and their judge."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Any

from phonebuddy.core.errors import InputError
from phonebuddy.devices.android.apps import aliases, check_names
from phonebuddy.devices.android.discovery import candidates
from phonebuddy.devices.android.environment import Android
from phonebuddy.devices.android.session import checked_url
from phonebuddy.devices.android.settling import Patience
from phonebuddy.judge.rubric import Judge
from phonebuddy.lab import ledger
from phonebuddy.lab.accounts import read_secrets
from phonebuddy.lab.environment import LabPhone
from phonebuddy.lab.suite import RealSuite
from phonebuddy.models.connecting import connect
from phonebuddy.pipeline import paths
from phonebuddy.pipeline.params import AndroidParams, Params
from phonebuddy.rollout.arena import Arena
from phonebuddy.rollout.guard import Guard
from phonebuddy.system.asking import person


def suite(params: Params) -> RealSuite:
    path = Path(params.android.tasks)
    if not path.resolve().is_relative_to(paths.SUITES.resolve()):
        raise InputError(
            f"{paths.PARAMS}: android.tasks: move {path} to {paths.SUITES}/, which DVC watches."
        )
    found = RealSuite(path, params.android.apps)
    check_names(found.packages)
    return found


def check(params: Params) -> None:
    """Refuse now what would otherwise stop a run hours later."""
    tasks, where = suite(params), params.android.tasks
    read_secrets(tasks.apps)
    Patience(**params.android.patience.model_dump())
    if params.android.server:
        checked_url(params.android.server)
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


def serials(settings: AndroidParams) -> list[str]:
    return settings.phones or candidates(None, settings.server)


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
        found = Arena("Android", tasks, _Phones(params.android, tasks, stack), guard)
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

    def __init__(self, settings: AndroidParams, tasks: RealSuite, stack: ExitStack) -> None:
        self._settings, self._tasks, self._stack = settings, tasks, stack

    def __len__(self) -> int:
        return len(self._found)

    def __getitem__(self, index: Any) -> Any:
        return self._found[index]

    @cached_property
    def _found(self) -> list[LabPhone]:
        """One that is out of work comes last, since the explorer takes the first."""
        found = sorted(serials(self._settings), key=lambda s: bool(ledger.read(s).unavailable))
        return [self._stack.enter_context(closing(self._one(serial))) for serial in found]

    def _one(self, serial: str) -> LabPhone:
        settings = self._settings
        device = Android(
            paths.PINS,
            paths.LOGS,
            serial,
            server=settings.server,
            apps=self._tasks.packages,
            patience=Patience(**settings.patience.model_dump()),
        )
        return LabPhone(device, serial, self._tasks)
