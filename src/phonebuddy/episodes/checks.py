"""The Great Expectations suite that stands between recorded episodes and training."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import pandas as pd

from phonebuddy.core.action import ACTIONS, CALL, SCALE, point_count
from phonebuddy.core.errors import InputError

AXES = ("x1", "y1", "x2", "y2")
COLUMNS = (
    *("episode", "template", "source", "split", "held_out"),
    *("step", "action", *AXES, "detour", "image", "image_stored", "offered", "sequel"),
)

_RECORD_AGAIN = "Move the shard that holds it away, and record it again."
_LEAVE_OUT = "Train only on the train split of templates that aren't held out."
_REMEDIES = {
    "empty table": "Record some episodes first, or choose a data source that has them.",
    "test or validation task": _LEAVE_OUT,
    "held-out template": _LEAVE_OUT,
}


@dataclass(frozen=True, slots=True)
class Check:
    """One expectation's outcome. `unexpected` counts steps, and `example` is an episode's id."""

    name: str
    expectation: str
    column: str
    success: bool
    unexpected: int
    example: str

    def __str__(self) -> str:
        found = f"{self.unexpected} step(s)"
        if self.example:
            found += f", such as in episode {self.example}"
        return f"{self.name}: {found}. {_REMEDIES.get(self.name, _RECORD_AGAIN)}"


def check_steps(table: pd.DataFrame) -> list[Check]:
    """Run the suite on a table of COLUMNS, each episode's steps in their order.

    Return every check if all pass. Otherwise raise InputError, with a line for each that failed.
    """
    checks = _validate(_with_rules(table.reset_index(drop=True)))
    if failed := dict.fromkeys(str(check) for check in checks if not check.success):
        raise InputError("\n  ".join(["the training data failed its checks:", *failed]))
    return checks


def _with_rules(table: pd.DataFrame) -> pd.DataFrame:
    """Add a column for each rule that spans rows or columns.

    Expectations skip empty cells, so these are booleans that are never empty.
    """
    episodes = table.groupby("episode", sort=False, dropna=False)
    points = table["action"].map({name: point_count(name) for name in ACTIONS}).fillna(0)
    first, second = (table[list(pair)].notna().all(axis=1) for pair in (AXES[:2], AXES[2:]))
    named = table["image"].notna()
    return table.assign(
        has_its_points=((points < 1) | first) & ((points < 2) | second),
        has_its_image=(named & table["image_stored"].eq(True))
        | (~named & table["source"].ne("real")),
        call_is_offered=table["action"].ne(CALL) | table["offered"].eq(True),
        in_order=table["step"].eq(episodes.cumcount()),
        finishes_last=table["action"].ne("finish")
        | table["sequel"].eq(True)
        | episodes.cumcount(ascending=False).eq(0),
    )


def _expectations() -> Iterator[tuple[str, Any]]:
    import great_expectations.expectations as gxe

    def one_of(column: str, *values: object) -> Any:
        return gxe.ExpectColumnValuesToBeInSet(column=column, value_set=list(values))

    yield "empty table", gxe.ExpectTableRowCountToBeBetween(min_value=1)
    for column in ("episode", "action", "split", "held_out"):
        yield f"absent {column}", gxe.ExpectColumnValuesToNotBeNull(column=column)
    yield "unknown action", one_of("action", *sorted(ACTIONS), CALL)
    yield "call that the screen does not offer", one_of("call_is_offered", True)
    for axis in AXES:
        on_screen = gxe.ExpectColumnValuesToBeBetween(column=axis, min_value=0, max_value=SCALE)
        yield "point off the screen", on_screen
    yield "missing point", one_of("has_its_points", True)
    yield "missing image", one_of("has_its_image", True)
    yield "broken step order", one_of("in_order", True)
    yield "duplicated episode", gxe.ExpectCompoundColumnsToBeUnique(column_list=["episode", "step"])
    yield "finish before the last step", one_of("finishes_last", True)
    yield "test or validation task", one_of("split", "train")
    yield "held-out template", one_of("held_out", False)


def _validate(table: pd.DataFrame) -> list[Check]:
    import great_expectations as gx
    from great_expectations.data_context.types import base

    config = base.DataContextConfig(
        store_backend_defaults=base.InMemoryStoreBackendDefaults(init_temp_docs_sites=False),
        analytics_enabled=False,
        progress_bars=base.ProgressBarsConfig(globally=False),
    )
    context = gx.get_context(project_config=config, mode="ephemeral")
    asset = context.data_sources.add_pandas("episodes").add_dataframe_asset("steps")
    batch = asset.add_batch_definition_whole_dataframe("all").get_batch({"dataframe": table})
    suite = gx.ExpectationSuite(name="training steps")
    for name, expectation in _expectations():
        expectation.meta = {"name": name}
        suite.add_expectation(expectation)
    results = batch.validate(suite, result_format="SUMMARY").results
    return [_check(result.to_json_dict(), table) for result in results]


def _check(result: dict[str, Any], table: pd.DataFrame) -> Check:
    config, found = result["expectation_config"], result["result"]
    name, arguments = config["meta"]["name"], config["kwargs"]
    if not found:  # the expectation itself raised, which Great Expectations only notes
        raise InputError(f"the check for {name} could not run: {result['exception_info']}")
    rows = found.get("partial_unexpected_index_list")
    return Check(
        name=name,
        expectation=config["type"],
        column=arguments.get("column") or ", ".join(arguments.get("column_list", ())),
        success=result["success"],
        unexpected=found.get("unexpected_count", 0),
        example=str(table["episode"][rows[0]]) if rows else "",
    )
