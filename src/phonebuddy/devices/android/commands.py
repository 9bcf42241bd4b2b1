"""Device commands, as the driver's `mobile:` methods. None of them takes a shell string."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from shlex import quote
from typing import Any, Literal, Protocol, runtime_checkable

Setting = Literal["wifi", "airplane_mode", "dark_mode"]
VIEW = "android.intent.action.VIEW"
_EXTRAS = {bool: "z", int: "i", str: "s"}


@dataclass(frozen=True)
class Intent:
    """It starts an activity of this app, and of no other. A deep link is one with a `uri`."""

    app: str
    action: str = VIEW
    uri: str = ""
    extras: Mapping[str, bool | int | str] = field(default_factory=dict)

    def arguments(self, package: str) -> dict[str, Any]:
        """The driver hands these to `adb shell` as they are, where a shell reads them."""
        extras = [
            [
                _EXTRAS[type(value)],
                quote(key),
                quote(value) if isinstance(value, str) else str(value).lower(),
            ]
            for key, value in self.extras.items()
        ]
        uri = {"uri": quote(self.uri)} if self.uri else {}
        return {"action": quote(self.action), "package": quote(package), "extras": extras, **uri}


@dataclass(frozen=True)
class Switch:
    setting: Setting
    on: bool

    def method(self) -> tuple[str, dict[str, Any]]:
        if self.setting == "dark_mode":
            return "setUiMode", {"mode": "night", "value": "yes" if self.on else "no"}
        return "setConnectivity", {"wifi" if self.setting == "wifi" else "airplaneMode": self.on}


Command = Intent | Switch


@runtime_checkable
class Commanded(Protocol):
    def command(self, command: Command) -> None:
        """It is sent once. ValueError says that the phone has no way to carry it out."""
