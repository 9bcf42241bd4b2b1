"""What phonebuddy knows of MLflow's web UI: its addresses, and the form of a saved view."""

import json
from collections.abc import Container, Sequence
from urllib.parse import quote

from mlflow.utils.time import get_current_time_millis

VIEW = "scores"
_VIEW_TAG = f"mlflow.sharedViewState.{VIEW}"
_COLUMNS = ("real/overall", "mock/overall", "real/single_app", "real/cross_app", "real/mini_app")


def scores_view(split: str, others: Sequence[str] = ()) -> tuple[str, str]:
    """The experiment's tag for a table of runs with their scores. The plain table shows none."""
    columns = [f"metrics.`{split}/{name}`" for name in (*_COLUMNS[:2], *others, *_COLUMNS[2:])]
    state = {
        "selectedColumns": columns,
        "columnOrder": columns,
        "columnWidths": dict.fromkeys(columns, 190),
    }
    view = {"name": "Scores", "createdAt": get_current_time_millis(), "state": json.dumps(state)}
    return _VIEW_TAG, json.dumps(view)


def links(base: str, experiment: str, runs: Sequence[str], tags: Container[str]) -> dict[str, str]:
    """`tags` are the experiment's."""
    home, found = f"{base}/#/experiments/{experiment}", {}
    if _VIEW_TAG in tags:
        found["Scores"] = f"{home}/runs?workflowType=machine_learning&viewStateShareKey={VIEW}"
    found["Compare"] = (
        f"{base}/#/compare-runs?runs={_listed(runs)}&experiments={_listed([experiment])}"
    )
    found["Traces"] = f"{home}/traces?startTimeLabel=ALL"  # or only the last week's are listed
    return found


def _listed(ids: Sequence[str]) -> str:
    return quote(json.dumps(ids, separators=(",", ":")), safe=",")
