"""An Appium session that sends each action once, and leaves the phone's apps as they are."""

import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from typing import Any, TypeVar
from urllib.parse import unquote, urlsplit

from appium.options.common.base import AppiumOptions
from appium.webdriver.appium_connection import AppiumConnection
from appium.webdriver.client_config import AppiumClientConfig
from appium.webdriver.errorhandler import MobileErrorHandler
from appium.webdriver.webdriver import WebDriver
from selenium.common.exceptions import WebDriverException
from selenium.webdriver.common.proxy import Proxy, ProxyType
from selenium.webdriver.remote.remote_connection import RemoteConnection
from urllib3.exceptions import HTTPError, ProtocolError

from phonebuddy.core.errors import InputError
from phonebuddy.system.processes import THIS_MACHINE

T = TypeVar("T")

START_SECONDS = 240  # the first session installs the driver's server on the phone
COMMAND_SECONDS = 60
QUIT_SECONDS = 15
PAUSES = (0.1, 0.5, 2.0)  # seconds, before each new try on a connection that broke

# Commands and scripts that do no more the second time than the first.
_REPEATABLE = {
    *("getPageSource", "getWindowRect", "screenshot", "findElement"),
    *("updateSettings", "listSessions", "quit"),
    *("mobile: batteryInfo", "mobile: getCurrentPackage", "mobile: isLocked"),
    *("mobile: listApps", "mobile: pullFile"),
}

CAPABILITIES = {
    "platformName": "Android",
    "appium:automationName": "UiAutomator2",
    "appium:noReset": True,
    "appium:newCommandTimeout": 0,  # a phone stands idle while a model trains
    # The helper app that this skips is granted every permission, and nothing here needs it.
    "appium:skipDeviceInitialization": True,
    "appium:mockLocationApp": "",
    "appium:skipUnlock": True,
    "appium:skipLogcatCapture": True,
    "appium:suppressKillServer": True,  # other phones use the same adb
    "appium:ignoreHiddenApiPolicyError": True,  # some makers lock that setting
    # The driver gives up on a frozen phone first, so that its session can still be ended.
    "appium:uiautomator2ServerReadTimeout": (COMMAND_SECONDS - 15) * 1000,
}
SETTINGS = {
    "waitForIdleTimeout": 100,  # by default, each read of a moving screen takes 10 s
    "enableMultiWindows": True,  # for pop-ups, and to know what the keyboard covers
    "snapshotMaxDepth": 150,  # React Native's trees are deeper than the default of 70
    "shutdownOnPowerDisconnect": False,
}


def checked_url(url: str) -> str:
    try:
        parts = urlsplit(url.strip())
        valid = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        valid = False
    if not valid or parts.query or parts.fragment:
        raise InputError("the Appium server's URL should be like http://127.0.0.1:4723")
    return parts.geturl().rstrip("/")


def remote_host(url: str | None) -> str:
    """The machine that a server is on, or "" for this one."""
    host = urlsplit(url or "").hostname or ""
    return "" if host in THIS_MACHINE else host


def insisting(request: Callable[[], T]) -> T:
    """Makes a request again if its connection breaks. It must be harmless to repeat."""
    for pause in PAUSES:
        with suppress(ProtocolError):
            return request()
        time.sleep(pause)
    return request()


class _Connection(AppiumConnection):
    @classmethod
    def get_remote_connection_headers(cls, parsed_url: Any, keep_alive: bool = True) -> Any:
        """Appium's client keeps its idempotency key on the class. Two phones that connect at once
        could send the same one, and the server would give both the same session."""
        return RemoteConnection.get_remote_connection_headers(parsed_url, keep_alive)

    def execute(self, command: str, params: Any) -> Any:
        if params.get("script", command) in _REPEATABLE:
            return insisting(lambda: self._once(command, dict(params)))
        return self._once(command, params)

    def end_sessions(self, serial: object) -> None:
        """One whose start or end was lost on the way would hold a port of the server's for ever."""
        self.add_command("listSessions", "GET", "/appium/sessions")  # type: ignore[no-untyped-call]
        self._client_config.timeout = QUIT_SECONDS
        with suppress(WebDriverException, HTTPError, OSError):  # not every server lists them
            listed = self.execute("listSessions", {})["value"] if serial else []
            for one in listed if isinstance(listed, list) else []:
                if one.get("capabilities", {}).get("udid") == serial:
                    self.execute("quit", {"sessionId": one["id"]})

    def _once(self, command: str, params: Any) -> Any:
        """Appium's client takes an error page, such as a gateway's, for a success."""
        response = super().execute(command, params)  # type: ignore[no-untyped-call]
        MobileErrorHandler().check_response(response)
        if status := response.get("status"):
            raise WebDriverException(f"the server's answer is not Appium's (HTTP status {status})")
        if command == "newSession" and not isinstance(response.get("value"), dict):
            raise WebDriverException("the server's answer is not Appium's (HTTP status 200)")
        return response


@contextmanager
def session(url: str, capabilities: Mapping[str, object]) -> Iterator[WebDriver]:
    """`capabilities` add to the usual ones. Errors are the client's own: see `trouble.faults`."""
    proxy = ProxyType.SYSTEM if remote_host(url) else ProxyType.DIRECT
    parts = urlsplit(url)
    config = AppiumClientConfig(
        parts._replace(netloc=parts.netloc.rpartition("@")[2]).geturl(),
        username=unquote(parts.username or ""),
        password=unquote(parts.password or ""),
        proxy=Proxy({"proxyType": proxy}),
        # A request whose answer was lost may have been carried out. Selenium wants the key twice.
        init_args_for_pool_manager={"init_args_for_pool_manager": {"retries": False}},
    )
    options = AppiumOptions().load_capabilities({**CAPABILITIES, **capabilities})
    connection, serial = _Connection(client_config=config), capabilities.get("appium:udid")
    try:
        connection.end_sessions(serial)
        config.timeout = START_SECONDS
        try:
            driver = WebDriver(connection, options=options)
        except ProtocolError:
            connection.end_sessions(serial)
            raise
        try:
            config.timeout = COMMAND_SECONDS
            driver.update_settings(dict(SETTINGS))
            yield driver
        finally:
            config.timeout = QUIT_SECONDS
            with suppress(WebDriverException, HTTPError, OSError):
                driver.quit()
    finally:
        connection.close()  # type: ignore[no-untyped-call]
