"""Which tasks the guard would stop, as far as their words tell."""

from collections.abc import Iterator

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
    allowed = {fold(name): app.allow for name, app in suite.apps.items()}
    if not template.solver:
        anywhere = {act for app in template.apps for act in allowed[fold(app)]}
        for risk in risks_in(template.goal, anywhere=True):
            if risk not in (*template.allow, *anywhere):
                yield f"its goal may need to {risk}"
    app = ""
    for line in flatten(template.solver):
        app = line.open or line.switch or app
        if "{" not in app and app and template.apps and fold(app) not in map(fold, template.apps):
            yield f"it uses {app!r}, which is not among its apps"
        if target := line.tap or line.hold:
            for risk in risks_in(target.label):
                if risk not in (*template.allow, *allowed.get(fold(app), ())):
                    yield f"it would {risk} ({target.label!r})"
