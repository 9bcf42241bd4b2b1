import json
import sys
from pathlib import Path

import pytest

from phonebuddy.core.protocols import Capabilities
from phonebuddy.harness.routes import declared_in
from phonebuddy.harness.tasks import mixed
from phonebuddy.policies.compact import parse_reply

SERVER = Path(__file__).parents[1] / "support/mcp_server.py"
TOOLS = {
    "track": {"effect": "none", "says": ["Find where parcel {parcel} is"]},
    "shred": {"says": ["Shred parcel {parcel}"]},
    "hang": {"effect": "none", "says": ["Wait for the depot"]},
    "crash": {"effect": "none", "says": ["Upset the depot"]},
}


class Scripted:
    """It gives these replies in turn, and keeps what it was shown."""

    name, needs = "scripted", Capabilities(elements=True)

    def __init__(self, *replies):
        self.replies, self.seen = iter(replies), []

    def decide(self, observations):
        self.seen += observations
        return [parse_reply(next(self.replies), seen.screen) for seen in observations]


@pytest.fixture
def scripted():
    return Scripted


@pytest.fixture(scope="session")
def world():
    return mixed().world.for_split("validation")


@pytest.fixture(scope="session")
def routes(world):
    return declared_in(world)


@pytest.fixture(scope="session")
def cell(world):
    """Of the first row of a table, on the phone of an open-ended task."""
    return lambda table, column: world.suite.rows(table.split(".")[0], "validation", 0)[table][1][
        column
    ]


@pytest.fixture
def depot(tmp_path):
    """Writes a harness file that names the test server."""

    def write(router="phrasings", **changes):
        where = {} if "url" in changes else {"run": [sys.executable, str(SERVER)]}
        servers = {"depot": where | {"tools": TOOLS} | changes}
        path = tmp_path / "harness.yaml"
        path.write_text(json.dumps({"version": 1, "router": router, "servers": servers}))
        return path

    return write
