"""Write the report, and put each checkpoint's scores in its MLflow run."""

import shutil

import pandas as pd

from phonebuddy.evaluation.report import write_report
from phonebuddy.evaluation.results import read_results, scores
from phonebuddy.pipeline import paths, tracking
from phonebuddy.pipeline.params import START, Params


def main(params: Params) -> None:
    files = (paths.RESULTS / f"{name}.csv" for name in (*params.checkpoints, "baselines"))
    rows = pd.concat(map(read_results, files), ignore_index=True)
    tables = {name: rows[rows["checkpoint"] == name] for name in params.checkpoints}
    curves = {name: tracking.read_curve(name) for name in params.checkpoints}
    start, split = tracking.read_card(START), params.evaluate.split
    write_report(
        pd.concat(tables.values(), ignore_index=True),
        paths.REPORTS,
        baselines=rows[~rows["checkpoint"].isin(params.checkpoints)],
        curves=curves,
        split=split,
        android=params.real == "android",
        facts={
            "Trained from": start.tags["parent"],
            "Untrained baseline": params.model.name,
            "Commit": start.tags[tracking.COMMIT][:12],
        },
    )
    plots = paths.REPORTS / "rl"
    shutil.rmtree(plots, ignore_errors=True)
    plots.mkdir()
    for branch in params.branches:
        curves[branch].to_csv(plots / f"{branch}.csv", index=False)
    report = paths.REPORTS / "index.html"
    for name, table in tables.items():
        tracking.log_scores(name, scores(table), split, report)
    print(f"The comparison is in {report.resolve()}")
