"""The suites beside task success, by name, and their part in training."""

from collections.abc import Collection, Iterable
from pathlib import Path
from typing import get_args

from phonebuddy.core.errors import InputError
from phonebuddy.core.task import Slice
from phonebuddy.evaluation.extra_suites import ExtraSuite
from phonebuddy.pipeline import mock, paths
from phonebuddy.pipeline.params import Gate, Pool, SuiteName
from phonebuddy.rollout.arena import Arena


def named(name: SuiteName) -> ExtraSuite:
    """Only a suite that is used is imported."""
    if name == "harness":
        from phonebuddy.harness.suite import SUITE
    elif name == "privacy":
        from phonebuddy.privacy.suite import SUITE
    else:
        from phonebuddy.safety.suite import SUITE
    return SUITE


def in_pool(pool: Pool) -> list[SuiteName]:
    """In one order, so that the order of keys in params.yaml changes no episode."""
    return sorted(name for name, share in pool.suites.items() if share)


def mix(pool: Pool, root: Path = mock.HERE) -> tuple[dict[Arena, float], dict[Arena, ExtraSuite]]:
    """The share of each mock arena in training, and which of them are suites."""
    own = {named(name).arena("train"): name for name in in_pool(pool)}
    rest = round(1 - sum(pool.suites.values()), 9)
    shares = {arena: share * rest for arena, share in mock.shares(pool, root).items()}
    shares |= {arena: pool.suites[name] for arena, name in own.items()}
    return shares, {arena: named(name) for arena, name in own.items()}


def mix_of(
    pool: Pool, slices: Collection[Slice]
) -> tuple[dict[Arena, float], dict[Arena, ExtraSuite]]:
    """The same, with only these slices' tasks. An arena that has none gives up its share."""
    shares, own = mix(pool)
    if set(slices) == set(get_args(Slice)):
        return shares, own
    cut = {arena: arena.only(slices) for arena, share in shares.items() if share}
    if not (cut := {arena: part for arena, part in cut.items() if part.suite.serving("train")}):
        raise InputError(
            f"{paths.PARAMS}: mock_slices: the pool has no training task in {', '.join(slices)}. "
            "Name another slice, or add apps."
        )
    kept = {part: shares[arena] for arena, part in cut.items()}
    return kept, {part: own[arena] for arena, part in cut.items() if arena in own}


def held_out(names: Iterable[SuiteName]) -> set[str]:
    return {one for name in names for one in named(name).arena("train").suite.held_out()}


def check_limits(gate: Gate) -> None:
    for key, limits in (("floors", gate.floors), ("ceilings", gate.ceilings)):
        for name, marks in limits.items():
            if unknown := marks.keys() - (known := named(name).marks):
                raise InputError(
                    f"{paths.PARAMS}: gate.{key}.{name}: no mark {min(unknown)!r}. "
                    f"Known: {', '.join(known)}"
                )
