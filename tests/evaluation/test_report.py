import json
import re
from math import nan

import pandas as pd
import pytest

from phonebuddy.core.errors import InputError
from phonebuddy.evaluation.charts import data_uri
from phonebuddy.evaluation.curves import curves_table
from phonebuddy.evaluation.report import Context, write_report
from phonebuddy.evaluation.result_sheets import read_results


@pytest.fixture
def report(tmp_path):
    def write(*tables, **options):
        write_report(pd.concat(tables), tmp_path, Context(real="bench", **options))
        page = (tmp_path / "index.html").read_text("utf-8")
        return page, json.loads((tmp_path / "metrics.json").read_text())

    return write


def test_the_three_files_agree(report, table, tmp_path):
    tables = [table("sft", "10 0x"), table("real", "11 01"), table("sft", "11", source="mock")]
    rewards = {"reward": [0.2, 0.4], "reward_real": [0.2, 0.4], "reward_mock": nan}
    curves = {
        "sft": pd.DataFrame({"update": [1, 2], "loss": [2.0, 1.0]}),
        "real": pd.DataFrame({"update": [1, 2], "real_steps": [600, 1234], **rewards}),
    }
    curves = curves_table(curves, "0")
    page, metrics = report(*tables, baselines=table("untrained", "10 00"), curves=curves)
    assert metrics["real"] == {
        "checkpoints": {
            "sft": {"single_app": 33.33, "overall": 33.33, "average": 33.33},
            "real": {"single_app": 75, "overall": 75, "average": 75},
        },
        "distances": {"sft": {"new_values": 33.33}, "real": {"new_values": 75}},
        "baselines": {"untrained": {"overall": 25}},
        "faults": 1,
        "unjudged": 0,
    }
    assert metrics["mock"]["checkpoints"]["sft"]["overall"] == 100
    assert read_results(tmp_path / "results.csv").equals(pd.concat(tables, ignore_index=True))
    for text in ("1 of 3 · 6.1–79.2", "over Untrained", "1,234", "not a physical phone"):
        assert text in page
    assert "Reward on real apps" in (chart := (tmp_path / "curves.svg").read_text("utf-8"))
    assert "Reward in mock apps" not in chart
    assert data_uri(chart.removesuffix("\n")) in page
    assert set(re.findall(r'(?:src|href)="(#|\w*)', page)) == {"data", "#"}
    report(*tables)
    assert not (tmp_path / "curves.svg").exists()


@pytest.mark.parametrize(
    ("sketches", "finding"),
    [
        (("0000 " * 12, "1100 " * 12, "1111 " * 12), "confirmed"),
        (("0 0 0 0", "1 0 0 0", "1 1 0 0"), "suggested"),
        (("0 0 0 0", "1 0 0 0", "0 1 0 0"), "absent"),
        (("0000 " * 12, "1111 " * 12, "1000 " * 12), "contradicted"),
        (("0 0", "x x", "1 1"), None),
    ],
)
def test_the_page_says_how_far_the_papers_ordering_holds(report, table, sketches, finding):
    page, _ = report(*map(table, ("sft", "real", "real_mock"), sketches))
    assert re.findall(r'class="ordering (\w+)"', page) == [finding] * bool(finding)
    assert ("ordering does not appear" in page) == (finding in ("absent", "contradicted"))
    assert ("<em>inconclusive</em>" in page) == (finding not in ("confirmed", "contradicted"))


def test_fewer_seeds_are_shown_and_pass_neither_for_fewer_failures_nor_other_tasks(report, table):
    once = table("b", "10 00").assign(seed="0", failure="loop")
    thrice = [once.assign(checkpoint="a", seed=seed) for seed in "012"]
    page, _ = report(*thrice, once)
    assert "1 seed against 3" in page
    assert re.findall(r"Loop (\d+)", page) == ["3", "3"]
    assert "do not all have scores" not in page
    assert "do not all have scores" in report(*thrice[:2], thrice[2][1:], once)[0]


def test_a_mock_only_run_with_any_names_stays_text(report, table):
    name = "<script>$x^$</script>"
    tables = table("start", "10", source="mock"), table(name, "xx", source="mock")
    page, metrics = report(*tables, facts={"<b>model": name})
    assert list(metrics) == ["mock"]
    assert metrics["mock"]["checkpoints"][name] == {}
    assert "&lt;script&gt;" in page
    assert not re.search(r"<script>\$|<b>model|on real apps", page)


def test_the_same_results_give_the_same_page(report, table):
    assert report(table("sft", "10")) == report(table("sft", "10"))


def test_nothing_to_compare_and_a_clash_of_names_are_refused(report, table, tmp_path):
    with pytest.raises(InputError, match="no results"):
        report(table("sft", ""))
    with pytest.raises(InputError, match="baseline's name"):
        report(table("untrained", "1"), baselines=table("untrained", "0"))
    assert not list(tmp_path.iterdir())
