"""Writes that no screen confirmed: what a form was sent with, in a goal that passed, is kept."""

from collections.abc import Mapping

from phonebuddy.reconstruct.pages import App, Page
from phonebuddy.reconstruct.tables import column_name
from phonebuddy.reconstruct.visits import Visit
from phonebuddy.reconstruct.words import substitute
from phonebuddy.reconstruct.writes import Write, goes_on
from phonebuddy.screens.guesses import SEARCHES

_AHEAD = 20  # visits on which a kept value may show, where no other path shares them
_STATES = ("on", "off", "")


def kept_forms(app: App, inferred: Mapping[Visit, Write]) -> dict[Visit, Write]:
    """As settings. A page that shows a row, or whose writes were `inferred`, is left alone."""
    explained = {app.page_of[visit] for visit in inferred}
    writes, columns = {}, dict[tuple[Page, str], str]()
    for visit, page in app.page_of.items():
        if not visit.goal or page.table or page in explained:
            continue
        labels = [k for k in visit.entered if k in page.inputs() and not SEARCHES.search(k)]
        if labels and visit.commits and visit.following and visit.following in app.page_of:
            columns |= {
                (page, k): _setting(app, page, k) for k in labels if (page, k) not in columns
            }
            inputs = {columns[page, label]: label for label in labels}
            direct = not goes_on(visit, visit.following)
            writes[visit] = Write("update", None, ("", ""), inputs, direct=direct, vouched=True)
            shown = {visit.entered[label]: f"settings.{column}" for column, label in inputs.items()}
            for later in (
                app.page_of[v]
                for v in visit.ahead(_AHEAD if app.verbatim else 1)
                if v in app.page_of
            ):
                _show(later, {text: name for text, name in shown.items() if text not in _STATES})
    return writes


def _setting(app: App, page: Page, label: str) -> str:
    column = column_name(f"{page.name} {label}", [], list(app.settings))
    app.settings[column] = page.inputs()[label].value
    return column


def _show(page: Page, shown: dict[str, str]) -> None:
    for number, (_, line) in enumerate(page.seen):
        for index, cell in enumerate(line):
            text = page.texts.get((number, index), cell.label)
            if cell.value in shown:
                page.columns[cell.label] = shown[cell.value]
            elif (filled := substitute(text, shown)) != text:
                page.texts[number, index] = filled
