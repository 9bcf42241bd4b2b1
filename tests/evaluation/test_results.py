import pandas as pd

from phonebuddy.evaluation.results import percentages, scores


def test_scores_have_flat_names_and_leave_faults_out(table):
    rows = pd.concat(
        [
            table("sft", "110x?"),
            table("sft", "0", slice="cross_app", distance="new_templates"),
            table("sft", "xx", source="mock"),
        ]
    )
    assert scores(rows) == {
        "real/single_app": 66.67,
        "real/cross_app": 0,
        "real/overall": 50,
        "real/average": 33.33,
        "real/new_values": 66.67,
        "real/new_templates": 0,
        "real/tasks": 4,
        "real/faults": 1,
        "real/unjudged": 1,
        "mock/tasks": 0,
        "mock/faults": 2,
        "mock/unjudged": 0,
    }


def test_the_papers_counts_give_the_papers_figures(table):
    counts = {
        "single_app": (31, 50),
        "cross_app": (9, 50),
        "mini_app": (28, 50),
        "androidworld": (104, 125),
    }
    rows = pd.concat(
        table("real_mock", "1" * won + "0" * (total - won), slice=name)
        for name, (won, total) in counts.items()
    )
    assert percentages(rows) == {
        "single_app": 62,
        "cross_app": 18,
        "mini_app": 56,
        "androidworld": 83.2,
        "overall": 45.33,
        "average": 54.8,
    }
