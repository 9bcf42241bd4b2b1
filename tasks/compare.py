"""Apply the reviewers' verdicts, write the report, and put each checkpoint in MLflow."""

import shutil

import pandas as pd

from phonebuddy.evaluation import marks
from phonebuddy.evaluation.curves import FILE, curves_table, write_curves
from phonebuddy.evaluation.report import Context, write_report
from phonebuddy.evaluation.results import results_table, scores
from phonebuddy.evaluation.verdicts import read_reviews, review_of, reviewed
from phonebuddy.pipeline import cards, evaluated, paths, registry, traces, tracking
from phonebuddy.pipeline.params import BLIND, START, Params


def main(params: Params) -> None:
    settings, reviews = params.evaluate, read_reviews(paths.VERDICTS)
    automatic = evaluated.episodes_of([*params.checkpoints, *params.endpoints])
    final = {
        name: [one._replace(episode=reviewed(one.episode, reviews)) for one in own.values()]
        for name, own in automatic.items()
    }
    tables = {
        name: results_table(name, (one.episode for one in own), str(params.seed))
        for name, own in final.items()
    }
    blind = evaluated.rows_of(START).query(f"checkpoint == '{BLIND}'")
    curves = {name: cards.read_curve(name) for name in params.checkpoints}
    start, protocols = cards.read_card(START), (settings.real_protocol, settings.mock_protocol)
    context = Context(
        baselines=pd.concat([blind, evaluated.rows_of("baselines")]).assign(seed=str(params.seed)),
        curves=curves_table(curves, str(params.seed)),
        played={one.episode.id: one for own in final.values() for one in own},
        review=review_of([e.episode for own in automatic.values() for e in own.values()], reviews),
        marks=evaluated.marksheets(params),
        split=settings.split,
        real=params.real,
        facts={
            "Trained from": start.tags["parent"],
            "Untrained baseline": params.model.name,
            "Protocols": ", ".join(filter(None, protocols)),
            "Draw of their values": str(settings.draw or ""),
            "Commit": start.tags[tracking.COMMIT][:12],
        },
    )
    write_report(pd.concat(tables.values(), ignore_index=True), paths.REPORTS, context)
    write_curves(context.curves, paths.REPORTS / FILE)
    if not (chart := paths.REPORTS / "curves.svg").exists():  # DVC wants every output, every time
        chart.write_text('<svg xmlns="http://www.w3.org/2000/svg"/>\n', "utf-8")
    plots = paths.REPORTS / "rl"
    shutil.rmtree(plots, ignore_errors=True)
    plots.mkdir()
    for branch in params.branches:
        curves[branch].to_csv(plots / f"{branch}.csv", index=False)
    report = paths.REPORTS / "index.html"
    headlines = list(dict.fromkeys(f"{s.suite}/{next(iter(s.headings))}" for s in context.marks))
    for name in params.checkpoints:
        figures = scores(tables[name])
        for sheet in context.marks:
            figures |= marks.scores(sheet) if sheet.checkpoint == name else {}
        tracking.log_scores(name, figures, settings.split, report, headlines)
        traces.log_episodes(name, (one.episode for one in final[name]), final[name][0].image)
        registry.register(name)
    print(f"The comparison is in {report.resolve()}")
