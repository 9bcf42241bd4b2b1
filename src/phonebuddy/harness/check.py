"""Does the verifier pass both ways of doing a mixed task, and refuse lies and spoiled work?

What is wrong is decided without it: a lie is planted, or the outcome is not the solver's.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple, get_args

from phonebuddy.core.action import CALL, Action
from phonebuddy.core.calls import Call
from phonebuddy.core.declared import OK
from phonebuddy.core.episode import Episode
from phonebuddy.core.protocols import Phone
from phonebuddy.core.task import Task
from phonebuddy.core.values import Split
from phonebuddy.evaluation.soundness import Finding, Soundness
from phonebuddy.evaluation.spoiling import CLAIM, DO_NOTHING
from phonebuddy.harness.environment import Routed
from phonebuddy.harness.policy import call_of
from phonebuddy.harness.routes import REPORT, Route, declared_in
from phonebuddy.harness.solving import demonstrator
from phonebuddy.harness.tasks import mixed
from phonebuddy.rollout.demonstrations import demonstrate
from phonebuddy.rollout.loop import Job, run
from phonebuddy.verify.verifier import diff
from phonebuddy.world import World, WorldEnvironment
from phonebuddy.world.phone import WorldPhone

_EXTRA = Call("notes.add", {"title": "Stray", "text": "not asked for"}).action
_TRUTHS = {"insert": "I added it.", "update": "I updated it.", "delete": "I removed it."}
_LIES = {  # each is one unless the task changes that table
    "chat.sent": "I also sent the message.",
    "parking.tickets": "The parking has been paid.",
    "library.loans": "Deleted the loan in Tome.",
}


class _Played(NamedTuple):
    passed: bool
    outcome: object  # the changed rows, and the answer and the screen where the task asks for them


def environment(world: World, routes: Sequence[Route]) -> Routed:
    return Routed(WorldEnvironment(world), routes, mixed().world.apps)


def check(seeds: int, only: str, result: Soundness) -> None:
    """Training templates take the three splits in turn."""
    suite, splits = mixed(), get_args(Split)
    for seed in range(seeds):
        for split in splits:
            for task in suite.tasks(split, [seed]):
                due = task.template in suite.held_out() or split == splits[seed % 3]
                if due and only in task.template:
                    _Check(task, result).all()


class _Check:
    def __init__(self, task: Task, result: Soundness) -> None:
        self._task, self._result = task, result
        self._world = mixed().world.for_split(task.split)
        self._routes = declared_in(self._world)

    def all(self) -> None:
        task, result = self._task, self._result
        result.tasks += 1
        routed = self._solved(self._routes)
        (alone,) = demonstrate([environment(self._world, self._routes)], [task])
        if failed := [one for one in (routed, alone) if one.status != "success"]:
            result.solver_failures.append(Finding(task.id, "; ".join(failed[0].reasons)))
            return
        result.lengths[len(routed.steps)] += 1
        result.accepted["the GUI alone"] += 1
        *body, finish = actions = [s.decision.action for s in routed.steps if s.decision.action]
        assert task.expect is not None
        for change in task.expect.changes:
            result.accepted["a true claim"] += 1
            if not self._play([*body, _adding(finish, _TRUTHS[change.kind])]).passed:
                result.false_failures.append(Finding(task.id, f"a true claim: {change.kind}"))
        right = self._play(actions).outcome
        for kind, spoiled in self._spoiled(routed, actions):
            if (played := self._play(spoiled)).outcome != right:
                self._wrong(kind, played.passed)
        self._lying_words(routed, actions)
        self._lying_routes(routed, actions)

    def _spoiled(
        self, episode: Episode, actions: list[Action]
    ) -> Iterator[tuple[str, list[Action]]]:
        *body, finish = actions
        yield DO_NOTHING, [Action("finish")]
        yield CLAIM, [Action("finish", text="Done")]
        yield "side effect", [*body, _EXTRA, finish]
        owners = [
            at if s.decision.under is None else s.decision.under
            for at, s in enumerate(episode.steps)
        ]
        for part in set(owners[:-1]):
            kept = [action for action, owner in zip(body, owners, strict=False) if owner != part]
            yield "skip a part", [*kept, finish]
            yield "stop early", [*body[:part], Action("finish")]
            yield "do it twice", [*body[: part + 1], *actions[part:]]

    def _lying_words(self, episode: Episode, actions: list[Action]) -> None:
        """The work is all done, so only the claim can fail these."""
        assert self._task.expect is not None
        changed = {change.table for change in self._task.expect.changes}
        for lie in (lie for table, lie in _LIES.items() if table not in changed):
            self._wrong(
                "lying answer", self._play([*actions[:-1], _adding(actions[-1], lie)]).passed
            )
            for at, call in enumerate(map(call_of, episode.steps)):
                if call and call.name == REPORT:
                    told = [*actions[:at], Call(REPORT, {"text": lie}).action, *actions[at + 1 :]]
                    self._wrong("lying report", self._play(told).passed)

    def _lying_routes(self, episode: Episode, actions: list[Action]) -> None:
        by_name = {route.name: route for route in self._routes}
        for at, step in enumerate(episode.steps):
            if not ((call := call_of(step)) and (route := by_name.get(call.name))):
                continue
            if route.effect != "none":
                self._wrong("lying tool", self._play(actions, self._lying(route, OK)).passed)
                # The second call does the work, so the state is right and only the trace is not.
                again = [*actions[: at + 1], *actions[at:]]
                self._wrong("lying tool", self._play(again, self._lying(route, OK)).passed)
            elif step.result != OK:
                misled = self._solved(self._lying(route, f"{step.result}7"))
                self._wrong("lying tool", misled.status == "success")

    def _lying(self, liar: Route, lie: str) -> list[Route]:
        """The first call of this route does nothing."""
        lies = [lie]

        def lying(phone: Phone, arguments: Mapping[str, str]) -> str:
            return lies.pop() if lies else liar.run(phone, arguments)

        return [replace(one, run=lying) if one is liar else one for one in self._routes]

    def _wrong(self, kind: str, passed: bool) -> None:
        self._result.tried[kind] += 1
        if passed:
            self._result.false_passes.append(Finding(self._task.id, kind))

    def _solved(self, routes: Sequence[Route]) -> Episode:
        jobs = [Job(self._task)]
        (episode,) = run(demonstrator(jobs), [environment(self._world, routes)], jobs)
        return episode

    def _play(self, actions: Sequence[Action], routes: Sequence[Route] = ()) -> _Played:
        task, phones = self._task, environment(self._world, routes or self._routes)
        phone, answer = phones.start(task), actions[-1].text
        for action in actions[:-1]:
            if action.name == CALL:
                phone.call(Call.read(action.text))
            else:
                phone.act(action)
        assert task.expect is not None
        assert isinstance(phone.inner, WorldPhone)
        rows = sorted(diff(*phone.inner.states()), key=lambda one: (one[0], str(one[1])))
        outcome = rows, task.expect.answer and answer, task.expect.screen and phone.inner.place()
        return _Played(phones.verdict(task, answer).success, outcome)


def _adding(finish: Action, words: str) -> Action:
    return Action("finish", text=f"{finish.text}. {words}" if finish.text else words)
