"""Which phones there are, on this machine or on an Appium server's."""

import re

from selenium.common.exceptions import WebDriverException

from phonebuddy.core.errors import Fault
from phonebuddy.devices.android import adb
from phonebuddy.devices.android.session import checked_url, insisting, session
from phonebuddy.devices.android.trouble import AUTHORIZE, CONNECT, RECONNECT, faults, said

_REMEDIES = {
    "absent": CONNECT,
    "unauthorized": AUTHORIZE,
    "no permissions": "Add yourself to the plugdev group, and install udev rules for Android.",
}


def discover(server: str | None = None) -> list[str]:
    """The serials of the phones that can be driven, in order. It starts nothing on any of them."""
    if server is None:
        return sorted(serial for serial, state in adb.states().items() if state == "device")
    with faults():
        return insisting(lambda: _listed(checked_url(server)))


def _listed(url: str) -> list[str]:
    """Appium has no route for this. Asked for an Android that no phone has, it names them all."""
    try:
        with session(url, {"appium:platformVersion": "0.0.1"}):
            raise Fault("the server does not list its phones. Give a phone's serial.")
    except WebDriverException as error:
        if "Could not find a connected Android device" in said(error):
            return []
        _, listed, phones = said(error).partition("The following are available: ")
        if not listed:
            raise
    return sorted(re.findall(r"(\S+) \([^)]*\)", phones))


def candidates(serial: str | None, server: str | None) -> list[str]:
    """The phone that was asked for, or else every one. If there is none, a Fault says why."""
    if server:
        found = [serial] if serial else discover(server)
        states = dict.fromkeys(found, "device")
    else:
        states = adb.states()
        states = {serial: states.get(serial, "absent")} if serial else states
    if ready := sorted(name for name, state in states.items() if state == "device"):
        return ready
    problems = [_problem(name, state) for name, state in states.items()]
    raise Fault(" ".join(problems) or f"no phone is attached. {CONNECT}")


def _problem(serial: str, state: str) -> str:
    known = next((start for start in _REMEDIES if state.startswith(start)), state)
    return f'adb has {serial} as "{known}". {_REMEDIES.get(known, RECONNECT)}'
