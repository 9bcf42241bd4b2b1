"""Text and pictures in, text out: what a judge or a teacher needs of a model, wherever it runs."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

from phonebuddy.core.errors import Fault


@dataclass(frozen=True, slots=True)
class Request:
    system: str
    text: str
    pictures: tuple[bytes, ...] = ()  # JPEG or PNG, shown before the text
    temperature: float = 0.0
    seed: int = 0
    lead: str = ""  # text that comes before the pictures
    verbatim: bool = False  # the reply is wanted whole, with its thinking and its tool calls
    thinking: bool = False  # for the chat template, if the reply is wanted whole


@dataclass(frozen=True, slots=True)
class Reply:
    text: str
    cut_off: bool = False  # it reached the limit on its length


@dataclass(slots=True)
class Usage:
    requests: int = 0
    prompt_tokens: int = 0
    reply_tokens: int = 0

    def add(self, prompt_tokens: int, reply_tokens: int) -> None:
        self.requests += 1
        self.prompt_tokens += prompt_tokens
        self.reply_tokens += reply_tokens

    @property
    def tokens(self) -> int:
        return self.prompt_tokens + self.reply_tokens

    def __str__(self) -> str:
        tokens = f"{self.prompt_tokens:,} tokens read and {self.reply_tokens:,} written"
        return f"{self.requests:,} requests, {tokens}"


class Refused(Fault):
    """The model can be reached, but won't take this one request, which may be too long."""


class Chat(Protocol):
    @property
    def name(self) -> str:
        """It changes with anything that could change a reply, and holds no secret."""

    @property
    def usage(self) -> Usage: ...

    def replies(self, requests: Sequence[Request]) -> list[Reply | Fault]:
        """In the requests' order. One that fails does not spoil the others."""
