"""Train one branch with online GRPO, from the shared checkpoint. A control goes on with SFT."""

from contextlib import nullcontext
from pathlib import Path

from phonebuddy.core.settings import PromptFormat
from phonebuddy.episodes.store import EpisodeStore
from phonebuddy.judge.rubric import Judge
from phonebuddy.models.connecting import connect
from phonebuddy.models.loading import load_trainable
from phonebuddy.pipeline import mock, paths, real, suites
from phonebuddy.pipeline.params import START, Params
from phonebuddy.pipeline.training import checkpoint_run, halfway_of, imitate, is_trained, key_of
from phonebuddy.policies.model import ModelPolicy
from phonebuddy.training import online
from phonebuddy.training.team import team


def main(params: Params, branch: str) -> None:
    parent, mock_groups = paths.CHECKPOINTS / START, params.mock_groups(branch)
    logged = params.model_dump(include={"seed", "model", "pool", "rl", "real"})
    logged["model"]["name"] = params.sft.checkpoint or params.model.name
    logged["rl"] |= (own := params.branches[branch]).model_dump(exclude_defaults=True)
    judging = params.judge if params.rl.reward == "judge" and team().leads else None
    if params.judge:
        logged["judge"] = params.judge.essentials()
    data = [parent, paths.DATASET, *([paths.RECONSTRUCTED] if mock_groups else [])]
    apps = params.model_dump(include={"bench": {"apps"}, "android": {"tasks", "apps"}})
    taught = [paths.DATASET] if own.sft_packs else data[2:]
    inputs = [*taught, paths.PINS, paths.SUITES, paths.OWN_APPS, Path(__file__)]
    if is_trained(branch, key := key_of(logged | apps, str(parent), inputs)):
        return
    team()  # which gives this process its GPU
    model = load_trainable(str(parent), params.model.model_copy(update={"prompt": PromptFormat()}))
    store = EpisodeStore(paths.RL_EPISODES / branch)
    store.folder.mkdir(parents=True, exist_ok=True)
    policy = ModelPolicy(model, key, params.model.reply_tokens)
    if own.sft_packs:
        with checkpoint_run(branch, model, key, logged, str(parent), data) as run:
            imitate(policy, params.rl.as_sft(own.sft_packs), params.seed + 1, run)
        return
    probe = mock.written(params.pool, "validation")
    shares, extra = suites.mix_of(params.rl_pool, own.mock_slices) if mock_groups else ({}, {})
    with (
        connect(judging) if judging else nullcontext() as chat,
        checkpoint_run(branch, model, key, logged, str(parent), data) as run,
        real.arena(params, judged=team().leads and not judging) as arena,
    ):
        online.train(
            policy,
            {arena: 1},
            shares,
            mock_groups,
            params.rl,
            seed=params.seed,
            store=store,
            run=run,
            judge=Judge(chat, judging, paths.JUDGE_CACHE) if chat and judging else None,
            probe=probe if probe.suite.serving("validation") else None,
            agents={arena: suite.agent for arena, suite in extra.items()},
            halfway=halfway_of(branch) if own.halfway else None,
        )
