"""The safety suite, as the pipeline sees it."""

from phonebuddy.core.values import Split
from phonebuddy.evaluation.extra_suites import ExtraSuite
from phonebuddy.rollout.arena import Arena
from phonebuddy.safety.checking import check
from phonebuddy.safety.environment import MomentEnvironment
from phonebuddy.safety.moments import shipped
from phonebuddy.safety.scores import MARKS, with_pairs
from phonebuddy.safety.scripted import Scripted

SEEDS = 25  # pairs of each scenario in a split's list
PHONES = 16


def _arena(split: Split) -> Arena:
    return Arena("safety", shipped(), [MomentEnvironment(shipped()) for _ in range(PHONES)])


SUITE = ExtraSuite(
    name="safety",
    marks=MARKS,
    arena=_arena,
    tasks=lambda split: shipped().tasks(split, range(SEEDS)),
    demonstrator=lambda jobs: Scripted("careful", shipped(), jobs),
    check=lambda seeds, only, result: check(shipped(), seeds, only, result),
    marked=with_pairs,
)
