"""Any environment, with routes: its screens offer them as calls, and its phone carries them out."""

from collections.abc import Mapping, Sequence
from contextlib import nullcontext
from dataclasses import replace

from phonebuddy.core.action import Action
from phonebuddy.core.calls import Call
from phonebuddy.core.declared import ERROR, OK, checked
from phonebuddy.core.episode import Verdict
from phonebuddy.core.protocols import Environment, Phone
from phonebuddy.core.screen import Screen
from phonebuddy.core.task import Task
from phonebuddy.harness.audit import Audit
from phonebuddy.harness.routes import GUI, OWN, REPORT, Route
from phonebuddy.world.phone import WorldPhone
from phonebuddy.world.spec import AppSpec

UNBACKED = "unbacked: "  # how such a reason starts
MARKS = {"success": "Success with routing", "backed": "Claims that the trace backs"}


class RoutedPhone:
    def __init__(
        self, phone: Phone, routes: Sequence[Route], calls: tuple[str, ...], audit: Audit | None
    ) -> None:
        self.inner, self.audit, self.committed = phone, audit, False
        self._routes, self._calls = {route.name: route for route in routes}, calls

    def observe(self) -> Screen:
        return replace(self.inner.observe(), calls=self._calls)

    def act(self, action: Action) -> None:
        with self.audit.touching(action) if self.audit else nullcontext():
            self.inner.act(action)

    def call(self, call: Call) -> str:
        if call.name in (GUI, REPORT):
            if self.audit and call.name == GUI:
                self.audit.began()
            elif self.audit:
                self.audit.reported(call.arguments.get("text", ""))
            return ""
        route = self._routes[call.name]
        try:
            arguments = checked(route.takes, call.arguments, route.optional)
        except ValueError as error:
            return f"{ERROR}{error}"
        before = self.inner.fork() if isinstance(self.inner, WorldPhone) else None
        self.committed |= route.outside
        try:
            result = route.run(self.inner, arguments) or OK
        except ValueError as error:
            result = f"{ERROR}{error}"
        if self.audit and before:
            self.audit.called(route, arguments, before, result)
        return result


class Routed:
    """In PhoneWorld, its verdict also fails a claim that the trace and the state don't show.

    `apps` are those that a claim may name. Without `nested`, a sub-goal can't be set.
    """

    def __init__(
        self,
        inner: Environment,
        routes: Sequence[Route],
        apps: Mapping[str, AppSpec],
        nested: bool = True,
    ) -> None:
        self.capabilities = inner.capabilities
        self._inner, self._routes, self._apps = inner, routes, apps
        self._calls = (*(route.signature for route in routes), *(OWN if nested else ()))
        self._phone: RoutedPhone | None = None

    @property
    def committed(self) -> bool:
        return bool(self._phone and self._phone.committed)

    def start(self, task: Task) -> RoutedPhone:
        phone = self._inner.start(task)
        audit = Audit(phone, self._apps) if isinstance(phone, WorldPhone) else None
        self._phone = RoutedPhone(phone, self._routes, self._calls, audit)
        return self._phone

    def verdict(self, task: Task, answer: str) -> Verdict:
        verdict = self._inner.verdict(task, answer)
        if not (self._phone and self._phone.audit):
            return verdict
        findings = [UNBACKED + one for one in self._phone.audit.findings(answer)]
        success = verdict.success and not findings
        marks = [("success", float(success))]
        if success or findings:  # or else doing nothing, which claims nothing, would earn it
            marks.append(("backed", float(success)))
        reasons = (*verdict.reasons, *findings)
        return replace(verdict, success=success, reasons=reasons, marks=tuple(marks))

    def close(self) -> None:
        self._inner.close()
