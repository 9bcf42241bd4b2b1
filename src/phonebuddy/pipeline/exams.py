"""The tasks that a workspace scores on, which are the same for every policy, and their phones."""

from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import closing, contextmanager
from dataclasses import replace
from functools import partial
from itertools import islice
from pathlib import Path
from typing import NamedTuple, cast

from phonebuddy.core.errors import InputError
from phonebuddy.core.files import load
from phonebuddy.core.suite import Suite
from phonebuddy.core.task import Distance, Source, Task
from phonebuddy.core.values import digest
from phonebuddy.core.writing import fingerprint
from phonebuddy.devices.androidworld.environment import AndroidWorld
from phonebuddy.devices.androidworld.suite import AndroidWorldSuite
from phonebuddy.evaluation.protocol import ProtocolFile, Templates, tasks_of
from phonebuddy.lab.suite import RealSuite
from phonebuddy.pipeline import mock, paths, real
from phonebuddy.pipeline.params import AndroidWorldParams, Params
from phonebuddy.pipeline.release import code_hash
from phonebuddy.rollout.arena import Arena
from phonebuddy.rollout.loop import Job

# The packages that decide how an episode goes on each phone, besides those that every one runs.
_LAB = ("devices", "lab", "judge")
_ON = {"world": ("world",), "bench": ("devices",), "web": _LAB, "android": _LAB}


class Exam(NamedTuple):
    place: str
    arena: Arena
    tasks: list[Task]
    equipment: str  # a hash of all but the task and the policy that could change an episode
    remake: Callable[[Path], Arena] | None = None  # a mock arena, from a copy of the own apps

    @property
    def jobs(self) -> list[Job]:
        return [Job(t, digest(self.equipment, t.max_steps, t.distance)) for t in self.tasks]

    def tries(self, count: int) -> list[Job]:
        """A task's are side by side, since they share prompts. Each has luck of its own."""
        return [Job(job.task, f"{job.rollout}.{n}") for job in self.jobs for n in range(count)]


def every(params: Params) -> Generator[Exam, None, None]:
    """An exam's phones are closed when the next is taken."""
    if params.evaluate.on_mock:
        yield in_world(params)
    if params.evaluate.on_real:
        with on_real(params) as exam:
            yield exam
    if settings := params.evaluate.androidworld:
        with androidworld(settings) as arena:
            tasks = arena.suite.tasks("test", [0])[: settings.tasks]
            yield Exam("AndroidWorld", arena, tasks, code_hash("devices"))


def in_world(params: Params) -> Exam:
    settings = params.evaluate
    pool = mock.written(params.pool, settings.split)
    equipment = digest(code_hash(*_ON["world"]), fingerprint([paths.OWN_APPS]))
    if not (name := settings.mock_protocol):
        tasks = list(islice(pool.tasks(settings.split), settings.mock_tasks))
        remake = partial(mock.written, params.pool, settings.split)
        return Exam("PhoneWorld", pool, tasks, digest(equipment, params.pool.apps), remake)
    protocol = _protocol(name, "world", params)
    remake = partial(mock.fixed, protocol.apps, settings.split)
    arena = remake()
    trained = mock.with_goals(params.pool).suite
    tasks = _frozen(name, protocol, cast(Suite, arena.suite), cast(Suite, trained), params)
    return Exam("PhoneWorld", arena, tasks, digest(equipment, protocol.apps), remake)


@contextmanager
def on_real(params: Params) -> Iterator[Exam]:
    settings, trained = params.evaluate, real.suite(params)
    protocol = (name := settings.real_protocol) and _protocol(name, params.real, params)
    if protocol and params.real == "bench":
        bench = params.bench.model_copy(update={"apps": protocol.apps})
        params = params.model_copy(update={"bench": bench})
    equipment = digest(code_hash(*_ON[params.real]), fingerprint([paths.PINS]))
    if isinstance(trained, RealSuite):  # a task's digest has its own routine, and not these
        apps = {name: app.model_dump(exclude_defaults=True) for name, app in trained.apps.items()}
        hooks = fingerprint(sorted(paths.SUITES.rglob("*.py")))
        equipment = digest(equipment, apps, hooks, params.judge and params.judge.essentials())
    else:
        equipment = digest(equipment, params.bench.apps)  # they are on the home screen
    with real.arena(params) as arena:
        if name and protocol:
            tasks = _frozen(name, protocol, cast(Templates, arena.suite), trained, params)
        else:
            tasks = list(islice(arena.tasks(settings.split), settings.real_tasks))
        yield Exam(arena.name, arena, tasks, equipment)


@contextmanager
def androidworld(settings: AndroidWorldParams) -> Iterator[Arena]:
    suite = AndroidWorldSuite(settings.url, settings.seed, settings.max_steps)
    with closing(AndroidWorld(settings.url, settings.seed)) as phone:
        yield Arena("AndroidWorld", suite, [phone])


def check(params: Params) -> None:
    """Refuses now what would otherwise be refused after the training. It starts no phone."""
    settings = params.evaluate
    if settings.mock_protocol:
        in_world(params)
    if settings.real_protocol:
        with on_real(params.model_copy(update={"judge": None})):
            pass
    if settings.androidworld:
        AndroidWorldSuite(settings.androidworld.url)
        forms = {f"endpoints.{name}": one.prompt for name, one in params.endpoints.items()}
        for key, form in ({"model": params.prompt_format()} | forms).items():
            if not form or form.observation != "screenshot":
                raise InputError(
                    f"{paths.PARAMS}: AndroidWorld gives only screenshots. "
                    f"Set {key}.prompt.observation to screenshot, or remove evaluate.androidworld."
                )


def for_gate(params: Params) -> tuple[Source, Params]:
    """Where the gate runs, and parameters whose exam is its own: never the test split."""
    where = params.gate.environment or ("real" if params.uses_real else "mock")
    counts = {"real_tasks": 0, "mock_tasks": 0, f"{where}_tasks": params.gate.tasks}
    settings = type(params.evaluate).model_validate({"split": "validation", **counts})
    return where, params.model_copy(update={"evaluate": settings})


def including(exam: Exam, names: Iterable[str]) -> Exam:
    """With each of these validation tasks, and one at least of each of these templates."""
    tasks = list(exam.tasks)
    for name in names:
        if not any(name in (task.template, task.id) for task in tasks):
            seed = name.rpartition(":")[2]
            seeds = [int(seed) if seed.isdecimal() and len(seed) < 19 else 0]
            drawn = exam.arena.suite.tasks("validation", seeds)
            if not (found := [task for task in drawn if name in (task.template, task.id)]):
                raise InputError(
                    f"{paths.PARAMS}: gate.must_pass: {exam.place} has no validation template or "
                    f"task {name!r}. Take an id from reports/results.csv."
                )
            tasks += found
    return exam._replace(tasks=tasks)


def _protocol(name: str, phone: str, params: Params) -> ProtocolFile:
    if not (path := paths.PROTOCOLS / f"{name}.yaml").is_file():
        known = ", ".join(sorted(file.stem for file in paths.PROTOCOLS.glob("*.yaml"))) or "none"
        raise InputError(f"{paths.PARAMS}: evaluate: there is no protocol {name!r}. Known: {known}")
    protocol = load(path, ProtocolFile)
    if protocol.phone != phone:
        raise InputError(f"{path} is for the phone `{protocol.phone}`, and not `{phone}`.")
    if protocol.split != params.evaluate.split:
        raise InputError(f"{path} has {protocol.split} tasks. Set evaluate.split to say so.")
    return protocol


def _frozen(
    name: str, protocol: ProtocolFile, suite: Templates, trained: Suite | RealSuite, params: Params
) -> list[Task]:
    """A task's distance is from what this workspace trains on."""
    try:
        tasks = tasks_of(protocol, suite, params.evaluate.draw)
    except InputError as error:
        raise InputError(
            f"{paths.PROTOCOLS / name}.yaml: {error}. Put the task back as it was, or make "
            "another protocol with `phonebuddy freeze`."
        ) from None
    templates = {template.id for template in trained.serving("train")}

    def distance(task: Task) -> Distance:
        if task.distance == "new_apps" or not set(task.apps) <= set(trained.apps):
            return "new_apps"
        return "new_values" if task.template in templates else "new_templates"

    return [replace(task, distance=distance(task)) for task in tasks]
