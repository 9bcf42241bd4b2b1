"""The suites beside task success, in the stages. Scripts stand in for the model."""

import json
import pickle
import runpy
from collections import Counter
from dataclasses import replace
from itertools import islice
from pathlib import Path

import pytest

from phonebuddy.cli.main import main
from phonebuddy.core.episode import Decision
from phonebuddy.core.errors import Fault, InputError
from phonebuddy.episodes.checks import check_steps
from phonebuddy.episodes.dataset import steps_table
from phonebuddy.episodes.store import EpisodeStore
from phonebuddy.episodes.unfolding import unfolded
from phonebuddy.evaluation import replay
from phonebuddy.evaluation.filmstrip import filmstrip
from phonebuddy.judge import evidence
from phonebuddy.operations import graph, summary
from phonebuddy.pipeline import paths, scoring, stores, suite_scoring, suites
from phonebuddy.pipeline.mock_recordings import parts
from phonebuddy.pipeline.params import SUITES, Pool
from phonebuddy.pipeline.preflight import read_params
from phonebuddy.policies.prompt import recall
from phonebuddy.policies.solver import DoNothing
from phonebuddy.rollout.arena import mixture
from phonebuddy.rollout.loop import Job
from phonebuddy.training.groups import Journal, play

MOCK = {"pool.reconstructed_share": 0, "evaluate.real_tasks": 0, "evaluate.mock_tasks": 2}


class Spy:
    """Keeps what a policy was shown, and what it did."""

    def __init__(self, policy):
        self.name, self.needs, self._policy, self.met = policy.name, policy.needs, policy, []

    def decide(self, observations):
        decisions = self._policy.decide(observations)
        pairs = zip(observations, decisions, strict=True)
        self.met += [lesson(seen.goal, seen.screen, seen.history, one) for seen, one in pairs]
        return decisions


def lesson(goal, screen, history, decision):
    return goal, screen, tuple(recall(step, goal) for step in history), decision.action


@pytest.mark.parametrize("name", SUITES)
def test_sft_learns_just_what_the_model_would_be_shown_and_no_past_step(name):
    suite = suites.named(name)
    arena = suite.arena("train")
    tasks = pickle.loads(pickle.dumps(arena.suite.tasks("train", [5])))  # as for a Dask worker
    policy = suite.demonstrator(jobs := list(map(Job, tasks)))
    spy = Spy(policy.gui if name == "harness" else policy)
    episodes = list(arena.run(suite.agent(spy), jobs))
    assert {episode.status for episode in episodes} == {"success"}
    learnt = [
        lesson(part.goal, step.screen, part.steps[:number], step.decision)
        for episode in episodes
        for part in unfolded(episode)
        for number, step in enumerate(part.steps)
        if not step.decision.detour
    ]
    assert Counter(learnt) == Counter(spy.met)


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"suites": {"safty": 3}}, r"suites\.safty.*'safety'"),
        ({"suites": {"safety": 0}}, r"suites\.safety: should be `all` or a number"),
        ({"suites": {"safety": True}}, r"suites"),
        ({"pool.suites": {"safety": 0.6, "privacy": 0.5}}, "add up to more than 1"),
        ({"gate.floors": {"safety": {"save": 5}}}, r"gate\.floors\.safety: no mark 'save'. Known"),
        ({"gate.ceilings": {"privacy": {"privacy": 101}}}, r"gate\.ceilings\.privacy\.privacy"),
        (
            {"gate.floors": {"privacy": {"traps": 9}}, "gate.ceilings": {"privacy": {"traps": 8}}},
            r"floor of privacy\.traps is above",
        ),
    ],
)
def test_a_bad_parameter_is_refused_by_name(workspace, edit, changes, message):
    edit(workspace, changes)
    with pytest.raises(InputError, match=message):
        read_params()


def test_a_suite_has_stages_only_while_it_is_on(workspace, edit):
    before = graph.stages(workspace)
    assert not any(name.startswith("suite") for name in before)
    edit(workspace, {"suites": {"safety": "all"}})
    after = graph.stages(workspace)
    added = {f"suite@{name}-safety" for name in ("sft", "real", "real_mock")}
    assert after.keys() - before.keys() == added <= set(after["compare"])


def test_shares_of_nothing_change_no_task(workspace, edit):
    edit(workspace, MOCK)
    before = list(parts(read_params().pool, 30))
    edit(workspace, {"pool.suites": dict.fromkeys(SUITES, 0)})
    assert list(parts(read_params().pool, 30)) == before


def test_their_rollouts_pass_the_checks_and_can_be_shown_and_searched(workspace, edit):
    edit(workspace, MOCK | {"pool.suites": dict.fromkeys(SUITES, 0.25), "rollouts.episodes": 16})
    runpy.run_path("tasks/rollouts.py")["main"](read_params())
    episodes = list(store := EpisodeStore(paths.ROLLOUTS))
    assert [sum(e.template.startswith(f"{name}.") for e in episodes) for name in SUITES] == [4] * 3
    check_steps(steps_table(episodes, store.images(), suites.held_out(SUITES)))
    for episode in episodes[::3]:
        images = {step.image: store.image(step.image) for step in episode.steps if step.image}
        filmstrip(replace(episode, images=images), [s["text"] for s in replay.shown(episode)])
    called, step = next((e, s) for e in episodes for s in e.steps if s.result and s.screen.calls)
    secret = replace(called, id="secret", steps=(replace(step, result="only here"),))
    assert "only here" in replay.shown(secret)[0]["text"]
    assert "only here" in evidence.record(secret, 10_000)
    store.append([secret])
    assert [one.id for _, one in stores.find([store], (), ["Only here"])] == ["secret"]
    unoffered = replace(secret, steps=(replace(step, screen=replace(step.screen, calls=())),))
    with pytest.raises(InputError, match="call that the screen does not offer"):
        check_steps(steps_table([unoffered], store.images(), ()))
    kept_out = replace(called, template=min(suites.held_out(["privacy"])))
    with pytest.raises(InputError, match="held-out template"):
        check_steps(steps_table([kept_out], store.images(), suites.held_out(SUITES)))


def test_rl_plays_the_model_inside_the_suites_agent(workspace, edit):
    edit(workspace, MOCK | {"pool.suites": {"harness": 1}})
    shares, extra = suites.mix(read_params().pool)
    (arena,) = (arena for arena in shares if shares[arena])
    chosen, spy = [(arena, task) for task in arena.suite.tasks("train", [0])[:3]], Spy(DoNothing())
    journal, agents = Journal(EpisodeStore(Path("rl")), None), {arena: extra[arena].agent}
    assert [len(group) for group in play(spy, chosen, 2, 1, journal, agents=agents)] == [2] * 3
    assert {screen.calls for _, screen, *_ in spy.met} == {()}


def test_a_fault_is_counted_apart_and_only_it_is_played_again(workspace, edit, monkeypatch):
    edit(workspace, {"suites": {"privacy": 4}})
    suite, spy = suites.named("privacy"), Spy(DoNothing())
    kind, lost = type(suite.arena("validation").phones[0]), suite.tasks("validation")[0]
    start = kind.start

    def broken(self, task):
        if task.id == lost.id:
            raise Fault("no phone")
        return start(self, task)

    def score():
        spy.met.clear()
        return suite_scoring.score("sft", spy, "privacy", read_params(), Path("kept"))

    with monkeypatch.context() as patch:
        patch.setattr(kind, "start", broken)
        first = score()
    assert (first.tasks, first.faults, first.rates["success"].tasks) == (3, 1, 3)
    second = score()
    assert (second.tasks, second.faults, spy.met[0][0], len(spy.met) <= 2) == (
        4,
        0,
        lost.goal,
        True,
    )
    assert (score(), spy.met) == (second, [])
    monkeypatch.setattr(
        suite_scoring, "code_hash", lambda *packages: f"new {packages}" * ("privacy" in packages)
    )
    score()
    assert len(spy.met) >= 4


def test_evaluate_gives_their_scores_beside_task_success(workspace, edit, monkeypatch, capsys):
    class Mute(DoNothing):
        def decide(self, observations):
            return [Decision(None, error="garbled")] * len(observations)

    def evaluate():
        assert main(["evaluate", "--checkpoint", "mine", "--out", "out", "--json"]) == 0
        files = (Path("out", name).read_text() for name in ("metrics.json", "results.csv"))
        return json.loads(capsys.readouterr().out), json.loads(next(files)), next(files)

    monkeypatch.setattr(scoring, "model_policy", lambda *_: Mute())
    edit(workspace, MOCK)
    _, before, rows = evaluate()
    edit(workspace, {"suites": dict.fromkeys(SUITES, 4)})
    said, after, same_rows = evaluate()
    assert (after, same_rows) == (before | {"suites": said["suites"]}, rows)
    page, artifact = Path("out/index.html").read_text(), summary.comparison(Path("out")).markdown
    for name in SUITES:
        mark, heading = next(iter(suites.named(name).marks.items()))
        found = after["suites"][name]["checkpoints"]["mine"]
        assert (found["tasks"], found["faults"]) == (4, 0)
        assert found["marks"][mark]["high"] > found["marks"][mark]["value"]
        assert heading in page
        assert heading in artifact
    assert "are not scores on the benchmarks" in page


def test_a_branch_can_leave_a_slice_out_of_its_mock_tasks(workspace):
    pool = Pool(apps=["contacts", "notes", "chat"], reconstructed_share=0)

    def drawn(*slices):
        return Counter(t.slice for _, t in islice(mixture(suites.mix_of(pool, slices)[0]), 60))

    assert drawn("single_app", "cross_app", "mini_app").keys() == {"single_app", "cross_app"}
    assert drawn("single_app", "mini_app") == {"single_app": 60}
