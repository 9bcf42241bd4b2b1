"""Which tasks the guard would stop, as far as their words tell."""

import re
from collections.abc import Iterator

from phonebuddy.core.expressions import SLOT
from phonebuddy.core.script import flatten
from phonebuddy.core.text import fold
from phonebuddy.lab.spec import RealTask
from phonebuddy.lab.suite import RealSuite
from phonebuddy.screens.risks import risks_in


def blocked(suite: RealSuite) -> dict[str, list[str]]:
    """The reasons, by template. A solver's labels are read, or without one, the goal."""
    found = {key: list(dict.fromkeys(_stops(t, suite))) for key, t in suite.templates.items()}
    return {key: reasons for key, reasons in found.items() if reasons}


def _stops(template: RealTask, suite: RealSuite) -> Iterator[str]:
    """The name of a parameter, as in `{book}`, or of an app, as in "City Pay", is no act."""
    allowed = {fold(name): app.allow for name, app in suite.apps.items()}
    if not template.solver:
        goal = fold(SLOT.sub("…", template.goal))
        for name in template.apps:
            goal = re.sub(rf"(?<![a-z0-9]){re.escape(fold(name))}(?![a-z0-9])", "…", goal, count=1)
        anywhere = {act for app in template.apps for act in allowed[fold(app)]}
        for risk in risks_in(goal, anywhere=True):
            if risk not in (*template.allow, *anywhere):
                yield f"its goal may need to {risk}"
    app = ""  # the home screen
    for line in flatten(template.solver):
        target = line.tap or line.hold
        if line.tap and not app and fold(line.tap.label) in allowed:
            app, target = line.tap.label, None
        app = "" if line.press == "home" else line.open or line.switch or app
        if "{" not in app and app and template.apps and fold(app) not in map(fold, template.apps):
            yield f"it uses {app!r}, which is not among its apps"
        if target and target.role not in ("field", "select"):
            for risk in risks_in(SLOT.sub("…", target.label)):
                if risk not in (*template.allow, *allowed.get(fold(app), ())):
                    yield f"it would {risk} ({target.label!r})"
