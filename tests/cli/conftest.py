import os
from dataclasses import replace
from pathlib import Path

import pytest
from selenium import webdriver

from phonebuddy.core.action import Action
from phonebuddy.core.episode import Decision
from phonebuddy.devices.bench.tools import ensure_tools
from phonebuddy.policies.solver import DoNothing
from phonebuddy.rollout.demonstrations import demonstrate
from phonebuddy.rollout.loop import Job, run
from phonebuddy.system.processes import LOOPBACK
from phonebuddy.system.telemetry import switch_off
from phonebuddy.world import World
from phonebuddy.world.environment import WorldEnvironment

ROOT = Path(__file__).parents[2]


@pytest.fixture
def browser():
    switch_off()
    tools, options = ensure_tools(ROOT / "appium"), webdriver.ChromeOptions()
    options.binary_location = str(tools.chromium)
    flags = ["--headless", "--window-size=1200,1100", "--disable-background-networking"]
    flags += ["--no-proxy-server", f"--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE {LOOPBACK}"]
    for flag in flags + ["--no-sandbox"] * (os.geteuid() == 0):
        options.add_argument(flag)
    with webdriver.Chrome(options, webdriver.ChromeService(str(tools.chromedriver))) as browser:
        yield browser


@pytest.fixture(scope="session")
def hostile():
    return "=SUM(A1) </script><script>window.hit = 1</script><img src=x onerror=window.hit=1>"


@pytest.fixture(scope="session")
def played(hostile):
    """Six tasks. `sft` gives up on all, and `real` is the solver, but for one verdict."""
    world = World.load(["contacts"])
    tasks, phones = world.suite.tasks("validation", range(3))[:6], WorldEnvironment.fleet(world, 1)
    solved = list(demonstrate(phones, tasks, screenshots=True))
    idle = list(run(DoNothing(), phones, map(Job, tasks), screenshots=True))
    solved[-1] = replace(solved[-1], status="failure")
    said = Decision(Action("finish", text=hostile), "my own words", "my own words")
    idle[0] = replace(idle[0], goal=hostile, steps=(replace(idle[0].steps[0], decision=said),))
    solved[0] = replace(solved[0], goal=hostile)
    return {"sft": idle, "real": solved}
