"""An episode as one nested trace: each route that was taken, with a sub-goal's steps inside it."""

from collections.abc import Iterator, Sequence
from typing import Any

from phonebuddy.core.episode import Episode
from phonebuddy.core.text import printable
from phonebuddy.harness.environment import UNBACKED
from phonebuddy.harness.policy import call_of
from phonebuddy.harness.routes import GUI, Route
from phonebuddy.policies.prompt import recall

VERSION = 1
Node = dict[str, Any]


def record(episode: Episode, routes: Sequence[Route]) -> Node:
    """What `phonebuddy run` saves."""
    return {
        "version": VERSION,
        "goal": episode.goal,
        "trace": nested(episode, routes),
        "unbacked": [reason for reason in episode.reasons if reason.startswith(UNBACKED)],
        "fault": episode.reasons[0] if episode.status == "fault" else None,
    }


def nested(episode: Episode, routes: Sequence[Route]) -> list[Node]:
    kinds = {route.name: route.kind for route in routes}
    nodes: list[Node] = []
    top: list[Node] = []
    for number, step in enumerate(episode.steps, 1):
        call, action, under = call_of(step), step.decision.action, step.decision.under
        node: Node = {"step": number, "app": step.screen.app, "did": recall(step, episode.goal)}
        if not action:
            node |= {"route": None, "error": step.decision.error}
        elif call and call.name in kinds:
            node |= {"route": kinds[call.name], "call": call.name}
            node |= {"arguments": dict(call.arguments), "result": step.result}
        elif call and call.name == GUI:
            node |= {"route": GUI, "goal": call.arguments.get("goal", ""), "steps": []}
        else:
            node |= {"route": None if call or action.name == "finish" else GUI}
        nodes.append(node)
        (top if under is None else nodes[under]["steps"]).append(node)
    return top


def lines(nodes: Sequence[Node], indent: str = "") -> Iterator[str]:
    """A tool's words can't command the terminal."""
    for node in nodes:
        did = f"gui: {node['goal']}" if "goal" in node else node["did"]
        did = f"{node['route']}: {did.removeprefix('call ')}" if "call" in node else did
        yield printable(f"{indent}{node['step']:2}. {did} {node.get('error', '')}").rstrip()
        yield from lines(node.get("steps", ()), f"{indent}    ")
