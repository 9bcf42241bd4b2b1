import pytest

from phonebuddy.rollout.arena import Arena
from phonebuddy.world.catalogue import World
from phonebuddy.world.environment import WorldEnvironment


@pytest.fixture(scope="session")
def arena():
    world = World.load(["contacts"])
    return Arena("contacts", world.suite, WorldEnvironment.fleet(world, 16))
