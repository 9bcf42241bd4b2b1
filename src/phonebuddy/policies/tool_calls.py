"""Replies that hold a thought and one tool call: the paper's JSON, and Qwen's XML form.

Both are read alike, since a server or a chat template may turn one into the other.
"""

import json
import re
from collections.abc import Collection
from contextlib import suppress
from typing import Any

from phonebuddy.core.episode import Decision
from phonebuddy.policies import loose_json
from phonebuddy.policies.calls import ARGUMENTS, Space, action_of, arguments_of, name_of

MAX_CHARACTERS = 100_000

_KEYS = {"name", "arguments", "parameters", *ARGUMENTS}
_START = re.compile(r"""<function=|\{\s*["'“‘]?(?:name|arguments)["'”’]?\s*:""")
_TAGS = re.compile(r"</?think>|</?tool_call>|```(?:json|xml)?")
_LEFTOVERS = re.compile(r"</?(?:think|tool_call|function|parameter)>|<\|\w{1,40}\|>|[`}\s]")
_FUNCTION = re.compile(r"""<function=["']?(\w+)["']?>""")
_PARAMETER = re.compile(
    r"""\s*<parameter=["']?(\w+)["']?>\n?(.*?)\n?"""
    r"(?:</parameter>|(?=<parameter=|</function>|</tool_call>))",
    re.DOTALL,
)
_XML_END = re.compile(r"\s*(?:</parameter>\s*)?(?:</function>|</tool_call>)")


def write_json(decision: Decision, space: Space) -> str:
    assert decision.action is not None
    call = {"name": name_of(decision.action), "arguments": arguments_of(decision.action, space)}
    # Escaped, a tag in typed text can't be taken for one of the reply's own.
    text = json.dumps(call, ensure_ascii=False).replace("<", "\\u003c")
    return f"<think>{decision.thought}</think><tool_call>{text}</tool_call>"


def write_xml(decision: Decision, space: Space) -> str:
    assert decision.action is not None
    name, arguments = name_of(decision.action), arguments_of(decision.action, space)
    if not all(re.fullmatch(r"\w+", word) for word in (name, *arguments)):  # a tool's may have dots
        return write_json(decision, space)
    lines = [f"<function={name}>"]
    for key, value in arguments.items():
        text = value if isinstance(value, str) else json.dumps(value)
        if re.search("</?(?:parameter|function|tool_call|think)", text):  # the form has no escape
            return write_json(decision, space)
        lines += [f"<parameter={key}>", text, "</parameter>"]
    call = "\n".join(["<tool_call>", *lines, "</function>", "</tool_call>"])
    return f"<think>\n{decision.thought}\n</think>\n\n{call}"


def read(reply: str, space: Space, calls: Collection[str] = ()) -> Decision:
    """Never raises: a reply that can't be carried out is a decision without an action."""
    if len(reply) > MAX_CHARACTERS:
        return Decision(None, "", reply, f"the reply has over {MAX_CHARACTERS:,} characters")
    start = _call_start(reply)
    thought = _TAGS.sub("", reply[:start]).strip()
    try:
        if start is None:
            thought = _TAGS.sub("", reply.partition("</think>")[0]) if "</think>" in reply else ""
            raise ValueError("there is no tool call")
        name, given, end = (_xml if reply[start] == "<" else _json)(reply, start)
        if _START.search(reply, end):
            raise ValueError("give one tool call at a time")
        enclosed = "</think>" in reply[:start] and "</tool_call>" in reply[end:]
        if _LEFTOVERS.sub(
            "", reply[end:].partition("</tool_call>")[0] if enclosed else reply[end:]
        ):
            raise ValueError("the reply goes on after its call")  # which may be a mere thought
        return Decision(action_of(name, given, space, calls), thought, reply)
    except RecursionError:
        return Decision(None, thought, reply, "the call is garbled")
    except ValueError as error:
        return Decision(None, thought.strip(), reply, str(error))


def _call_start(reply: str) -> int | None:
    """A call that a thought merely mentions is none."""
    thought, closed, rest = reply.partition("</think>")
    if closed and _TAGS.sub("", rest).strip():
        start = len(thought)
    elif closed or "<think>" in reply:  # in a thought that was closed late, or never
        start = reply.find("<tool_call>")
    else:
        start = 0
    found = _START.search(reply, start) if start >= 0 else None
    return found.start() if found else None


def _json(reply: str, start: int) -> tuple[Any, Any, int]:
    call, end = _object(reply, start)
    name = call.pop("name", "")
    given = call.get("arguments", call.get("parameters", call))
    if isinstance(given, str) and given.lstrip().startswith("{"):  # as OpenAI's servers send them
        given, _ = _object(given.lstrip(), 0)
    return name, {} if given is None else given, end


def _object(text: str, start: int) -> tuple[dict[str, Any], int]:
    decoder = json.JSONDecoder(parse_float=str, parse_int=str, object_pairs_hook=_once_each)
    with suppress(ValueError, RecursionError):
        found, end = decoder.raw_decode(text, start)
        if not text[end:].lstrip("} ").startswith(('"', ",")):  # else a quote ended it early
            return found, end
    found, end = loose_json.read(text, start)
    nested = (key for value in found.values() if isinstance(value, dict) for key in value)
    if not {*found, *nested} <= _KEYS:  # what looks like a key may be a part of a text
        raise ValueError("the call is garbled")
    return found, end


def _once_each(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(found := dict(pairs)) < len(pairs):
        raise ValueError("a key is given twice")
    return found


def _xml(reply: str, start: int) -> tuple[Any, Any, int]:
    if not (function := _FUNCTION.match(reply, start)):
        raise ValueError("the call is garbled")
    at, given = function.end(), dict[str, str]()
    while parameter := _PARAMETER.match(reply, at):
        if parameter[1] in given:
            raise ValueError(f"{parameter[1][:40]} is given twice")
        given[parameter[1]], at = parameter[2], parameter.end()
    if not _XML_END.match(reply, at):
        raise ValueError("the call is not complete")
    return function[1], given, at
