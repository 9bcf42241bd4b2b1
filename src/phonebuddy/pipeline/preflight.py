"""Checks everything that a user writes, before any work starts."""

from pathlib import Path

from phonebuddy.core.errors import InputError
from phonebuddy.core.files import load
from phonebuddy.models.endpoint import read_key
from phonebuddy.pipeline import exams, lab, mock, paths, real, suites
from phonebuddy.pipeline.params import Params
from phonebuddy.policies.prompt import Prompter
from phonebuddy.world.loading import written_apps


def checked_params() -> Params:
    """The parameters of the workspace in the current folder, if a whole run can work with them."""
    params = read_params()
    if not any(paths.COLLECTED.glob("episodes-*")):  # a person's demonstrations would be there
        if params.pool.reconstructed_share and not params.collect.records:
            raise InputError(
                f"{paths.PARAMS}: pool.reconstructed_share must be 0 when `collect` records nothing"
            )
        if "real" in params.dataset.sources and not params.collect.episodes:
            raise InputError(f"{paths.PARAMS}: dataset.sources has real, but collect.episodes is 0")
    for chat in filter(None, (params.collect.teacher, params.judge, *params.endpoints.values())):
        read_key(chat)
    if params.real != "bench" and params.uses_real:
        lab.check(params)
    for branch in params.branches.values():
        if "mock_slices" in branch.model_fields_set and not params.rl_pool.reconstructed_share:
            suites.mix_of(params.rl_pool, branch.mock_slices)  # else mocks to come may have some
    exams.check(params)
    return params


def read_params() -> Params:
    """The same, for a command that runs no stage, and may do without recordings and keys."""
    params = load_params()
    if unknown := set(params.pool.apps) - set(written_apps()):
        known = ", ".join(written_apps())
        raise InputError(f"{paths.PARAMS}: pool.apps: no app {min(unknown)!r}. Known: {known}")
    rebuilt = min(params.pool.reconstructed_share, params.rl_pool.reconstructed_share)
    if not mock.written(params.pool).suite.serving("train") and rebuilt < 1:
        raise InputError(f"{paths.PARAMS}: pool.apps has no train task. Add an app that has one.")
    for key, name in (("model.name", params.model.name), ("sft.checkpoint", params.sft.checkpoint)):
        if name and Path(name).resolve().is_relative_to(paths.CHECKPOINTS.resolve()):
            raise InputError(
                f"{paths.PARAMS}: {key}: training would overwrite {name}. "
                f"Copy it out of {paths.CHECKPOINTS}/, and name the copy."
            )
    try:
        form = Prompter(params.prompt_format()).form
    except InputError as error:
        raise InputError(f"{paths.PARAMS}: model.prompt: {error}") from None
    if params.evaluate.blind and not form.sees:
        raise InputError(f"{paths.PARAMS}: evaluate.blind needs a model that is shown screenshots")
    suites.check_limits(params.gate)
    served = real.app_names(params, held_out=False)
    for name in params.collect.explore.keys() - set(served):
        raise InputError(
            f"{paths.PARAMS}: collect.explore: no app {name!r}. Known: {', '.join(served)}. "
            "A held-out app can't be explored."
        )
    return params


def load_params() -> Params:
    """By their schema alone. The files and apps that they name need not exist."""
    paths.require_workspace()
    return load(paths.PARAMS, Params)
