"""The server's routes. Whatever goes wrong with a request is a Fault."""

import ipaddress
import time
from contextlib import suppress
from functools import cache
from typing import Annotated, Any, TypeVar

import httpx
from pydantic import BaseModel, Field, ValidationError

from phonebuddy.core.errors import Fault, InputError
from phonebuddy.devices.androidworld import pixels
from phonebuddy.system.responses import read_within

INDEX = 0  # of the one instance that the server is asked to make of each type of task
TIMEOUT = 180.0  # seconds; setting a task up copies databases and media to the phone
SECONDS_PER_CHARACTER = 0.5  # more for a text, since each word and each space is a call of adb
MAX_BYTES = 1_000_000
MAX_SCREENSHOT_BYTES = 80_000_000  # a white screen of 1080 x 2400 takes 36 million

_certificates = cache(httpx.create_ssl_context)  # slow to load, even for plain HTTP
_WRONG_SERVER = "Is it AndroidWorld's server? MLflow's UI takes port 5000 too."


class Raised(Fault):
    """Status 500: the server is up, and its handler raised. It never says what."""


class _Done(BaseModel):
    status: str = Field(pattern="^success$")


class _Names(BaseModel):
    task_list: list[Annotated[str, Field(pattern=r"^\w{1,200}$")]] = Field(min_length=1)


class _Length(BaseModel):
    length: int


class _Goal(BaseModel):
    goal: str = Field(min_length=1)


class _Score(BaseModel):
    score: float = Field(ge=0, le=1, allow_inf_nan=False)


Reply = TypeVar("Reply", bound=BaseModel)


class Client:
    """It keeps no connection open. `/close` is left out: nothing but a restart undoes it."""

    def __init__(self, url: str) -> None:
        host = _host(url)
        self.url = url.rstrip("/")
        self._http = httpx.Client(
            headers={"Accept-Encoding": "identity"},
            # The server hangs up after a 500 or a short silence, which would spoil a reused one.
            limits=httpx.Limits(max_keepalive_connections=0),
            trust_env=not _is_loopback(host),
            verify=_certificates(),
        )

    def reseed(self, seed: int) -> None:
        """Make every task anew. One that was set up is forgotten."""
        query = {"n_task_combinations": INDEX + 1, "seed": seed, "task_family": "android_world"}
        self._ask(_Done, "GET", "/suite/reinitialize", query)

    def is_reseeded(self, name: str) -> bool:
        """A server that has just started holds two instances of each task, from its own seed."""
        reply = self._ask(_Length, "GET", "/suite/task_length", {"task_type": name})
        return reply.length == INDEX + 1

    def names(self) -> list[str]:
        return self._ask(_Names, "GET", "/suite/task_list", {"max_index": -1}).task_list

    def goal(self, name: str) -> str:
        return self._ask(_Goal, "GET", "/task/goal", _task(name)).goal

    def set_up(self, name: str) -> None:
        self._ask(_Done, "POST", "/task/initialize", _task(name))

    def score(self, name: str) -> float:
        return self._ask(_Score, "GET", "/task/score", _task(name)).score

    def tear_down(self, name: str) -> None:
        self._ask(_Done, "POST", "/task/tear_down", _task(name))

    def go_home(self) -> None:
        """It also forgets the last answer."""
        self._ask(_Done, "POST", "/reset", {"go_home": True})

    def execute(self, action: dict[str, Any]) -> None:
        self._ask(_Done, "POST", "/execute_action", {}, action)

    def screenshot(self) -> pixels.Picture:
        """Once the screen has stopped changing, or after 6 seconds."""
        query = {"wait_to_stabilize": True}
        body = self._request("GET", "/screenshot", query, None, MAX_SCREENSHOT_BYTES)
        try:
            return pixels.read(body)
        except ValueError as error:
            raise Fault(f"AndroidWorld at {self.url} sent no screenshot: {error}") from None

    def _ask(
        self,
        kind: type[Reply],
        method: str,
        route: str,
        query: dict[str, Any],
        action: dict[str, Any] | None = None,
    ) -> Reply:
        body = self._request(method, route, query, action, MAX_BYTES)
        try:
            return kind.model_validate_json(body)
        except ValidationError:
            said = f"answered {route} with {bytes(body[:80])!r}"
            raise Fault(f"AndroidWorld at {self.url} {said}. {_WRONG_SERVER}") from None

    def _request(
        self,
        method: str,
        route: str,
        query: dict[str, Any],
        action: dict[str, Any] | None,
        limit: int,
    ) -> bytearray:
        about = action["action_type"] if action else query.get("task_type")
        who, what = f"AndroidWorld at {self.url}", f"{route} ({about})" if about else route
        seconds = TIMEOUT + SECONDS_PER_CHARACTER * len((action or {}).get("text", ""))
        deadline = time.monotonic() + seconds
        try:
            with self._http.stream(
                method, self.url + route, params=query, json=action, timeout=seconds
            ) as response:
                if (status := response.status_code) == 500:
                    raise Raised(f"{who} failed on {what} with status 500. See its log.")
                if status != 200:
                    remedy = "See its log." if status > 500 else _WRONG_SERVER
                    raise Fault(f"{who} answered {what} with status {status}. {remedy}")
                too_long = f"{who} answered {what} with more than {limit:,} bytes"
                body = read_within(response.iter_raw(), limit, deadline, too_long)
        except httpx.TimeoutException:
            raise Fault(f"{who} did not answer {what} in {seconds:g} seconds") from None
        except httpx.HTTPError as error:
            cause = str(error).rstrip(".") or type(error).__name__
            remedy = "Start its server, which listens only once it has installed its apps."
            raise Fault(f"{who} can't be reached: {cause}. {remedy}") from None
        return body


def _task(name: str) -> dict[str, Any]:
    return {"task_type": name, "task_idx": INDEX}


def _host(url: str) -> str:
    """The message does not repeat the url, which may hold a password."""
    with suppress(httpx.InvalidURL, ValueError):
        parts = httpx.URL(url)
        parts.raw_host.decode().encode("idna")  # as the resolver will
        plain = not any(mark in "@?#" or mark.isspace() for mark in url)
        listens = parts.port is None or 0 < parts.port < 2**16
        if plain and listens and parts.host and parts.scheme in ("http", "https"):
            return parts.host
    raise InputError(
        "AndroidWorld's url should be like http://127.0.0.1:5000, with no password or query"
    )


def _is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"
