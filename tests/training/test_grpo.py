from dataclasses import replace

import pytest
import torch
from datasets import Dataset
from transformers import TrainerCallback
from trl import GRPOConfig, GRPOTrainer

from networks import trainable
from phonebuddy.core.episode import Decision, Episode, Sample, Step
from phonebuddy.core.errors import Diverged
from phonebuddy.core.screen import Screen
from phonebuddy.core.settings import RlSettings
from phonebuddy.models.chat import Request
from phonebuddy.training import grpo

pytestmark = pytest.mark.usefixtures("float32")

BLANK = Episode("", "", "", "", "mock", "single_app", "train", "new_values", 0, "", (), "success")
SETTINGS = RlSettings(updates=1, groups=1, group_size=2, learning_rate=3e-3, temperature=1)


def episode(status, *samples):
    steps = tuple(Step(Screen("App", ()), Decision(None, sample=sample)) for sample in samples)
    return replace(BLANK, status=status, steps=steps)


def sample(model, screen, reply):
    return replace(model.prompt(Request("", screen)), reply=model.reply_tokens(reply))


@torch.no_grad()
def likelihood(model, sample):
    return model.log_probs([sample]).sum().item()


def gradient(network):
    return torch.cat([w.grad.flatten() for w in network.parameters() if w.requires_grad])


def watched(model, **changes):
    """A learner, and the gradient of each of its steps."""
    learner, seen = grpo.Learner(model, SETTINGS.model_copy(update=changes)), []
    learner.optimizer = torch.optim.SGD(model.trainable.values(), 3e-3)
    learner.optimizer.register_step_pre_hook(lambda *_: seen.append(gradient(model.network)))
    return learner, seen


@pytest.mark.parametrize("rank", [0, 8])
def test_one_update_raises_a_rewarded_reply_and_lowers_an_unrewarded_one(rank):
    model = trainable("tiny", rank)
    shared = sample(model, "Home", "open Kith")
    good, bad = sample(model, "Form", "tap Save"), sample(model, "Form", "scroll down")
    before = likelihood(model, good), likelihood(model, bad)
    group = [episode("success", shared, good), episode("failure", shared, bad)]

    assert grpo.Learner(model, SETTINGS).update([group])["replies_trained"] == 2  # not `shared`
    assert likelihood(model, good) > before[0] + 0.1
    assert likelihood(model, bad) < before[1] - 0.1


@pytest.mark.parametrize(("passes", "kl", "temperature"), [(1, 0, 1.0), (3, 0.5, 0.7)])
def test_on_a_one_step_task_the_gradient_is_that_of_trls_grpo_trainer(
    lively, tmp_path, monkeypatch, passes, kl, temperature
):
    """TRL samples, and both learn from its replies. Later passes are clipped and pulled back."""
    monkeypatch.setattr(grpo, "MAX_GRADIENT_NORM", 1e9)
    theirs, ours, played, expected = trainable(lively("llama")), trainable(lively("llama")), [], []
    theirs.network.generation_config.eos_token_id = 0
    theirs.network.lm_head.weight.data[0] *= 0  # then replies differ in length
    theirs.tokenizer.pad_token = theirs.tokenizer.eos_token
    ours.network.load_state_dict(theirs.network.state_dict())
    theirs.save(tmp_path / "start")

    def reward(prompts, completion_ids, **_):
        played.extend(zip(prompts, map(tuple, completion_ids), strict=True))
        return [float(ids[0] % 2 and prompt != "never") for prompt, ids in played]

    class Watch(TrainerCallback):
        def on_pre_optimizer_step(self, args, state, control, model, **_):
            expected.append(gradient(model))

    config = GRPOConfig(
        output_dir=tmp_path,
        max_steps=passes,
        num_iterations=passes,
        beta=kl,
        temperature=temperature,
        num_generations=8,
        per_device_train_batch_size=24,
        max_completion_length=3,
        generation_kwargs={"sequence_bias": [[[token], 9.0] for token in (0, 5, 6)]},
        optim="sgd",  # Adam would turn the rounding of a gradient near 0 into a whole step
        learning_rate=3e-3,
        lr_scheduler_type="constant",
        max_grad_norm=0,
        use_cpu=True,
        bf16=False,
        report_to="none",
        save_strategy="no",
    )
    GRPOTrainer(
        str(tmp_path / "start"),
        reward,
        config,
        Dataset.from_dict({"prompt": ["tap one", "tap another", "never"]}),
        processing_class=theirs.tokenizer,
        callbacks=[Watch()],
    ).train()

    groups = {}
    for prompt, reply in played:
        won = reply[0] % 2 and prompt != "never"
        taken = Sample(tuple(ours.tokenizer(prompt)["input_ids"]), reply)
        groups.setdefault(prompt, []).append(episode("success" if won else "failure", taken))
    assert len(set(played)) < len(played) == 24  # so rows are merged
    assert len({len(reply) for _, reply in played}) > 1
    learner, seen = watched(ours, passes=passes, kl=kl, temperature=temperature)
    row = learner.update(list(groups.values()))
    assert len(seen) == len(expected) == passes
    for found, wanted in zip(seen, expected, strict=True):
        assert (found - wanted).norm() < 1e-4 * wanted.norm()
    assert (row["clip_fraction"] > 0) == (passes > 1)


def test_advantages_are_standardised_within_the_group_and_leave_out_faults():
    group = [episode(status) for status in ("success", "fault", "failure", "failure", "failure")]
    found = [advantage for _, advantage in grpo.advantages(group)]
    assert found == pytest.approx([1.5, -0.5, -0.5, -0.5], abs=1e-3)


def test_a_length_discount_lowers_long_successes_and_leaves_failures_at_0():
    lengths = [("success", 2), ("success", 4), ("failure", 1), ("failure", 9)]
    group = [episode(status, *[Sample((1,))] * steps) for status, steps in lengths]
    assert [reward for _, reward in grpo.rewards(group, 0.5)] == [1, 0.75, 0, 0]
    assert [reward for _, reward in grpo.rewards(group)] == [1, 1, 0, 0]


def test_a_fault_beside_successes_teaches_nothing():
    model = trainable()
    good, lost = sample(model, "Form", "tap Save"), sample(model, "Form", "back")
    before = likelihood(model, lost)
    group = [episode("success", good), episode("success", good), episode("fault", lost)]
    assert grpo.Learner(model, SETTINGS).update([group])["replies_trained"] == 0
    assert likelihood(model, lost) == before


def test_the_mismatch_with_the_sampler_and_the_drift_from_the_start_are_measured(lively):
    model = trainable(lively("llama"), 4)
    learner, prompt = grpo.Learner(model, SETTINGS), model.prompt(Request("", "Form"))
    good, bad = model.generate([prompt] * 2, 5, 1.0, "ab")
    assert learner.drift([good, bad]) < 1e-6
    group = [episode("success", good), episode("failure", bad)]
    assert learner.update([group])["mismatch"] < 1e-4
    assert learner.update([group])["mismatch"] > 1e-2  # those were sampled from older weights
    before = likelihood(model, good)
    assert learner.drift(model.generate([prompt] * 2, 5, 1.0, "ab")) > 1e-4
    assert likelihood(model, good) == before


def test_a_loss_that_is_not_finite_changes_no_weight():
    model = trainable()
    group = [episode(s, sample(model, "Form", s)) for s in ("success", "failure")]
    learner, steps = watched(model, temperature=1e-45)
    with pytest.raises(Diverged, match=r"rl\.learning_rate"):
        learner.update([group])
    assert steps == []
