"""LLaMA-Factory's ShareGPT form, in which a reply is `<think>…</think><tool_call>…</tool_call>`.

A conversation is read by way of the JSONL form. What its turns can't hold travels in one more
column, which LLaMA-Factory ignores.
"""

import json
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from phonebuddy.core.action import NAMES, SCROLLS, Action, point_count
from phonebuddy.core.episode import Episode
from phonebuddy.episodes.traces import jsonl
from phonebuddy.episodes.traces.assembly import attempt
from phonebuddy.episodes.traces.calls import control_call, mobile_use_call, paper_call
from phonebuddy.episodes.traces.documents import Damaged, text, unquoted
from phonebuddy.episodes.traces.folder import Folder
from phonebuddy.episodes.traces.pictures import Size
from phonebuddy.episodes.traces.splits import Splits

EXTRA = "phonebuddy"
IMAGE = "<image>"
DESCRIPTION = {
    "formatting": "sharegpt",
    "columns": {"messages": "conversations", "system": "system", "images": "images"},
}

_CALLS = ' A turn that lists calls also allows call(text), as in NAME {"key": "value"}.'
_ASKERS = ("human", "user", "observation", "tool")
_REPLIERS = ("gpt", "assistant", "function_call", "function")
# LLaMA-Factory counts these tags wherever they stand, so a zero-width space disarms them in text.
_TAGS = r"(?=\u200b*/?(?:image|video|audio|think|thinking|tool_call)>)"
_RESOLUTION = re.compile(r"resolution is ([1-9]\d{1,4}) ?x ?([1-9]\d{1,4})")
_PARAMETER = re.compile(r"<parameter=(\w+)>\n?([^<]*(?:<(?!/?parameter)[^<]*)*)</parameter>")


def fits(record: dict[str, Any]) -> bool:
    return isinstance(record.get("conversations") or record.get("messages"), list)


def read(
    rows: Iterable[tuple[str, dict[str, Any]]], path: Path, folder: Folder, splits: Splits
) -> Iterator[Episode]:
    split = splits.of("", path)
    for where, row in rows:
        if isinstance(record := attempt(_record, row, folder.screen), Damaged):
            folder.skip(record, where)
        else:
            yield from jsonl.episodes_of({"split": split} | record, where, path, folder)


def conversation_of(record: dict[str, Any]) -> dict[str, Any]:
    """A record of the JSONL form as one conversation, with two turns for each action."""
    turns: list[dict[str, str]] = []
    images, rest, result = [], [], ""
    for step in map(dict, record["steps"]):
        if step["action"]:
            lines = [] if turns else [f"Goal: {record['goal']}"]
            lines += [f"Result: {result}"] if result else []
            if image := step.pop("image", None):
                images.append(image)
            else:
                lines.append(_screen_text(step))
            if calls := step.get("calls"):
                lines.append(f"Calls: {'; '.join(calls)}")
            result = step.get("result", "")
            asked = (IMAGE if image else "") + _disarmed("\n".join(lines))
            call = json.dumps(step.pop("action"), ensure_ascii=False).replace("<", "\\u003c")
            thought = _disarmed(step.pop("thought", ""))
            reply = f"<think>{thought}</think>" * bool(thought) + f"<tool_call>{call}</tool_call>"
            turns += [{"from": "human", "value": asked}, {"from": "gpt", "value": reply}]
        rest.append(step)
    # As text, so that every row has the same column types.
    extra = json.dumps(record | {"steps": rest}, ensure_ascii=False)
    system = _system() + _CALLS * any("calls" in step for step in rest)
    return {"system": system, "conversations": turns, "images": images, EXTRA: extra}


def _system() -> str:
    samples = (Action(n, SCROLLS["down"][: point_count(n)], "back") for n in NAMES)
    forms = (f"{a.name}({', '.join(a.to_json()['arguments'])})" for a in samples)
    return (
        "Use the phone to reach the goal. Reply with one tool call, as JSON with a name and "
        "arguments. Points are [x, y], from 0 to 1000, and times are milliseconds. "
        f"Tools: {', '.join(forms)}."
    )


def _screen_text(step: dict[str, Any]) -> str:
    lines = [f"Screen: {step.get('app', '')}".strip()]
    for item in step.get("elements", ()):
        value = f" = {item['value']}" if item["value"] else ""
        lines.append(f"{item['role']} {item['label']}{value} {list(item['bounds'])}")
    return "\n".join(lines)


def _disarmed(words: str) -> str:
    return re.sub("<" + _TAGS, "<\u200b", words)


def _restored(words: str) -> str:
    return re.sub("<\u200b" + _TAGS, "<", words)


def _record(row: dict[str, Any], screen: Size | None) -> dict[str, Any]:
    turns = [_turn(turn) for turn in row.get("conversations") or row["messages"]]
    images = row.get("images") or row.get("image") or []
    images = iter([images] if isinstance(images, str) else images)
    asks = [words for role, words in turns if role in _ASKERS]
    prompts = (words for role, words in turns if role not in _REPLIERS)
    if stated := _RESOLUTION.search(
        " ".join([*prompts, str(row.get("system")), str(row.get("tools"))])
    ):
        screen = screen or (int(stated[1]), int(stated[2]))
    steps: list[dict[str, Any]] = []
    image = None
    for role, words in turns:
        if role in _REPLIERS:
            call = attempt(lambda words: _call(words, screen).to_json(), words)
            steps.append({"action": call, "thought": _thought(words), "image": image})
            image = None
        else:  # where a turn shows earlier screens too, the present one comes last
            for _ in range(words.count(IMAGE)):
                image = next(images, None)
    if not steps:
        raise Damaged("the conversation has no reply")
    if not row.get(EXTRA):
        goal = _restored(asks[0].replace(IMAGE, "")).strip() if asks else ""
        goal = re.sub(r"^(goal|task|instruction|the user query): *", "", goal, flags=re.I)
        named = {"author": "sharegpt", "template": "imported.sharegpt"}
        return named | {"task": f"sharegpt:{text(row.get('id'))}", "goal": goal, "steps": steps}
    record = dict(unquoted(row[EXTRA]))
    if sum("action" not in step for step in record["steps"]) != len(steps):
        raise Damaged(f"the turns don't match the `{EXTRA}` column", "remove that column")
    spoken = iter(steps)
    return record | {"steps": [s if "action" in s else s | next(spoken) for s in record["steps"]]}


def _turn(turn: dict[str, Any]) -> tuple[str, str]:
    content = turn.get("value", turn.get("content"))
    if isinstance(content, list):
        content = "".join(part["text"] if part["type"] == "text" else IMAGE for part in content)
    calls = (json.dumps(call.get("function", call)) for call in turn.get("tool_calls") or ())
    words = text(content) + "".join(f"<tool_call>{call}</tool_call>" for call in calls)
    return text(turn.get("from") or turn["role"]).lower(), words


def _thought(reply: str) -> str:
    before, called, _ = reply.partition("<tool_call>")
    thought, *after = re.split(r"</think(?:ing)?>", before, maxsplit=1)
    if not (called or after):
        return ""
    return _restored(re.sub(r"^\s*(<think(ing)?>|Thought:)", "", thought).strip())


def _call(reply: str, screen: Size | None) -> Action:
    bodies = re.split(r"</think(?:ing)?>", reply, maxsplit=1)[-1].split("<tool_call>")
    if len(bodies) > 2:
        raise Damaged("the reply has several tool calls")
    body = bodies[-1].partition("</tool_call>")[0].strip()
    if named := re.match(r"<function=(\w+)>", body):  # Qwen's chat template writes calls as XML
        arguments = {key: value.removesuffix("\n") for key, value in _PARAMETER.findall(body)}
        call: Any = {"name": named[1], "arguments": arguments}
    elif body.startswith("{"):
        call = json.loads(body)
    else:
        raise Damaged("the reply has no tool call", body[:60])
    given = unquoted(call.get("arguments") or {}) if "name" in call else call
    if "action" not in given and "action_type" not in given:
        return paper_call(call)
    if screen is None and ("coordinate" in given or "x" in given):
        raise Damaged("the scale of the points is unknown", "give it, as in --screen 1080x2400")
    return (mobile_use_call if "action" in given else control_call)(given, screen or (1, 1))
