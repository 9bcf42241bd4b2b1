"""One SFT update and one RL update on a workspace's model, in PhoneWorld. Nothing is kept."""

import resource
import sys
import time
from dataclasses import replace

import torch

from phonebuddy.core.episode import Episode
from phonebuddy.core.errors import Fault, InputError
from phonebuddy.models.loading import load_trainable
from phonebuddy.pipeline import mock
from phonebuddy.pipeline.params import Params
from phonebuddy.policies.model import ModelPolicy
from phonebuddy.rollout.demonstrations import demonstrate
from phonebuddy.rollout.loop import Job
from phonebuddy.training import grpo, sft
from phonebuddy.training.runs import Run

DEMONSTRATIONS, ROLLOUT_STEPS = 8, 2


def rehearse(params: Params) -> dict[str, str]:
    try:
        return _rehearse(params)
    except torch.OutOfMemoryError:
        raise Fault(
            "the device ran out of memory. Set model.gradient_checkpointing, lower "
            "model.pack_tokens, or train an adapter with model.lora_rank."
        ) from None


def _rehearse(params: Params) -> dict[str, str]:
    model = load_trainable(params.sft.checkpoint or params.model.name, params.model)
    policy = ModelPolicy(model, "rehearsal", params.model.reply_tokens, params.rl.temperature)
    arena, rows = mock.written(params.pool), list[dict[str, float]]()
    tasks = arena.suite.tasks("train", [0])[:DEMONSTRATIONS]
    if not tasks:
        raise InputError("pool.apps has no train task to try the model on. Add an app.")
    shown = list(demonstrate(arena.phones, tasks, screenshots=model.form.sees))

    start = time.monotonic()
    once = params.sft.model_copy(update={"updates": 1, "packs_per_update": 1})
    sft.train(policy, shown, once, params.seed, Run(rows.append))
    found = {"sft": f"one pack in {time.monotonic() - start:.1f} s, loss {rows[0]['loss']:.2f}"}

    start = time.monotonic()
    jobs = [Job(replace(tasks[0], max_steps=ROLLOUT_STEPS), number) for number in range(2)]
    # A new model fails every rollout, and only a group with a success has a gradient.
    group = [*arena.run(policy, jobs), _as_sampled(policy, shown[0])]
    row = grpo.Learner(model, params.rl).update([group])
    found["rl"] = (
        f"one group in {time.monotonic() - start:.1f} s, gradient norm {row['gradient_norm']:.3g}, "
        f"sampler mismatch {row['mismatch']:.1g}"
    )
    return found | {"memory": f"{_peak_bytes() / 2**30:.1f} GiB at the peak"}


def _as_sampled(policy: ModelPolicy, episode: Episode) -> Episode:
    steps = ((episode.steps[number], sample) for number, sample in policy.imitate(episode))
    taken = (replace(s, decision=replace(s.decision, sample=sample)) for s, sample in steps)
    return replace(episode, steps=tuple(taken))


def _peak_bytes() -> int:
    if torch.cuda.is_available():
        return torch.cuda.max_memory_allocated()
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return peak if sys.platform == "darwin" else peak * 1024
