"""Score one checkpoint on the held-out tasks, in PhoneWorld and on real apps."""

from dataclasses import replace

import pandas as pd

from phonebuddy.evaluation.results import write_results
from phonebuddy.pipeline import paths, scoring
from phonebuddy.pipeline.params import BLIND, HALFWAY, START, Params


def main(params: Params, name: str) -> None:
    policy = scoring.model_policy(str(paths.CHECKPOINTS / name), params.model.reply_tokens)
    policies = {name: policy}
    if params.evaluate.blind and name == START:
        policies[BLIND] = replace(policy, name=f"{policy.name}:{BLIND}", blind=True)
    if (early := paths.CHECKPOINTS / name / HALFWAY).exists():
        policies[f"{name}_{HALFWAY}"] = scoring.model_policy(str(early), params.model.reply_tokens)
    folder = paths.EVALUATION_EPISODES / name
    tables = [scoring.results(label, one, params, folder) for label, one in policies.items()]
    write_results(pd.concat(tables), paths.RESULTS / f"{name}.csv")
