"""A workspace's mock side: the written apps, and those reconstructed from recordings.

`root` is the workspace, or a worker's copy of its apps.
"""

from pathlib import Path

from phonebuddy.core.values import Split
from phonebuddy.pipeline import paths
from phonebuddy.pipeline.params import Pool
from phonebuddy.rollout.arena import Arena
from phonebuddy.world.catalogue import World
from phonebuddy.world.environment import WorldEnvironment
from phonebuddy.world.loading import written_apps
from phonebuddy.world.pointing import Pointing, PointingEnvironment

PHONES = 64
HERE = Path()


def pooled(pool: Pool, split: Split, root: Path = HERE) -> World:
    return World.load(pool.apps, _own(root)).for_split(split)


def written(pool: Pool, split: Split = "train", root: Path = HERE) -> Arena:
    world = pooled(pool, split, root)
    if pool.tasks == "taps":
        suite = Pointing(world)
        return Arena("pool.apps", suite, [PointingEnvironment(suite) for _ in range(PHONES)])
    return _arena("pool.apps", world)


def with_goals(pool: Pool, split: Split = "train") -> Arena:
    """The written apps' own tasks, even if the pool trains on taps."""
    return _arena("pool.apps", pooled(pool, split))


def fixed(apps: list[str], split: Split, root: Path = HERE) -> Arena:
    """A protocol's phone. Apps that were added to the workspace since then are not on it."""
    known = written_apps()
    own = _own(root) if set(apps) - set(known) else []
    world = World.load([app for app in apps if app in known], own)
    world = World({key: app for key, app in world.apps.items() if key in apps}, world.suite)
    return _arena("PhoneWorld", world.for_split(split))


def reconstructed(root: Path = HERE) -> dict[Arena, float]:
    """Phones of their own, whose home screens are the real one's.

    Each one's share follows its count of recorded goals. Generated tasks count as one.
    """
    folders = [paths.RECONSTRUCTED, paths.AS_RECORDED]
    found = [folder for folder in folders if any((root / folder).glob("*.yaml"))] or folders[:1]
    arenas = [_arena(str(folder), World.load([], [root / folder])) for folder in found]
    counts = {
        arena: len(
            {t.id if t.id.startswith("rebuilt.") else "" for t in arena.suite.serving("train")}
        )
        for arena in arenas
    }
    return {a: n / sum(counts.values()) for a, n in counts.items() if n} or {arenas[0]: 1}


def shares(pool: Pool, root: Path = HERE) -> dict[Arena, float]:
    share = pool.reconstructed_share
    rebuilt = reconstructed(root) if share else {}
    return {written(pool, root=root): 1 - share} | {a: share * n for a, n in rebuilt.items()}


def _own(root: Path) -> list[Path]:
    return [root / paths.OWN_APPS] if (root / paths.OWN_APPS).is_dir() else []


def _arena(name: str, world: World) -> Arena:
    return Arena(name, world.suite, WorldEnvironment.fleet(world, PHONES))
