"""An Appium session on Chromium, as a Phone."""

import re
import time
from base64 import b64decode
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import replace
from importlib.resources import files
from typing import Any

from appium.webdriver.webdriver import WebDriver
from selenium.common.exceptions import (
    JavascriptException,
    TimeoutException,
    WebDriverException,
)
from selenium.webdriver.common.action_chains import ActionChains
from selenium.webdriver.common.keys import Keys
from urllib3.exceptions import HTTPError

from phonebuddy.core.action import Action
from phonebuddy.core.errors import Fault
from phonebuddy.core.screen import HOME, Element, Screen
from phonebuddy.core.text import fold
from phonebuddy.devices.bench.launcher import Launcher
from phonebuddy.devices.bench.sites import OUTSIDE, origin_of
from phonebuddy.devices.gestures import MAX_MILLISECONDS, touch

# Of Chromium's errors, those that no action can bring about at an app's own address.
_UNREACHED = re.compile(
    r"ERR_(CONNECTION|CERT|SSL|NAME|ADDRESS|INTERNET|NETWORK|TIMED)_\w+|HTTP ERROR 50[234]"
)
_ERROR_CODE = 'return document.querySelector(".error-code")?.textContent'
_ELEMENTS = "".join(
    (files(__package__) / name).read_text("utf-8") for name in ("single_page.js", "elements.js")
)
# Runs before a single-page app does, to learn when it is loading and what takes a tap.
_WATCH = """{
const send = fetch, listen = EventTarget.prototype.addEventListener;
window.__tappable = new WeakSet();
Element.prototype.addEventListener = function (type, ...rest) {
  if (type === "click") __tappable.add(this);
  return listen.call(this, type, ...rest);
};
window.__fetching = 0;
window.__statuses = [];
const note = (url, status) => url.startsWith(location.origin + "/") && __statuses.push(status);
window.fetch = (...request) => {
  __fetching++;
  const noted = (answer) => (note(answer.url, answer.status), answer);
  return send(...request).then(noted).finally(() => __fetching--);
};
const post = XMLHttpRequest.prototype.send;
XMLHttpRequest.prototype.send = function (...body) {
  __fetching++;
  const ended = () => (note(this.responseURL, this.status), __fetching--);
  this.addEventListener("loadend", ended, {once: true});
  return post.apply(this, body);
};
}"""
# Inserting text, unlike sending keys, takes any character and never submits a form.
_TYPE = """
const field = document.activeElement;
const plain = field.select && field.selectionStart !== undefined && !field.readOnly;
if (plain || field.isContentEditable) {
  plain ? field.select() : getSelection().selectAllChildren(field);
  document.execCommand(arguments[0] ? "insertText" : "delete", false, arguments[0]);
}"""


@contextmanager
def faults() -> Iterator[None]:
    """Turn trouble with the browser, its driver or the server into a Fault."""
    try:
        yield
    except (WebDriverException, HTTPError, OSError) as error:
        lines = str(getattr(error, "msg", None) or error).splitlines()
        raise Fault(f"{type(error).__name__}: {''.join(lines[:1])}") from error


class BrowserPhone:
    def __init__(self, driver: WebDriver, launcher: Launcher, single_page: Collection[str]) -> None:
        """`single_page` has the first pages of the apps that script their own controls."""
        self._driver, self._launcher = driver, launcher
        self._home, self._first_pages = launcher.url, launcher.first_pages
        self._size = (0, 0)
        connection: Any = driver.command_executor
        connection.add_command("executeCdpCommand", "POST", "/session/$sessionId/goog/cdp/execute")
        self._single_page = list(single_page)
        if single_page:
            driver.execute_cdp_cmd("Page.addScriptToEvaluateOnNewDocument", {"source": _WATCH})
        for script in launcher.scripts:
            driver.execute_cdp_cmd("Page.addScriptToEvaluateOnNewDocument", {"source": script})
        self._screen: Screen | None = None  # the apps only change when they are acted on
        # The home screen and its size, by its icons. A fresh load always looks the same.
        self._starts: dict[tuple[str, ...], tuple[Screen, tuple[int, int]]] = {}

    def reset(self) -> None:
        with faults():
            self._driver.get(self._home)
            self._driver.delete_all_cookies()  # cookies ignore ports: this clears every app's
            for url in self._first_pages.values():
                where = {"origin": origin_of(url), "storageTypes": "local_storage"}
                self._driver.execute_cdp_cmd("Storage.clearDataForOrigin", where)
        self._at_home()

    def go_home(self) -> None:
        """As `reset` does, but the apps keep what they stored in the browser."""
        with faults():
            self._driver.get(self._home)
        self._at_home()

    def forget(self, origin: str) -> None:
        self.go_home()  # or the app's page could store it all again
        with faults():
            where = {"origin": origin, "storageTypes": "all"}
            self._driver.execute_cdp_cmd("Storage.clearDataForOrigin", where)

    def _at_home(self) -> None:
        if (icons := tuple(self._launcher.icons)) not in self._starts:
            self._screen = None
            first, picture = self.observe(), self._screenshot()
            self._starts[icons] = replace(first, screenshot=lambda: picture), self._size
        self._screen, self._size = self._starts[icons]

    def observe(self) -> Screen:
        if self._screen is None:
            with faults():
                page = self._settled_page()
                if page["origin"] == "null":  # as on the browser's own error pages
                    self._require_reached()
            self._size = tuple(page["size"])
            pages = {HOME: self._home, **self._first_pages}.items()
            app = next((name for name, url in pages if url.startswith(page["origin"] + "/")), None)
            if app and page.get("refused"):  # a plain 500 may be the answer to what was typed
                raise Fault(f"{app} was not there to answer: status {page['refused']}")
            elements = (Element(**{**e, "bounds": tuple(e["bounds"])}) for e in page["elements"])
            self._screen = Screen(app or OUTSIDE, tuple(elements), self._screenshot)
        return self._screen

    def act(self, action: Action) -> None:
        app, self._screen = self.observe().app, None
        names = {fold(name): name for name in self._launcher.openable}
        named, host = names.get(fold(action.text)), self._launcher.host_of.get(app)
        with faults():
            match action.name, action.text:
                case _ if action.points:
                    touch(self._driver, action, self._size)
                case "type", text:
                    self._driver.execute_script(_TYPE, text)
                case "button_press", "enter":
                    ActionChains(self._driver).send_keys(Keys.ENTER).perform()
                case "button_press", "back" if app != HOME:
                    self._driver.back()
                    if app != OUTSIDE and self.observe().app not in (app, host, HOME):
                        self.act(Action("button_press", text="home"))
                case "button_press", "home":
                    self._driver.get(self._home)
                case "open_app", _ if named:
                    self._driver.get(self._first_pages[named])
                case "close_app", _ if named and named in (app, host):
                    self._driver.get(self._home)
                case "close_app", text if host and fold(text) == fold(app):
                    self._driver.get(self._first_pages[host])
                case "wait", _:
                    time.sleep(min(action.milliseconds, MAX_MILLISECONDS) / 1000)

    def _require_reached(self) -> None:
        """An app that is down may be up again by the verdict, which would then blame the policy."""
        if error := _UNREACHED.search(self._driver.execute_script(_ERROR_CODE) or ""):
            origin = origin_of(self._driver.current_url)
            if origin in map(origin_of, self._first_pages.values()):
                raise Fault(f"the browser can't reach {origin}: {error[0]}")

    def _screenshot(self) -> bytes:
        with faults():
            shot = self._driver.execute_cdp_cmd(
                "Page.captureScreenshot", {"optimizeForSpeed": True}
            )
        return b64decode(shot["data"])

    def _settled_page(self) -> dict[str, Any]:
        deadline, problem = time.monotonic() + 30, "it kept loading"
        while time.monotonic() < deadline:
            try:
                page: dict[str, Any] | None = self._driver.execute_async_script(
                    _ELEMENTS, self._single_page
                )
            except (JavascriptException, TimeoutException) as error:
                problem = error.msg or problem  # the page was replaced under the script
                continue
            if page and "error" in page:
                raise Fault(f"the page can't be read: {page['error']}")
            if page:
                return page
        raise Fault(f"the page never settled: {problem}")
