"""Starts an Appium server, and through it a Chromium that is shaped like a phone."""

import json
import os
import sys
import tempfile
from collections.abc import Collection
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from appium import webdriver
from appium.options.common.base import AppiumOptions
from appium.webdriver.client_config import AppiumClientConfig
from appium.webdriver.webdriver import WebDriver
from selenium.webdriver.common.proxy import Proxy, ProxyType

from phonebuddy.core.errors import InputError
from phonebuddy.core.files import read_text
from phonebuddy.devices.bench.phone import faults
from phonebuddy.devices.bench.tools import Tools, ensure_tools
from phonebuddy.system.processes import LOOPBACK, Service, free_port

COMMAND_SECONDS = 60
_RESOLVER = "--host-resolver-rules="
_LONGEST_TMPDIR = 40  # Chromium's socket lies some 60 bytes below it, and a socket's path holds 107


def temporary_folder(running: ExitStack, parent: str | None = None) -> Path:
    folder = tempfile.TemporaryDirectory(prefix="bench-", dir=parent, ignore_cleanup_errors=True)
    return Path(running.enter_context(folder))


def open_browser(
    pins: Path, logs: Path, running: ExitStack, hosts: Collection[str] = (), **changes: str
) -> WebDriver:
    """It reaches loopback and `hosts`, and ends with `running`. `changes` are capabilities."""
    parent = "/tmp" if len(tempfile.gettempdirb()) > _LONGEST_TMPDIR else None
    tools, folder, port = ensure_tools(pins), temporary_folder(running, parent), free_port()
    wanted = AppiumOptions().load_capabilities(_capabilities(pins, tools, folder, hosts) | changes)
    server = [tools.node, tools.appium / "node_modules/appium/index.js"]
    options = ["--address", LOOPBACK, "--port", str(port), "--log-level", "warn"]
    # The browser's scratch files go where they are removed with the rest.
    env = {"APPIUM_HOME": str(tools.appium), "TMPDIR": str(folder)}
    appium = running.enter_context(Service("Appium", [*server, *options], logs / "appium.log", env))
    url = f"http://{LOOPBACK}:{port}"
    appium.wait_until_up(f"{url}/status", 120)
    direct = Proxy({"proxyType": ProxyType.DIRECT})
    client = AppiumClientConfig(url, timeout=COMMAND_SECONDS, proxy=direct)
    with faults():
        return webdriver.Remote(url, options=wanted, client_config=client)


def _capabilities(pins: Path, tools: Tools, folder: Path, hosts: Collection[str]) -> dict[str, Any]:
    path = pins / "capabilities.json"
    try:
        capabilities: dict[str, Any] = json.loads(read_text(path))
    except json.JSONDecodeError as error:
        raise InputError(f"{path}:{error.lineno}: not valid JSON: {error.msg}") from None
    # Appium's driver runs `pkill -f` on the executable's path. A path of our own keeps that
    # from matching anybody else's process.
    (folder / "chromedriver").symlink_to(tools.chromedriver)
    capabilities["appium:executable"] = str(folder / "chromedriver")
    capabilities["appium:chromedriverPort"] = free_port()
    capabilities["platformName"] = "mac" if sys.platform == "darwin" else "linux"
    browser, reached = capabilities["goog:chromeOptions"], "".join(f", EXCLUDE {h}" for h in hosts)
    browser["binary"] = str(tools.chromium)
    browser["args"] = [a + reached if a.startswith(_RESOLVER) else a for a in browser["args"]]
    if os.geteuid() == 0:
        browser["args"].append("--no-sandbox")  # Chromium refuses root otherwise
    return capabilities
