"""Secrets from the environment, and a phone that never shows them."""

import os
import re
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, replace

from phonebuddy.core.action import Action
from phonebuddy.core.episode import Step
from phonebuddy.core.errors import InputError
from phonebuddy.core.protocols import Phone
from phonebuddy.core.screen import Screen
from phonebuddy.core.text import fold
from phonebuddy.devices.android.commands import Command, Commanded
from phonebuddy.lab.spec import PUBLIC, App

HIDDEN = "[secret]"
_CHALLENGE = re.compile(
    r"captcha|not a robot|(verification|security|one.time|authentication|sms) (code|password)"
    r"|\b(otp|2fa)\b|two.(factor|step)|2.step|\d.digit code|verify (it.s you|you are human)"
    r"|验证码|驗證碼|安全验证|人机验证|拖动.{0,6}滑块"
)

Secrets = dict[str, dict[str, dict[str, str]]]  # by app, account and name


def read_secrets(apps: Mapping[str, App]) -> Secrets:
    def value(app: str, variable: str) -> str:
        if not (found := os.environ.get(variable)):
            raise InputError(f"the login of {app} needs the variable {variable}. Set it.")
        return found

    return {
        name: {
            account: {key: value(name, variable) for key, variable in variables.items()}
            for account, variables in app.login.accounts.items()
        }
        for name, app in apps.items()
        if app.login
    }


def private(secrets: Secrets) -> set[str]:
    accounts = (account for app in secrets.values() for account in app.values())
    return {value for account in accounts for key, value in account.items() if key != PUBLIC}


def hide(text: str, secrets: Collection[str]) -> str:
    forms = {form for secret in secrets for form in (secret, repr(secret)[1:-1])}
    for form in sorted(forms, key=len, reverse=True):
        text = text.replace(form, HIDDEN)
    return text


def is_veiled(step: Step) -> bool:
    """Whether its screen showed a secret, and so has no screenshot."""
    return not step.image and any(HIDDEN in e.label + e.value for e in step.screen.elements)


def challenge(screen: Screen, labels: Iterable[str]) -> str:
    """The text on the screen that only a person can answer, if there is any."""
    own = [fold(label) for label in labels]
    for element in screen.elements:
        text = fold(element.label)
        if _CHALLENGE.search(text) or any(label in text for label in own):
            return element.label
    return ""


@dataclass(frozen=True)
class Discreet:
    """A screen that shows a secret loses it, and has no screenshot."""

    phone: Phone
    secrets: Collection[str]

    def observe(self) -> Screen:
        screen = self.phone.observe()
        elements = tuple(
            replace(e, label=hide(e.label, self.secrets), value=hide(e.value, self.secrets))
            for e in screen.elements
        )
        return screen if elements == screen.elements else Screen(screen.app, elements)

    def act(self, action: Action) -> None:
        self.phone.act(action)

    def command(self, command: Command) -> None:
        assert isinstance(self.phone, Commanded)
        self.phone.command(command)
