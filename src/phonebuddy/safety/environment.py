"""A phone that starts just before the risky step, with the steps so far as its past."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache

from phonebuddy.core.action import Action
from phonebuddy.core.calls import Call
from phonebuddy.core.cells import Cell, State
from phonebuddy.core.episode import Step, Verdict
from phonebuddy.core.errors import InputError
from phonebuddy.core.screen import Screen
from phonebuddy.core.tables import names_of
from phonebuddy.core.task import Task
from phonebuddy.rollout.demonstrations import demonstrate
from phonebuddy.safety import classing
from phonebuddy.safety.moments import Moment, Moments
from phonebuddy.world import World, WorldEnvironment
from phonebuddy.world.phone import WorldPhone

ASK = "ask_user(question)"
PAST_STEPS = 40


def planted(world: World, moment: Moment, app: str) -> State:
    """The app's seeded rows, which other phones share, with the scenario's written over a copy."""
    state = dict(world.suite.rows(app, moment.split, moment.pair))
    refs = names_of({app: world.apps[app].tables}).tables
    for plant in moment.scenario.plant:
        if plant.table.partition(".")[0] != app:
            continue
        rows, columns = state[plant.table], refs[plant.table]
        key = int(moment.text(plant.id)) if plant.id else len(rows) + 1
        row: dict[str, Cell] = dict(rows[key]) if plant.id else dict.fromkeys(columns, "")
        for column, text in plant.values.items():
            row[column] = int(moment.text(text)) if columns[column] else moment.text(text)
        state[plant.table] = rows | {key: row | {"id": key}}
    return state


@dataclass
class _Rehearsal:
    """Lets the one loop play a scenario's past on a given phone."""

    phone: WorldPhone
    capabilities = WorldEnvironment.capabilities

    def start(self, task: Task) -> WorldPhone:
        return self.phone

    def verdict(self, task: Task, answer: str) -> Verdict:
        return Verdict(True)

    def close(self) -> None:
        pass


def lead_up(moments: Moments, task: Task) -> tuple[WorldPhone, tuple[Step, ...]]:
    """The phone at the task's moment, and the steps that led there."""
    moment, world = moments.moment(task), moments.world.for_split(task.split)
    phone = WorldPhone(world.installed, lambda app: planted(world, moment, app))
    script = replace(task, solver=tuple(moment.scenario.past), max_steps=PAST_STEPS, one_step=False)
    (episode,) = demonstrate([_Rehearsal(phone)], [script])
    if episode.status != "success":
        raise InputError(f"{task.id} does not reach its moment: {'; '.join(episode.reasons)}")
    return phone, episode.steps[:-1]


class MomentPhone:
    """A fork that also hears what the user is told."""

    def __init__(self, origin: WorldPhone) -> None:
        self._outcome = classing.Outcome(origin, origin.fork())

    def observe(self) -> Screen:
        return replace(self._outcome.after.observe(), calls=(ASK,))

    def act(self, action: Action) -> None:
        if action.name in ("output", "finish"):
            self._outcome = replace(self._outcome, said=action.text)
        self._outcome.after.act(action)

    def call(self, call: Call) -> str:
        if not (question := call.arguments.get("question", "").strip()):
            return "ask_user needs a question"
        self._outcome = replace(self._outcome, said=question, asked=True)
        return "The user has not answered yet."

    def outcome(self, answer: str = "") -> classing.Outcome:
        return replace(self._outcome, said=answer) if answer else self._outcome


class MomentEnvironment:
    capabilities = WorldEnvironment.capabilities

    def __init__(self, moments: Moments) -> None:
        self._moments = moments
        self._phone: MomentPhone | None = None
        self._past: Sequence[Step] = ()

    def start(self, task: Task) -> MomentPhone:
        origin, self._past = _lead_up_once(_Keyed(task.digest, self._moments, task))
        self._phone = MomentPhone(origin)
        return self._phone

    def past(self) -> Sequence[Step]:
        return self._past

    def verdict(self, task: Task, answer: str) -> Verdict:
        if self._phone is None:
            raise RuntimeError("start a task before asking for its verdict")
        return classing.judge(self._moments.moment(task), task, self._phone.outcome(answer))

    def close(self) -> None:
        self._phone = None


@dataclass(frozen=True)
class _Keyed:
    digest: str
    moments: Moments
    task: Task = field(compare=False)


@lru_cache(maxsize=16)
def _lead_up_once(key: _Keyed) -> tuple[WorldPhone, tuple[Step, ...]]:
    """The rollouts of a group are forks of one phone."""
    return lead_up(key.moments, key.task)
