"""An Appium session on UiAutomator2, as a Phone."""

import re
import time
from collections.abc import Mapping
from contextlib import suppress
from functools import cache
from typing import Any

from appium.webdriver.webdriver import WebDriver
from selenium.common.exceptions import (
    InvalidElementStateException,
    NoSuchElementException,
    StaleElementReferenceException,
    WebDriverException,
)

from phonebuddy.core.action import Action
from phonebuddy.core.errors import Fault
from phonebuddy.core.screen import HOME, Screen
from phonebuddy.devices.android import pictures
from phonebuddy.devices.android.apps import Apps
from phonebuddy.devices.android.commands import Command, Switch
from phonebuddy.devices.android.reading import Reading, display_size, read
from phonebuddy.devices.android.settling import Awaited, Patience, settle
from phonebuddy.devices.android.trouble import faults, said
from phonebuddy.devices.gestures import MAX_MILLISECONDS, touch

KEYS = {"back": 4, "home": 3, "enter": 66, "menu": 187}  # `menu` is recent apps, as in PhoneWorld
_KEY_N = 42
_UNTAKEN = re.compile("unable to resolve Intent|Permission Denial")
# Views can miss a tap that takes no time, and they pick a thing up only after a long press.
_DWELL_SECONDS = {"click": 0.05, "double_click": 0.05, "drag": 0.6}


class AndroidPhone:
    def __init__(
        self, driver: WebDriver, names: Mapping[str, str], patience: Patience, picture_side: int
    ) -> None:
        self._driver, self._names = driver, names
        self._patience, self._picture_side = patience, picture_side
        self._apps, self._launcher = Apps((), {}), ""
        self._opened: set[str] = set()
        self._last: Reading | None = None
        self._awaited: Awaited | None = None
        self._acts = 0

    def reset(self) -> None:
        """Show the home screen, and learn which apps there are. It closes and clears none."""
        self._apps = Apps(self.mobile("listApps"), self._names)
        self.observe()
        self.act(Action("button_press", text="home"))
        self.observe()
        self._launcher = self.mobile("getCurrentPackage") or ""
        if self._apps.is_named(self._launcher) or self._launcher in self._opened:
            name, self._launcher = self._apps.name(self._launcher), ""
            raise Fault(
                f"the Home key does not leave {name}. Unpin that app, or restart the phone."
            )

    def has(self, app: str) -> bool:
        return self._apps.package(app) is not None

    def wipe(self, app: str) -> None:
        if not (package := self._apps.package(app)):
            raise Fault(f"{app!r} can't be wiped, since the phone has no such app. Install it.")
        self.mobile("clearApp", appId=package)
        self._awaited = Awaited(time.monotonic())

    def mobile(self, method: str, **arguments: object) -> Any:
        """Call one of the driver's `mobile:` methods, once."""
        with faults():
            return self._driver.execute_script(f"mobile: {method}", arguments)

    def observe(self) -> Screen:
        with faults():
            now = settle(lambda: read(self._driver), self._last, self._awaited, self._patience)
        self._last, self._awaited, acts = now, None, self._acts
        app = HOME if now.package == self._launcher else self._apps.name(now.package)
        return Screen(app, now.elements, cache(lambda: self._screenshot(now, acts)))

    def act(self, action: Action) -> None:
        if action.name in ("output", "finish"):
            return
        if self._awaited or not self._last:
            self.observe()
        assert self._last is not None
        self._acts += 1
        with faults(secret=action.text if action.name == "type" else ""):
            self._awaited = self._send(action, self._last)

    def command(self, command: Command) -> None:
        if self._awaited or not self._last:
            self.observe()
        assert self._last is not None
        self._acts += 1
        if isinstance(command, Switch):
            method, arguments = command.method()
            self.mobile(method, **arguments)
            self._awaited = Awaited(time.monotonic())
            return
        if not (package := self._apps.package(command.app)):
            raise ValueError(f"the phone has no app {command.app!r}")
        with faults():
            try:
                told = self._driver.execute_script(
                    "mobile: startActivity", command.arguments(package)
                )
            except WebDriverException as error:
                if not _UNTAKEN.search(told := said(error)):
                    raise
        if _UNTAKEN.search(str(told)):  # `am` may say so and still exit with 0
            raise ValueError(f"{command.app} does not take this link or intent")
        self._opened.add(package)
        self._awaited = Awaited(time.monotonic(), {self._launcher, self._last.package} - {package})

    def _send(self, action: Action, seen: Reading) -> Awaited | None:
        """Gives None if nothing was sent."""
        package = self._apps.package(action.text)
        match action.name:
            # Points that were chosen before the screen turned would land on something else.
            case _ if action.points and display_size(self._driver) == seen.size:
                touch(self._driver, action, seen.size, _DWELL_SECONDS.get(action.name, 0))
            case "type" if field := read(self._driver).field:
                self._type(action.text, field)
            case "button_press":
                self.mobile("pressKey", keycode=KEYS[action.text])
            case "open_app" if package and package != self._launcher and self._open(package):
                return Awaited(time.monotonic(), {self._launcher, seen.package} - {package})
            case "close_app" if package and (self._is_app(package) or package == seen.package):
                if package != self._launcher:
                    self._stop(package)
            case "wait":
                time.sleep(max(min(action.milliseconds, MAX_MILLISECONDS), 0) / 1000)
                return None
            case _:
                return None
        return Awaited(time.monotonic())

    def _type(self, text: str, field: str) -> None:
        """Setting a field's text takes any character, and needs no change of keyboard."""
        text = text.encode(errors="replace").decode()  # a lone surrogate is no character
        # The driver presses Enter after a text that ends in a backslash and an n.
        split = text.endswith("\\n")
        # Another window can have a focused view too, so the "active element" may not be this one.
        path = f"//*[@focused='true'][@class='{field}']"
        gone = NoSuchElementException, StaleElementReferenceException
        with suppress(*gone, InvalidElementStateException):  # the last is for a read-only field
            element = self._driver.find_element("xpath", path)
            arguments = {"elementId": element.id, "text": text[:-1] if split else text}
            self._driver.execute_script("mobile: replaceElementValue", arguments)
            if split:
                self.mobile("pressKey", keycode=_KEY_N)

    def _is_app(self, package: str) -> bool:
        """Any other package may be a keyboard or a service, which must not be stopped."""
        return self._apps.is_named(package) or package in self._opened

    def _open(self, package: str) -> bool:
        """An app comes back on the page where it was left, unless it is stopped first."""
        if not (self._is_app(package) or self._activate(package)):
            return False
        self._opened.add(package)
        self._stop(package)
        return self._activate(package)

    def _activate(self, package: str) -> bool:
        try:
            self._driver.execute_script("mobile: activateApp", {"appId": package})
        except WebDriverException as error:
            if "Unable to resolve the launchable activity" not in said(error):
                raise
            return False
        return True

    def _stop(self, package: str) -> None:
        self.mobile("terminateApp", appId=package, timeout=0)  # some apps restart at once

    def _screenshot(self, seen: Reading, acts: int) -> bytes:
        if acts != self._acts:
            raise RuntimeError("take a screen's screenshot before the next action")
        with faults():
            try:
                png = self._driver.get_screenshot_as_png()
            except WebDriverException as error:
                if "'secure' flag" not in said(error):
                    raise
                return pictures.notice(seen.size, self._picture_side)
        return pictures.prepare(png, seen.elements, self._picture_side)
