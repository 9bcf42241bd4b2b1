"""Score the untrained model and a policy that does nothing, on the same tasks as the rest."""

import pandas as pd

from phonebuddy.core.protocols import Policy
from phonebuddy.evaluation.results import write_results
from phonebuddy.pipeline import paths, scoring
from phonebuddy.pipeline.params import BASELINES, Params
from phonebuddy.policies.solver import DoNothing


def main(params: Params) -> None:
    model = params.model
    untrained = scoring.model_policy(model.name, model.reply_tokens, model.prompt)
    policies: list[Policy] = [untrained, DoNothing()]
    folder = paths.EVALUATION_EPISODES / "baselines"
    tables = [
        scoring.results(name, policy, params, folder, screenshots=False)
        for name, policy in zip(BASELINES, policies, strict=True)
    ]
    write_results(pd.concat(tables), paths.RESULTS / "baselines.csv")
