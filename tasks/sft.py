"""Make the checkpoint that every RL branch starts from."""

from pathlib import Path

from phonebuddy.episodes.store import EpisodeStore
from phonebuddy.models.loading import load_trainable
from phonebuddy.pipeline import paths
from phonebuddy.pipeline.params import START, Params
from phonebuddy.pipeline.training import RECORDED, checkpoint_run, imitate, is_trained, key_of
from phonebuddy.policies.model import ModelPolicy
from phonebuddy.training.team import team


def main(params: Params) -> None:
    parent, dataset = params.sft.checkpoint or params.model.name, EpisodeStore(paths.DATASET)
    logged = params.model_dump(include={"seed", "model", "pool", "rollouts", "sft"})
    del logged["sft"]["save_every"]
    logged["episodes"] = dataset.count_by("source")
    logged["model"]["prompt"] = params.prompt_format().model_dump()
    if is_trained(START, key := key_of(logged, parent, [paths.DATASET, Path(__file__)])):
        return
    team()  # which gives this process its GPU
    model = load_trainable(parent, params.model, params.seed)
    if params.sft.checkpoint:
        with checkpoint_run(START, model, key, {"sft.checkpoint": parent}, parent, []):
            return
    policy = ModelPolicy(model, START, params.model.reply_tokens)
    with checkpoint_run(START, model, key, logged, parent, [paths.DATASET, *RECORDED]) as run:
        imitate(policy, params.sft, params.seed, run)
