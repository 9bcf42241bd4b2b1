from math import nan

import pandas as pd
import pytest

from phonebuddy.cli.main import main
from phonebuddy.core.errors import InputError
from phonebuddy.evaluation.curves import (
    curves_table,
    mean_curve,
    read_curves,
    runs_of,
    write_curves,
)


def test_the_files_of_two_seeds_join_with_cat_and_give_the_mean_curve(tmp_path):
    joined = b""
    for seed, rewards in enumerate(([0.25, 0.5], [0.75, nan])):
        curve = pd.DataFrame({"update": [1, 2], "reward_real": rewards, "entropy": 1.0})
        write_curves(curves_table({"=real": curve}, str(seed)), tmp_path / "one.csv")
        joined += (tmp_path / "one.csv").read_bytes()
    (tmp_path / "curves.csv").write_bytes(joined)
    mean = mean_curve(runs_of(read_curves(tmp_path / "curves.csv"), "=real"))
    assert mean.to_dict("list") == {"update": [1, 2], "reward_real": [0.5, 0.5]}
    assert b"\n=" not in joined


def test_the_report_draws_the_curves_beside_its_results_as_a_spreadsheet_saved_them(tmp_path):
    (tmp_path / "r.csv").write_text("checkpoint,slice,task,score\nreal_mock,s,a,1\n")
    text = "Checkpoint;Update;Real_Steps;Reward_Mock\r\nReal+Mock;1;70;0,5\r\nother;1;0;1\r\n"
    (tmp_path / "curves.csv").write_text(text, "utf-16")
    assert main(["report", str(tmp_path / "r.csv"), "--out", str(tmp_path / "out")]) == 0
    chart = (tmp_path / "out/curves.svg").read_text("utf-8")
    assert "Reward in mock apps" in chart
    assert "Real+Mock" in chart
    assert "other" not in chart


def test_a_reward_needs_no_real_steps_and_the_legend_counts_each_ones_seeds(tmp_path):
    rows = "checkpoint,slice,task,score\nCafé,s,a,1\nb,s,a,1\n"
    (tmp_path / "r.csv").write_text(rows, "utf-8")
    rows = "cafe\u0301,0,1,0.5\nCafé,1,1,0.7\nb,0,1,0.5\nb,0.0,2,0.5\n"
    (tmp_path / "curves.csv").write_text(f"checkpoint,seed,update,Reward real\n{rows}", "utf-8")
    assert main(["report", str(tmp_path / "r.csv"), "--out", str(tmp_path)]) == 0
    chart = (tmp_path / "curves.svg").read_text("utf-8")
    for text in ("Reward on real apps", "Café (2 seeds)", "b (1 seed)"):
        assert text in chart


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("a,1,2", "there twice"),
        ("A,1.0,2", "there twice"),
        ('a,"25,000",2', "update is '25,000'. Give a whole number"),
        ("a,1.200,2", "update is '1.200'"),
        ("a,2,1,62", "probe is '62'. Give a number from 0 to 1"),
        ("a,,2", "update is ''"),
        ("a,2,inf", "loss is 'inf'"),
        (",2,1", "checkpoint is empty"),
    ],
)
def test_a_bad_row_is_refused_with_its_line(tmp_path, line, message):
    (path := tmp_path / "curves.csv").write_text(f"checkpoint,update,loss,probe\na,1,3\n{line}\n")
    with pytest.raises(InputError, match=f"curves.csv:3: .*{message}"):
        read_curves(path)
