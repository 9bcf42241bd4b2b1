import json
import threading
from collections import Counter
from dataclasses import replace

import pytest

from networks import trainable
from phonebuddy.core.action import Action
from phonebuddy.core.episode import Decision, Verdict
from phonebuddy.core.errors import Fault
from phonebuddy.core.settings import JudgeSettings, RlSettings, SftSettings
from phonebuddy.episodes.store import EpisodeStore
from phonebuddy.judge.prompts import WRITE_RUBRIC
from phonebuddy.judge.rubric import Judge
from phonebuddy.models.connecting import connect
from phonebuddy.policies.model import ModelPolicy
from phonebuddy.policies.solver import DoNothing
from phonebuddy.rollout.arena import Arena
from phonebuddy.rollout.demonstrations import demonstrate
from phonebuddy.rollout.loop import Job, run
from phonebuddy.training import grpo, online, sft
from phonebuddy.training.runs import Run
from phonebuddy.world import World
from phonebuddy.world.environment import WorldEnvironment

SETTINGS = RlSettings(updates=2, groups=2, group_size=3, learning_rate=1e-3, temperature=1)


@pytest.mark.parametrize(("mock_groups", "real", "mock"), [(0, 6, 0), (1, 3, 3), (2, 0, 6)])
def test_branches_get_the_same_rollouts_split_as_asked(
    arena, tmp_path, monkeypatch, mock_groups, real, mock
):
    stand_in = replace(arena, name="stand-in", suite=replace(arena.suite, source="real"))
    updates, rows, store = [], [], EpisodeStore(tmp_path)
    monkeypatch.setattr(grpo.Learner, "update", lambda _, groups: updates.append(groups) or {})
    policy = ModelPolicy(trainable(), "policy", reply_tokens=2)

    online.train(
        policy,
        {stand_in: 1},
        {arena: 1},
        mock_groups,
        SETTINGS,
        seed=0,
        store=store,
        run=Run(rows.append),
    )

    for groups in updates:
        assert [(len(group), len({e.task for e in group})) for group in groups] == [(3, 1)] * 2
        assert Counter(e.source for group in groups for e in group) == Counter(real=real, mock=mock)
    episodes = [episode for groups in updates for group in groups for episode in group]
    assert len({episode.id for episode in episodes}) == 12
    assert {episode.split for episode in episodes} == {"train"}
    assert {e.id for e in store} == {e.id for e in episodes if e.source == "real"}
    assert rows[-1]["real_steps"] == sum(len(episode.steps) for episode in store)
    assert [(row["real_rollouts"], row["mock_rollouts"]) for row in rows] == [(real, mock)] * 2


def test_rl_cures_a_model_that_was_taught_to_give_up(arena, tmp_path):
    (template,) = (t for t in arena.suite.templates if t.id == "contacts.delete")
    task, model = arena.suite.task(template, "train", 0), trainable()
    (right,) = demonstrate(arena.phones, [task])
    gives_up = replace(right.steps[3], decision=Decision(Action("finish")))
    wrong = replace(right, steps=(*right.steps[:3], gives_up))
    lesson = SftSettings(epochs=80, learning_rate=0.005, packs_per_update=1)
    sft.train(ModelPolicy(model, ""), [right, wrong, wrong], lesson, 0, Run())
    policy = ModelPolicy(model, "policy", reply_tokens=14)

    class OneTask(Arena):
        def tasks(self, split, first_seed=0):
            while True:
                yield task

    def status():
        return next(run(policy, arena.phones, [Job(task)])).status

    assert status() == "failure"
    settings = RlSettings(updates=8, groups=1, group_size=16, learning_rate=3e-4, temperature=1)
    pool = {OneTask("one", arena.suite, arena.phones): 1}
    online.train(policy, {}, pool, 1, settings, seed=0, store=EpisodeStore(tmp_path), run=Run())
    assert status() == "success"


@pytest.mark.parametrize("vote", ["yes", "hm"])
def test_a_judge_rewards_only_real_episodes_and_the_store_keeps_the_truth(
    arena, tmp_path, monkeypatch, chat_server, capsys, vote
):
    stand_in = replace(arena, name="stand-in", suite=replace(arena.suite, source="real"))
    updates, rows, store = [], [], EpisodeStore(tmp_path)
    monkeypatch.setattr(grpo.Learner, "update", lambda _, groups: updates.append(groups) or {})
    monkeypatch.setattr(ModelPolicy, "decide", DoNothing.decide)
    server = chat_server(lambda request: "- Done." if request.system == WRITE_RUBRIC else vote)
    settings = JudgeSettings(model="m", url=server.url)
    policy = ModelPolicy(trainable(), "policy")

    def train():
        with connect(settings) as chat:
            given = {
                "seed": 0,
                "store": store,
                "run": Run(rows.append),
                "judge": Judge(chat, settings),
            }
            settings_of_rl = SETTINGS.model_copy(update={"group_size": 8})
            online.train(policy, {stand_in: 1}, {arena: 1}, 1, settings_of_rl, **given)

    if vote == "yes":
        train()
        rewards = {(e.source, reward) for group in updates[0] for e, reward in grpo.rewards(group)}
        assert rewards == {("real", 1), ("mock", 0)}
        assert (rows[0]["judge_agreement"], rows[0]["judge_tokens"]) == (0, 4 * 12)
        assert "The judge has passed all 16 episodes" in capsys.readouterr().err
    else:
        with pytest.raises(Fault, match="no verdict"):
            train()
        assert updates == []
    assert {episode.status for episode in store} == {"failure"}


class Phone(WorldEnvironment):
    """PhoneWorld in a real phone's place. It calls `on_start` with each task."""

    capabilities = replace(WorldEnvironment.capabilities, remote=True)

    def __init__(self, on_start):
        super().__init__(World.load(["contacts"]))
        self.on_start = on_start

    def start(self, task):
        self.on_start(task)
        return super().start(task)


def as_real(arena, on_start):
    return Arena("stand-in", replace(arena.suite, source="real"), [Phone(on_start)])


def test_mock_rollouts_fill_the_wait_for_a_real_phone(arena, tmp_path, monkeypatch):
    mock_ended, waited = threading.Event(), []
    monkeypatch.setattr(arena.phones[-1], "verdict", lambda *_: mock_ended.set() or Verdict(False))
    real = as_real(arena, lambda _: waited.append(mock_ended.wait(20)))
    policy, settings = (
        ModelPolicy(trainable(), "policy", 2),
        SETTINGS.model_copy(update={"updates": 1}),
    )
    given = {"seed": 0, "store": EpisodeStore(tmp_path), "run": Run()}
    online.train(policy, {real: 1}, {arena: 1}, 1, settings, **given)
    assert waited == [True] * 3


def test_a_resumed_run_plays_no_finished_real_episode_again(arena, tmp_path):
    started, rows, store = [], [], EpisodeStore(tmp_path / "store")

    def on_start(task):
        started.append(task.id)
        if len(started) == 11:
            raise RuntimeError("killed")

    def train():
        policy, run = ModelPolicy(trainable(), "policy", 2), Run(rows.append, scratch=tmp_path)
        real = {as_real(arena, on_start): 1}
        online.train(policy, real, {}, 0, SETTINGS, seed=0, store=store, run=run)

    with pytest.raises(RuntimeError, match="killed"):
        train()
    store.shards("episodes")[-1].unlink()  # as if the last had not been stored yet
    train()
    assert len(started) == 12 + 1
    assert [row["real_rollouts"] for row in rows] == [6, 6]
    assert len(list(store)) == len(store.ids()) == 12
    assert rows[-1]["real_steps"] == sum(len(episode.steps) for episode in store)


def test_a_flat_run_says_why(arena, tmp_path, capsys):
    rows, files, policy = [], {}, ModelPolicy(trainable(), "policy", reply_tokens=2)
    one = replace(arena, suite=replace(arena.suite, templates=arena.suite.templates[:1]))
    given = {"seed": 0, "store": EpisodeStore(tmp_path), "probe": arena}
    online.train(
        policy, {}, {one: 1}, 2, SETTINGS, run=Run(rows.append, files.__setitem__), **given
    )

    row = rows[-1]
    assert (row["all_fail_mock"], row["all_pass_mock"], row["invalid_mock"]) == (1, 0, 1)
    assert (row["faulted_mock"], row["gradient_norm"], row["probe"]) == (0, 0, 0)
    assert row["cut_off_mock"] > 0.9
    assert row["entropy"] == pytest.approx(5.5, abs=0.1)  # of 257 tokens, all as likely
    said = capsys.readouterr().err
    assert said.count("cut off at 2 tokens") == said.count("never solved") == 1
    assert "contacts.add (mock)" in files["warnings/never_solved.txt"].decode()
    (group,) = json.loads(files["groups/0002/groups.json"])
    assert [rollout["status"] for rollout in group["rollouts"]] == ["failure"] * 3
    assert group["goal"] in group["rollouts"][0]["steps"][0]["prompt"]


def test_episodes_that_a_dead_judge_left_are_judged_and_not_played_again(
    arena, tmp_path, monkeypatch
):
    started, rows, store = [], [], EpisodeStore(tmp_path / "store")
    monkeypatch.setattr(ModelPolicy, "decide", DoNothing.decide)
    real = as_real(arena, started.append)
    monkeypatch.setattr(real.phones[0], "verdict", lambda *_: Verdict(False, open=True))

    def train(status):
        judged = replace(real, judge=lambda episode: replace(episode, status=status, reasons=("",)))
        policy, run = ModelPolicy(trainable(), "policy"), Run(rows.append, scratch=tmp_path)
        online.train(policy, {judged: 1}, {}, 0, SETTINGS, seed=0, store=store, run=run)

    with pytest.raises(Fault, match="no verdict"):
        train("fault")
    train("success")
    assert len(started) == len(store.finished_ids()) == 12
    assert [row["reward"] for row in rows] == [1, 1]


def test_a_rollouts_luck_does_not_depend_on_the_policys_name(arena):
    jobs, model = [Job(arena.suite.tasks("train", [0])[0], n) for n in range(2)], trainable()
    first, second = (
        [
            episode.steps[0].decision.reply
            for episode in arena.run(ModelPolicy(model, name, 4, 1), jobs)
        ]
        for name in "ab"
    )
    assert first == second
    assert first[0] != first[1]
