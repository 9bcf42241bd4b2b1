"""`phonebuddy report`: the comparison, from anyone's results."""

import argparse
import json
from collections.abc import Sequence
from dataclasses import asdict, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from phonebuddy.cli.arguments import writing
from phonebuddy.core.errors import InputError
from phonebuddy.core.text import printable

if TYPE_CHECKING:
    from phonebuddy.evaluation.comparison import Comparison
    from phonebuddy.evaluation.marks import Marksheet


def add_commands(commands: Any) -> None:
    report = commands.add_parser("report", help="compare checkpoints, from a CSV file of results")
    report.add_argument(
        "results", metavar="RESULTS.csv", type=Path, help="columns: checkpoint, slice, task, score"
    )
    report.add_argument(
        "--out", type=Path, required=True, metavar="DIR", help="gets index.html and its data"
    )
    report.add_argument("--json", action="store_true", help="print one JSON object")
    report.set_defaults(handler=_report)


def _report(args: argparse.Namespace) -> None:
    from phonebuddy.evaluation import curves
    from phonebuddy.evaluation.report import Context, write_report
    from phonebuddy.evaluation.result_sheets import read_results

    if (rows := read_results(args.results)).empty:
        raise InputError(f"{args.results} has a header and no results. Add some rows.")
    context, copy = Context(facts={"Results": args.results.name}), args.out / "results.csv"
    if (beside := args.results.with_name(curves.FILE)).is_file() and beside != args.results:
        context = replace(context, curves=curves.read_curves(beside))
    with writing(args.out):
        own = copy.exists() and copy.samefile(args.results)  # which may hold more than we read
        comparisons = write_report(rows, args.out, context, with_rows=not own)
    show(comparisons, args.out, args.json)


def show(
    comparisons: Sequence["Comparison"],
    folder: Path,
    as_json: bool,
    sheets: Sequence["Marksheet"] = (),
) -> None:
    """Environments are never pooled. `checkpoints` is that of the first, which is `real` if any."""
    from phonebuddy.evaluation import marks

    page, suites = folder / "index.html", marks.metrics(sheets)
    if as_json:
        every = {one.name: _as_json(one) for one in comparisons}
        first = comparisons[0].name
        found = {"environment": first, "checkpoints": every[first]["checkpoints"]}
        print(json.dumps(found | {"environments": every, "report": str(page)} | suites))
        return
    for comparison in comparisons:
        print(f"{printable(comparison.title)}: success, %")
        _print(comparison.paper_table())
        print(printable(comparison.sentence), end="\n\n")
    for table in marks.tables(suites).values():
        _print(table)
        print()
    if suites:
        print(marks.OURS)
    print(f"The report is {page}")


def _print(rows: Sequence[Sequence[str]]) -> None:
    table = [[printable(cell) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*table, strict=True)]
    for name, *cells in table:
        print(name.ljust(widths[0]), *map(str.rjust, cells, widths[1:]), sep="  ")


def _as_json(comparison: "Comparison") -> dict[str, Any]:
    differences = [
        {"after": one.after, "before": one.before, "on": one.on, "supported": one.supported}
        | in_points(asdict(one.estimate))
        for one in comparison.findings
    ]
    return comparison.metrics() | {"differences": differences, "finding": comparison.sentence}


def in_points(estimate: dict[str, float]) -> dict[str, float]:
    return estimate | {key: round(100 * estimate[key], 2) for key in ("value", "low", "high")}
