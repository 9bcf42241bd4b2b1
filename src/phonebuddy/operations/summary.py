"""What a finished run shows: the comparison, the gate's answer, the cost, and links to MLflow."""

import json
import os
from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from phonebuddy.core.errors import Fault, InputError
from phonebuddy.operations.markdown import table, text
from phonebuddy.operations.settings import MLFLOW_VARIABLE
from phonebuddy.pipeline import paths
from phonebuddy.system.meter import Meter

if TYPE_CHECKING:
    from phonebuddy.evaluation.statistics import Estimate


class Section(NamedTuple):
    markdown: str
    sentence: str = ""  # plain text, for the run's message and the notification


def comparison(folder: Path) -> Section:
    """Of the report in `folder`. Environments are never pooled, so each has its table."""
    import pandas as pd

    from phonebuddy.evaluation import marks
    from phonebuddy.evaluation.comparison import compare, heading
    from phonebuddy.evaluation.result_sheets import read_results

    blocks, sentences = [], []
    for one in compare(read_results(folder / "results.csv"), pd.DataFrame()):
        rows = [[who.label, *map(_rate, rates.values())] for who, rates in one.rates.items()]
        figures = table(["Checkpoint", *map(heading, one.parts)], rows)
        blocks += [f"## {text(one.title)}", figures]
        if len(rows) > 1:
            blocks.append(text(one.sentence))
        sentences.append(f"{one.title}: {one.sentence if len(rows) > 1 else rows[0][1]}")
    blocks.append("A cell has success, its 95% interval, and the number of tasks.")
    metrics = folder / "metrics.json"
    if suites := marks.tables(json.loads(metrics.read_text("utf-8")) if metrics.exists() else {}):
        blocks += ["## Beside task success", marks.OURS]
        blocks += [table(header, body) for header, *body in suites.values()]
    blocks.append(f"The whole report is {text((folder / 'index.html').absolute())}")
    return Section("\n\n".join(blocks), "\n".join(sentences))


def _rate(rate: "Estimate | None") -> str:
    if not rate:
        return "–"
    return f"{rate.value:.1%} ({100 * rate.low:.0f} to {100 * rate.high:.0f}, n={rate.tasks})"


def gate(answer: Mapping[str, Any]) -> Section:
    """From the output of `phonebuddy gate --json`."""
    candidate, champion = (
        "{name} (version {number})".format_map(side) if side else "a policy that does nothing"
        for side in (answer["candidate"], answer["champion"])
    )
    sentence = f"{candidate} against {champion}: {answer['reason']}."
    blocks = [f"## The gate: {text(answer['answer'])}", text(sentence)]
    if gain := answer["gain"]:
        words = "{value:+.1f} points (95% interval {low:+.1f} to {high:+.1f}) on {tasks} tasks."
        blocks.append("The gain is " + words.format_map(gain))
    blocks.append(f"The episodes are in {text(Path(answer['report']).absolute())}")
    return Section("\n\n".join(blocks), f"The gate: {answer['answer']}. {sentence}")


def spending() -> Section:
    if not any((meter := Meter.read(paths.METER)).spent.values()):
        return Section("")
    sentence = f"This run spent {meter}."
    return Section(f"## The cost\n\n{text(sentence)}", sentence)


def mlflow(served: bool) -> Section:
    """`served` is whether this is the workspace whose own store `phonebuddy ui` shows."""
    if not any(paths.CHECKPOINTS.glob("*/*")):
        return Section("")
    from phonebuddy.pipeline import cards, mlflow_store, tracking

    try:
        remote = mlflow_store.server()
        if not (base := remote.url if remote else served and os.environ.get(MLFLOW_VARIABLE)):
            return Section("## MLflow\n\nTo see its runs, start `phonebuddy ui` in that workspace.")
        names = sorted(card.parent.name for card in paths.CHECKPOINTS.glob(f"*/{cards.CARD}"))
        with mlflow_store.opened() as store:
            runs = f"{base}/#/experiments/{store.experiment}/runs"
            links = {f"Run of {n}": f"{runs}/{tracking.run_of(store, n)}" for n in names}
        links |= tracking.pages(base)
    except (Fault, InputError) as trouble:  # the work is done, and the figures are of use
        return Section(f"## MLflow\n\n{text(trouble)}")
    listed = (f"- [{text(title)}](<{url}>)" for title, url in links.items())
    return Section("## MLflow\n\n" + "\n".join(listed))
