"""Make the checkpoint that every RL branch starts from."""

from phonebuddy.episodes.indexes import Gallery
from phonebuddy.episodes.store import EpisodeStore
from phonebuddy.models.loading import load_trainable
from phonebuddy.pipeline import imported, paths
from phonebuddy.pipeline.params import START, Params
from phonebuddy.pipeline.training import checkpoint_run, key_of
from phonebuddy.policies.model import ModelPolicy
from phonebuddy.training import sft
from phonebuddy.training.team import team


def main(params: Params) -> None:
    team()  # which gives this process its GPU
    parent = params.sft.checkpoint or params.model.name
    model = load_trainable(parent, params.model, params.seed)
    if params.sft.checkpoint:
        with checkpoint_run(START, model, parent, {"sft.checkpoint": parent}, parent, []):
            return
    dataset = EpisodeStore(paths.DATASET)
    logged = params.model_dump(include={"seed", "model", "pool", "rollouts", "sft"})
    logged["episodes"] = dataset.count_by("source")
    recorded = [paths.COLLECTED, paths.ROLLOUTS]
    stores = [*map(EpisodeStore, recorded), *imported.stores()] if model.form.sees else []
    policy = ModelPolicy(model, START, params.model.reply_tokens)
    key = key_of(logged, parent, [paths.DATASET])
    with checkpoint_run(START, model, key, logged, parent, [paths.DATASET, *recorded]) as run:
        sft.train(policy, dataset, params.sft, params.seed, run, Gallery(stores).image)
