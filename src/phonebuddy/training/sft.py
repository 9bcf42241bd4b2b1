"""Supervised fine-tuning on demonstrations, with the loss on the reply alone."""

import tempfile
from collections.abc import Iterable
from math import ceil
from typing import Any

import torch
from datasets import Dataset
from transformers import PrinterCallback, TrainerCallback
from trl.trainer.sft_config import SFTConfig
from trl.trainer.sft_trainer import SFTTrainer

from phonebuddy.core.episode import Episode
from phonebuddy.core.errors import Diverged, InputError
from phonebuddy.core.settings import SftSettings
from phonebuddy.models.causal import CausalModel
from phonebuddy.policies.model import ModelPolicy
from phonebuddy.system.progress import Progress
from phonebuddy.training.lessons import Find, Lessons
from phonebuddy.training.runs import Run
from phonebuddy.training.snapshots import Snapshots
from phonebuddy.training.team import team

LOG_POINTS = 50
WARM_UP = 0.03  # of the updates


def train(
    policy: ModelPolicy,
    episodes: Iterable[Episode],
    settings: SftSettings,
    seed: int,
    run: Run,
    find: Find | None = None,
) -> None:
    """Train the policy's model in place, and log `update`, `loss` and `learning_rate`."""
    model = policy.model
    with (
        tempfile.TemporaryDirectory() as unused,
        tempfile.TemporaryFile(dir=run.scratch) as file,
    ):
        if not (lessons := Lessons(policy, episodes, seed, file, find)):
            raise InputError(
                "no step can be trained on: each is too long for the model, or lacks the "
                "screenshot that it looks at. Check model.prompt."
            )
        size = settings.packs_per_update
        updates = settings.updates or ceil(settings.epochs * len(lessons) / size)
        optimizer = torch.optim.AdamW(
            model.trainable.values(), settings.learning_rate, weight_decay=0.0, fused=True
        )
        done: int = Snapshots(run.scratch).restore(model, optimizer) or 0
        if done == updates:
            return
        schedule = torch.optim.lr_scheduler.LambdaLR(
            optimizer, lambda step: _share(settings, done + step, updates)
        )
        order = _order(len(lessons), updates * size, seed)[done * size :]
        team().gather(None)  # the others may still be packing
        trainer = _PackTrainer(
            model=model.network,
            args=_config(model, unused, size // team().size, updates - done),
            train_dataset=Dataset.from_dict({"pack": order.numpy()}),
            data_collator=lambda rows: rows[0],
            processing_class=model.tokenizer,
            optimizers=(optimizer, schedule),
            callbacks=[_Keeper(model, optimizer, settings, run, done, updates)],
        )
        trainer.own, trainer.lessons = model, lessons
        trainer.remove_callback(PrinterCallback)
        trainer.train()
    trainer.accelerator.unwrap_model(model.network, keep_fp32_wrapper=False).eval()
    model.changed()


def _share(settings: SftSettings, step: int, updates: int) -> float:
    """Of the learning rate: a short warm-up, then a straight line to the final one."""
    if step < (warm := ceil(WARM_UP * updates) if updates > 1 else 0):
        return step / warm
    last = settings.final_learning_rate / settings.learning_rate
    return last + (1 - last) * max(0, updates - step) / (updates - warm)


def _order(packs: int, wanted: int, seed: int) -> torch.Tensor:
    epochs = range(seed, seed + ceil(wanted / packs))
    shuffles = [torch.randperm(packs, generator=torch.Generator().manual_seed(n)) for n in epochs]
    return torch.cat(shuffles)[:wanted]


def _config(model: CausalModel, folder: str, packs: int, updates: int) -> SFTConfig:
    return _OneDevice(
        output_dir=folder,
        max_steps=updates,
        per_device_train_batch_size=1,
        gradient_accumulation_steps=packs,
        train_sampling_strategy="sequential",
        activation_checkpointing=False,  # the model has its own setting
        bf16=False,  # and its own autocast
        use_cpu=model.network.device.type == "cpu",
        ddp_find_unused_parameters=False,
        dataset_kwargs={"skip_prepare_dataset": True},
        remove_unused_columns=False,
        dataloader_pin_memory=False,
        logging_steps=1,
        logging_nan_inf_filter=False,
        save_strategy="no",
        report_to="none",
        disable_tqdm=True,
    )


class _OneDevice(SFTConfig):
    """A pack is one sequence, which one process can't split between GPUs."""

    @property
    def n_gpu(self) -> int:
        return min(int(super().n_gpu), 1)


class _PackTrainer(SFTTrainer):
    """TRL's own packing can't share a prefix, and on a CPU its loss scores every position."""

    own: CausalModel
    lessons: Lessons

    def compute_loss(
        self,
        model: Any,
        inputs: dict[str, Any],
        return_outputs: bool = False,
        num_items_in_batch: Any = None,
    ) -> torch.Tensor:
        return -self.own.log_probs(self.lessons[inputs["pack"]], wrapper=model).mean()


class _Keeper(TrainerCallback):
    """Logs, saves, and stops a run whose gradient is not finite."""

    def __init__(
        self,
        model: CausalModel,
        optimizer: torch.optim.Optimizer,
        settings: SftSettings,
        run: Run,
        done: int,
        updates: int,
    ) -> None:
        self._model, self._optimizer, self._settings, self._run = model, optimizer, settings, run
        self._done, self._updates, self._losses = done, updates, list[float]()
        self._progress = Progress("sft updates", updates, done, shown=team().leads)

    def on_pre_optimizer_step(self, args: Any, state: Any, control: Any, **_: Any) -> None:
        gradients = [w.grad for w in self._model.trainable.values() if w.grad is not None]
        if not torch.nn.utils.get_total_norm(gradients).isfinite():
            raise Diverged("the loss is not a finite number. Lower sft.learning_rate.")

    def on_log(self, args: Any, state: Any, control: Any, **extra: Any) -> None:
        if "loss" not in (logs := extra["logs"]):
            return
        update = self._done + state.global_step
        self._losses.append(logs["loss"])
        loss = sum(self._losses) / len(self._losses)
        if update % max(1, self._updates // LOG_POINTS) == 0:
            self._run.log({"update": update, "loss": loss, "learning_rate": logs["learning_rate"]})
            self._losses.clear()
        if update % self._settings.save_every == 0:
            Snapshots(self._run.scratch).save(self._model, self._optimizer, update)
            team().gather(None)  # which may take the leader long
        self._progress.advance(f"loss {loss:.3f}")
