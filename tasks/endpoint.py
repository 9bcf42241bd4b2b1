"""Score a model at an endpoint, on the same tasks as the checkpoints."""

from phonebuddy.evaluation.results import write_results
from phonebuddy.models.connecting import connect
from phonebuddy.pipeline import paths, scoring
from phonebuddy.pipeline.params import Params


def main(params: Params, name: str) -> None:
    settings = params.endpoints[name]
    with connect(settings) as chat:
        policy = scoring.chat_policy(chat, settings.prompt)
        table = scoring.results(name, policy, params, paths.EVALUATION_EPISODES / name)
    write_results(table, paths.RESULTS / f"{name}.csv")
