"""An MCP server's tools as routes, through the official SDK. Only this module imports it."""

import json
import logging
import math
import os
import signal
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from pathlib import Path
from tempfile import TemporaryFile
from typing import Any

import anyio
import psutil
from anyio.abc import TaskStatus
from anyio.from_thread import start_blocking_portal
from mcp import Client, MCPError, StdioServerParameters, stdio_client
from mcp.types import CONNECTION_CLOSED, INVALID_PARAMS, CallToolResult, TextContent, Tool

from phonebuddy.core.declared import Type, check_phrasings
from phonebuddy.core.errors import Fault, InputError
from phonebuddy.core.protocols import Phone
from phonebuddy.core.text import printable
from phonebuddy.harness.file import Server
from phonebuddy.harness.routes import Route

MAX_RESULT, MAX_PAGES = 10_000, 100


@contextmanager
def tools_of(name: str, server: Server, file: Path) -> Iterator[list[Route]]:
    """A server that is `run` starts in the file's folder, and ends with the block."""
    if unset := [variable for variable in server.env if variable not in os.environ]:
        raise InputError(f"{file}: the server {name} needs the variable {unset[0]}. Set it.")
    logging.getLogger("mcp").setLevel(logging.CRITICAL)  # what it would trace becomes a Fault
    with ExitStack() as running:
        link = _Link(name, server, running)
        listed = link.open(file.parent)
        try:
            routes = [link.route(tool, listed) for tool in server.tools]
        except ValueError as error:
            raise InputError(f"{file}: servers.{name}.tools: {printable(str(error))}") from None
        yield routes


class _Link:
    def __init__(self, name: str, server: Server, running: ExitStack) -> None:
        self._name, self._server, self._running = name, server, running
        self._errors = running.enter_context(TemporaryFile("w+", errors="replace"))  # noqa: SIM115
        self._groups: list[int] = []
        running.callback(_kill, self._groups)
        self._portal = running.enter_context(start_blocking_portal())
        self._client: Client | None = None

    def open(self, folder: Path) -> dict[str, Tool]:
        earlier = set(psutil.Process().children())
        try:
            task, (self._client, listed) = self._portal.start_task(self._hold, folder)
        except Exception as error:
            raise self._fault("did not start", error, self._server.start_seconds) from None
        # The SDK ends a server's own children only if it has to kill the server.
        if self._server.run:
            self._groups += [child.pid for child in set(psutil.Process().children()) - earlier]
        self._running.callback(task.cancel)
        return dict(listed)

    async def _hold(self, folder: Path, *, task_status: TaskStatus[Any]) -> None:
        server = self._server
        with anyio.fail_after(server.start_seconds) as limit:
            async with Client(server.url or self._process(folder)) as client:
                tools, cursor = dict[str, Tool](), None
                for _ in range(MAX_PAGES):
                    page = await client.list_tools(cursor=cursor)
                    tools |= {tool.name: tool for tool in page.tools}
                    if not (cursor := page.next_cursor):
                        break
                limit.deadline = math.inf
                task_status.started((client, tools))
                await anyio.sleep_forever()

    def _process(self, folder: Path) -> Any:
        program, *words = self._server.run or []
        env = {variable: os.environ[variable] for variable in self._server.env}
        given = StdioServerParameters(command=program, args=words, env=env, cwd=folder)
        return stdio_client(given, self._errors)

    def route(self, name: str, listed: Mapping[str, Tool]) -> Route:
        if name not in listed:
            raise ValueError(f"there is no tool {name!r}. Known: {', '.join(listed)[:500]}")
        declared, schema = self._server.tools[name], listed[name].input_schema
        fields = {
            k: v if isinstance(v, dict) else {} for k, v in schema.get("properties", {}).items()
        }
        takes = {key: _type(field) for key, field in fields.items()}
        optional = set(takes) - set(schema.get("required", ()))
        check_phrasings(declared.says, takes, optional)
        run, called = partial(self._call, name, fields), f"{self._name}.{name}"
        return Route(
            called, "tool", declared.app, declared.effect, takes, declared.says, run, optional, True
        )

    def _call(
        self, tool: str, fields: Mapping[str, Any], phone: Phone, arguments: Mapping[str, str]
    ) -> str:
        typed = {key: _typed(key, fields[key], text) for key, text in arguments.items()}
        try:
            result = self._portal.call(self._ask, tool, typed)
        except Exception as error:
            if isinstance(error, MCPError) and error.code == INVALID_PARAMS:
                raise ValueError(error.message[:MAX_RESULT]) from None
            fault = self._fault(f"failed in the tool {tool}", error, self._server.seconds)
            self._client = None
            self._running.close()
            raise Fault(f"{fault} The tool may have acted, and was not called again.") from None
        texts = [block.text for block in result.content if isinstance(block, TextContent)]
        if not texts and result.structured_content is not None:
            texts = [json.dumps(result.structured_content, ensure_ascii=False)]
        text = "\n".join(texts).strip()[:MAX_RESULT].encode(errors="replace").decode()
        if result.is_error:
            raise ValueError(text or "the tool failed")
        return text

    async def _ask(self, tool: str, arguments: dict[str, Any]) -> CallToolResult:
        assert self._client is not None
        with anyio.fail_after(self._server.seconds):
            return await self._client.call_tool(tool, arguments)

    def _fault(self, what: str, error: BaseException, seconds: float) -> Fault:
        while isinstance(error, BaseExceptionGroup):
            error = error.exceptions[0]
        why = str(error) or type(error).__name__
        if isinstance(error, TimeoutError):
            why = f"it gave no answer in {seconds:g} s"
        elif isinstance(error, MCPError) and error.code == CONNECTION_CLOSED:
            why = "it stopped, or closed the connection"
        said = ""
        if not self._errors.closed:
            end = os.fstat(file := self._errors.fileno()).st_size
            tail = os.pread(file, 300, max(end - 300, 0)).decode(errors="replace").strip()
            said = tail and f" Its last words: {tail.splitlines()[-1]!r}."
        return Fault(
            f"the MCP server {self._name} {what}: {printable(why)[:300].rstrip('.')}.{said}"
        )


def _kill(groups: list[int]) -> None:
    for group in groups:
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(group, signal.SIGKILL)


def _kind(field: Mapping[str, Any]) -> object:
    """An optional argument is often written as "this or null"."""
    options = [one.get("type") for one in field.get("anyOf", ()) if isinstance(one, dict)]
    kinds = field.get("type", options)
    kinds = [kind for kind in (kinds if isinstance(kinds, list) else [kinds]) if kind != "null"]
    return kinds[0] if len(kinds) == 1 else None


def _type(field: Mapping[str, Any]) -> Type:
    if (choices := field.get("enum")) and all(isinstance(one, str) for one in choices):
        return list(choices)
    types: dict[object, Type] = {
        "integer": "integer",
        "number": "number",
        "boolean": ["true", "false"],
    }
    return types.get(_kind(field), "text")


def _typed(name: str, field: Mapping[str, Any], text: str) -> Any:
    if (kind := _kind(field)) in ("integer", "number"):
        return float(text) if "." in text else int(text)
    try:
        return json.loads(text) if kind in ("boolean", "array", "object") else text
    except (ValueError, RecursionError):
        raise ValueError(f"{name} should be a JSON {kind}") from None
