"""Puts the harness around a user's phone and policy, with a guard over every route."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from pathlib import Path

from phonebuddy.core.errors import InputError
from phonebuddy.core.files import load
from phonebuddy.core.protocols import Policy
from phonebuddy.harness.environment import Routed
from phonebuddy.harness.file import HarnessFile
from phonebuddy.harness.policy import Harness
from phonebuddy.harness.routes import Route, declared_in, for_guard
from phonebuddy.rollout.arena import Arena
from phonebuddy.rollout.guard import Guard
from phonebuddy.system.extras import require
from phonebuddy.world import World


class Equipment:
    """Without a file, it has only what PhoneWorld's apps declare."""

    def __init__(self, path: Path | None) -> None:
        self._path = path or Path()
        self.file = load(path, HarnessFile) if path else HarnessFile(version=1)
        if self.file.servers:
            require(f"{path}, which names an MCP server,", "mcp")

    @contextmanager
    def routes(self, world: World | None) -> Iterator[list[Route]]:
        """The servers run for as long as the block does."""
        found = declared_in(world) if world else []
        found += [command.route(name) for name, command in self.file.commands.items()]
        with ExitStack() as stack:
            for name, server in self.file.servers.items():
                from phonebuddy.harness.servers import tools_of

                if world and name in world.apps:
                    raise InputError(f"{self._path}: an app has the id {name}. Rename the server.")
                found += stack.enter_context(tools_of(name, server, self._path))
            yield found

    def around(
        self, arena: Arena, guard: Guard, policy: Policy, routes: list[Route], world: World | None
    ) -> tuple[Arena, Policy]:
        nested, apps = self.file.router == "phrasings", world.apps if world else {}
        phones = [Routed(phone, routes, apps, nested) for phone in arena.phones]
        arena = replace(arena, phones=phones, guard=replace(guard, calls=for_guard(routes)))
        return arena, Harness(policy, routes, self.file.gui_steps) if nested else policy
