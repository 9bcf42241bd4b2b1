"""`phonebuddy estimate`: what a run will cost, and which tasks the guard would block."""

import argparse
import json
from dataclasses import asdict
from typing import Any

from phonebuddy.core.text import printable

_COLUMNS = {"phone_hours": ",.2f", "judge_tokens": ",.0f", "megabytes": ",.0f"}


def add_commands(commands: Any) -> None:
    parser = commands.add_parser(
        "estimate", help="time a few episodes, and work out what `dvc repro` will cost"
    )
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    parser.set_defaults(handler=_estimate)


def _estimate(args: argparse.Namespace) -> None:
    from phonebuddy.lab.blocked import blocked
    from phonebuddy.lab.suite import RealSuite
    from phonebuddy.pipeline import estimating, real
    from phonebuddy.pipeline.pace import measure
    from phonebuddy.pipeline.preflight import checked_params

    params = checked_params()
    stopped = blocked(suite) if isinstance(suite := real.suite(params), RealSuite) else {}
    pace = measure(params, stopped)
    rows = [asdict(cost) for cost in estimating.costs(params, pace)]
    total = {key: [sum(row[key][end] for row in rows) for end in (0, 1)] for key in _COLUMNS}
    if args.json:
        print(json.dumps({**total, "stages": rows, "blocked": stopped, "pace": asdict(pace)}))
        return
    print(f"{'':24}{'real episodes':>14}{'phone-hours':>16}{'judge tokens':>26}{'disk, MB':>16}")
    for row in (*rows, total | {"stage": "All", "episodes": sum(r["episodes"] for r in rows)}):
        hours, tokens, disk = (_span(row[key], form) for key, form in _COLUMNS.items())
        print(f"{row['stage'][:24]:24}{row['episodes'] or '':>14}{hours:>16}{tokens:>26}{disk:>16}")
    print(
        f"\nMeasured: {pace.episode_seconds:.1f} s to set an episode up and check it, "
        f"{pace.step_seconds:.2f} s to act, and {pace.model_seconds:.2f} s for the model to choose."
        "\nA span runs from episodes that all go well to episodes that use all their steps."
    )
    print(f"\nThe guard would block {len(stopped) or 'none'} of the tasks.")
    for template, reasons in stopped.items():
        print(printable(f"  {template}: {'; '.join(reasons)}"))
    if stopped:
        print("To let an act through, add it to the task's or the app's `allow`.")


def _span(ends: list[float], form: str) -> str:
    return "–".join(dict.fromkeys(format(end, form) for end in ends)) if any(ends) else ""
