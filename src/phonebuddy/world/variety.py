"""How alike two templates are."""

import re
from collections.abc import Hashable, Mapping

from phonebuddy.core.script import flatten
from phonebuddy.core.task import Template
from phonebuddy.world.spec import AppSpec

_COMPUTES = re.compile(r"\b(count|sum|mean|min|max|first|last|lower|higher|days)\(| ([-+*/]) ")
_SAME = {"max": "min", "last": "first", "higher": "lower"}
_REASONS = ("read", "gather", "repeat", "paste", "pull")


def shape(template: Template, apps: Mapping[str, AppSpec]) -> Hashable:
    """The job, with no trace of its apps, fields, wording, controls or route.

    It is how many apps take part, the kinds of change, how the answer is computed, whether a row
    is picked by rank or through another, and what the solver carries or decides on the way.
    """
    expect, parameters = template.expect, template.params.values()
    changes = {(c.kind, bool(c.where or c.each), bool(c.when)) for c in expect.changes}
    computed = {_SAME.get(a, a or b) for a, b in _COMPUTES.findall(expect.answer or "")}
    lines = list(flatten(template.solver))
    reasons = {line.kind for line in lines if line.kind in _REASONS}
    reasons |= {"decide" for line in lines if line.branch and line.branch.when}
    return (
        len(set(template.apps) - {apps[app].host for app in template.apps}),
        tuple(sorted(changes)),
        len(expect.changes) > len(changes),
        (bool(expect.answer), expect.decline, bool(expect.screen), tuple(sorted(computed))),
        any(p.most or p.least for p in parameters),
        any(re.search(r"\{|\w\.id\b", str(p.where).strip("{}")) for p in parameters),
        tuple(sorted(reasons)),
    )
