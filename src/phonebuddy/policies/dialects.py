"""The dialects in which a model can reply: three that ship, and those that packages register."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache
from importlib.metadata import entry_points

from phonebuddy.core.action import Action
from phonebuddy.core.calls import offered
from phonebuddy.core.episode import Decision
from phonebuddy.core.errors import InputError
from phonebuddy.core.screen import Screen
from phonebuddy.policies import compact, tool_calls
from phonebuddy.policies.calls import Space

__all__ = ["Action", "Decision", "Dialect", "View", "dialect_named"]

ENTRY_POINTS = "phonebuddy.dialects"

LONG_FORM = """\
{{ image }}{% if screen %}Screen: {{ screen }}
{% endif %}Goal: {{ goal }}
{%- for step in history %}
Step {{ step.number }}:{% if step.thought %} {{ step.thought }}{% endif %}
{%- if step.error %} -> invalid: {{ step.error }}
{%- elif step.name %} -> {{ step.name }} {{ step.arguments | tojson }}{% endif %}
{%- if step.result %} = {{ step.result }}{% endif %}
{%- endfor %}"""

_TOOLS = """\
You use a phone to reach a goal. Think briefly, then make one tool call.
A point is [x, y], from [0, 0] at the top left to [{{ width }}, {{ height }}]. Times are in ms.
click(points), double_click(points, interval), long_press(points, duration): one point
scroll(points, duration), drag(points, duration): the finger's first and last point
type(text): into the focused field
button_press(type): back, home, menu or enter
open_app(package), close_app(package), wait(time)
output(text): tell the user
finish(text): the goal is reached, and text is the answer if it asks for one
Reply like this:
"""


@dataclass(frozen=True, slots=True)
class View:
    """What a reply refers to. The screen has no elements where the model is shown none."""

    screen: Screen
    goal: str = ""
    space: Space = field(default_factory=Space)


@dataclass(frozen=True)
class Dialect:
    """`read` undoes `write`. It may raise ValueError, whose words the model is then shown.

    `system` and `user` are the Jinja templates of its prompt.
    """

    write: Callable[[Decision, View], str]
    read: Callable[[str, View], Decision]
    system: str
    user: str = LONG_FORM


def _calls(write: Callable[[Decision, Space], str], example: str) -> Dialect:
    return Dialect(
        lambda decision, view: write(decision, view.space),
        lambda reply, view: tool_calls.read(reply, view.space, offered(view.screen)),
        _TOOLS + example,
    )


_SHIPPED = {
    # The screen comes first, so that steps on one screen share a prefix, which is computed once.
    "compact": Dialect(
        lambda decision, view: compact.format_reply(decision, view.screen, view.goal),
        lambda reply, view: compact.parse_reply(reply, view.screen),
        "Use the phone: open, tap, type, scroll, back, finish.",  # paid for in every pack
        "{{ image }}{% if screen %}{{ screen }}\n{% endif %}Goal: {{ goal }}\n"
        "Done: {{ history | map(attribute='line') | join('; ') or 'nothing' }}",
    ),
    "json": _calls(
        tool_calls.write_json,
        '<think>...</think><tool_call>{"name": "click", "arguments": {"points": [[x, y]]}}'
        "</tool_call>",
    ),
    "xml": _calls(
        tool_calls.write_xml,
        "<think>\n...\n</think>\n\n<tool_call>\n<function=click>\n<parameter=points>\n[[x, y]]\n"
        "</parameter>\n</function>\n</tool_call>",
    ),
}


@cache
def dialect_named(name: str) -> Dialect:
    if name in _SHIPPED:
        return _SHIPPED[name]
    registered = entry_points(group=ENTRY_POINTS)
    if name not in registered.names:
        known = ", ".join([*_SHIPPED, *sorted(registered.names)])
        raise InputError(f"there is no dialect {name!r}. Known: {known}")
    try:
        found = registered[name].load()
    except (ImportError, AttributeError) as error:
        raise InputError(f"the dialect {name!r} can't be loaded: {error}") from None
    if not isinstance(found, Dialect):
        raise InputError(f"{registered[name].value}, the dialect {name!r}, should be a Dialect")
    return found
