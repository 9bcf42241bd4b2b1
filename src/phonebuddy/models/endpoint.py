"""A model behind an OpenAI-compatible `/chat/completions` route."""

import base64
import json
import os
import random
import threading
import time
from collections.abc import Sequence
from contextlib import suppress
from email.utils import parsedate_to_datetime
from multiprocessing.pool import ThreadPool
from typing import Any
from urllib.parse import urlsplit

import httpx

from phonebuddy.core.errors import Fault, InputError
from phonebuddy.core.settings import ChatSettings
from phonebuddy.core.values import digest
from phonebuddy.models.chat import Refused, Reply, Request, Usage
from phonebuddy.system.processes import THIS_MACHINE
from phonebuddy.system.responses import read_within

ATTEMPTS = 6
FIRST_PAUSE = 1.0  # seconds, and twice as long after each failure
LONGEST_PAUSE = 600.0  # a server that asks for more is given up on
MAX_BYTES = 10_000_000  # of a response
_EXTRAS = ("skip_special_tokens", "chat_template_kwargs")  # which not every server takes


class _Passing(Exception):
    """Trouble that may be gone at the next attempt."""

    def __init__(self, cause: str, wait: float = 0.0) -> None:
        super().__init__(cause)
        self.wait = wait


def read_key(settings: ChatSettings) -> str:
    if not settings.key_env:
        return ""
    key = os.environ.get(settings.key_env, "").strip()
    if not (key and key.isascii() and key.isprintable()):
        raise InputError(f"set the variable {settings.key_env} to the endpoint's key, on one line")
    return key


class Endpoint:
    def __init__(self, settings: ChatSettings) -> None:
        assert settings.url is not None
        self.name = f"{settings.model}:{digest(settings.url, settings.reply_tokens)[:8]}"
        self.usage = Usage()
        self._settings, self._key = settings, read_key(settings)
        self._url = settings.url.rstrip("/").removesuffix("/chat/completions") + "/chat/completions"
        self._client = httpx.Client(
            headers={"Authorization": f"Bearer {self._key}"} if self._key else {},
            timeout=settings.timeout,
            limits=httpx.Limits(max_connections=settings.parallel),
            trust_env=urlsplit(self._url).hostname not in THIS_MACHINE,  # no proxy to reach those
        )
        # An executor's threads would keep an interrupted process alive until they time out.
        self._workers = ThreadPool(settings.parallel)
        self._closed, self._lock = threading.Event(), threading.Lock()
        self._limit_key, self._samples, self._unknown = "max_tokens", True, set[str]()

    def replies(self, requests: Sequence[Request]) -> list[Reply | Fault]:
        """A wrong key, address or model raises InputError, since no request could succeed."""
        down: list[Fault] = []
        return list(self._workers.imap(lambda request: self._reply(request, down), requests))

    def close(self) -> None:
        self._closed.set()
        self._workers.terminate()
        self._client.close()

    def _reply(self, request: Request, down: list[Fault]) -> Reply | Fault:
        """Once one request has used up its attempts, those still waiting get one each."""
        attempt = 0
        while True:
            try:
                return self._attempt(request)
            except Fault as fault:
                return fault
            except _Passing as trouble:
                attempt += 1
                pause = max(trouble.wait, FIRST_PAUSE * 2**attempt * random.uniform(0.25, 0.5))
                if attempt == ATTEMPTS or pause > LONGEST_PAUSE or down or self._closed.wait(pause):
                    down.append(Fault(f"{self._url}: {trouble}, in {attempt} attempt(s)"))
                    return down[-1]

    def _attempt(self, request: Request) -> Reply:
        body = self._body(request)
        response, content = self._post(body)
        status, text = response.status_code, content.decode("utf-8", "replace")
        if status == 200:
            return self._read(text, request.verbatim)
        said = f"status {status}: {' '.join(self._hidden(text).split())[:300]}"
        if status in (408, 429) or status >= 500:
            raise _Passing(said, _retry_after(response.headers.get("Retry-After", "")))
        if status in (401, 403):
            raise InputError(f"{self._url} refused the key ({said}). Check `key_env`.")
        if status in (404, 405) or 300 <= status < 400:
            raise InputError(
                f"{self._url} gave {said}. Check the model's name, and the url, which mostly "
                "ends in /v1."
            )
        # OpenAI's reasoning models refuse two keys that every other server takes.
        if "max_tokens" in body and "max_completion_tokens" in text:
            self._limit_key = "max_completion_tokens"
        elif "temperature" in body and "temperature" in text and "unsupported" in text.lower():
            self._samples = False
        elif unknown := {key for key in _EXTRAS if key in body and key in text}:
            self._unknown |= unknown
        else:
            raise Refused(f"{self._url} gave {said}")
        return self._attempt(request)

    def _body(self, request: Request) -> dict[str, Any]:
        content: Any = request.text
        if request.pictures:
            lead = [{"type": "text", "text": request.lead}] if request.lead else []
            pictures = map(_picture, request.pictures)
            content = [*lead, *pictures, {"type": "text", "text": request.text}]
        messages = [
            {"role": "system", "content": request.system},
            {"role": "user", "content": content},
        ]
        body: dict[str, Any] = {"model": self._settings.model, "messages": messages}
        body[self._limit_key] = self._settings.reply_tokens
        if self._samples:
            body["temperature"] = request.temperature
        if request.verbatim:  # vLLM would drop a dialect's tags
            template = {"enable_thinking": request.thinking}
            extras = {"skip_special_tokens": False, "chat_template_kwargs": template}
            body |= {key: value for key, value in extras.items() if key not in self._unknown}
        return body | ({"seed": request.seed} if request.temperature else {})

    def _post(self, body: dict[str, Any]) -> tuple[httpx.Response, bytearray]:
        deadline = time.monotonic() + self._settings.timeout
        sent, kind = json.dumps(body).encode(), {"Content-Type": "application/json"}
        try:
            with self._client.stream("POST", self._url, content=sent, headers=kind) as response:
                too_long = f"{self._url} sent more than {MAX_BYTES:,} bytes"
                content = read_within(response.iter_bytes(), MAX_BYTES, deadline, too_long)
        except httpx.TimeoutException:
            raise _Passing(f"no reply in {self._settings.timeout:g} seconds") from None
        except httpx.HTTPError as error:
            raise _Passing(self._hidden(str(error)) or type(error).__name__) from None
        return response, content

    def _read(self, text: str, verbatim: bool) -> Reply:
        try:
            document = json.loads(text)
            choice, usage = document["choices"][0], document.get("usage") or {}
            if verbatim:
                words = _whole(choice["message"])
            else:  # a reasoning model's thinking is no part of its reply
                words = (choice["message"]["content"] or "").rpartition("</think>")[2]
            counts = [int(usage.get(f"{side}_tokens") or 0) for side in ("prompt", "completion")]
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError, OverflowError):
            raise _Passing(f"not a chat completion: {self._hidden(text)[:100]!r}") from None
        with self._lock:
            self.usage.add(*counts)
        words = self._hidden(words).encode("utf-8", "replace").decode()  # no lone surrogates
        return Reply(words if verbatim else words.strip(), choice.get("finish_reason") == "length")

    def _hidden(self, text: str) -> str:
        """Some servers repeat the key in their errors. A short one is a dummy, such as "x"."""
        return text.replace(self._key, "[key]") if len(self._key) >= 8 else text


def _whole(message: dict[str, Any]) -> str:
    """A server may take a reply apart into reasoning, content and tool calls, or file all of it
    under reasoning."""
    thought = message.get("reasoning") or message.get("reasoning_content") or ""
    calls = (json.dumps(call["function"]) for call in message.get("tool_calls") or ())
    rest = (message.get("content") or "") + "".join(f"<tool_call>{c}</tool_call>" for c in calls)
    return f"<think>{thought}</think>{rest}" if thought and rest else thought + rest


def _picture(data: bytes) -> dict[str, Any]:
    kind = "png" if data.startswith(b"\x89PNG") else "jpeg"
    url = f"data:image/{kind};base64,{base64.b64encode(data).decode()}"
    return {"type": "image_url", "image_url": {"url": url}}


def _retry_after(header: str) -> float:
    """Seconds, or a date."""
    with suppress(ValueError):
        return max(0.0, float(header))
    with suppress(ValueError, OverflowError):
        return parsedate_to_datetime(header).timestamp() - time.time()
    return 0.0
