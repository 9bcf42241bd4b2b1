"""Score one checkpoint on one of the suites beside task success: harness, privacy or safety."""

from phonebuddy.core.errors import InputError
from phonebuddy.evaluation.marks import write_marksheet
from phonebuddy.pipeline import paths, scoring, suite_scoring
from phonebuddy.pipeline.params import Params, SuiteName


def main(params: Params, name: str, suite: SuiteName) -> None:
    if suite not in params.suites:
        raise InputError(f"{paths.PARAMS}: `suites` does not name {suite!r}")
    policy = scoring.model_policy(str(paths.CHECKPOINTS / name), params.model.reply_tokens)
    sheet = suite_scoring.score(name, policy, suite, params, paths.SUITE_EPISODES / suite / name)
    write_marksheet(sheet, paths.MARKS / suite / f"{name}.json")
