"""The file that `phonebuddy run --harness` reads: the allow-list of commands and tools."""

import re
from collections.abc import Mapping
from typing import Annotated, Literal, Self
from urllib.parse import quote

from pydantic import Field, StrictBool, StrictInt, StringConstraints, model_validator

from phonebuddy.core.declared import OK, SLOT, Declared, Impact, Phrasings
from phonebuddy.core.files import Name, OneOf, Schema
from phonebuddy.core.protocols import Phone
from phonebuddy.devices.android.commands import VIEW, Commanded, Intent, Setting, Switch
from phonebuddy.harness.policy import GUI_STEPS
from phonebuddy.harness.routes import GUI, REPORT, Route

Dotted = Annotated[str, StringConstraints(pattern=r"^[A-Za-z_][A-Za-z0-9_.]{0,199}$")]
ToolName = Annotated[str, StringConstraints(pattern=r"^[A-Za-z0-9_.-]{1,63}$")]
# No argument may choose the scheme or the host. A browser finds one in https:/HOST too.
_LINK = re.compile(
    r"(?!(?i:https?):(?!//[^/\\?#]))"
    r"[A-Za-z][A-Za-z0-9+.-]*:(?://[^/?#{}\s]*(?:[/?#]\S*)?|(?!//)\S*)"
)


class Command(Declared):
    """A deep link, an intent (perhaps with a link as its data), or a setting."""

    app: str = ""
    link: str = Field("", max_length=2000)
    intent: Dotted | None = None
    extras: dict[Dotted, StrictBool | StrictInt | str] = Field({}, max_length=20)
    setting: Setting | None = None

    @model_validator(mode="after")
    def _is_one_kind(self) -> Self:
        if bool(self.setting) == bool(self.link or self.intent):
            raise ValueError("give a `link` or an `intent`, or else a `setting`")
        if self.setting:
            state = self.takes.get("state")
            fits = list(self.takes) == ["state"] and set(state or "?") <= {"on", "off"}
            if self.app or self.extras or not fits:
                raise ValueError("a setting has `takes: {state: [on, off]}`, and no app or extras")
            return self
        if not self.app.strip():
            raise ValueError("name the `app` that is to open")
        if self.link and not _LINK.fullmatch(self.link):
            raise ValueError("a link has a fixed scheme and host, and no space")
        texts = [self.link, *map(str, self.extras.values())]
        if odd := {slot for text in texts for slot in SLOT.findall(text)} ^ set(self.takes):
            raise ValueError(f"{min(odd)!r} should be both in `takes` and in the link or an extra")
        return self

    def route(self, name: str) -> Route:
        return Route(
            name, "command", self.app, self.effect, self.takes, self.says, self._run, outside=True
        )

    def made(self, arguments: Mapping[str, str]) -> Intent | Switch:
        if self.setting:
            return Switch(self.setting, arguments["state"] == "on")
        uri = SLOT.sub(lambda slot: quote(arguments[slot[1]], safe=""), self.link)
        extras = {key: self._extra(value, arguments) for key, value in self.extras.items()}
        return Intent(self.app, self.intent or VIEW, uri, extras)

    def _extra(self, value: bool | int | str, arguments: Mapping[str, str]) -> bool | int | str:
        if not isinstance(value, str):
            return value if type(value) is bool else int(value)
        if (whole := SLOT.fullmatch(value)) and self.takes[whole[1]] == "integer":
            return int(arguments[whole[1]])
        return SLOT.sub(lambda slot: arguments[slot[1]], value)

    def _run(self, phone: Phone, arguments: Mapping[str, str]) -> str:
        assert isinstance(phone, Commanded)
        phone.command(self.made(arguments))
        return OK


class Tool(Schema):
    """Its arguments are the server's to tell. What the server says of its effect is not trusted."""

    says: Phrasings = []
    effect: Impact = "unknown"
    app: str = ""


class Server(OneOf):
    run: Annotated[list[str], Field(min_length=1, max_length=100)] | None = None
    url: Annotated[str, StringConstraints(pattern=r"^https?://\S+$")] | None = None
    env: list[Dotted] = []  # the names of variables to pass on
    seconds: float = Field(30, gt=0, le=3600)  # for each call
    start_seconds: float = Field(60, gt=0, le=3600)
    tools: dict[ToolName, Tool] = Field(min_length=1, max_length=100)

    @classmethod
    def choices(cls) -> set[str]:
        return {"run", "url"}

    @model_validator(mode="after")
    def _has_a_process(self) -> Self:
        if self.env and self.url:
            raise ValueError("`env` goes with `run`")
        return self


class HarnessFile(Schema):
    version: Literal[1]
    router: Literal["phrasings", "model"] = "phrasings"
    gui_steps: int = Field(GUI_STEPS, ge=1, le=200)
    commands: dict[Name, Command] = Field({}, max_length=100)
    servers: dict[Name, Server] = Field({}, max_length=20)

    @model_validator(mode="after")
    def _leaves_our_names(self) -> Self:
        if taken := {GUI, REPORT} & set(self.commands):
            raise ValueError(f"the harness has a call named {min(taken)}. Rename the command.")
        return self
