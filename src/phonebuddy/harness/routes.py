"""A route: a command or a tool that can be taken in place of the GUI."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Literal

from phonebuddy.core.calls import SUB_GOAL
from phonebuddy.core.declared import Impact, Type
from phonebuddy.core.protocols import Phone
from phonebuddy.world import World
from phonebuddy.world.phone import WorldPhone

# The harness's own two calls. They touch nothing, and put a sub-goal and its end in the trace.
GUI, REPORT = SUB_GOAL, "report"
OWN = (f"{GUI}(goal)", f"{REPORT}(text)")


@dataclass(frozen=True)
class Route:
    name: str
    kind: Literal["command", "tool"]
    app: str  # by its name on the screen, or "" if it acts in none
    effect: Impact
    takes: Mapping[str, Type]
    says: Sequence[str]
    # Given checked arguments. It raises ValueError for the policy, and Fault for the user.
    run: Callable[[Phone, Mapping[str, str]], str]
    optional: Collection[str] = ()
    outside: bool = False  # it is none of PhoneWorld's, so no state shows it and no reset undoes it

    @property
    def signature(self) -> str:
        def shown(name: str, kind: Type) -> str:
            choices = f": {'|'.join(kind)}" if isinstance(kind, list) else ""
            return f"{name}{'?' * (name in self.optional)}{choices}"

        return f"{self.name}({', '.join(shown(*pair) for pair in self.takes.items())})"


def declared_in(world: World) -> list[Route]:
    routes = []
    for app in world.apps.values():
        for name, spec in (app.commands | app.tools).items():
            kind: Literal["command", "tool"] = "tool" if name in app.tools else "command"
            run = partial(_invoke, app.id, name)
            routes.append(
                Route(f"{app.id}.{name}", kind, app.name, spec.effect, spec.takes, spec.says, run)
            )
    return routes


def _invoke(app: str, name: str, phone: Phone, arguments: Mapping[str, str]) -> str:
    assert isinstance(phone, WorldPhone)
    return phone.invoke(app, name, arguments)


def for_guard(routes: Sequence[Route]) -> dict[str, tuple[str, Impact]]:
    own: dict[str, tuple[str, Impact]] = {GUI: ("", "none"), REPORT: ("", "none")}
    return own | {route.name: (route.app, route.effect) for route in routes}
