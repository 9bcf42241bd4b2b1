"""Score the untrained model and a policy that does nothing, on the same tasks as the rest."""

import pandas as pd

from phonebuddy.core.protocols import Policy
from phonebuddy.evaluation.results import results_table, write_results
from phonebuddy.pipeline import paths, scoring
from phonebuddy.pipeline.params import BASELINES, Params
from phonebuddy.policies.solver import DoNothing


def main(params: Params) -> None:
    untrained = scoring.model_policy(params.model.name, params, params.model.prompt)
    policies: list[Policy] = [untrained, DoNothing()]
    folder = paths.EVALUATION_EPISODES / "baselines"
    tables = [
        results_table(name, scoring.episodes(name, policy, params, folder))
        for name, policy in zip(BASELINES, policies, strict=True)
    ]
    write_results(pd.concat(tables), paths.RESULTS / "baselines.csv")
