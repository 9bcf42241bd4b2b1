"""RL episodes a second, beside plain `generate` and beside TRL's `GRPOTrainer`.

Each starts from the same adapter on the default model, and gets the same tasks. Sampling and the
update are timed together, and loading is not. The adapter comes from a short SFT run, so that
episodes have several steps and groups have both outcomes.
"""

import json
import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import torch
from datasets import Dataset
from peft import AutoPeftModelForCausalLM
from trl.trainer.grpo_config import GRPOConfig
from trl.trainer.grpo_trainer import GRPOTrainer

from phonebuddy.core.episode import Sample
from phonebuddy.core.files import load
from phonebuddy.core.settings import RlSettings
from phonebuddy.episodes.store import EpisodeStore
from phonebuddy.models import hardware
from phonebuddy.models.causal import CausalModel
from phonebuddy.models.loading import load_trainable
from phonebuddy.pipeline import mock
from phonebuddy.pipeline.params import Params, Pool
from phonebuddy.policies.model import ModelPolicy
from phonebuddy.policies.prompt import Prompter
from phonebuddy.rollout.arena import Arena
from phonebuddy.rollout.demonstrations import demonstrate
from phonebuddy.rollout.loop import Job
from phonebuddy.training import grpo, online, sft
from phonebuddy.training.runs import Run

ROOT = Path(__file__).parents[1]
PARAMS = load(ROOT / "params.yaml", Params)
APPS = ["contacts", "notes", "settings"]
DEMONSTRATIONS = 140
RL = RlSettings(updates=2, groups=4, group_size=8, learning_rate=1e-4, temperature=1, probe=0)
REPLY_TOKENS, ROWS = PARAMS.model.reply_tokens, 8  # ROWS: in a plain training batch
TARGETS = {"rl_vs_plain": 4, "rl_vs_trl": 1}


class PlainModel(CausalModel):
    """One batch of left-padded prompts, through transformers' own `generate`."""

    def generate(
        self, prompts: Sequence[Sample], limit: int, temperature: float, seeds: Sequence[str]
    ) -> list[Sample]:
        inputs = self._padded([one.prompt for one in prompts])
        with torch.no_grad(), self._autocast():
            output = self.network.generate(
                **inputs, max_new_tokens=limit, do_sample=True, top_k=0, temperature=temperature
            )
        end, rows = self.tokenizer.eos_token_id, output[:, inputs["input_ids"].shape[1] :].tolist()
        replies = (row[: row.index(end) + 1] if end in row else row for row in rows)
        return [replace(one, reply=tuple(r)) for one, r in zip(prompts, replies, strict=True)]

    def backward(self, rows: list[tuple[Sample, float]], tokens: int) -> None:
        inputs = self._padded([one.prompt + one.reply for one, _ in rows])
        longest = max(len(one.reply) for one, _ in rows)
        places = (inputs["attention_mask"].cumsum(1) - 1).clamp(min=0)
        with self._autocast():
            logits = self.network(**inputs, position_ids=places, logits_to_keep=longest + 1).logits
        targets = inputs["input_ids"][:, -longest:, None]
        chances = logits[:, :-1].float().log_softmax(-1).gather(2, targets)[..., 0]
        weights = [[0] * (longest - len(one.reply)) + [a] * len(one.reply) for one, a in rows]
        (-(chances * chances.new_tensor(weights)).sum() / tokens).backward()

    def _padded(self, rows: list[tuple[int, ...]]) -> Any:
        given = {"input_ids": list(map(list, rows))}
        padded = self.tokenizer.pad(given, padding_side="left", return_tensors="pt")
        return padded.to(self.network.device)


def plain_model(start: Path) -> PlainModel:
    own, (device, dtype) = load_trainable(str(start), PARAMS.model), hardware.choose()
    network = AutoPeftModelForCausalLM.from_pretrained(start, is_trainable=True, dtype=dtype)
    return PlainModel(network.to(device), own.tokenizer, dtype)


def tasks_of(arena: Arena) -> list[Any]:
    return list(islice(arena.tasks("train", online.FIRST_SEED), RL.updates * RL.groups))


def ours(start: Path, arena: Arena) -> Callable[[], float]:
    policy = ModelPolicy(load_trainable(str(start), PARAMS.model), "ours", REPLY_TOKENS)

    def work() -> float:
        rows, store = list[dict[str, float]](), EpisodeStore(start / "unused")
        online.train(
            policy, {}, {arena: 1}, RL.groups, RL, seed=0, store=store, run=Run(rows.append)
        )
        return sum(row["reward"] for row in rows) / len(rows)

    return work


def plain(start: Path, arena: Arena) -> Callable[[], float]:
    """A training row for each step, batched by length, with logits for the replies' ends only."""
    model, tasks = plain_model(start), tasks_of(arena)
    optimizer = torch.optim.AdamW(model.trainable.values(), RL.learning_rate)
    policy = ModelPolicy(model, "plain", REPLY_TOKENS, RL.temperature)

    def work() -> float:
        successes = 0
        for first in range(0, len(tasks), RL.groups):
            chosen = tasks[first : first + RL.groups]
            jobs = [Job(task, number) for task in chosen for number in range(RL.group_size)]
            episodes = list(arena.run(policy, jobs))
            successes += sum(episode.status == "success" for episode in episodes)
            rows = [
                (step.decision.sample, advantage)
                for task in chosen
                for episode, advantage in grpo.advantages(
                    [e for e in episodes if e.task == task.id]
                )
                for step in episode.steps
                if step.decision.sample
            ]
            rows.sort(key=lambda row: len(row[0].prompt))
            tokens = sum(len(one.reply) for one, _ in rows)
            for row in range(0, len(rows), ROWS):
                model.backward(rows[row : row + ROWS], tokens)
            optimizer.step()
            optimizer.zero_grad()
        return successes / len(tasks) / RL.group_size

    return work


def with_trl(start: Path, arena: Arena) -> Callable[[], float]:
    model, tasks, phone = plain_model(start), tasks_of(arena), arena.phones[0]
    prompter, scores = Prompter(model.form), list[float]()
    views = [prompter.view(task.goal, phone.start(task).observe(), b"") for task in tasks]
    prompts = [model.prompt(prompter.request(view, (), b"")).prompt for view in views]

    def reward(completions: list[str], number: list[int], **_: Any) -> list[float]:
        for text, n in zip(completions, number, strict=True):
            handle = phone.start(tasks[n])
            if action := prompter.read(text, views[n]).action:
                handle.act(action)
            scores.append(float(phone.verdict(tasks[n], "").success))
        return scores[-len(completions) :]

    config = GRPOConfig(
        output_dir=str(start / "unused"),
        max_steps=RL.updates,
        num_generations=RL.group_size,
        per_device_train_batch_size=ROWS,
        gradient_accumulation_steps=RL.groups * RL.group_size // ROWS,
        max_completion_length=REPLY_TOKENS,
        learning_rate=RL.learning_rate,
        shuffle_dataset=False,
        activation_checkpointing=False,
        bf16=model.dtype == torch.bfloat16,
        use_cpu=model.network.device.type == "cpu",
        report_to="none",
        save_strategy="no",
        disable_tqdm=True,
    )
    rows = {"prompt": [model.tokenizer.decode(p) for p in prompts], "number": range(len(tasks))}
    trainer = GRPOTrainer(
        model.network,
        reward,  # type: ignore[arg-type]
        config,
        Dataset.from_dict(rows),
        processing_class=model.tokenizer,
    )

    def work() -> float:
        trainer.train()
        return sum(scores) / len(scores)

    return work


def timed(work: Callable[[], float]) -> dict[str, float]:
    torch.manual_seed(0)
    start = time.perf_counter()
    reward = work()
    episodes = RL.updates * RL.groups * RL.group_size
    return {"episodes_per_second": episodes / (time.perf_counter() - start), "reward": reward}


def main() -> None:
    goals = mock.written(Pool(apps=APPS, reconstructed_share=0))
    taps = mock.written(Pool(apps=APPS, reconstructed_share=0, tasks="taps"))
    with TemporaryDirectory() as folder:
        model, start = load_trainable(PARAMS.model.name, PARAMS.model), Path(folder)
        shown = [
            episode
            for arena, count in ((goals, DEMONSTRATIONS), (taps, DEMONSTRATIONS // 4))
            for episode in demonstrate(arena.phones, list(islice(arena.tasks("train"), count)))
        ]
        sft.train(ModelPolicy(model, ""), shown, PARAMS.sft, 0, Run())
        model.save(start)
        results = {
            "ours": timed(ours(start, goals)),
            "plain": timed(plain(start, goals)),
            "ours_one_step": timed(ours(start, taps)),
            "trl_one_step": timed(with_trl(start, taps)),
        }
    speed = {name: result["episodes_per_second"] for name, result in results.items()}
    ratios = {
        "rl_vs_plain": round(speed["ours"] / speed["plain"], 2),
        "rl_vs_trl": round(speed["ours_one_step"] / speed["trl_one_step"], 2),
    }
    where = " ".join(map(str, hardware.choose()))
    report = {"hardware": where, **results, "ratios": ratios, "targets": TARGETS}
    path = ROOT / "reports" / "benchmarks" / "training.json"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(report, indent=2) + "\n")
    print(json.dumps(report, indent=2))


if __name__ == "__main__":
    main()
