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


def fixed(apps: list[str], split: Split, root: Path = HERE) -> Arena:
    """A protocol's phone. Apps that were added to the workspace since then are not on it."""
    known = written_apps()
    own = _own(root) if set(apps) - set(known) else []
    world = World.load([app for app in apps if app in known], own)
    world = World({key: app for key, app in world.apps.items() if key in apps}, world.suite)
    return _arena("PhoneWorld", world.for_split(split))


def reconstructed(root: Path = HERE) -> Arena:
    """A phone of their own, whose home screen is the real one's."""
    return _arena(str(paths.RECONSTRUCTED), World.load([], [root / paths.RECONSTRUCTED]))


def shares(pool: Pool, root: Path = HERE) -> dict[Arena, float]:
    share = pool.reconstructed_share
    return {written(pool, root=root): 1 - share} | ({reconstructed(root): share} if share else {})


def _own(root: Path) -> list[Path]:
    return [root / paths.OWN_APPS] if (root / paths.OWN_APPS).is_dir() else []


def _arena(name: str, world: World) -> Arena:
    return Arena(name, world.suite, WorldEnvironment.fleet(world, PHONES))
