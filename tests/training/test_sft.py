import pytest
import torch

from networks import SEEING, trainable
from phonebuddy.core.errors import Diverged, InputError
from phonebuddy.core.protocols import Observation
from phonebuddy.core.settings import SftSettings
from phonebuddy.episodes.indexes import Gallery
from phonebuddy.episodes.store import EpisodeStore
from phonebuddy.policies.model import ModelPolicy
from phonebuddy.rollout.demonstrations import demonstrate
from phonebuddy.rollout.loop import Job, run
from phonebuddy.training import lessons, sft
from phonebuddy.training.runs import Run


def task(arena, name, seed=0):
    (template,) = (t for t in arena.suite.templates if t.id == name)
    return arena.suite.task(template, "train", seed)


def test_a_model_that_fails_a_task_solves_it_after_training_on_it(arena):
    chosen, model, rows = task(arena, "contacts.delete"), trainable(), []

    def attempt():
        (episode,) = run(ModelPolicy(model, "model", 20), arena.phones, [Job(chosen)])
        return episode.status

    assert attempt() == "failure"
    settings = SftSettings(epochs=100, learning_rate=0.005, packs_per_update=1)
    sft.train(
        ModelPolicy(model, ""), demonstrate(arena.phones, [chosen]), settings, 0, Run(rows.append)
    )
    assert attempt() == "success"
    assert rows[-1]["loss"] < rows[0]["loss"] / 10


def test_training_prompts_are_the_policys_own_and_a_detour_is_no_target(arena):
    tasks = [task(arena, "contacts.delete", seed) for seed in range(4)]
    episodes = demonstrate(arena.phones, tasks, detours=1)
    episode = next(e for e in episodes if any(step.decision.detour for step in e.steps))
    policy = ModelPolicy(trainable(), "model", 1)
    samples = dict(policy.imitate(episode))
    assert set(samples) == {n for n, step in enumerate(episode.steps) if not step.decision.detour}
    for number, sample in samples.items():
        seen = Observation("", episode.goal, episode.steps[number].screen, episode.steps[:number])
        assert policy.decide([seen])[0].sample.prompt == sample.prompt


def shown(arena, screenshots=False):
    return list(demonstrate(arena.phones, arena.suite.tasks("train", [0]), screenshots=screenshots))


def test_the_learning_rate_warms_up_and_falls_to_the_final_one(arena):
    settings = SftSettings(
        epochs=1, updates=40, learning_rate=1e-5, final_learning_rate=1e-6, packs_per_update=1
    )
    sft.train(ModelPolicy(trainable(), ""), shown(arena), settings, 0, Run((rows := []).append))
    rates = [row["learning_rate"] for row in rows]
    assert [row["update"] for row in rows] == list(range(1, 41))
    assert rates[:3] == pytest.approx([0, 5e-6, 1e-5])
    assert rates[2:] == sorted(rates[2:], reverse=True)
    assert rates[-1] == pytest.approx(1e-6, rel=0.25)


@pytest.mark.parametrize("rank", [0, 2])
def test_a_run_that_is_stopped_and_resumed_ends_as_an_unbroken_one(arena, tmp_path, rank):
    settings = SftSettings(
        epochs=1, updates=9, learning_rate=0.01, packs_per_update=2, save_every=3
    )
    whole, stopped, resumed = (ModelPolicy(trainable(rank=rank), "") for _ in range(3))
    sft.train(whole, shown(arena), settings, 0, Run())

    def stop_at_5(row):
        if row["update"] == 5:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        sft.train(stopped, shown(arena), settings, 0, Run(stop_at_5, scratch=tmp_path))
    sft.train(resumed, shown(arena), settings, 0, Run((rows := []).append, scratch=tmp_path))
    assert rows[0]["update"] == 4
    torch.testing.assert_close(resumed.model.trainable, whole.model.trainable, atol=0, rtol=0)


def test_a_loss_that_is_not_finite_stops_training(arena):
    model = trainable()
    model.network.lm_head.weight.data[3] = torch.inf
    before = model.network.model.norm.weight.clone()
    settings = SftSettings(epochs=1, learning_rate=0.01, packs_per_update=1)
    with pytest.raises(Diverged, match=r"sft\.learning_rate"):
        sft.train(ModelPolicy(model, ""), shown(arena), settings, 0, Run())
    assert torch.equal(model.network.model.norm.weight, before)


def test_lessons_hold_every_step_once_and_fetch_its_picture_from_the_store(
    arena, tmp_path, monkeypatch
):
    monkeypatch.setattr(lessons, "WINDOW_STEPS", 7)
    policy = ModelPolicy(trainable("tiny-qwen3_5", prompt=SEEING, pack_tokens=1500), "")
    episodes, store = shown(arena, screenshots=True), EpisodeStore(tmp_path)
    store.append(episodes)
    with (tmp_path / "packs").open("w+b") as file:
        packs = lessons.Lessons(policy, store, 0, file, Gallery([store]).image)
        found = [sample for number in range(len(packs)) for sample in packs[number]]
    expected = [sample for episode in episodes for _, sample in policy.imitate(episode)]
    assert sorted(map(hash, found)) == sorted(map(hash, expected))
    assert len(packs) < len(found)
    assert (tmp_path / "packs").stat().st_size < sum(len(sample.picture) for sample in found) / 5


def test_a_model_that_sees_is_not_trained_on_steps_without_screenshots(arena):
    policy = ModelPolicy(trainable("tiny-qwen3_5", prompt=SEEING), "")
    settings = SftSettings(epochs=1, learning_rate=0.01, packs_per_update=1)
    with pytest.raises(InputError, match="lacks the screenshot"):
        sft.train(policy, shown(arena), settings, 0, Run())
