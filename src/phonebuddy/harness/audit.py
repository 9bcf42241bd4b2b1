"""A PhoneWorld episode's own record of what each step changed, which no policy or tool writes."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress

from phonebuddy.core.action import Action
from phonebuddy.core.declared import ERROR
from phonebuddy.harness.claims import Deed, unshown
from phonebuddy.harness.routes import Route
from phonebuddy.screens.risks import risks_of
from phonebuddy.verify.verifier import Difference, diff
from phonebuddy.world.phone import WorldPhone
from phonebuddy.world.spec import AppSpec


class Audit:
    def __init__(self, phone: WorldPhone, apps: Mapping[str, AppSpec]) -> None:
        self._phone, self._apps = phone, apps
        self._deeds: list[Deed] = []
        self._since = 0  # the first deed of the sub-goal
        self._findings: list[str] = []
        self._told: set[str] = set()  # results and screens' texts, which a policy may repeat

    @contextmanager
    def touching(self, action: Action) -> Iterator[None]:
        before, screen = self._phone.fork(), self._phone.observe()
        yield
        acts = frozenset(risks_of(action, screen))
        self._deeds.append(Deed(_changes(before, self._phone), acts))

    def called(
        self, route: Route, arguments: Mapping[str, str], before: WorldPhone, result: str
    ) -> None:
        changes, failed = _changes(before, self._phone), result.startswith(ERROR)
        claims = route.effect != "none" and not failed
        self._told.add(result)
        self._deeds.append(Deed(changes, frozenset({route.effect}), claims and route.outside))
        if changes and not claims:
            self._findings.append(f"{route.name} changed {changes[0][0]}, and did not say so")
        elif claims and not (changes or route.outside or _is_so(route, arguments, before)):
            self._findings.append(f"{route.name} reported {result!r}, and nothing changed")

    def began(self) -> None:
        self._since = len(self._deeds)

    def reported(self, text: str) -> None:
        self._findings += self._unshown("a sub-goal's report", text, self._since)

    def findings(self, answer: str) -> list[str]:
        return self._findings + self._unshown("the answer", answer, 0)

    def _unshown(self, who: str, text: str, since: int) -> list[str]:
        shown = {words for e in self._phone.observe().elements for words in (e.label, e.value)}
        if text in self._told or text in shown:  # such as a note that reads "Paid the rent"
            self._told.add(text)
            return []
        found = unshown(text, self._deeds[since:], diff(*self._phone.states()), self._apps)
        return [f"{who} claims {one!r}, which the trace and the state don't show" for one in found]


def _changes(before: WorldPhone, after: WorldPhone) -> list[Difference]:
    seeded, now = after.states()
    return diff(seeded | before.states()[1], now)


def _is_so(route: Route, arguments: Mapping[str, str], before: WorldPhone) -> bool:
    """Whether the app, asked itself, has nothing to do: as for a setting that is already on."""
    twin, (app, _, name) = before.fork(), route.name.partition(".")
    with suppress(ValueError):
        twin.invoke(app, name, arguments)
        return not _changes(before, twin)
    return False
