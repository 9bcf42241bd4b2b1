"""One phone of a lab as an Environment: logged in, set up, checked and cleaned up for each task."""

import logging
import time
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from typing import Protocol

from phonebuddy.core.action import Action
from phonebuddy.core.episode import Verdict
from phonebuddy.core.errors import Busy, Fault
from phonebuddy.core.protocols import Environment, Phone, Versioned
from phonebuddy.core.screen import Screen
from phonebuddy.core.task import Task
from phonebuddy.core.text import names
from phonebuddy.devices.android.commands import Command
from phonebuddy.devices.bench.sites import origin_of
from phonebuddy.lab import ledger
from phonebuddy.lab.accounts import Discreet, challenge, hide, private, read_secrets
from phonebuddy.lab.chores import Chores, NotFound
from phonebuddy.lab.hooks import Context, TaskFault
from phonebuddy.lab.spec import Chore, Login, RealTask
from phonebuddy.lab.suite import RealSuite

log = logging.getLogger(__name__)

FIRST_REST, LONGEST_REST = 15.0, 900.0  # seconds, for a phone that is unfit or out of reach
_HOME = Action("button_press", text="home")


class Device(Environment, Protocol):
    def pull(self, path: str) -> bytes | None: ...
    def wipe(self, app: str) -> None: ...
    def has(self, app: str) -> bool: ...


class LabPhone:
    def __init__(self, device: Device, serial: str, suite: RealSuite) -> None:
        self.capabilities = replace(device.capabilities, accounts=True)
        self._device, self._serial, self._suite = device, serial, suite
        self._secrets = read_secrets(suite.apps)
        self._private = private(self._secrets)
        self._chores = Chores(suite.hooks, device.pull, device.wipe, device.has)
        self._leases = ExitStack()
        self._current: tuple[RealTask | None, Context] | None = None  # until it is cleaned up
        self._rest, self._resting = 0.0, (0.0, "")
        self._unvisited = [name for name, app in suite.apps.items() if app.url]

    def start(self, task: Task) -> Phone:
        """Raises Busy if the phone or an account can't be had now."""
        if reason := ledger.read(self._serial).unavailable:
            raise Busy(f"{self._serial} is {reason}")
        if time.monotonic() < self._resting[0]:
            raise Busy(self._resting[1])
        try:
            untidy = self._current[1].task if self._current else self._left_over()
            leased = self._lease_accounts(task, untidy)
            phone = self._wake(task)
            with self._watched():
                self._prepare(task, untidy, phone, leased)
        except BaseException:
            self._leases.close()
            raise
        return _Watched(Discreet(phone, self._private), self)

    def verdict(self, task: Task, answer: str) -> Verdict:
        assert self._current is not None
        template, context = self._current
        context.answer = answer
        with self._watched():
            self._device.verdict(task, answer)  # it raises if the phone has died
            reasons = self._failures(template, context) if template else []
            judged = not reasons and (template is None or template.by_rubric)
            self._require_logins(task, context)  # a login page can pass a check, too
            self._device.verdict(task, answer)  # and so can an error page or a lock screen
        self._note(strikes=0)
        try:
            with self._watched():
                self._clean_up(context.phone)
        except Fault as fault:  # the verdict stands, and the next start tries again
            log.warning("%s: the clean-up of %s failed: %s", self._serial, task.id, fault)
        self._leases.close()
        hidden = tuple(hide(reason, self._private) for reason in reasons)
        return Verdict(not (reasons or judged), hidden, open=judged)

    def versions(self) -> Mapping[str, str]:
        with self._watched():
            return self._device.versions() if isinstance(self._device, Versioned) else {}

    def close(self) -> None:
        self._leases.close()
        self._device.close()

    def _wake(self, task: Task) -> Phone:
        """Nothing has been done yet, so trouble here is no fault of an episode."""
        try:
            phone = self._device.start(task)
        except Fault as fault:
            self._device.close()
            self._rest = min(max(2 * self._rest, FIRST_REST), LONGEST_REST)
            self._resting = time.monotonic() + self._rest, f"{self._serial}: {fault}"
            raise Busy(self._resting[1]) from None
        self._rest = 0
        return phone

    def _prepare(
        self, task: Task, untidy: Task | None, phone: Phone, leased: dict[str, str]
    ) -> None:
        accounts = {app: self._secrets[app][name] for app, name in leased.items()}
        context = Context(phone, task, self._serial, dict(task.values), accounts)
        self._chores.require(task.apps, context)
        for app in (app for app in self._suite.apps if _uses(task, app)):
            self._chores.do(self._suite.apps[app].reset, context)
        for app, name in leased.items():
            self._log_in(app, name, context)
        if untidy and not self._current:
            earlier = replace(context, task=untidy, values=dict(untidy.values))
            self._current = self._suite.templates[untidy.template], earlier
        try:
            self._clean_up(phone)
        except TaskFault as fault:
            reason, self._current = hide(str(fault), self._private), None
            log.warning("%s: a clean-up is given up: %s", self._serial, reason)
        template = self._suite.templates.get(task.template)
        self._current = template, context
        if template and not self._set_up(template, context):
            self._clean_up(phone)  # another phone may have left its work in the same account
            self._current = template, context
            if not self._set_up(template, context):
                raise TaskFault(f"the check of {task.id} passes before the first action")
        for app in [app for app in self._unvisited if _uses(task, app)]:
            self._visit(app, context)
        phone.act(_HOME)

    def _visit(self, app: str, context: Context) -> None:
        """The guard would refuse every act at another address, and each episode would fail."""
        self._chores.do([Chore(open=app)], context)
        if context.phone.observe().app != app:
            raise TaskFault(
                f"{self._suite.apps[app].url} leads to another address, or does not load. "
                f"Give {app} the url at which a browser ends up."
            )
        self._unvisited.remove(app)

    def _set_up(self, template: RealTask, context: Context) -> bool:
        """Whether there is then something to do."""
        task = context.task
        self._note(untidy=(task.template, task.split, task.seed, task.digest))
        self._chores.do(template.setup, context)
        context.phone.act(_HOME)
        return template.by_rubric or bool(self._failures(template, context))

    def _failures(self, template: RealTask, context: Context) -> list[str]:
        try:
            self._chores.do(template.inspect, context)
        except NotFound as missing:  # such as the row that the agent was to make
            return [str(missing)]
        return self._chores.failures(template.check, context)

    def _clean_up(self, phone: Phone) -> None:
        if self._current and (template := self._current[0]):
            try:
                self._chores.do(template.cleanup, replace(self._current[1], phone=phone))
            except NotFound as missing:  # what a failed episode never made can't be removed
                log.info("clean-up stopped: %s", hide(str(missing), self._private))
        self._current = None
        self._note(untidy=None)

    def _left_over(self) -> Task | None:
        """The task that an earlier process did not clean up, if the suite still has it."""
        untidy = ledger.read(self._serial).untidy
        if not (untidy and (template := self._suite.templates.get(untidy[0]))):
            return None
        task = self._suite.task(template, *untidy[1:3])
        return task if task.digest == untidy[3] else None

    def _lease_accounts(self, task: Task, untidy: Task | None) -> dict[str, str]:
        """The account that the phone is in comes first, and is the only one for a clean-up."""
        self._leases.close()
        last, leased = ledger.read(self._serial).accounts, dict[str, str]()
        for origin in sorted({origin_of(app.url) for app in self._suite.apps.values() if app.url}):
            if not (lock := ledger.lease_account(origin, "")):  # every browser sees the same data
                raise Busy("")
            self._leases.callback(lock.release)
        for app in self._secrets:
            owed = bool(untidy and app in untidy.apps)
            if not (owed or _uses(task, app)):
                continue
            for name in sorted(self._secrets[app], key=last.get(app, "").__ne__)[: owed or None]:
                if lock := ledger.lease_account(app, name):
                    self._leases.callback(lock.release)
                    leased[app] = name
                    break
            else:
                raise Busy("")  # it will soon be free, which is no news
        return leased

    def _log_in(self, app: str, name: str, context: Context) -> None:
        login, inside = self._login(app, context)
        known = ledger.read(self._serial).accounts
        same = known.get(app) == name or len(login.accounts) == 1
        if same and self._is_logged_in(app, context):
            return
        self._note(accounts=known | {app: ""})
        try:
            self._chores.do([Chore(open=app), *login.steps], inside)
            problem = "its check fails afterwards"
        except TaskFault as fault:
            problem = str(fault)
        asked = challenge(context.phone.observe(), login.challenges)
        # Opening the app again would take a challenge off the screen, so that is looked for first.
        if asked and self._chores.failures(login.check, inside):
            self._note(accounts=known | {app: name})
            self._park(f"{app} asks for a person ({asked[:60]!r}). Log in to {name} on the phone")
        if not self._is_logged_in(app, context):
            # More tries with a wrong password would lock the account.
            self._park(f"the login of {name} to {app} failed: {problem}. Mend it")
        self._note(accounts=known | {app: name})

    def _is_logged_in(self, app: str, context: Context) -> bool:
        login, inside = self._login(app, context)
        try:
            self._chores.do([Chore(open=app), *login.look], inside)
        except NotFound:
            return False
        return not self._chores.failures(login.check, inside)

    def _require_logins(self, task: Task, context: Context) -> None:
        for app in context.accounts:
            if not self._is_logged_in(app, context):
                raise TaskFault(f"the login to {app} expired during {task.id}")

    def _login(self, app: str, context: Context) -> tuple[Login, Context]:
        login = self._suite.apps[app].login
        assert login is not None
        return login, replace(context, values=dict(context.accounts[app]))

    def _park(self, reason: str) -> None:
        self._note(parked=True, reason=hide(reason, self._private))
        raise Busy(f"{self._serial} is {ledger.read(self._serial).unavailable}")

    def _note(self, **changes: object) -> None:
        ledger.write(ledger.read(self._serial).model_copy(update=changes))

    @contextmanager
    def _watched(self) -> Iterator[None]:
        """A fault of the equipment counts against the phone. No fault repeats a secret."""
        try:
            yield
        except Fault as fault:
            reason = hide(str(fault), self._private)
            if not isinstance(fault, TaskFault):
                ledger.write(ledger.read(self._serial).struck(reason))
            raise type(fault)(reason) from None


def _uses(task: Task, app: str) -> bool:
    return app in task.apps if task.apps else names(task.goal, app)


class _Watched:
    def __init__(self, phone: Discreet, owner: LabPhone) -> None:
        self._phone, self._watched = phone, owner._watched

    def observe(self) -> Screen:
        with self._watched():
            return self._phone.observe()

    def act(self, action: Action) -> None:
        with self._watched():
            self._phone.act(action)

    def command(self, command: Command) -> None:
        with self._watched():
            self._phone.command(command)
